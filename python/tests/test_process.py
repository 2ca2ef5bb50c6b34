"""Living in someone else's process: pickles, forks, threads and signals."""

import multiprocessing
import os
import pickle
import signal
import subprocess
import sys
import sysconfig
import threading
from pathlib import Path

import pytest

import zhcount

needs_unix = pytest.mark.skipif(os.name != "posix", reason="needs fork, signals and named pipes")


def test_a_counter_pickles_with_its_lists_contents(tmp_path):
    aliases = tmp_path / "aliases.txt"
    aliases.write_text("刘备 玄德", encoding="utf-8")
    pickled = pickle.dumps(zhcount.Counter(alias=aliases, stop=["曰"], keep_case=True))
    aliases.unlink()
    assert pickle.loads(pickled).count(zhcount.texts("玄德曰 OK")).to_dict() == {"刘备": 1, "OK": 1}


def counts_of(counter, path):
    return counter.count(path).to_dict()


@needs_unix
@pytest.mark.filterwarnings("ignore:.*fork")
def test_it_works_after_a_fork(story):
    counter = zhcount.Counter(threads=2)
    expected = counts_of(counter, story)
    with multiprocessing.get_context("fork").Pool(2) as pool:
        assert pool.starmap_async(counts_of, [(counter, story)] * 4).get(timeout=120) == [expected] * 4


def run_alone(script, *arguments):
    """In a process of its own, so that a failure is a timeout and not a hung test run."""
    done = subprocess.run([sys.executable, "-c", script, *arguments], capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stderr
    return done.stdout


@needs_unix
def test_other_threads_run_during_a_count(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    script = """if True:
        import pathlib, sys, threading, zhcount
        def feed():
            with open(sys.argv[1], "w") as pipe:
                for _ in range(100):
                    pipe.write("word\\n" * 10000)
        threading.Thread(target=feed).start()
        print(zhcount.count(pathlib.Path(sys.argv[1]))[0].count)
    """
    assert run_alone(script, tmp_path / "pipe") == "1000000\n"


@needs_unix
@pytest.mark.parametrize("source", ["zhcount.texts(itertools.repeat(text))", "zhcount.files([sys.argv[1]] * 100000)"])
def test_ctrl_c_interrupts_a_long_run(source, tmp_path, lines):
    (tmp_path / "long.txt").write_text("\n".join(lines * 200), encoding="utf-8")
    script = f"""if True:
        import itertools, os, signal, sys, threading, zhcount
        signal.signal(signal.SIGINT, signal.default_int_handler)
        text, counter = "word " * 100, zhcount.Counter()
        source = {source}
        threading.Timer(1, os.kill, [os.getpid(), signal.SIGINT]).start()
        try:
            counter.count(source)
        except KeyboardInterrupt:
            print(counter.count(zhcount.texts(text))[0].count)
    """
    assert run_alone(script, tmp_path / "long.txt") == "100\n"


def test_threads_share_a_counter(lines):
    counter, found = zhcount.Counter(), []
    expected = counter.count(zhcount.texts(lines)).to_dict()
    threads = [
        threading.Thread(target=lambda: found.append(counter.count(zhcount.texts(lines)).to_dict())) for _ in range(4)
    ]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert found == [expected] * 4


def test_importing_needs_no_optional_package():
    script = "import sys, zhcount; print({'pandas', 'polars', 'pyarrow', 'typing_extensions'} & set(sys.modules))"
    assert run_alone(script) == "set()\n"


COMMAND = Path(sysconfig.get_path("scripts")) / "zhcount"


def test_the_package_installs_the_command():
    done = subprocess.run([COMMAND, "--format", "tsv"], input="你好你好", capture_output=True, encoding="utf-8")
    assert (done.returncode, done.stdout) == (0, "你好\t2\n")
    assert subprocess.run([COMMAND, "--nonsense"], capture_output=True).returncode == 2
    assert subprocess.check_output([COMMAND, "--version"], text=True) == f"zhcount {zhcount.__version__}\n"


@needs_unix
def test_ctrl_c_ends_the_command():
    def restore():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with subprocess.Popen([COMMAND], stdin=subprocess.PIPE, preexec_fn=restore) as process:
        # More than a pipe holds, so the command has started by the time this returns.
        process.stdin.write(b"word\n" * 1_000_000)
        process.stdin.flush()
        process.send_signal(signal.SIGINT)
        assert process.wait(timeout=60) == -signal.SIGINT
