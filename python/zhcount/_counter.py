"""Lists and settings, ready to be run over any number of texts."""

from __future__ import annotations

import os
import sys
import warnings
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Literal, overload

from . import _native, results
from ._functions import function_of
from ._lists import Categories, Lists, categories_of
from ._options import CounterOptions, CountOptions, RowOptions, checked, count_options, rows_of, several, to_json
from ._sources import NativeSource, Source, StrPath, for_native
from .pictures import Report

if TYPE_CHECKING:
    from typing_extensions import Unpack


class Notice(UserWarning):
    """What the command would say on standard error: damaged bytes, skipped files, listed words that matched nothing."""


class Counter:
    """Reads its lists once, and answers any question about any source.

    It can be shared among threads, and pickles with its lists' contents and what it has learnt.
    """

    def __init__(self, **options: Unpack[CounterOptions]) -> None:
        settings = checked(options, CounterOptions)
        lists = Lists()
        lists.add_ext(settings.pop("ext", ()))
        lists.add_stop(settings.pop("stop", ()))
        lists.add_aliases(settings.pop("alias", ()))
        lists.add_ik_config(settings.pop("ik_config", ()))
        lists.learned = os.path.expanduser(settings.pop("learned")) if "learned" in settings else None
        self._learned_target: StrPath | None = settings.pop("save_learned", None)
        if self._learned_target and (settings.get("no_learn") or settings.get("split", "words") != "words"):
            raise ValueError("save_learned= needs learning, which no_learn= and any split= but words turn off")
        settings["columns"] = several(settings.pop("column", ()))
        settings["where"] = several(settings.get("where", ()))
        # Without a choice of columns, a frame must be read whole to make one.
        self._mentions: list[str] = settings["columns"] + settings["where"] if settings["columns"] else []
        self._threads: int = settings.pop("threads", 0)
        self._quiet: bool = settings.pop("quiet", False)
        if self._threads < 0:
            raise ValueError("threads must be 1 or more; leave it out to use every core")
        self._core = _native.Counter(lists, to_json(settings)).with_threads(self._threads)

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_core": self._core.state()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _core=_native.Counter.restore(state["_core"]).with_threads(state["_threads"]))

    def learn(self, source: Source) -> Counter:
        """A counter that goes by the names and new words of `source`, so that its counts of separate texts add up."""
        return self._taught(*self._core.learn(self._source(source)))

    @overload
    def count(self, source: Source, **options: Unpack[CountOptions]) -> results.Ranking: ...
    @overload
    def count(
        self,
        source: Source,
        *,
        by: str | int | None,
        chapter_pattern: str | None = None,
        **options: Unpack[CountOptions],
    ) -> results.Rankings: ...
    def count(
        self,
        source: Source,
        *,
        by: str | int | None = None,
        chapter_pattern: str | None = None,
        **options: Unpack[CountOptions],
    ) -> results.Ranking | results.Rankings:
        """Which terms are most frequent, in the text or with `by` in each of its sections?"""
        if sections := _sections(by, chapter_pattern):
            return results.Rankings(self._run("count_by", source, count_options(options) | {"sections": sections}))
        return results.Ranking(self._run("count", source, count_options(options)))

    def cut(
        self, source: Source, *, terms: bool = False, tags: bool = False, **rows: Unpack[RowOptions]
    ) -> list[list[str]]:
        """The tokens of each text or row, or of each line or paragraph of a file, without stop words.

        With `terms` or a row filter, only the terms that are counted, as they are counted. `tags` gives 银行/n.
        """
        tokens, log = self._core.cut(self._source(source), to_json(_given(terms=terms, tags=tags, rows=rows_of(rows))))
        self._record(log)
        return tokens

    def names(
        self, source: Source, *, kind: Literal["person", "place", "organization"] = "person", **rows: Unpack[RowOptions]
    ) -> results.Cast:
        """Who is in this novel, and how often? Or which places, or organisations?"""
        return results.Cast(self._run("names", source, {"kind": kind, "rows": rows_of(rows)}))

    def discover(self, source: Source, **rows: Unpack[RowOptions]) -> results.Discoveries:
        """Which words of this text does the dictionary lack?"""
        return results.Discoveries(self._run("discover", source, rows_of(rows)))

    def kwic(
        self,
        source: Source,
        term: str | Iterable[str] = (),
        *,
        pattern: str | None = None,
        width: int | None = None,
        sort: Literal["position", "left", "right"] | None = None,
        top: int | None = None,
        by: str | int | None = None,
        chapter_pattern: str | None = None,
    ) -> results.Concordance:
        """Where does a term, or a regular expression, occur, in what words? `width` is the characters on each side."""
        sections = _sections(by, chapter_pattern)
        options = _given(terms=several(term), pattern=pattern, width=width, sort=sort, top=top, sections=sections)
        return results.Concordance(self._run("kwic", source, options))

    def trend(
        self,
        source: Source,
        term: str | Iterable[str] = (),
        *,
        by: str | int | None = None,
        chapter_pattern: str | None = None,
        rates: bool = False,
        **rows: Unpack[RowOptions],
    ) -> results.Trend:
        """How do terms move across chapters, files or parts? Without `term`, it follows the top 20 or the listed words.

        With `rates`, the sections' columns hold rates per 10,000 tokens.
        """
        chosen = ({"top": None} if rows.get("only_listed") else {}) | rows_of(rows)
        options = _given(terms=several(term), rows=chosen, sections=_sections(by, chapter_pattern), rates=rates)
        return results.Trend(self._run("trend", source, options))

    def matrix(
        self,
        source: Source,
        term: str | Iterable[str] = (),
        *,
        categories: Categories = (),
        by: str | int | None = None,
        chapter_pattern: str | None = None,
        **rows: Unpack[RowOptions],
    ) -> results.Matrix:
        """How often does each document or group have each word, or each category of words?"""
        options = _given(terms=several(term), rows=rows_of(rows), sections=_sections(by, chapter_pattern))
        return results.Matrix(self._run("matrix", source, options | categories_of(categories)))

    def ngrams(self, source: Source, n: int = 2, **rows: Unpack[RowOptions]) -> results.Ranking:
        """Which runs of `n` words are most frequent? With `split="chars"`, runs of characters."""
        return results.Ranking(self._run("ngrams", source, {"n": n, "rows": rows_of(rows)}))

    def collocates(
        self,
        source: Source,
        term: str,
        *,
        window: int | None = None,
        rank_by: Literal["logdice", "mi", "count"] | None = None,
        **rows: Unpack[RowOptions],
    ) -> results.Collocates:
        """Which words stand within `window` words of a term?"""
        options = _given(term=term, window=window, rank_by=rank_by, rows=rows_of(rows))
        return results.Collocates(self._run("collocates", source, options))

    def network(
        self,
        source: Source,
        term: str | Iterable[str] = (),
        *,
        nodes: Literal["cast", "listed", "top"] | None = None,
        per: Literal["paragraph", "sentence"] | None = None,
        min_weight: int | None = None,
        **rows: Unpack[RowOptions],
    ) -> results.Network:
        """Who appears with whom? Without `term`, the nodes are the 30 most frequent of the cast."""
        options = _given(terms=several(term), nodes=nodes, per=per, min_weight=min_weight, rows=rows_of(rows))
        return results.Network(self._run("network", source, options))

    def keywords(
        self,
        source: Source,
        *,
        by: str | int | None = None,
        chapter_pattern: str | None = None,
        keep_common: bool = False,
        rank_by: Literal["log_likelihood", "tf_idf"] | None = None,
        **rows: Unpack[RowOptions],
    ) -> results.Keywords:
        """What marks this text out, or with `by` each of its sections?"""
        sections = _sections(by, chapter_pattern)
        options = _given(sections=sections, keep_common=keep_common, rank_by=rank_by, rows=rows_of(rows))
        return results.Keywords(self._run("keywords", source, options))

    def compare(
        self,
        source: Source,
        against: Source | None = None,
        *,
        sections: str | None = None,
        against_sections: str | None = None,
        by: str | int | None = None,
        chapter_pattern: str | None = None,
        **rows: Unpack[RowOptions],
    ) -> results.Comparison:
        """Which terms does `source` use more, and which less, than `against`? `top` applies to each direction.

        With `sections`, such as "1-80", it compares those with the text's other sections, or with `against_sections`.
        """
        within = _given(range=sections, against=against_sections, sections=_sections(by, chapter_pattern))
        if against is None and sections is not None:
            return results.Comparison(self._run("compare_sections", source, within | {"rows": rows_of(rows)}))
        if against is None or within:
            raise TypeError("give either another text as `against`, or a range of this one's as `sections`")
        outcome = self._core.compare(self._source(source), self._source(against), to_json(rows_of(rows)))
        self._record(outcome.log())
        return results.Comparison(outcome)

    def profile(
        self, source: Source, *, by: str | int | None = None, chapter_pattern: str | None = None
    ) -> results.Profiles:
        """How long, varied and hard is the text, or with `by` each of its sections?"""
        return results.Profiles(self._run("profile", source, _given(sections=_sections(by, chapter_pattern))))

    def report(
        self,
        source: Source,
        *,
        title: str | None = None,
        top: int | None = None,
        by: str | int | None = None,
        chapter_pattern: str | None = None,
        keep_common: bool = False,
        no_names: bool = False,
        lang: Literal["en", "zh"] | None = None,
    ) -> Report:
        """All of it, as one page."""
        sections = _sections(by, chapter_pattern)
        options = _given(title=title, top=top, sections=sections, keep_common=keep_common, no_names=no_names)
        page, log = self._core.report(self._source(source, options), to_json(options), to_json(lang))
        self._record(log)
        return Report(page, log.files_read)

    def _for_splits(self, threads: int) -> Counter:
        """A copy for a cluster's tasks. It refuses settings that need the whole text."""
        return self._with_core(self._core.for_splits(), threads)

    def _map(self, lines: bytes) -> bytes:
        counts, log = self._core.map(lines)
        self._tell(log.notices)
        return counts

    def _taught(self, core: _native.Counter, log: _native.Log) -> Counter:
        self._record(log)
        counter = self._with_core(core, self._threads)
        counter._learned_target = None
        return counter

    def _with_core(self, core: _native.Counter, threads: int) -> Counter:
        # `copy.copy` would go through the pickled state, and prepare the lists again.
        counter = object.__new__(type(self))
        vars(counter).update(vars(self), _core=core.with_threads(threads), _threads=threads)
        return counter

    def _run(self, task: str, source: Source, options: dict[str, Any]) -> _native.Outcome:
        outcome = self._core.analyze(task, self._source(source, options), to_json(options))
        self._record(outcome.log())
        return outcome

    def _source(self, source: Source, options: dict[str, Any] | None = None) -> NativeSource:
        grouping = ((options or {}).get("sections") or {}).get("by", "").replace("：", ":").partition(":")
        names_column = self._mentions and grouping[0] in ("column", "day", "month", "year")
        return for_native(source, self._mentions + [grouping[2]] if names_column else self._mentions)

    def _record(self, log: _native.Log) -> None:
        self._tell(log.notices)
        if self._learned_target:
            log.save_learned(os.path.expanduser(self._learned_target))

    def _tell(self, notices: list[str]) -> None:
        if self._quiet or not notices:
            return
        # A warning should point at the caller's line, however deep in the package it arose.
        level = 1
        while os.path.dirname(sys._getframe(level - 1).f_code.co_filename) == os.path.dirname(__file__):
            level += 1
        for notice in notices:
            warnings.warn(notice, Notice, stacklevel=level)


count = function_of(Counter, Counter.count)
learn = function_of(Counter, Counter.learn)
cut = function_of(Counter, Counter.cut)
names = function_of(Counter, Counter.names)
discover = function_of(Counter, Counter.discover)
kwic = function_of(Counter, Counter.kwic)
trend = function_of(Counter, Counter.trend)
matrix = function_of(Counter, Counter.matrix)
ngrams = function_of(Counter, Counter.ngrams)
collocates = function_of(Counter, Counter.collocates)
network = function_of(Counter, Counter.network)
keywords = function_of(Counter, Counter.keywords)
compare = function_of(Counter, Counter.compare)
profile = function_of(Counter, Counter.profile)
report = function_of(Counter, Counter.report)

__all__ = [
    "Counter",
    "Notice",
    "collocates",
    "compare",
    "count",
    "cut",
    "discover",
    "keywords",
    "kwic",
    "learn",
    "matrix",
    "names",
    "network",
    "ngrams",
    "profile",
    "report",
    "trend",
]


def _given(**options: object) -> dict[str, object]:
    """Leaves out what is `None`, so that the defaults are the library's own."""
    return {name: value for name, value in options.items() if value is not None}


def _sections(by: str | int | None, chapter_pattern: str | None) -> dict[str, object] | None:
    return _given(by=None if by is None else str(by), chapter_pattern=chapter_pattern) or None
