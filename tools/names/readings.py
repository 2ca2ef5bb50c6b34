"""The settings that the model serves, made from the labelled books."""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from truth import May, Truth

# In characters: a page, short stories, and a novella.
EXCERPTS = (2_000, 5_000, 10_000, 30_000, 100_000)
# A little over what a default count's sample holds, in characters.
SAMPLE_SIZE = 1_100_000
# The numbers of books in a mixed sample. In the largest, a lead has only 5 to 30 mentions.
MIXES = (8, 16, 32, 1000, 1000)
# In a mixed sample, a string is what the books with this share of its occurrences say.
MAJORITY = 0.75
KIN_TERMS = [rank + kin for rank in "二三四五六七" for kin in ("叔", "舅", "婶", "姨", "爷", "哥", "姐", "嫂", "奶奶")]
KIN_TERMS += ["祖父", "外婆", "姑妈", "姨妈", "舅舅", "婶婶", "姥姥", "嬷嬷"] * 2
# A nickname is a noun that its book has between these many times, so that the text has room for it as a name.
NOUN_USES = range(3, 12)
LEADS_TO_RENAME = 12
RENAMED_EXCERPTS = (4_000, 20_000, 150_000, 400_000)
AMBIGUOUS_ENDINGS = "军国山江海河城林峰川庄堂宗行"


@dataclass(frozen=True)
class Reading:
    """`may_be` gives None for a string of which this reading is to teach nothing."""

    text: str
    # Whether it is read as a default count reads it: its distinct lines, shuffled.
    as_sample: bool
    # The fold of the books whose names it teaches. Their features come from tables that have not seen them, as in use.
    fold: int
    may_be: Callable[[str], May | None]
    weight: float


def of_book(truth: Truth, fold: int) -> Iterator[Reading]:
    text, chance = truth.book.text, random.Random(truth.book.title)
    yield Reading(text, False, fold, truth.may_be, 0.6)
    yield Reading(text, True, fold, truth.may_be, 0.4)
    for size in EXCERPTS:
        if 2 * size < len(text):
            yield Reading(excerpt(text, size, chance), chance.random() < 0.5, fold, truth.may_be, 0.6)


def excerpt(text: str, size: int, chance: random.Random) -> str:
    start = chance.randrange(max(len(text) - size, 1))
    return text[start : start + size]


def renamed(truth: Truth, others: Sequence[Truth], fold: int) -> Iterator[Reading]:
    """Books have too few people whose names look like something else, so make more by renaming their leads."""
    book, chance = truth.book, random.Random(truth.book.title)
    leads = [form for form, _ in book.counts.most_common() if form in book.labels.person_of and len(form) > 1]
    pools = odd_names(truth, others)
    for size in RENAMED_EXCERPTS:
        text, names = excerpt(book.text, size, chance), {}
        present = [lead for lead in leads[:LEADS_TO_RENAME] if text.count(lead) >= max(10, len(text) / 5000)]
        for lead, pool in zip(chance.sample(present, min(len(present), len(pools))), pools, strict=False):
            if pool and text.count(name := chance.choice(pool)) * 4 < text.count(lead):
                text, names[name] = text.replace(lead, name), May.PERSON
        yield Reading(text, False, fold, names.get, 0.3)


def odd_names(truth: Truth, others: Sequence[Truth]) -> list[list[str]]:
    """Single characters (乔), words for things (泥鳅), kin terms (三叔), and names that end as places do (王建军)."""
    people = [name for other in others for name in other.person_of if len(name) == 3 and name in other.tags]
    characters = [name[-1] for name in people if truth.counts.get(name[-1], 0) < len(truth.book.text) / 5000]
    nouns = [t for t, tag in truth.tags.items() if tag == "n" and len(t) == 2 and truth.counts[t] in NOUN_USES]
    like_places = [name[:size] + ending for name in people for size in (1, 2) for ending in AMBIGUOUS_ENDINGS]
    return [characters, sorted(nouns), like_places, KIN_TERMS]


def mixed(own: Sequence[Truth], others: Sequence[Truth], fold: int) -> Iterator[Reading]:
    """Samples of many books in one run. They teach the strings that are mostly of the books of this fold."""
    chance = random.Random(fold)
    for size in MIXES:
        some = chance.sample(own, min(len(own), max(size // 2, 1)))
        books = some + chance.sample(others, min(len(others), size - len(some)))
        share = SAMPLE_SIZE / sum(len(truth.book.text) for truth in books)
        lines = [line for truth in books for line in truth.book.text.splitlines() if chance.random() < share]
        yield Reading("\n".join(lines), True, fold, by_majority(books, some), 1.0)


def by_majority(books: Sequence[Truth], own: Sequence[Truth]) -> Callable[[str], May | None]:
    titles = {truth.book.title for truth in own}

    def may_be(text: str) -> May | None:
        users = [(truth.counts[text], truth) for truth in books if text in truth.counts]
        if not users or max(users, key=lambda user: user[0])[1].book.title not in titles:
            return None
        votes, total = [(count, truth.may_be(text)) for count, truth in users], sum(count for count, _ in users)
        _, leading = max(votes, key=lambda vote: vote[0])
        return leading if sum(count for count, may in votes if may & leading) >= MAJORITY * total else None

    return may_be
