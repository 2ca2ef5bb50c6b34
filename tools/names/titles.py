"""The product's titles and kin words, as patterns."""

import re
from pathlib import Path

LINES = (Path(__file__).parents[2] / "src/learn/data/titles.txt").read_text("utf-8").splitlines()
RANK = "[老小大二三四五六七八九十]?"


def any_title(*without: str) -> str:
    """A pattern for the titles of all kinds but these."""
    kinds = (line.split() for line in LINES)
    return f"{RANK}(?:{'|'.join(word for kind, *words in kinds if kind not in without for word in words)})"


BARE_TITLE = re.compile(any_title())
WITH_TITLE = re.compile(f"(.+?){any_title('bare')}")
# A style belongs to its name (道玄真人), and so does any title after a single character (王夫人).
NAME_AND_TITLE = re.compile(f"(..+?){any_title('bare', 'style')}")
