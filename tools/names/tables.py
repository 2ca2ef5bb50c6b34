"""Fit src/learn/data/contexts.tsv: what the neighbours and the characters of a string say of it.

A table keeps only what several books show, so that it holds nothing of any one book's cast.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

import numpy as np
from truth import May, Truth

CLASSES = ("person", "place", "organization", "noun")
OTHER = len(CLASSES)
MIN_BOOKS = 4
# Rarer strings have too few neighbours, and are too often names that the labels lack.
MIN_COUNT = 6
# Log odds nearer to 0 are not worth their place.
MIN_ODDS = 0.4
# In strings: the doubt that draws a rare neighbour, or a rare character of the string itself, toward 0.
NEIGHBOUR_PRIOR, SPELLING_PRIOR = 0.25, 1.0
# A usual string's rate is that of the book that uses it third most, as any one or two may be about it.
USUAL_RANK = 3
# Occurrences, and occurrences per million characters, below which a book does not count as using a string.
MIN_USES, MIN_RATE = 4, 25
# A shorter text has its rates taken over this many characters, as three uses in a page are no habit.
MIN_SIZE = 100_000
# Where in a context of four characters each table's keys stand.
NEIGHBOURS = (("far_before", 0, 1), ("before", 1, 2), ("before", 0, 2), ("after", 2, 3), ("after", 2, 4))
NEIGHBOURS += (("far_after", 3, 4),)

# For each class, and last for all other strings: the weight of each table's keys.
Tally = list[Counter[tuple[str, str]]]


def class_of(text: str, truth: Truth) -> int | None:
    may = truth.may_be(text)
    if not may & May.NONE:
        return 0 if may & May.PERSON else 1 if may & May.PLACE else 2
    if may != May.NONE and (truth.may_be_form(text) or truth.tags.get(text, "")[:2] in ("nr", "ns", "nt")):
        return None
    return CLASSES.index("noun") if truth.tags.get(text) == "n" and len(text) > 1 else OTHER


def tally(truth: Truth, candidates: list[list[str]]) -> Tally:
    seen: Tally = [Counter() for _ in range(OTHER + 1)]
    contexts: list[list[str]] = [[] for _ in seen]
    for text, count, _, context in candidates:
        if int(count) >= MIN_COUNT and (kind := class_of(text, truth)) is not None:
            seen[kind].update([("first", text[0]), ("last", text[-1]), *[("last", text[-2:])] * (len(text) > 2)])
            contexts[kind].append(context)
    for found, some in zip(seen, contexts, strict=True):
        found.update(dict(neighbours(some)))
    return seen


def neighbours(contexts: list[str]) -> Iterator[tuple[tuple[str, str], float]]:
    """Each string weighs 1, however often it occurs."""
    sizes = np.array([len(context) // 4 for context in contexts], int)
    points = np.frombuffer("".join(contexts).encode("utf-32-le"), "<u4").reshape(-1, 4)
    for table, start, end in NEIGHBOURS:
        keys = np.ascontiguousarray(points[:, start:end]).view(f"<u{4 * (end - start)}").ravel()
        distinct, which = np.unique(keys, return_inverse=True)
        for key, weight in zip(distinct, np.bincount(which, np.repeat(1 / sizes, sizes)), strict=True):
            yield (table, key.tobytes().decode("utf-32-le")), float(weight)


def odds(tallies: Sequence[Tally]) -> Iterator[tuple[str, float, str]]:
    """Smoothed log odds of each key in a class, against all strings that are not of it."""
    weights: Tally = [Counter() for _ in range(OTHER + 1)]
    books: Tally = [Counter() for _ in range(OTHER + 1)]
    for seen in tallies:
        for kind, found in enumerate(seen):
            weights[kind].update(found)
            books[kind].update(found.keys())
    everything = sum(weights, Counter[tuple[str, str]]())
    common = [key for key in everything if max(some[key] for some in books) >= MIN_BOOKS and is_writable(key[1])]
    for kind, name in enumerate(CLASSES):
        scale = weights[kind].total() / (everything.total() - weights[kind].total())
        for table, key in common:
            prior, within = SPELLING_PRIOR if table in ("first", "last") else NEIGHBOUR_PRIOR, weights[kind][table, key]
            value = math.log((within + prior) / ((everything[table, key] - within) * scale + prior))
            if value <= -MIN_ODDS or (value >= MIN_ODDS and books[kind][table, key] >= MIN_BOOKS):
                yield f"{table} {name}", round(value, 1), key


def is_writable(key: str) -> bool:
    return key.isprintable() and " " not in key and max(key) <= "\uffff"


def usual_rates(truths: Iterable[Truth]) -> Iterator[tuple[str, float, str]]:
    """Occurrences per million characters of the strings that many books use, and that are no people's names."""
    rates: dict[str, dict[str, float]] = defaultdict(dict)
    for truth in truths:
        # Texts of one trade count as one, or its jargon would be no new word in any of them.
        source, size = truth.book.title if truth.book.has_cast else truth.book.kind, max(len(truth.book.text), MIN_SIZE)
        for text, count in truth.counts.items():
            if (
                count >= MIN_USES
                and (rate := 1e6 * count / size) >= MIN_RATE
                and class_of(text, truth) not in (0, None)
            ):
                rates[text][source] = max(rate, rates[text].get(source, 0))
    for text, found in rates.items():
        if len(found) >= USUAL_RANK:
            yield "usual", float(f"{sorted(found.values())[-USUAL_RANK]:.2g}"), text


def write(entries: Iterable[tuple[str, float, str]]) -> str:
    """A line for each table and value, with the keys that have it."""
    keys = defaultdict(list)
    for table, value, key in entries:
        keys[table, value].append(key)
    return "".join(f"{table}\t{value:g}\t{' '.join(sorted(some))}\n" for (table, value), some in sorted(keys.items()))
