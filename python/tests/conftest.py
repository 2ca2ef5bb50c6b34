import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="session")
def story():
    return ROOT / "corpus/story.txt"


@pytest.fixture(scope="session")
def lines(story):
    return story.read_text(encoding="utf-8").splitlines()


@pytest.fixture(scope="session")
def lists():
    names = {"ext": "myext.dic", "stop": "mystopword.dic", "alias": "aliases.txt"}
    return {option: ROOT / "dicts" / name for option, name in names.items()}


@pytest.fixture(scope="session")
def command():
    """Runs the binary that ZHCOUNT names, or else the package's own command, with keywords as options."""
    program = [os.path.abspath(os.environ["ZHCOUNT"])] if "ZHCOUNT" in os.environ else [sys.executable, "-m", "zhcount"]

    def run(*arguments, **options):
        flags = [f"--{name.replace('_', '-')}" + f"={value}" * (value is not True) for name, value in options.items()]
        done = subprocess.run([*program, *arguments, *flags], capture_output=True, encoding="utf-8")
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run


@pytest.fixture(scope="session")
def ranking(command):
    """The command's terms and counts, in its order."""

    def run(*arguments, **options):
        rows = (line.split("\t") for line in command(*arguments, format="tsv", **options).splitlines())
        return [(term, int(count)) for term, count in rows]

    return run
