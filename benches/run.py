#!/usr/bin/env python3
"""Times zhcount beside its peers, and each command, input and output beside a plain count, on any UTF-8 files.

    pip install . -r benches/requirements.txt
    python benches/run.py corpus/story.txt novel.txt large.txt

It prints Markdown tables. The contenders of a table take turns, and each figure is a median of whole runs. It needs
a Unix, and for IKAnalyzer a JDK and Maven.
"""

import argparse
import json
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
import timeit
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import texts

ROOT = Path(__file__).parents[1]
Command = list[str | Path]
# A contender that takes longer than this, in seconds, runs once.
SLOW = 8

PYTHON_JIEBA = """
import collections, jieba, sys
text, ext, stop = sys.argv[1:]
jieba.load_userdict(ext)
stop = set(open(stop, encoding="utf-8").read().split())
counts = collections.Counter(word for line in open(text, encoding="utf-8") for word in jieba.cut(line))
print([row for row in counts.most_common() if row[0].isalnum() and row[0] not in stop][:20])
"""


def build() -> dict[str, str]:
    """The release binaries of the command and of the programs in this folder, by name."""
    command = ["cargo", "build", "--release", "--message-format=json", "--bin=zhcount"]
    command += [f"--bench={name}" for name in ("baseline", "floor", "library")]
    lines = subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout.splitlines()
    return {made["target"]["name"]: made["executable"] for made in map(json.loads, lines) if made.get("executable")}


def output(*command: str | Path) -> str:
    finished = subprocess.run(command, cwd=ROOT, check=True, capture_output=True, text=True)
    return finished.stdout + finished.stderr


def seconds(command: Command) -> float:
    started = time.perf_counter()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    return time.perf_counter() - started


def peak_memory(command: Command) -> str:
    """By GNU time: a child of this process would report this process's own peak."""
    if sys.platform != "linux" or not os.path.exists("/usr/bin/time"):
        return "not measured"
    timed = subprocess.run(["/usr/bin/time", "-f", "%M", *command], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
    return f"{int(timed.stderr.split()[-1]) * 1024 / 1e6:.0f} MB"


@dataclass
class Bench:
    programs: dict[str, str]
    text: Path
    scratch: Path
    runs: int

    def __post_init__(self) -> None:
        self.zhcount = self.programs["zhcount"]
        self.plain: Command = [self.zhcount, self.text]
        cast = output(self.zhcount, "names", self.text, "--json", "--top", "9", "--quiet")
        self.names = [next(iter(row.get("forms", [row["term"]]))) for row in json.loads(cast)["terms"]] or ["我们"]
        self.ext, self.stop = self.write("ext.dic", "\n".join(self.names)), ROOT / "dicts/mystopword.dic"

    def write(self, name: str, text: str) -> Path:
        (path := self.scratch / name).write_text(text, "utf-8")
        return path

    def race(self, title: str, commands: dict[str, Command]) -> None:
        """Prints each command's time, and its ratio to the first."""
        times = {name: [seconds(command)] for name, command in commands.items()}
        for _ in range(self.runs):
            for name in (name for name in commands if times[name][0] < SLOW):
                times[name].append(seconds(commands[name]))
        medians = {name: statistics.median(taken[1:] or taken) for name, taken in times.items()}
        print(f"\n| {title} | seconds | ratio | peak memory |\n|---|--:|--:|--:|")
        for name, median in medians.items():
            ratio = median / next(iter(medians.values()))
            print(f"| {name} | {median:.3f} | {ratio:.2f} | {peak_memory(commands[name])} |", flush=True)

    def main_job(self) -> dict[str, Command]:
        job: Command = [*self.plain, "--ext", self.ext, "--stop", self.stop]
        return {
            "zhcount": job,
            "zhcount --no-learn": [*job, "--no-learn"],
            "baseline": [self.programs["baseline"], self.text, self.ext, self.stop],
            "bare parallel cut": [self.programs["floor"], self.text],
        }

    def baseline(self) -> None:
        self.race("nine listed names and a stop list", self.main_job())

    def peers(self) -> None:
        commands = {"zhcount": self.main_job()["zhcount"]}
        commands["Python jieba"] = [sys.executable, "-c", PYTHON_JIEBA, self.text, self.ext, self.stop]
        if shutil.which("mvn"):
            output(ROOT / "benches/ik/run", self.ext)
            commands["IKAnalyzer"] = [ROOT / "benches/ik/run", self.text, "--ext", self.ext, "--stop", self.stop]
        self.race("the same job elsewhere", commands)

    def threads(self) -> None:
        counts = [*sorted({1, 2, os.cpu_count() or 2}, reverse=True), 64]
        self.race("threads", {str(count): [*self.plain, "--threads", str(count)] for count in counts})
        print("\nOn one thread:", "; ".join(re.findall(r"\S.* time .*", output(*self.plain, "--threads=1", "--stats"))))

    def commands(self) -> None:
        term = ["--term", self.names[0]]
        counts = self.write("counts.tsv", output(*self.plain, "--format=tsv", "--quiet"))
        calls: dict[str, Command] = {name: [] for name in ("cut", "names", "discover", "trend", "ngrams", "network")}
        calls |= {
            "kwic": [*term],
            "collocates": [*term],
            "keywords": [],
            "map": [],
            "profile": [],
            "matrix": ["--top=1000", "--format=csv"],
        }
        calls |= {"compare": ["--against", ROOT / "corpus/story.txt"], "report": ["-o", self.scratch / "report.html"]}
        commands = {name: [self.zhcount, name, self.text, *more] for name, more in calls.items()}
        commands["reduce"] = [self.zhcount, "reduce", counts]
        learned = self.scratch / "learned.txt"
        output(*self.plain, "--save-learned", learned)
        commands["--learned"] = [*self.plain, "--learned", learned]
        commands["--anywhere"] = [*self.plain, "--ext", self.ext, "--anywhere"]
        for call in CALLS:
            commands[call] = [self.zhcount, *call.split(), self.text]
        many = self.write("many.dic", texts.many_words(self.text.read_text("utf-8"), 100_000))
        commands["up to 100,000 listed words"] = [*self.plain, "--ext", many]
        self.race("command", {"count": self.plain, **commands, "--help": [self.zhcount, "--help"]})

    def inputs(self) -> None:
        text = self.text.read_text("utf-8")
        files = {name: self.write(f"{name}.txt", other) for name, other in texts.kinds_of_text(text).items()}
        files |= texts.containers(text, self.scratch)
        column = {"CSV": ["--column=text"], "xlsx": ["--column=text"], "JSON Lines": ["--column=text"]}
        commands = {name: [self.zhcount, path, *column.get(name, [])] for name, path in files.items()}
        self.race("input", {"UTF-8": self.plain, **commands})

    def comments(self) -> None:
        plain, marked = (self.scratch / name for name in ("plain.csv", "marked.csv"))
        texts.write_comments(self.text.read_text("utf-8"), plain, marked)
        calls = {
            "with markup": "",
            "--stop-common": "--stop-common",
            "--where": "--where stars<=2",
            "--dedupe": "--dedupe",
            "--by month": "--by month:time",
            "matrix by shop": "matrix --by column:shop --top 1000 --format csv",
        }
        commands = {name: [self.zhcount, *call.split(), marked, "--column=text"] for name, call in calls.items()}
        self.race("comments", {"as much plain text": [self.zhcount, plain, "--column=text"], **commands})

    def outputs(self) -> None:
        commands = {f"{kind}, all rows": [*self.plain, "--all", "--format", kind] for kind in FORMATS}
        commands["tsv.gz, all rows"] = [*self.plain, "-o", self.scratch / "out.tsv.gz"]
        commands |= {f"{kind} cloud": [*self.plain, "--chart=cloud", "--format", kind] for kind in ("svg", "png")}
        self.race("output", {"table": self.plain, **commands})

    def interfaces(self) -> None:
        import zhcount

        counter, term = zhcount.Counter(), self.names[0]
        further = {"kwic": [term], "collocates": [term], "compare": [ROOT / "corpus/story.txt"]}
        counter.count(zhcount.texts("预热"))
        print("\n| warm | library, seconds | Python, seconds |\n|---|--:|--:|")
        for name, library in map(str.split, output(self.programs["library"], self.text, term, "3").splitlines()):
            rows = (
                {"top": 20} if name in ("count", "names", "discover", "ngrams", "keywords", "compare", "matrix") else {}
            )
            task = partial(getattr(counter, name), self.text, *further.get(name, []), **rows)
            print(
                f"| {name} | {float(library):.3f} | {statistics.median(timeit.repeat(task, number=1, repeat=3)):.3f} |"
            )


CALLS = (
    "--no-learn",
    "--learn-names",
    "--pos n",
    "--pos i",
    "--stop-common",
    "--join-negation",
    "--dedupe",
    "--split chars",
    "--split whitespace",
    "--by chapter",
    "--show pos,pinyin,hsk,cumulative --all --format csv",
    "--show range",
    "--known-hsk 4 --unknown --show example",
    "cut --terms",
    "cut --tags",
    "names --kind place",
    "kwic --term 的 --top 20",
    "kwic --pattern 越[^，。]{1,4}越",
    "trend --all --format csv",
    "keywords --by chapter",
)
FORMATS = ("table", "json", "jsonl", "csv", "tsv", "hadoop", "xlsx")
PARTS: dict[str, Callable[[Bench], None]] = {
    part.__name__: part
    for part in (
        Bench.baseline,
        Bench.peers,
        Bench.threads,
        Bench.commands,
        Bench.inputs,
        Bench.comments,
        Bench.outputs,
        Bench.interfaces,
    )
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS), help="the tables to make")
    parser.add_argument("--runs", type=int, default=7)
    options = parser.parse_args()
    programs = build()
    for file in options.files:
        print(f"\n## {file.name}, {file.stat().st_size / 1e6:.2f} MB")
        with tempfile.TemporaryDirectory() as scratch:
            bench = Bench(programs, file.resolve(), Path(scratch), options.runs)
            for part in options.only:
                PARTS[part](bench)


if __name__ == "__main__":
    main()
