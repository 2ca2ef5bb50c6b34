#!/usr/bin/env python3
"""Fit src/learn/data/weights.tsv: the context tables and the network that judge a name.

usage: fit.py NAME_FEATURES BOOKS

NAME_FEATURES is the built examples/name_features.rs, so the features are the product's own. BOOKS is a folder of
UTF-8 texts. Beside X.txt, X.people has the strings that name people and X.others some that do not, separated by
white space. The labels need not be complete: see `label`. Needs numpy.
"""

import math
import random
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import numpy as np

TARGET = Path(__file__).parents[2] / "src/learn/data/weights.tsv"
HIDDEN, NETWORKS, STEPS, FOLDS = 12, 4, 8000, 10
# Excerpts, in characters, teach the model what a name looks like in a short story.
EXCERPTS = (5_000, 10_000, 10_000, 40_000)
# A table keeps only what this many books show, so that it holds nothing of any one book's cast.
MIN_BOOKS = 4
# Occurrences per million characters below which a string counts as unused by other books.
MIN_RATE = 25
# Every person this frequent is taken to be labelled; in a long book, every person as frequent as the last lead.
MIN_DEPTH, LEADS = 12, 30

# The weight of each cue among names (True) and among other candidates (False).
Tally = dict[bool, Counter[tuple[str, str]]]


@dataclass
class Candidate:
    text: str
    count: int
    contexts: str
    features: np.ndarray


@dataclass
class Book:
    text: str
    people: set[str]
    others: set[str]

    def excerpts(self) -> list[str]:
        chance = random.Random(len(self.text))
        sizes = [size for size in EXCERPTS if 2 * size < len(self.text)]
        return [self.text[(start := chance.randrange(len(self.text) - size)) : start + size] for size in sizes]


def read_book(path: Path) -> Book:
    def words(suffix: str) -> set[str]:
        labels = path.with_suffix(suffix)
        return set(labels.read_text("utf-8").lower().split()) if labels.exists() else set()

    return Book(path.read_text("utf-8"), words(".people"), words(".others"))


def candidates(program: str, text: str, tables: str) -> tuple[list[str], list[Candidate]]:
    with tempfile.NamedTemporaryFile("w", encoding="utf-8") as weights:
        weights.write(tables)
        weights.flush()
        output = subprocess.run([program, weights.name], input=text.encode(), capture_output=True, check=True).stdout
    header, *rows = (line.split("\t", 3) for line in output.decode().split("\n") if line)
    features = np.fromstring("\t".join(row[3] for row in rows), np.float32, sep="\t").reshape(len(rows), -1)
    return header[3].split("\t"), [Candidate(r[0], int(r[1]), r[2], f) for r, f in zip(rows, features, strict=True)]


def label(book: Book, whole: list[Candidate], forms_of_address: list[int]) -> dict[str, bool]:
    """A frequent string that is not labelled a person is none. Of a rare one, or a 老李 or 李先生, nothing is known."""
    counts = sorted((c.count for c in whole if c.text in book.people), reverse=True)[:LEADS]
    depth = max([MIN_DEPTH, *counts[-1:]])
    frequent = {c.text: False for c in whole if c.count >= depth and not c.features[forms_of_address].any()}
    return frequent | dict.fromkeys(book.others, False) | dict.fromkeys(book.people, True)


def cues(candidate: Candidate) -> Counter[tuple[str, str]]:
    """The table entries that speak of a candidate, each with the share of its occurrences that it covers."""
    contexts = [candidate.contexts[at : at + 4] for at in range(0, len(candidate.contexts), 4)]
    found: Counter[tuple[str, str]] = Counter({("first", candidate.text[0]): 1, ("last", candidate.text[-1]): 1})
    for context in contexts:
        for cue in ("before", context[1]), ("before", context[:2]), ("after", context[2]), ("after", context[2:]):
            found[cue] += 1 / len(contexts)
    return found


def tally(whole: list[Candidate], labels: dict[str, bool]) -> Tally:
    seen: Tally = {True: Counter(), False: Counter()}
    for candidate in whole:
        if candidate.count >= 6 and (candidate.text in labels or candidate.count >= MIN_DEPTH):
            seen[labels.get(candidate.text, False)].update(cues(candidate))
    return seen


def fit_tables(tallies: list[Tally]) -> str:
    """Smoothed log odds of each cue among names, against other candidates."""
    people, others, books = Counter(), Counter(), defaultdict(Counter)
    for seen in tallies:
        people.update(seen[True])
        others.update(seen[False])
        for is_person, found in seen.items():
            books[is_person].update(found.keys())
    scale = people.total() / others.total()

    def lines() -> Iterator[str]:
        for table, key in sorted(people | others):
            prior = 1.0 if table in ("first", "last") else 0.25
            odds = math.log((people[table, key] + prior) / (others[table, key] * scale + prior))
            if abs(odds) >= 0.35 and books[odds > 0][table, key] >= MIN_BOOKS and key.replace("¶", " ").isprintable():
                yield f"{table}\t{key}\t{odds:.1f}\n"

    return "".join(lines())


def rates(book: Book, whole: list[Candidate], labels: dict[str, bool], like_a_name: list[int]) -> dict[str, float]:
    """Occurrences per million characters of the book's frequent strings that are no names."""
    ordinary = (c for c in whole if labels.get(c.text) is False or not c.features[like_a_name].any())
    size = max(len(book.text), 100_000)
    return {c.text: 1e6 * c.count / size for c in ordinary if c.count >= 4 and c.text not in book.people}


def fit_usual_rates(books: list[dict[str, float]]) -> str:
    """The rate of each string in the book that uses it third most, as any one or two may be about it."""
    seen = defaultdict(list)
    for book in books:
        for text, rate in book.items():
            seen[text].append(rate)
    third = {text: sorted(found)[-3] for text, found in seen.items() if len(found) >= 3}
    return "".join(f"usual\t{text}\t{rate:.0f}\n" for text, rate in sorted(third.items()) if rate >= MIN_RATE)


def forward(x: np.ndarray, inputs: np.ndarray, output: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    hidden = np.maximum(x @ inputs[:-1] + inputs[-1], 0)
    return hidden, 1 / (1 + np.exp(-np.clip(hidden @ output[:-1] + output[-1], -30, 30)))


def fit_network(x: np.ndarray, y: np.ndarray, weight: np.ndarray, seed: int) -> tuple[np.ndarray, np.ndarray]:
    """One hidden layer, by Adam with weight decay, on batches that are one eighth names."""
    chance = np.random.default_rng(seed)
    mean, spread = x.mean(0), np.maximum(x.std(0), 0.25)
    weights = [chance.normal(0, 0.1, (x.shape[1] + 1, HIDDEN)), chance.normal(0, 0.1, HIDDEN + 1)]
    moments = [[np.zeros_like(w), np.zeros_like(w)] for w in weights]
    kinds = [(np.flatnonzero(y == kind), size) for kind, size in ((1, 64), (0, 448))]
    draws = np.hstack([chance.choice(k, (STEPS, n), p=weight[k] / weight[k].sum()) for k, n in kinds])
    for step, rows in enumerate(draws, 1):
        batch = (x[rows] - mean) / spread
        hidden, predicted = forward(batch, *weights)
        error = (predicted - y[rows]) / len(rows)
        back = np.outer(error, weights[1][:-1]) * (hidden > 0)
        gradients = [np.vstack([batch.T @ back, back.sum(0)]), np.append(hidden.T @ error, error.sum())]
        for w, gradient, (first, second) in zip(weights, gradients, moments, strict=True):
            gradient[:-1] += 3e-4 * w[:-1]
            first += 0.1 * (gradient - first)
            second += 0.001 * (gradient**2 - second)
            w -= 0.01 * (1 - step / STEPS) * first / (np.sqrt(second / (1 - 0.999**step)) + 1e-8)
    inputs = weights[0][:-1] / spread[:, None]
    return np.vstack([inputs, weights[0][-1] - mean @ inputs]), weights[1]


def fit_networks(x: np.ndarray, y: np.ndarray, weight: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The mean of several networks, written as one."""
    inputs, outputs = zip(*(fit_network(x, y, weight, seed) for seed in range(NETWORKS)), strict=True)
    return np.hstack(inputs), np.append([o[:-1] for o in outputs], sum(o[-1] for o in outputs)) / NETWORKS


def with_nicknames(names: list[str], x: np.ndarray, y: np.ndarray, weight: np.ndarray) -> tuple[np.ndarray, ...]:
    """Books have too few people called by the word for a thing (泥鳅), so make more from a name's use and a noun."""
    chance = np.random.default_rng(0)
    column = {name: x[:, at] for at, name in enumerate(names)}
    things = (y == 0) & (column["tagged_noun"] * column["two_long"] > 0) & (column["dictionary_frequency"] < 7)
    things &= (
        (column["before_odds"] + column["after_odds"] < 0.2) & (column["excess"] > 3) & (column["usual_rate"] < 1.5)
    )
    people = np.flatnonzero((y == 1) & (column["two_long"] > 0) & (column["sample_size"] > 2.3))
    made, use = x[chance.choice(np.flatnonzero(things), len(people))], names.index("share_of_prefix")
    made[:, :use] = x[people, :use]
    made[:, names.index("excess_over_books")] = x[people, names.index("excess_over_books")] - 0.5
    return np.vstack([x, made]), np.append(y, y[people]), np.append(weight, 0.1 * weight[people])


def main(program: str, folder: Path) -> None:
    books = [read_book(path) for path in sorted(folder.glob("*.txt"))]
    pool = ThreadPoolExecutor(2)

    def first_look(book: Book) -> tuple[dict[str, bool], Tally, dict[str, float]]:
        names, whole = candidates(program, book.text, "")
        address = [names.index("familiar_surname"), names.index("surname_and_title")]
        labels = label(book, whole, address)
        return labels, tally(whole, labels), rates(book, whole, labels, [*address, names.index("tagged_person")])

    labels, tallies, usual = zip(*pool.map(first_look, books), strict=True)

    def tables_without(fold: int | None) -> str:
        kept = [at for at in range(len(books)) if at % FOLDS != fold]
        return fit_tables([tallies[at] for at in kept]) + fit_usual_rates([usual[at] for at in kept])

    # A book's features come from tables that have not seen it, as they will in use.
    tables = [tables_without(fold) for fold in range(FOLDS)]
    texts = [(at, text) for at, book in enumerate(books) for text in [book.text, *book.excerpts()]]
    found = list(pool.map(lambda job: candidates(program, job[1], tables[job[0] % FOLDS]), texts))
    rows = [(c, labels[at].get(c.text)) for (at, _), (_, some) in zip(texts, found, strict=True) for c in some]
    x = np.array([c.features for c, _ in rows])
    y = np.array([bool(is_person) for _, is_person in rows], float)
    known = np.array([is_person is not None for _, is_person in rows])
    weight = np.minimum([c.count for c, _ in rows], 1000) ** 0.5

    # Rare strings are nearly all no names. Those that a first model takes for one may be minor people: left out.
    known |= forward(x, *fit_network(x[known], y[known], weight[known], 0))[1] < 0.3
    x, y, weight = x[known], y[known], weight[known]
    x, y, weight = with_nicknames(found[0][0], x, y, weight)
    # The many easy cases would crowd out the few hard ones.
    weight *= np.where(y == 1, 1, 1 + 8 * forward(x, *fit_network(x, y, weight, 0))[1] ** 0.5)
    inputs, output = fit_networks(x, y, weight)

    network = [("input", name, row) for name, row in zip([*found[0][0], "bias"], inputs, strict=True)]
    lines = (
        "\t".join([table, name, *(f"{w:.4f}" for w in row)]) + "\n"
        for table, name, row in [*network, ("output", "person", output)]
    )
    TARGET.write_text("".join(lines) + tables_without(None), "utf-8")
    print(f"{len(books)} books, {int(y.sum())} names and {int((1 - y).sum())} other strings")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(sys.argv[1], Path(sys.argv[2]))
