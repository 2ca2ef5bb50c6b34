"""What the analyses return: sequences of typed rows that convert, save and show themselves."""

from __future__ import annotations

import collections
import json
import os
from collections.abc import Iterator, Sequence
from functools import cached_property
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any, Generic, Literal, NoReturn, TypeVar, overload

from . import _display, _native, rows
from ._sources import StrPath
from .pictures import Chart, cloud_options, is_picture

if TYPE_CHECKING:
    import pandas
    import polars
    import scipy.sparse
    from numpy import int64
    from numpy.typing import NDArray

Row = TypeVar("Row")
Part = TypeVar("Part")


class Result(Generic[Row]):
    """Rows, with the sources and settings behind them. A row becomes a Python object only when it is asked for."""

    _row: type[Row]

    def __init__(self, outcome: _native.Outcome) -> None:
        self._outcome = outcome

    def __len__(self) -> int:
        return len(self._outcome)

    @overload
    def __getitem__(self, index: int) -> Row: ...
    @overload
    def __getitem__(self, index: slice) -> list[Row]: ...
    def __getitem__(self, index: int | slice) -> Row | list[Row]:
        if isinstance(index, str):
            raise TypeError("rows are numbered; for a term's count, use .to_counter()[term]")
        chosen = range(len(self))[index]
        if isinstance(chosen, range):
            return [self[number] for number in chosen]
        return self._row(**json.loads(self._outcome.row_json(chosen)))

    def __iter__(self) -> Iterator[Row]:
        return (self[number] for number in range(len(self)))

    def __repr__(self) -> str:
        return self._outcome.table(_display.SHOWN_ROWS).rstrip()

    def _repr_html_(self) -> str:
        headers = self._outcome.headers()
        shown = self._outcome.columns(headers[: _display.SHOWN_COLUMNS], _display.SHOWN_ROWS)
        return _display.as_html(shown, len(self), len(headers))

    def __reduce__(self) -> NoReturn:
        raise TypeError("a result does not pickle; send list(result), result.to_counter() or result.to_pandas()")

    @cached_property
    def sources(self) -> list[rows.SourceFile]:
        """The files that were read."""
        return self._parts(rows.SourceFile, "sources")

    @cached_property
    def settings(self) -> dict[str, Any]:
        """What it takes to repeat the run."""
        return dict(self._field("settings"))

    @cached_property
    def learned(self) -> rows.Learning | None:
        """How many names and other words were learnt and kept whole, unless learning was off."""
        learned = self._field("learned")
        return rows.Learning(**learned) if learned else None

    @property
    def notices(self) -> list[str]:
        """What the run warned of."""
        return self._outcome.log().notices

    def to_json(self) -> str:
        """The whole result, as the command's JSON."""
        return self._outcome.json()

    def to_columns(self) -> dict[str, list[Any]]:
        """The columns of the command's CSV, by name."""
        return self._outcome.columns(None, len(self))

    def to_pandas(self) -> pandas.DataFrame:
        """The columns as a pandas frame."""
        import pandas

        return pandas.DataFrame(self.to_columns())

    def to_polars(self) -> polars.DataFrame:
        """The columns as a polars frame."""
        import polars

        return polars.DataFrame(self.to_columns())

    def save(self, path: StrPath) -> None:
        """Writes a .csv, .xlsx, .json, .jsonl or .tsv file, perhaps with .gz, or the chart as .svg or .png."""
        if is_picture(path):
            self._chart().save(path)
        else:
            self._outcome.save(os.path.expanduser(path))

    def _export(self, path: StrPath) -> None:
        _native.save_bytes(os.path.expanduser(path), self._outcome.export().encode(), self._outcome.log().files_read)

    def _chart(self, kind: str = "bar", top: int | None = None, lang: str | None = None, cloud: str = "{}") -> Chart:
        return Chart(*self._outcome.svg(json.dumps(kind), top, json.dumps(lang), cloud))

    def _field(self, name: str) -> Any:
        return json.loads(self._outcome.field_json(name))

    def _parts(self, kind: type[Part], name: str) -> list[Part]:
        return [kind(**part) for part in self._field(name) or ()]


class Table(Result[SimpleNamespace]):
    """A result that needs no type of its own. Its rows have the fields of the command's JSON."""

    _row = SimpleNamespace


class TermResult(Result[Row]):
    """A result whose rows are terms with counts."""

    @cached_property
    def totals(self) -> rows.Totals:
        """The size of the whole text, whichever rows were asked for."""
        return rows.Totals(**self._field("totals"))

    def __contains__(self, term: object) -> bool:
        if isinstance(term, str):
            return term in self._outcome.columns(["term"], len(self))["term"]
        return any(row == term for row in self)

    def to_dict(self) -> dict[str, int]:
        """Each term's count, in the order of the rows."""
        return dict(self._pairs())

    def to_counter(self) -> collections.Counter[str]:
        """Each term's count, as a `collections.Counter`."""
        counter: collections.Counter[str] = collections.Counter()
        # `Counter.update` would count the pairs themselves.
        dict.update(counter, self._pairs())
        return counter

    def _pairs(self) -> Iterator[tuple[str, int]]:
        columns = self._outcome.columns(["term", "count"], len(self))
        return zip(columns["term"], columns["count"], strict=True)


class RankedResult(TermResult[Row]):
    """A result whose terms are ranked by their counts."""

    def chart(
        self,
        kind: Literal["bar", "cloud"] = "bar",
        *,
        top: int | None = None,
        size: tuple[int, int] | str | None = None,
        font: StrPath | None = None,
        palette: str | Sequence[str] | None = None,
        background: str | None = None,
        mask: StrPath | None = None,
    ) -> Chart:
        """The highest rows: by default 20 as bars, or 150 as a cloud, or 300 in a mask.

        A cloud takes a `size` in pixels, a `font` by name or file, a `palette` by name or as colours, a `background`
        colour or "transparent", and as `mask` a PNG or JPEG file whose dark part the words fill.
        """
        return self._chart(kind, top, cloud=cloud_options(size, font, palette, background, mask))


class StudiedResult(TermResult[Row]):
    """A result that can be made for a reader who knows some of the words."""

    @cached_property
    def coverage(self) -> rows.Coverage | None:
        """How much of the text the reader knows, if `known` or `known_hsk` was given."""
        coverage = self._field("coverage")
        return rows.Coverage(**coverage) if coverage else None


class Ranking(RankedResult[rows.TermCount], StudiedResult[rows.TermCount]):
    """Terms or n-grams by frequency."""

    _row = rows.TermCount


class SectionedResult(TermResult[Row]):
    """A result that may have a row for a term in each section."""

    @cached_property
    def sections(self) -> list[rows.Section]:
        """The sections, if `by` was given."""
        return self._parts(rows.Section, "sections")

    def _pairs(self) -> Iterator[tuple[str, int]]:
        if self.sections:
            raise ValueError("a term has a row in each section, so it has no one count; use .to_pandas()")
        return super()._pairs()


class Rankings(SectionedResult[rows.SectionCount], StudiedResult[rows.SectionCount]):
    """Terms by frequency, section after section."""

    _row = rows.SectionCount


class Matrix(Result[rows.MatrixRow]):
    """The document-term matrix. As a frame, it has the columns `section` and `tokens`, and then its own."""

    _row = rows.MatrixRow

    @cached_property
    def totals(self) -> rows.Totals:
        """The size of the whole text, whichever columns were asked for."""
        return rows.Totals(**self._field("totals"))

    @cached_property
    def columns(self) -> list[str]:
        """The terms or the categories' labels."""
        return self._outcome.matrix_columns()

    @cached_property
    def sections(self) -> list[str]:
        """The rows' titles."""
        return self._outcome.columns(["section"], len(self))["section"]

    def to_scipy(self) -> scipy.sparse.csr_matrix:
        """The counts alone, in the order of `sections` and `columns`, as scikit-learn takes them."""
        import scipy.sparse

        return scipy.sparse.csr_matrix(self._compressed_rows(), shape=(len(self), len(self.columns)), copy=True)

    def to_pandas(self) -> pandas.DataFrame:
        """The columns as a pandas frame, with the zeros."""
        import numpy
        import pandas

        counts, columns, starts = self._compressed_rows()
        dense = numpy.zeros((len(self), len(self.columns)), numpy.int64)
        dense[numpy.repeat(numpy.arange(len(self)), numpy.diff(starts)), columns] = counts
        first = pandas.DataFrame(self._outcome.columns(["section", "tokens"], len(self)))
        return pandas.concat([first, pandas.DataFrame(dense, columns=self._outcome.headers()[2:], copy=False)], axis=1)

    def _compressed_rows(self) -> tuple[NDArray[int64], ...]:
        import numpy

        return tuple(numpy.frombuffer(part, numpy.int64) for part in self._outcome.compressed_rows())


class Cast(RankedResult[rows.Person]):
    """A text's people, places or organisations, by their number of mentions."""

    _row = rows.Person

    @cached_property
    def suggestions(self) -> list[rows.Suggestion]:
        """The rows that are counted apart, but may be one person."""
        return self._parts(rows.Suggestion, "suggestions")

    def save_list(self, path: StrPath) -> None:
        """Writes the whole cast as a list to edit and pass back as `alias`."""
        self._export(path)


class Discoveries(RankedResult[rows.Discovery]):
    """The words that the dictionary lacks."""

    _row = rows.Discovery

    def save_list(self, path: StrPath) -> None:
        """Writes these words as a list to pass back as `ext`."""
        self._export(path)


class Concordance(Result[rows.Hit]):
    """Occurrences in their context."""

    _row = rows.Hit

    @cached_property
    def count(self) -> int:
        """The number of hits before `top`."""
        return int(self._field("count"))

    @cached_property
    def matches(self) -> dict[str, int]:
        """A pattern's commonest matches."""
        return dict(self._field("matches") or {})


class Trend(TermResult[rows.TermTrend]):
    """Terms across sections."""

    _row = rows.TermTrend

    @cached_property
    def sections(self) -> list[rows.Section]:
        """The sections, in the order of each row's `counts`."""
        return self._parts(rows.Section, "sections")

    def chart(self, *, lang: Literal["en", "zh"] | None = None) -> Chart:
        """A line for each term. The labels' language comes from the locale unless it is named."""
        return self._chart(lang=lang)


class Profiles(Result[rows.Profile]):
    """The profile of a text, or those of its sections."""

    _row = rows.Profile

    def chart(self, *, lang: Literal["en", "zh"] | None = None) -> Chart:
        """The coverage curve of each."""
        return self._chart(lang=lang)


class Collocates(TermResult[rows.Collocate]):
    """The words near a term."""

    _row = rows.Collocate

    @cached_property
    def node_count(self) -> int:
        """The occurrences of that term."""
        return int(self._field("node_count"))


class Network(Result[rows.Edge]):
    """Who appears with whom. Its rows are the edges, heaviest first."""

    _row = rows.Edge

    @cached_property
    def nodes(self) -> list[rows.Node]:
        """The terms, most frequent first."""
        return self._parts(rows.Node, "nodes")

    def to_dict(self) -> dict[tuple[str, str], int]:
        """Each pair's weight."""
        return {(edge.source, edge.target): edge.weight for edge in self}

    def to_square(self) -> pandas.DataFrame:
        """The weights as a symmetric pandas frame, with a row and a column for each node."""
        import pandas

        terms, weights = [node.term for node in self.nodes], self.to_dict()
        square = [[weights.get((one, other)) or weights.get((other, one), 0) for other in terms] for one in terms]
        return pandas.DataFrame(square, index=terms, columns=terms)

    def save(self, path: StrPath) -> None:
        """As for any result; a .graphml file opens in Gephi and networkx."""
        if os.fspath(path).lower().removesuffix(".gz").endswith(".graphml"):
            self._export(path)
        else:
            super().save(path)

    def chart(self) -> Chart:
        """The nodes and edges, coloured by group."""
        return self._chart()


class Keywords(SectionedResult[rows.Keyword]):
    """Terms by keyness, section after section."""

    _row = rows.Keyword


class Comparison(TermResult[rows.Contrast]):
    """The terms that a text uses more than another, then those that it uses less."""

    _row = rows.Contrast

    @cached_property
    def against_totals(self) -> rows.Totals:
        """The size of the other text."""
        return rows.Totals(**self._field("against_totals"))
