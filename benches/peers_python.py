"""Times zhcount from Python beside its command and the jieba packages, or on Spark beside a jieba UDF.

    pip install . -r benches/requirements.txt
    python benches/peers_python.py novel.txt --command target/release/zhcount
    python benches/peers_python.py novel.txt --spark
    python benches/peers_python.py novel.txt --matrix

The file is UTF-8. Everything in Python is warm: imported, its dictionary loaded, and the lines already in a list.
Each contender ends with a `collections.Counter` of all terms. The command is timed whole, and prints every row.
"""

import argparse
import importlib
import logging
import os
import resource
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from itertools import chain
from pathlib import Path

import zhcount

Job = Callable[[], object]


def cpu_time() -> float:
    used = [resource.getrusage(who) for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN)]
    return sum(usage.ru_utime + usage.ru_stime for usage in used)


def race(jobs: dict[str, Job], reference: str, runs: int, *, show_cpu: bool = True) -> None:
    """Runs the jobs in turn, so that a busy moment hits them all, and prints each one's best."""
    times: dict[str, list[tuple[float, float]]] = {name: [] for name in jobs}
    for _ in range(runs):
        for name, job in jobs.items():
            wall, cpu = time.perf_counter(), cpu_time()
            job()
            times[name].append((time.perf_counter() - wall, cpu_time() - cpu))
    print(f"{'':<24}{'wall s':>9}{'ratio':>8}{'CPU s' if show_cpu else '':>9}")
    for name, taken in times.items():
        wall, cpu = min(taken)
        shown = f"{cpu:.3f}" if show_cpu else ""
        print(f"{name:<24}{wall:>9.3f}{wall / min(times[reference])[0]:>8.2f}{shown:>9}")


def peer(name: str, lines: list[str]) -> Job:
    module = importlib.import_module(name)
    if hasattr(module, "setLogLevel"):
        module.setLogLevel(logging.WARNING)
    list(module.cut("预热"))
    return lambda: Counter(chain.from_iterable(map(module.cut, lines)))


def on_one_machine(file: Path, command: str, peers: list[str], runs: int) -> None:
    lines = file.read_text(encoding="utf-8").split("\n")
    counter = zhcount.Counter()
    counter.count(zhcount.texts("预热"))
    arguments = [command, "count", str(file), "--format", "tsv"]
    jobs: dict[str, Job] = {
        "the command": lambda: subprocess.run(arguments, stdout=subprocess.DEVNULL, check=True),
        "zhcount, path": lambda: counter.count(file).to_counter(),
        "zhcount, lines": lambda: counter.count(zhcount.texts(lines)).to_counter(),
    }
    jobs |= {name: peer(name, lines) for name in peers}
    race(jobs, "zhcount, lines", runs)


def as_matrix(file: Path, runs: int) -> None:
    import jieba
    from sklearn.feature_extraction.text import CountVectorizer

    lines = file.read_text(encoding="utf-8").split("\n")
    documents = ["\n".join(lines[len(lines) * at // 5000 : len(lines) * (at + 1) // 5000]) for at in range(5000)]
    with tempfile.TemporaryDirectory() as folder:
        for number, document in enumerate(documents):
            Path(folder, f"{number}.txt").write_text(document, encoding="utf-8")
        vectorizer = CountVectorizer(input="filename", analyzer=jieba.lcut)
        jieba.initialize()
        jobs: dict[str, Job] = {
            "zhcount.matrix": lambda: zhcount.matrix(Path(folder), quiet=True).to_scipy(),
            "jieba, CountVectorizer": lambda: vectorizer.fit_transform(sorted(Path(folder).iterdir())),
        }
        race(jobs, "zhcount.matrix", runs)


def on_spark(file: Path, runs: int) -> None:
    from pyspark.sql import DataFrame, SparkSession
    from pyspark.sql import functions as sql

    import zhcount.spark

    def cut(line: str) -> list[str]:
        import jieba

        return list(jieba.cut(line))

    def with_jieba(lines: DataFrame) -> DataFrame:
        terms = lines.select(sql.explode(sql.udf(cut, "array<string>")("value")).alias("term"))
        return terms.groupBy("term").count().orderBy(sql.desc("count"), "term")

    def with_zhcount(lines: DataFrame) -> DataFrame:
        return zhcount.spark.count(lines, "value")

    def job(count: Callable[[DataFrame], DataFrame], lines: DataFrame) -> Job:
        return lambda: count(lines).write.format("noop").mode("overwrite").save()

    os.environ |= {"SPARK_LOCAL_IP": "127.0.0.1", "PYSPARK_PYTHON": sys.executable}
    builder = SparkSession.builder.master("local-cluster[2,1,1024]").config("spark.ui.enabled", "false")
    with builder.config("spark.ui.showConsoleProgress", "false").getOrCreate() as spark:
        lines = spark.read.text(str(file))
        contenders = {"zhcount.spark": with_zhcount, "jieba UDF": with_jieba}
        for count in contenders.values():
            job(count, lines.sample(0.02, seed=1))()
        # The work happens in other processes, whose CPU time is not seen here.
        race({name: job(count, lines) for name, count in contenders.items()}, "zhcount.spark", runs, show_cpu=False)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("file", type=Path)
    parser.add_argument("--command", default="zhcount", help="the binary to compare with")
    parser.add_argument("--peers", nargs="*", default=["rjieba", "jieba_fast_dat", "jieba"], help="modules to time")
    parser.add_argument("--spark", action="store_true", help="compare on two Spark executors instead")
    parser.add_argument("--matrix", action="store_true", help="compare the matrix of 5,000 parts of it instead")
    parser.add_argument("--runs", type=int, default=3)
    options = parser.parse_args()
    print(f"{options.file.name}: {options.file.stat().st_size / 1e6:.1f} MB, best of {options.runs}")
    if options.spark:
        on_spark(options.file, options.runs)
    elif options.matrix:
        as_matrix(options.file, options.runs)
    else:
        on_one_machine(options.file, options.command, options.peers, options.runs)


if __name__ == "__main__":
    main()
