"""Load books.tsv, the labels in casts/ and the books' texts. README.md describes the formats."""

import csv
import hashlib
import html
import io
import json
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal, get_args

Use = Literal["fitting", "tuning", "held-out"]
Pair = tuple[str, str]

HERE = Path(__file__).parent
USES: tuple[Use, ...] = get_args(Use)
SECTIONS = ("people", "ambiguous", "apart", "together", "places", "organizations", "others")
KINDS_WITHOUT_CAST = frozenset({"annual-report", "government-report", "statute", "textbook", "essay", "comments"})
RADICAL = re.compile("[\u2f00-\u2fd5]")
# A break between two Chinese characters at the end of a long line, which may fall inside a name.
HARD_WRAP = re.compile(r"(?<=[^\n]{24}[一-鿿])\r?\n(?=[一-鿿])")


class LabelError(Exception):
    """A book or a label file is missing, or is not what the manifest and the format require."""


@dataclass(frozen=True)
class Labels:
    """Every string is in lower case."""

    people: tuple[tuple[str, ...], ...]
    ambiguous: frozenset[str]
    apart: tuple[Pair, ...]
    together: tuple[Pair, ...]
    places: frozenset[str]
    organizations: frozenset[str]
    others: frozenset[str]

    @cached_property
    def person_of(self) -> dict[str, str]:
        """The name of the one person whom each form means."""
        return {form: forms[0] for forms in self.people for form in forms}

    @cached_property
    def personal(self) -> frozenset[str]:
        """The strings that name people, whether one or several."""
        return self.ambiguous.union(self.person_of)

    @cached_property
    def known(self) -> frozenset[str]:
        return self.personal | self.places | self.organizations | self.others


@dataclass(frozen=True)
class Book:
    title: str
    kind: str
    use: Use
    path: Path
    encoding: str
    column: str | None
    labels: Labels

    @property
    def has_cast(self) -> bool:
        return self.kind not in KINDS_WITHOUT_CAST

    @property
    def arguments(self) -> list[str]:
        """What zhcount needs to read the book."""
        return [str(self.path), *(["--column", self.column] if self.column else [])]

    @cached_property
    def text(self) -> str:
        """The book as plain text: hard wraps rejoined, a page without its markup, or a table's column."""
        text = self.path.read_bytes().decode(self.encoding, "replace").removeprefix("\ufeff")
        # Spell as zhcount reports: one middle dot, and characters for the radicals that look like them.
        text = RADICAL.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text.replace("•", "·"))
        if self.path.suffix == ".html":
            text = re.sub(r"(?s)<(script|style)\b.*?</\1>", "", text)
            return html.unescape(re.sub(r"<[^>]*>", "\n", text))
        if self.column is None:
            return HARD_WRAP.sub("", text)
        if self.path.suffix == ".jsonl":
            return "\n".join(json.loads(line).get(self.column, "") for line in text.split("\n") if line.strip())
        header, *rows = csv.reader(io.StringIO(text, newline=""))
        at = header.index(self.column) if self.column in header else int(self.column) - 1
        return "\n".join(row[at] for row in rows if at < len(row))

    @cached_property
    def counts(self) -> Counter[str]:
        """The occurrences of each labelled string."""
        return occurrences(self.labels.known, self.text)


def occurrences(strings: Iterable[str], text: str) -> Counter[str]:
    """Count longest first, so that a string is not counted inside another."""
    pattern = "|".join(map(re.escape, sorted(strings, key=len, reverse=True)))
    return Counter(re.findall(pattern, text.lower())) if pattern else Counter()


def read_sections(path: Path) -> dict[str, list[tuple[str, ...]]]:
    sections: dict[str, list[tuple[str, ...]]] = {name: [] for name in SECTIONS}
    lines = None
    for number, line in enumerate(path.read_text("utf-8").splitlines(), 1):
        words = tuple(line.partition("#")[0].lower().split())
        if words and words[0].startswith("["):
            lines = sections.get(words[0].strip("[]"))
        elif words and lines is not None:
            lines.append(words)
        if words and lines is None:
            raise LabelError(f"{path}:{number}: expected one of the sections {', '.join(SECTIONS)}")
    return sections


def read_labels(path: Path) -> Labels:
    sections = read_sections(path)

    def strings(name: str) -> frozenset[str]:
        return frozenset(word for line in sections[name] for word in line)

    def pairs(name: str) -> tuple[Pair, ...]:
        refuse(f"[{name}] takes two forms a line", [" ".join(line) for line in sections[name] if len(line) != 2])
        return tuple((line[0], line[1]) for line in sections[name])

    def refuse(rule: str, breaches: Iterable[object]) -> None:
        if found := sorted(map(str, breaches)):
            raise LabelError(f"{path}: {rule}: {', '.join(found)}")

    labels = Labels(
        people=tuple(sections["people"]),
        ambiguous=strings("ambiguous"),
        apart=pairs("apart"),
        together=pairs("together"),
        places=strings("places"),
        organizations=strings("organizations"),
        others=strings("others"),
    )

    def one_person(pair: Pair) -> bool:
        return pair[0] in labels.person_of and labels.person_of[pair[0]] == labels.person_of.get(pair[1])

    groups = [*labels.people, labels.ambiguous, labels.places | labels.organizations, labels.others]
    seen = Counter(string for group in groups for string in group)
    refuse("labelled twice", (string for string, times in seen.items() if times > 1))
    refuse("in a pair, but names nobody", (strings("apart") | strings("together")) - labels.personal)
    refuse("apart, but one person", (pair for pair in labels.apart if one_person(pair)))
    refuse("together, but not one person", (pair for pair in labels.together if not one_person(pair)))
    return labels


def load(folder: Path, use: Use) -> list[Book]:
    """The books of one use, each checked against its hash. No other use's labels are opened."""
    with (HERE / "books.tsv").open(encoding="utf-8", newline="") as manifest:
        rows = list(csv.DictReader(manifest, delimiter="\t", quoting=csv.QUOTE_NONE))
    if unknown := {row["use"] for row in rows}.difference(USES):
        raise LabelError(f"books.tsv: unknown use: {', '.join(sorted(unknown))}")

    def book(row: dict[str, str]) -> Book:
        path, labels = folder / row["file"], HERE / "casts" / use / f"{row['title']}.txt"
        source = f"{row['path']} in {row['repository']}"
        if not path.is_file():
            raise LabelError(f"{path} is missing; copy it from {source}")
        if hashlib.sha256(path.read_bytes()).hexdigest() != row["sha256"]:
            raise LabelError(f"{path} is not the file that was labelled, {source}")
        if not labels.is_file():
            raise LabelError(f"{labels} is missing")
        return Book(row["title"], row["kind"], use, path, row["encoding"], row["column"] or None, read_labels(labels))

    return [book(row) for row in rows if row["use"] == use]
