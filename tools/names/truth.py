"""What a book's labels say of each candidate. They list its frequent names, and only some of the rare ones."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntFlag

from examples import Extractor
from labels import Book
from titles import BARE_TITLE, WITH_TITLE

# Every name this frequent is taken to be labelled; in a long book, every one as frequent as the last of the leads.
MIN_DEPTH, LEADS = 10, 30
# Labels often lack the well-known people whom a book only speaks of, up to this many mentions.
WELL_KNOWN_DEPTH = 40
# The endings of places and organisations that are named after something else.
NAMED_AFTER = "省市县区镇乡村州郡国城山岭峰河江湖海岛湾港路街巷桥寺宫府院校学党局部厅队军厂司行团会派宗门帮教"


class May(IntFlag):
    """What a string may be. The bits are the columns of a network's chances."""

    NONE = 1
    PERSON = 2
    PLACE = 4
    ORGANIZATION = 8
    NAME = PERSON | PLACE | ORGANIZATION
    ANYTHING = NONE | NAME


@dataclass
class Truth:
    """Every string is folded, as candidates are."""

    book: Book
    labelled: dict[str, May]
    person_of: dict[str, str]
    apart: set[frozenset[str]]
    # Of the whole book's candidates.
    counts: dict[str, int]
    tags: dict[str, str]

    def __post_init__(self) -> None:
        mentions: Counter[str] = Counter()
        for form, person in self.person_of.items():
            mentions[person] += self.counts.get(form, 0)
        self.person_depth = depth(mentions.values()) if self.book.has_cast else 0
        self.other_depth = depth(self.counts.get(text, 0) for text, may in self.labelled.items() if may & May.PLACE)
        self.given_names = {name[1:] for name in self.person_of if len(name) == 3}
        self.given_names.update(part for name in self.person_of if "·" in name for part in name.split("·"))
        self.characters = {c for name in self.person_of if len(name) <= 3 for c in name}
        self.surnames = {name[0] for name in self.person_of}

    @classmethod
    def of(cls, book: Book, extractor: Extractor, candidates: list[list[str]]) -> "Truth":
        labels, strings = book.labels, sorted(book.labels.known)
        folded = dict(zip(strings, extractor.fold(strings), strict=True))
        labelled = {}
        for string in strings:
            may = May.PLACE if string in labels.places else May(0)
            may |= May.ORGANIZATION if string in labels.organizations else May(0)
            labelled[folded[string]] = may or (May.PERSON if string in labels.personal else May.NONE)
        # A kin term is a name only where it is what someone is mostly called.
        commonest = {max(forms, key=book.counts.__getitem__) for forms in labels.people}
        for string in labels.personal - commonest:
            if BARE_TITLE.fullmatch(folded[string]):
                labelled[folded[string]] = May.NONE
        return cls(
            book,
            labelled,
            {folded[form]: person for form, person in labels.person_of.items()},
            {frozenset(folded[form] for form in pair) for pair in labels.apart},
            {text: int(count) for text, count, _, _ in candidates},
            {text: tag for text, _, tag, _ in candidates if tag},
        )

    def may_be(self, text: str) -> May:
        if text in self.labelled:
            return self.labelled[text]
        count, tag = self.counts.get(text, 0), self.tags.get(text, "")
        if BARE_TITLE.fullmatch(text):
            return May.NONE
        if self.may_be_form(text):
            return May.NONE | May.PERSON
        if len(text) == 1 or (tag and tag[:2] not in ("nr", "ns", "nt", "nz", "j")) or self.is_glued(text):
            return May.NONE
        may = May.NONE
        if count < self.person_depth or (tag.startswith("nr") and count < WELL_KNOWN_DEPTH):
            may |= May.PERSON
        if count < self.other_depth or tag in ("ns", "nt"):
            may |= May.PLACE | May.ORGANIZATION
        return may

    def may_be_form(self, text: str) -> bool:
        """Whether it could be a form of a labelled person, as labels seldom have them all: 少安哥, 老李, 雪琪."""
        if text in self.given_names or ("·" in text and not self.given_names.isdisjoint(text.split("·"))):
            return True
        if text in self.tags and not self.tags[text].startswith("nr"):
            return False
        if titled := WITH_TITLE.fullmatch(text):
            return titled[1] in self.characters or titled[1] in self.person_of or titled[1] in self.given_names
        return len(text) == 2 and text[0] in "老小阿" and text[1] in self.surnames

    def is_glued(self, text: str) -> bool:
        """Whether it is a labelled name with a neighbour : 那黛玉, 黛玉道."""
        if "·" in text or text[-1] in NAMED_AFTER:
            return False
        parts = (part for at in range(1, len(text)) for part in (text[:at], text[at:]) if len(part) > 1)
        return any(not self.labelled.get(part, May.NONE) & May.NONE for part in parts) and text not in self.tags


def depth(counts: Iterable[int]) -> int:
    leads = sorted(counts, reverse=True)[:LEADS]
    return max(MIN_DEPTH, leads[-1] if len(leads) == LEADS else 0)
