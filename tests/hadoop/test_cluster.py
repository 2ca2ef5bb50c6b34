"""`zhcount hadoop` on real HDFS and YARN. Run it under `with-cluster`, with the binary's path in ZHCOUNT."""

import gzip
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
BINARY = [os.path.abspath(os.environ["ZHCOUNT"])]
FROM_THE_WHEEL = [sys.executable, "-m", "zhcount"]
HADOOP = Path(os.environ["HADOOP_HOME"]) / "bin/hadoop"
STORY = (ROOT / "corpus/story.txt").read_text(encoding="utf-8")
LOCAL = ["-fs", "file:///", "-jt", "local", "-D", "mapreduce.framework.name=local"]


def run(*command, status=0):
    done = subprocess.run(command, capture_output=True, timeout=600)
    assert done.returncode == status, done.stderr.decode()
    return done


def fs(*arguments):
    return run(HADOOP, "fs", *arguments).stdout


def listing(folder):
    return {line.removeprefix(f"{folder}/") for line in fs("-ls", "-C", "-R", folder).decode().splitlines()}


@pytest.fixture(autouse=True)
def in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("in").mkdir()


def test_the_classic_word_count_from_the_wheel():
    Path("in/one").write_text("Hello World Hello Hadoop\n")
    Path("in/two").write_text("Hello Hadoop Bye\n")
    fs("-put", ".", "/classic")
    options = ["--split", "whitespace", "--sort", "term", "--format", "tsv"]
    log = run(*FROM_THE_WHEEL, "hadoop", "/classic/in", "--out-dir", "/classic/out", *options).stderr
    assert log.count(b"Submitted application") == 2
    assert fs("-cat", "/classic/out/part-00000") == b"Bye\t1\nHadoop\t2\nHello\t3\nWorld\t1\n"
    assert listing("/classic") == {"in", "in/one", "in/two", "out", "out/_SUCCESS", "out/part-00000"}


def test_lists_and_aliases_over_several_splits_give_the_commands_counts():
    Path("in/deeper").mkdir()
    Path("in/故事 一.txt").write_bytes((STORY * 10).encode("gb18030"))
    Path("in/deeper/two.txt.gz").write_bytes(gzip.compress((STORY + "他在 New York 住到 2024 年。").encode("gb18030")))
    odd_list = Path("my list, $(touch x) '#1'.dic")
    odd_list.write_text("New York\n")
    options = ["--ik-config", ROOT / "dicts/IKAnalyzer.cfg.xml", "--alias", ROOT / "dicts/aliases.txt"]
    options += ["--ext", odd_list, "--encoding", "gb18030", "--format", "hadoop"]
    expected = run(*BINARY, "count", "in", *options).stdout
    assert b"1\tNew York\n" in expected

    Path("out").mkdir()
    Path("out/part-00000").write_text("1\told\n")
    fs("-put", ".", "/novel")
    Path("splits.xml").write_text(
        "<configuration><property><name>mapreduce.job.maps</name><value>3</value></property></configuration>"
    )
    options += ["-conf", "splits.xml", "--reducers", "2", "--gzip", "--overwrite"]
    log = run(*BINARY, "hadoop", "/novel/in", "--out-dir", "/novel/out", *options).stderr.decode()
    assert gzip.decompress(fs("-cat", "/novel/out/part-00000.gz")) == expected
    assert {name for name in listing("/novel") if name.startswith(("out/", "_"))} == {
        "out/_SUCCESS",
        "out/part-00000.gz",
    }
    assert log.count("Submitted application") == 3
    assert int(re.search(r"Launched map tasks=(\d+)", log)[1]) >= 3
    assert max(map(int, re.findall(r"Launched reduce tasks=(\d+)", log))) >= 2
    assert f"Tokens={sum(int(line.split()[0]) for line in expected.splitlines())}\n" in log


# The rest is about the submitting command, so Hadoop's local job runner spares the start of containers.


def test_gbk_without_its_name_fails_and_leaves_nothing_behind():
    Path("in/gbk.txt").write_bytes(STORY.encode("gb18030"))
    failed = run(*BINARY, "hadoop", "in", "--out-dir", "out", *LOCAL, status=1)
    assert "--encoding gbk" in failed.stderr.decode().splitlines()[-1]
    assert os.listdir() == ["in"]


def test_another_failure_is_not_blamed_on_the_encoding():
    failed = run(*BINARY, "hadoop", "missing", "--out-dir", "out", *LOCAL, status=1)
    assert "encoding" not in failed.stderr.decode().splitlines()[-1]


def test_wrapped_text_is_rejoined_and_learnt_from_with_a_space_in_tmpdir(monkeypatch):
    lines = [line[at : at + 35] for line in STORY.splitlines() for at in range(0, len(line), 35)]
    Path("in/wrapped.txt").write_text("\n".join(lines), encoding="utf-8")
    Path("my temp").mkdir()
    monkeypatch.setenv("TMPDIR", os.path.abspath("my temp"))
    run(*BINARY, "hadoop", "in", "--out-dir", "out", "--format", "tsv", "--save-learned", "cluster.txt", *LOCAL)
    expected = run(*BINARY, "count", "in", "--format", "tsv", "--save-learned", "machine.txt").stdout
    assert Path("out/part-00000").read_bytes() == expected
    assert expected != run(*BINARY, "count", "in", "--format", "tsv", "--wrap", "keep").stdout
    assert Path("cluster.txt").read_bytes() == Path("machine.txt").read_bytes()


@pytest.mark.parametrize(
    ("existing", "options", "reason"),
    [
        ("out/part-00000", ["in"], "add --overwrite"),
        ("out/thesis.txt", ["in", "--overwrite"], "thesis.txt is no part of a ranking"),
        ("out/part-00000", ["out", "--overwrite"], "overlaps the input"),
    ],
)
def test_an_existing_folder_is_kept(existing, options, reason):
    Path("out").mkdir()
    Path(existing).write_text("precious")
    assert reason in run(*BINARY, "hadoop", "--out-dir", "out", *options, *LOCAL, status=1).stderr.decode()
    assert Path(existing).read_text() == "precious"


def test_row_options_reach_the_sort_stage():
    Path("in/story.txt").write_text(STORY, encoding="utf-8")
    options = ["--alias", ROOT / "dicts/aliases.txt", "--only-listed", "--top", "5", "--format", "tsv"]
    jar = next(Path(os.environ["HADOOP_JARS"]).glob("hadoop-streaming-*.jar"))
    run(*BINARY, "hadoop", "in", "--out-dir", "词 频", "--streaming-jar", jar, *options, *LOCAL)
    assert Path("词 频/part-00000").read_bytes() == run(*BINARY, "count", "in", *options).stdout


def test_a_streaming_job_of_ones_own_with_reduce_as_combiner():
    Path("in/story.txt").write_text(STORY, encoding="utf-8")
    aliases = ROOT / "dicts/aliases.txt"
    learned = Path("lists/learned.txt").absolute()
    learned.parent.mkdir()
    expected = run(*BINARY, "count", "in", "--alias", aliases, "--format", "tsv", "--save-learned", learned).stdout
    command = [HADOOP.with_name("mapred"), "streaming", *LOCAL]
    command += [
        "-D",
        "mapreduce.job.maps=3",
        "-files",
        f"{BINARY[0]},{aliases},{learned}",
        "-input",
        "in",
        "-output",
        "out",
    ]
    command += [
        "-mapper",
        "./zhcount map --alias aliases.txt --learned learned.txt",
        "-combiner",
        "./zhcount reduce --sort term",
    ]
    run(*command, "-reducer", "./zhcount reduce")
    assert run(*BINARY, "reduce", "out").stdout == expected
