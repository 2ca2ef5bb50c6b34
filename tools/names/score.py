#!/usr/bin/env python3
"""Score a zhcount binary against the labelled books, as a Markdown table. README.md defines each figure."""

import argparse
import json
import re
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from enum import Enum
from pathlib import Path
from typing import Any

from labels import USES, Book, LabelError, Use, load, occurrences
from titles import NAME_AND_TITLE

TOP_PEOPLE, TOP_OF_KIND, MAIN_OF_KIND = 30, 20, 10
LEADS, LEAD_ROWS, LEAD_TOLERANCE, DEFAULT_TOLERANCE = 15, 20, 0.2, 0.05
# In a small cast, someone rarer than this is no lead.
MIN_LEAD_MENTIONS = 10
# A book is scored on places, or on organisations, if it mentions this many of them this often.
MIN_OF_KIND, MIN_MENTIONS = 5, 5
MAX_FALSE_PEOPLE = 2
USAGE_ERROR = 2
JOINT = "[·.。．]"


class Figure(Enum):
    MIXED = "Rows that mix two people"
    NO_PERSON = "Rows that are no person"
    STRAY_FORM = "Rows with a form that is no labelled name"
    FOUND = "Leads found"
    COUNTED = "Leads counted within 20%"
    APART = "Apart pairs broken"
    TOGETHER = "Together pairs broken"
    PLACES = "`--kind place` rows that are places"
    MAIN_PLACES = "Main places among those rows"
    ORGANIZATIONS = "`--kind organization` rows that are organisations"
    MAIN_ORGANIZATIONS = "Main organisations among those rows"
    POS_NS = "`--pos ns` rows that are places"
    POS_NT = "`--pos nt` rows that are organisations"
    FALSE_PEOPLE = "No-cast texts: rows that are no person"
    MANY_FALSE = "No-cast texts with more than 2 such rows"
    CLAIMED = "No-cast texts given a cast"
    ALONE = "Leads within 5% in a default count, alone"
    ONE_RUN = "Leads within 5% in a default count, in one run"
    WORDS_ALONE = "The same where a title or a dotted part may be a word of its own, alone"
    WORDS_ONE_RUN = "The same where a title or a dotted part may be a word of its own, in one run"


@dataclass(frozen=True)
class Result:
    """One book's part of a figure, and the faults behind it."""

    figure: Figure
    part: int
    whole: int
    faults: Sequence[str] = ()

    @classmethod
    def wrong(cls, figure: Figure, faults: Sequence[str], whole: int) -> "Result":
        return cls(figure, len(faults), whole, faults)

    @classmethod
    def right(cls, figure: Figure, faults: Sequence[str], whole: int) -> "Result":
        return cls(figure, whole - len(faults), whole, faults)


@dataclass(frozen=True)
class Row:
    term: str
    count: int
    forms: dict[str, int]

    @classmethod
    def parse(cls, row: dict[str, Any]) -> "Row":
        return cls(row["term"].lower(), row["count"], {form.lower(): n for form, n in row.get("forms", {}).items()})

    @property
    def strings(self) -> set[str]:
        return {self.term, *self.forms}

    def label(self, book: Book) -> str:
        """The string by which the row is judged: its term or, if the labels lack that, its commonest form."""
        if self.term in book.labels.known or not self.forms:
            return self.term
        return max(self.forms, key=self.forms.__getitem__)

    def describe(self, book: Book) -> str:
        return f"{self.term}{'' if self.label(book) in book.labels.known else '?'} {self.count}"


@dataclass(frozen=True)
class Zhcount:
    program: Path

    def run(self, *arguments: str) -> tuple[dict[str, Any], str]:
        """The JSON result and the notices."""
        command = [str(self.program), *arguments, "--json"]
        done = subprocess.run(command, capture_output=True, check=True, encoding="utf-8")
        return json.loads(done.stdout), done.stderr

    def rows(self, *arguments: str) -> list[Row]:
        return [Row.parse(row) for row in self.run(*arguments)[0]["terms"]]

    def rows_of_kind(self, book: Book, kind: str) -> list[Row] | None:
        """None if this zhcount has no --kind."""
        try:
            return self.rows("names", *book.arguments, "--kind", kind, "--top", str(TOP_OF_KIND))
        except subprocess.CalledProcessError as error:
            if error.returncode == USAGE_ERROR and "--kind" in error.stderr:
                return None
            raise


def score_rows(book: Book, rows: list[Row]) -> Iterator[Result]:
    labels, top = book.labels, rows[:TOP_PEOPLE]

    def clashing(row: Row) -> list[str]:
        people = {labels.person_of[form]: form for form in sorted(row.strings) if form in labels.person_of}
        pairs = (pair for pair in labels.apart if row.strings.issuperset(pair))
        return list(people.values() if len(people) > 1 else next(pairs, ()))

    yield Result.wrong(Figure.MIXED, ["+".join(forms) for row in top if (forms := clashing(row))], len(top))
    false = [row for row in top if row.label(book) not in labels.personal]
    yield Result.wrong(Figure.NO_PERSON, [row.describe(book) for row in false], len(top))
    stray = ((row, sorted(row.strings - labels.personal)) for row in top if row not in false)
    yield Result.wrong(Figure.STRAY_FORM, [f"{r.term}+{'+'.join(f)}" for r, f in stray if f], len(top))


def score_leads(book: Book, rows: list[Row]) -> Iterator[Result]:
    mentions = Counter({forms[0]: sum(book.counts[form] for form in forms) for forms in book.labels.people})
    leads = [(name, true) for name, true in mentions.most_common(LEADS) if true >= MIN_LEAD_MENTIONS]
    reported: dict[str | None, int] = {}
    for row in rows[:LEAD_ROWS]:
        reported.setdefault(book.labels.person_of.get(row.label(book)), row.count)
    yield Result.right(Figure.FOUND, [name for name, _ in leads if name not in reported], len(leads))
    off = [miss for name, true in leads if (miss := miscount(name, reported.get(name, 0), true, LEAD_TOLERANCE))]
    yield Result.right(Figure.COUNTED, off, len(leads))


def miscount(name: str, count: int, true: int, tolerance: float) -> str | None:
    return f"{name} {count}/{true}" if abs(count - true) > tolerance * true else None


def score_pairs(book: Book, rows: list[Row]) -> Iterator[Result]:
    row_of = {form: at for at, row in enumerate(rows) for form in row.strings}

    def merged(first: str, second: str) -> bool:
        return first in row_of and row_of[first] == row_of.get(second)

    apart, together = book.labels.apart, book.labels.together
    yield Result.wrong(Figure.APART, ["+".join(pair) for pair in apart if merged(*pair)], len(apart))
    yield Result.wrong(Figure.TOGETHER, ["|".join(pair) for pair in together if not merged(*pair)], len(together))


def score_kinds(zhcount: Zhcount, book: Book) -> Iterator[Result]:
    kinds = (
        ("place", "ns", book.labels.places, Figure.PLACES, Figure.MAIN_PLACES, Figure.POS_NS),
        (
            "organization",
            "nt",
            book.labels.organizations,
            Figure.ORGANIZATIONS,
            Figure.MAIN_ORGANIZATIONS,
            Figure.POS_NT,
        ),
    )
    either = book.labels.places & book.labels.organizations
    for kind, tag, true, by_kind, main_by_kind, by_tag in kinds:
        frequent = [name for name, count in book.counts.most_common() if name in true and count >= MIN_MENTIONS]
        if len(frequent) < MIN_OF_KIND:
            continue
        tagged = zhcount.rows("count", *book.arguments, "--pos", tag, "--top", str(TOP_OF_KIND))
        named = zhcount.rows_of_kind(book, kind)
        for figure, rows in (by_tag, tagged), (by_kind, named):
            if rows is not None:
                yield Result.right(figure, [r.describe(book) for r in rows if r.label(book) not in true], len(rows))
        if named is not None:
            main = [name for name in frequent if name not in either][:MAIN_OF_KIND]
            shown = {string for row in named for string in row.strings}
            yield Result.right(main_by_kind, [name for name in main if name not in shown], len(main))


def score_no_cast(zhcount: Zhcount, book: Book, rows: list[Row]) -> Iterator[Result]:
    false = [row.describe(book) for row in rows if row.label(book) not in book.labels.personal]
    yield Result.wrong(Figure.FALSE_PEOPLE, false, len(rows))
    yield Result(Figure.MANY_FALSE, int(len(false) > MAX_FALSE_PEOPLE), 1)
    network, notices = zhcount.run("network", *book.arguments, "--top", str(TOP_PEOPLE))
    nodes = [node["term"].lower() for node in network["nodes"]]
    claimed = nodes and "found no cast" not in notices and {row.term for row in rows}.issuperset(nodes)
    yield Result.wrong(Figure.CLAIMED, [" ".join(nodes[:5])] if claimed else [], 1)


def score_book(zhcount: Zhcount, book: Book) -> list[Result]:
    rows = zhcount.rows("names", *book.arguments, "--all")
    if not book.has_cast:
        return list(score_no_cast(zhcount, book, rows))
    return [
        *score_rows(book, rows),
        *score_leads(book, rows),
        *score_pairs(book, rows),
        *score_kinds(zhcount, book),
        *score_default_count(zhcount, [book], Figure.ALONE, Figure.WORDS_ALONE)[0],
    ]


def lead_forms(book: Book) -> list[str]:
    """Each lead's commonest form of two or more characters."""
    people = ([form for form in forms if len(form) > 1] for forms in book.labels.people)
    commonest = [max(forms, key=book.counts.__getitem__) for forms in people if forms]
    commonest = [form for form in commonest if book.counts[form] >= MIN_LEAD_MENTIONS]
    return sorted(commonest, key=lambda form: (-book.counts[form], form))[:LEADS]


def words_of(name: str) -> list[str]:
    """The names within `name` that a default count may take for words: 达西 of 达西先生, both parts of 简·爱."""
    return [titled[1] if (titled := NAME_AND_TITLE.fullmatch(part)) else part for part in re.split(JOINT, name)]


def is_counted_in_words(form: str, counts: dict[str, int], true: Counter[str]) -> bool:
    """Whether the form's longest word has its own occurrences, and at most those within longer names besides."""
    word = max(words_of(form), key=len)
    most = sum(count for name, count in true.items() if name == word or word in words_of(name))
    found = (counts.get(term, 0) for term in (word, re.split(JOINT, form)[-1]))
    return any((1 - DEFAULT_TOLERANCE) * true[form] <= count <= (1 + DEFAULT_TOLERANCE) * most for count in found)


def score_default_count(zhcount: Zhcount, books: Sequence[Book], whole: Figure, in_words: Figure) -> list[list[Result]]:
    """The results for each of the books, which are counted in one run."""
    counts = {row.term: row.count for row in zhcount.rows("count", *(str(book.path) for book in books), "--all")}
    results = []
    for book in books:
        leads = lead_forms(book)
        words = {*leads, *(max(words_of(form), key=len) for form in leads)}
        around = words.union(string for string in book.labels.known if any(word in string for word in words))
        true = sum((occurrences(around, other.text) for other in books), Counter[str]())
        misses = {form: miscount(form, counts.get(form, 0), true[form], DEFAULT_TOLERANCE) for form in leads}
        misses = {form: miss for form, miss in misses.items() if miss}
        faults = [miss for form, miss in misses.items() if not is_counted_in_words(form, counts, true)]
        results.append(
            [Result.right(whole, [*misses.values()], len(leads)), Result.right(in_words, faults, len(leads))]
        )
    return results


def score(zhcount: Zhcount, books: list[Book]) -> dict[str, list[Result]]:
    with ThreadPoolExecutor(2) as pool:
        results = dict(pool.map(lambda book: (book.title, score_book(zhcount, book)), books))
    novels = [book for book in books if book.has_cast]
    together = score_default_count(zhcount, novels, Figure.ONE_RUN, Figure.WORDS_ONE_RUN)
    for book, some in zip(novels, together, strict=True):
        results[book.title] += some
    return results


def table(groups: dict[Use, dict[str, list[Result]]]) -> Iterator[str]:
    def cell(figure: Figure, books: dict[str, list[Result]]) -> str:
        results = [result for results in books.values() for result in results if result.figure is figure]
        part, whole = sum(result.part for result in results), sum(result.whole for result in results)
        if not results:
            return "n/a"
        return f"{part / whole:.1%} ({part}/{whole})" if whole else "0/0"

    yield "| | " + " | ".join(f"{use}, {len(books)} texts" for use, books in groups.items()) + " |"
    yield "|---|" + "--:|" * len(groups)
    for figure in Figure:
        yield f"| {figure.value} | " + " | ".join(cell(figure, books) for books in groups.values()) + " |"


def details(books: dict[str, list[Result]]) -> Iterator[str]:
    for title, results in books.items():
        if faults := [f"- {r.figure.value}: {', '.join(r.faults)}" for r in results if r.faults]:
            yield from ("", f"### {title}", "", *faults)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("zhcount", type=Path, help="the binary to score")
    parser.add_argument("books", type=Path, help="the folder of the files that books.tsv lists")
    parser.add_argument("--use", choices=USES, action="append", help="repeatable [default: fitting and tuning]")
    parser.add_argument("--details", action="store_true", help="list each book's faults; ? marks an unlabelled row")
    options = parser.parse_args()
    uses: list[Use] = options.use or ["fitting", "tuning"]
    try:
        books = {use: load(options.books, use) for use in uses}
        groups = {use: score(Zhcount(options.zhcount), some) for use, some in books.items()}
    except subprocess.CalledProcessError as error:
        sys.exit(f"{' '.join(error.cmd)} failed: {error.stderr.strip()}")
    except (LabelError, OSError) as error:
        sys.exit(str(error))
    print(*table(groups), sep="\n")
    if options.details:
        print(*(line for results in groups.values() for line in details(results)), sep="\n")


if __name__ == "__main__":
    main()
