"""The rows and other parts of results. Their fields are those of the command's JSON."""

from dataclasses import dataclass, field
from typing import Literal


@dataclass(frozen=True)
class Learning:
    """The numbers of people's names and of other words that were learnt."""

    names: int
    words: int


@dataclass(frozen=True)
class Totals:
    """The occurrences of terms in the whole text, and the number of different ones."""

    tokens: int
    distinct: int


@dataclass(frozen=True)
class SourceFile:
    """A file that was read. `rows` are those read from it, if it is a table."""

    path: str
    encoding: str
    bytes: int
    invalid_sequences: int
    rows: int | None = None


@dataclass(frozen=True)
class Section:
    """A chapter, file, equal part or group of rows."""

    title: str
    kind: str
    tokens: int
    source: str | None
    line: int | None


@dataclass(frozen=True, kw_only=True)
class Details:
    """The columns that `show` adds. In `hsk`, 7 stands for 7 to 9."""

    pos: str | None = field(default=None, repr=False)
    pinyin: str | None = field(default=None, repr=False)
    hsk: int | None = field(default=None, repr=False)
    cumulative: float | None = field(default=None, repr=False)
    range: int | None = field(default=None, repr=False)
    example: str | None = field(default=None, repr=False)


@dataclass(frozen=True)
class Coverage:
    """The known part of a text's Chinese words, and how many more would make it 95% and 98% of their tokens.

    Each of the last four has the `tokens` and the different `words` of its kind.
    """

    by_tokens: float
    by_words: float
    words_to_95: int
    words_to_98: int
    known: dict[str, int]
    unknown: dict[str, int]
    names: dict[str, int]
    foreign: dict[str, int]


@dataclass(frozen=True, kw_only=True)
class TermCount(Details):
    """A term. `share` is its part of all tokens, and `forms` the counts that an alias merged."""

    rank: int
    term: str
    count: int
    share: float
    forms: dict[str, int] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Person(TermCount):
    """A character. Each of `merges` has a `form`, and the `reason` why it counts toward this name."""

    merges: list[dict[str, str]]


@dataclass(frozen=True)
class Suggestion:
    """The row `form` may belong to the row `name`. `line` is the text that supports it best."""

    form: str
    name: str
    reason: str
    probability: float
    line: str


@dataclass(frozen=True, kw_only=True)
class Discovery(TermCount):
    """A new word, with how tightly it holds together and how freely its neighbours vary, in bits."""

    cohesion: float
    entropy: float


@dataclass(frozen=True)
class Hit:
    """An occurrence of `term`, which the text writes as `match`. A PDF has a `page`, and subtitles a `time`."""

    term: str
    source: str
    section: str
    line: int
    left: str
    match: str
    right: str
    page: int | None = None
    time: float | None = None


@dataclass(frozen=True)
class TermTrend:
    """A term's `counts` per section, its `rates` per 10,000 tokens, and its dispersion."""

    term: str
    count: int
    counts: list[int]
    rates: list[float]
    first: str | None
    last: str | None
    range: int
    dp: float | None


@dataclass(frozen=True, kw_only=True)
class SectionCount(Details):
    """A term in a section. `share` is its part of the section's tokens."""

    section: str
    section_index: int
    rank: int
    term: str
    count: int
    share: float


@dataclass(frozen=True)
class MatrixRow:
    """A section, its occurrences of all terms, and its count in each column."""

    section: str
    tokens: int
    counts: list[int]


@dataclass(frozen=True)
class Profile:
    """Figures that describe a text. `hsk` is the coverage at each level, and `curve` pairs terms with theirs."""

    section: str | None
    characters: int
    distinct_characters: int
    tokens: int
    terms: int
    hapax: int
    hdd: float | None
    word_length: float | None
    sentences: int
    sentence_length: float | None
    dialogue: float | None
    hsk: list[float] | None
    curve: list[list[float]]


@dataclass(frozen=True)
class Collocate:
    """A word that stands `count` times near the node, and `frequency` times in the text."""

    rank: int
    term: str
    count: int
    left: int
    right: int
    frequency: int
    log_dice: float
    mi: float


@dataclass(frozen=True)
class Node:
    """A term in a network. `group` is its community, from 1."""

    term: str
    count: int
    degree: int
    weighted_degree: int
    group: int


@dataclass(frozen=True)
class Edge:
    """Two terms, and the number of paragraphs or sentences that have both."""

    source: str
    target: str
    weight: int


@dataclass(frozen=True)
class Keyword:
    """A term, with G² against the other sections or general Chinese. `df` is the number of documents that have it."""

    rank: int
    term: str
    count: int
    df: int
    tf_idf: float
    log_likelihood: float
    section: str | None = None
    section_index: int | None = None


@dataclass(frozen=True)
class Contrast:
    """A term in two texts. The rates are per 10,000 tokens."""

    rank: int
    term: str
    count: int
    against_count: int
    rate: float
    against_rate: float
    log_likelihood: float
    log_ratio: float
    direction: Literal["more", "less"]
