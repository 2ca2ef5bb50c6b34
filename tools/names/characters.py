#!/usr/bin/env python3
"""Derive src/learn/data/characters.tsv: how typical each character is of each kind of name.

usage: characters.py NAME_LISTS TEXT...

NAME_LISTS is a folder with surnames.tsv (surname, weight), historical.txt, japanese.txt and transliteration.txt (a
name per line). The TEXT files, in UTF-8, give the frequencies of running text. Needs `pip install numpy opencc`.
"""

import math
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

import opencc
from tables import write

TARGET = Path(__file__).parents[2] / "src/learn/data/characters.tsv"
simplify = opencc.OpenCC("t2s").convert


def is_han(text: str) -> bool:
    return all("一" <= character <= "鿿" for character in text)


def read_names(path: Path) -> list[str]:
    return [name for name in simplify(path.read_text("utf-8-sig")).split() if len(name) > 1 and is_han(name)]


def odds(names: Iterable[str], text: Counter[str]) -> Iterator[tuple[str, float]]:
    """Each character's log odds in names against running text, drawn toward 0 where it is rare in both."""
    in_names = Counter(character for name in names for character in name)
    scale = in_names.total() / text.total()
    for character in sorted(in_names | text):
        value = math.log((in_names[character] + 0.5) / (text[character] * scale + 0.5))
        if abs(value) >= 0.3:
            yield character, max(value, -5.0)


def surnames(lists: Path, historical: list[str]) -> dict[str, float]:
    """Log weights, from today's population and from history, in which some now rare surnames were common."""
    rows = (line.split("\t") for line in (lists / "surnames.tsv").read_text("utf-8-sig").splitlines())
    weights = {surname: float(weight) for surname, weight in rows if is_han(surname)}
    past = Counter(name[:2] if name[:2] in weights else name[0] for name in historical)
    scale = sum(weights.values()) / past.total()
    return {surname: math.log(max(weight, past[surname] * scale) / 3) for surname, weight in weights.items()}


def main(lists: Path, texts: list[Path]) -> None:
    text = Counter(character for path in texts for character in path.read_text("utf-8"))
    text = Counter({character: count for character, count in text.items() if is_han(character)})
    historical, japanese = read_names(lists / "historical.txt"), read_names(lists / "japanese.txt")
    surname = surnames(lists, historical)
    given = [name[1:] for name in historical if len(name) <= 3 and name[0] in surname and name[:2] not in surname]
    first_characters = Counter(name[0] for name in given if len(name) == 2)
    scale = sum(map(math.exp, surname.values())) / first_characters.total()
    japanese_surnames = Counter(name[:2] for name in japanese if len(name) > 2)
    tables = {
        "surname": sorted(surname.items()),
        "given_share": sorted((c, math.log(n * scale)) for c, n in first_characters.items() if n * scale > 1.1),
        "given": odds(given, text),
        "foreign": odds(read_names(lists / "transliteration.txt"), text),
        "japanese": odds(japanese, text),
        "japanese_surname": sorted((pair, math.log(n / 2)) for pair, n in japanese_surnames.items() if n >= 4),
    }
    entries = ((table, round(value, 1) + 0, key) for table, rows in tables.items() for key, value in rows)
    TARGET.write_text(write(entries), "utf-8")


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    main(Path(sys.argv[1]), [Path(argument) for argument in sys.argv[2:]])
