#!/usr/bin/env python3
"""Fit the model of names from the fitting books: contexts.tsv, weights.tsv and links.tsv in src/learn/data.

usage: fit.py NAME_FEATURES BOOKS

NAME_FEATURES is the built examples/name_features.rs, and BOOKS the folder of the files that books.tsv lists.
Needs numpy.
"""

import random
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import networks
import numpy as np
import readings
import tables
from examples import Examples, Extractor, Step
from labels import Book, LabelError, load
from readings import Reading
from truth import May, Truth

DATA = Path(__file__).parents[2] / "src/learn/data"
FOLDS, WORKERS = 6, 2
KINDS = ("person", "place", "organization")
# A string weighs the root of its count, up to this count.
LEAD_COUNT = 400
# Of the strings that are hardly names, the glance is fitted on this share. It must miss few names, so those weigh more.
GLANCE_SHARE, GLANCE_NAME_WEIGHT = 0.15, 10
# An unlabelled rare string is taken for no name, unless a first network gives it this chance of being one.
DOUBTFUL = 0.35
# The closer look is fitted to pass whatever gets this chance from the verdict.
WORTH_ASKING = 0.15
# Links depend on the merges before them, so each round gathers them under the network of the last.
LINK_ROUNDS = 3
# The labels would have a form this frequent if it were a labelled person's.
LABELLED_FORM = 25


@dataclass(frozen=True)
class Data:
    features: list[str]
    x: np.ndarray
    # A column for each bit of `May`.
    allowed: np.ndarray
    weight: np.ndarray

    @classmethod
    def of(cls, examples: Examples, judged: Sequence[tuple[int, int, float]]) -> "Data":
        """`judged` has the index of a row, what it may be, and its weight."""
        rows, may, weight = np.array(judged, float).reshape(-1, 3).T
        allowed = may.astype(int)[:, None] >> np.arange(1 + len(KINDS)) & 1
        return cls(examples.features, examples.values[rows.astype(int)], allowed.astype(bool), weight)

    @classmethod
    def joined(cls, parts: Sequence["Data"]) -> "Data":
        return cls(
            parts[0].features, *map(np.concatenate, zip(*((p.x, p.allowed, p.weight) for p in parts), strict=True))
        )


def yes_or_no(yes: np.ndarray) -> np.ndarray:
    return np.column_stack([~yes, yes])


class Fitter:
    def __init__(self, extractor: Extractor, books: list[Book]) -> None:
        self.extractor = extractor
        with ThreadPoolExecutor(WORKERS) as pool:
            self.truths, tallies = zip(*pool.map(self.first_look, books), strict=True)

        def contexts_without(fold: int | None) -> str:
            kept = [at for at in range(len(books)) if at % FOLDS != fold]
            odds = tables.odds([tallies[at] for at in kept])
            return tables.write([*odds, *tables.usual_rates(self.truths[at] for at in kept)])

        self.contexts = contexts_without(None)
        self.fold_contexts = [contexts_without(fold) for fold in range(FOLDS)]

    def first_look(self, book: Book) -> tuple[Truth, tables.Tally]:
        candidates = self.extractor.run("contexts", book.text).rows
        truth = Truth.of(book, self.extractor, candidates)
        return truth, tables.tally(truth, candidates)

    def readings(self) -> list[Reading]:
        found: list[Reading] = []
        for fold in range(FOLDS):
            own = list(self.truths[fold::FOLDS])
            others = [truth for at, truth in enumerate(self.truths) if at % FOLDS != fold]
            for truth in own:
                found += readings.of_book(truth, fold)
                found += readings.renamed(truth, own + others, fold) if truth.book.has_cast else []
            found += readings.mixed(own, others, fold)
        return found

    def candidates(self, step: Step, weights: str, share_of_others: float = 1) -> Data:
        def gather(reading: Reading) -> Data:
            examples = self.extractor.run(
                step, reading.text, reading.as_sample, self.fold_contexts[reading.fold], weights
            )
            chance, judged = random.Random(0), []
            for at, (text, count) in enumerate(examples.rows):
                if may := reading.may_be(text):
                    share = share_of_others if may & May.NONE else 1
                    if chance.random() < share:
                        judged.append((at, may, reading.weight * min(int(count), LEAD_COUNT) ** 0.5 / share))
            return Data.of(examples, judged)

        with ThreadPoolExecutor(WORKERS) as pool:
            return Data.joined(list(pool.map(gather, self.readings())))

    def links(self, weights: str) -> Data:
        def gather(at: int) -> Data:
            truth, parts = self.truths[at], []
            chance, text = random.Random(truth.book.title), truth.book.text
            sizes = [size for size in readings.EXCERPTS[1:] if 2 * size < len(text)]
            for part, weight in [(text, 1.0), *((readings.excerpt(text, size, chance), 0.5) for size in sizes)]:
                examples = self.extractor.run("links", part, False, self.fold_contexts[at % FOLDS], weights)
                verdicts = ((row, is_same(truth, form, names)) for row, (form, *names) in enumerate(examples.rows))
                parts.append(Data.of(examples, [(row, v[0], weight * v[1]) for row, v in verdicts if v]))
            return Data.joined(parts)

        with ThreadPoolExecutor(WORKERS) as pool:
            return Data.joined(list(pool.map(gather, [at for at, t in enumerate(self.truths) if t.book.has_cast])))


def is_same(truth: Truth, form: str, names: list[str]) -> tuple[May, float] | None:
    """Whether `form` is of the person with these `names`, as PERSON or NONE, and how sure the labels are."""
    owners = [name for name in names if name in truth.person_of]
    if any(frozenset((form, name)) in truth.apart for name in names):
        return May.NONE, 3
    if form in truth.person_of and owners:
        owner = truth.person_of[max(owners, key=lambda name: truth.counts.get(name, 0))]
        return (May.PERSON, 1) if truth.person_of[form] == owner else (May.NONE, 1)
    if form in truth.labelled and form not in truth.person_of:
        return May.NONE, 0.7
    if form in truth.person_of and any(name in truth.labelled for name in names):
        return May.NONE, 0.3
    if owners and form not in truth.labelled and not any(name in form for name in owners):
        is_plain = not truth.may_be_form(form) and not any(form[0] == name[0] or form in name for name in names)
        if truth.counts.get(form, 0) >= LABELLED_FORM or is_plain:
            return May.NONE, 0.5
    return None


def fit_glance(fitter: Fitter) -> str:
    data = fitter.candidates("glance", "", GLANCE_SHARE)
    is_name = ~data.allowed[:, 0]
    weight = data.weight * np.where(is_name, GLANCE_NAME_WEIGHT, 1)
    return networks.fit(data.x, yes_or_no(is_name), weight, 16, 20_000, 2e-5).rows("glance", data.features, ["name"])


def fit_judges(data: Data) -> str:
    """The verdict, and the closer look that spares it the hopeless strings."""
    allowed, is_open = data.allowed.copy(), data.allowed[:, 0] & data.allowed[:, 1:].any(1)
    first = networks.fit(data.x, allowed, data.weight * ~allowed.all(1), 32, 6000, 2e-4)
    allowed[is_open & (first.chances(data.x)[:, 0] > 1 - DOUBTFUL), 1:] = False
    verdict = networks.fit(data.x, allowed, data.weight * ~allowed.all(1), 64, 12_000, 5e-4)

    is_wanted = ~allowed[:, 0] | (verdict.chances(data.x)[:, 0] < 1 - WORTH_ASKING)
    seen = data.features.index("in_dictionary")
    closer_look = networks.fit(data.x[:, :seen], yes_or_no(is_wanted), data.weight, 32, 12_000, 5e-5)
    return closer_look.rows("closer_look", data.features[:seen], ["name"]) + verdict.rows(
        "verdict", data.features, KINDS
    )


def fit_links(data: Data) -> str:
    # A lead's forms matter most, and are labelled best.
    mentions = np.expm1(data.x[:, [data.features.index(f"{side}_mentions") for side in ("form", "name")]].min(1))
    weight = data.weight * np.minimum(mentions, LEAD_COUNT) ** 0.4
    return networks.fit(data.x, data.allowed[:, :2], weight, 64, 3000, 5e-3).rows("link", data.features, ["same"])


def main(program: Path, folder: Path) -> None:
    fitter = Fitter(Extractor(program), load(folder, "fitting"))
    weights = fit_glance(fitter)
    weights += fit_judges(fitter.candidates("evidence", weights))
    links = ""
    for _ in range(LINK_ROUNDS):
        links = fit_links(fitter.links(weights + links))
    for name, data in ("contexts", fitter.contexts), ("weights", weights), ("links", links):
        (DATA / f"{name}.tsv").write_text(data, "utf-8")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    try:
        main(Path(sys.argv[1]), Path(sys.argv[2]))
    except LabelError as error:
        sys.exit(str(error))
