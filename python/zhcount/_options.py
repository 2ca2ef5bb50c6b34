"""The keyword options that several functions share. Each means what the command's option of that name does."""

from __future__ import annotations

import json
import operator
from collections.abc import Iterable, Mapping
from typing import Any, Literal, TypeAlias, TypedDict

from ._lists import Aliases, Words, sort_out
from ._sources import Files, StrPath


class LineOptions(TypedDict, total=False):
    """The lists and settings that apply to plain lines."""

    ext: Words | Mapping[str, str | None] | None
    stop: Words | None
    alias: Aliases | None
    ik_config: StrPath | Files | None
    stop_common: bool
    join_negation: bool
    anywhere: bool
    learn_names: bool
    no_learn: bool
    learned: StrPath | None
    save_learned: StrPath | None
    split: Literal["words", "chars", "whitespace", "tab"]
    script: Literal["original", "simplified"]
    keep_case: bool
    emoji: bool
    no_hmm: bool
    encoding: str | None
    wrap: Literal["auto", "join", "keep"]
    threads: int | None
    quiet: bool


class CounterOptions(LineOptions, total=False):
    """Lists and settings."""

    column: str | int | Iterable[str | int] | None
    where: str | Iterable[str] | None
    dedupe: bool
    timezone: str | None


class RowOptions(TypedDict, total=False):
    """Which rows of a ranking to give. Totals and shares never depend on them."""

    top: int | None
    min_count: int
    min_len: int
    pos: str | Iterable[str]
    only_listed: bool
    sort: Literal["count", "term"]


Detail: TypeAlias = Literal["pos", "pinyin", "hsk", "cumulative", "range", "example"]


class CountOptions(RowOptions, total=False):
    """Which rows to give, their further columns, and what the reader knows."""

    show: Detail | Iterable[Detail]
    known: Words | None
    known_hsk: int | None
    unknown: bool


def checked(options: Mapping[str, Any], known: type) -> dict[str, Any]:
    """The options that are set, provided that `known` has them all."""
    for name in options:
        if name not in known.__annotations__:
            raise TypeError(f"unexpected keyword argument {name!r}")
    return {name: value for name, value in options.items() if value is not None}


def rows_of(options: RowOptions) -> dict[str, Any]:
    rows = checked(options, RowOptions)
    if "pos" in rows:
        rows["pos"] = several(rows["pos"])
    # `top=None` asks for every row, whatever the analysis would give by default.
    return rows | ({"top": options["top"]} if "top" in options else {})


def count_options(options: CountOptions) -> dict[str, Any]:
    rows: Any = dict(options)
    known_files: list[str] = []
    known = rows.pop("known", None)
    study = {
        "show": [name.strip() for names in several(rows.pop("show", ())) for name in names.split(",")],
        "known": [] if known is None else sort_out(known, known_files),
        "known_files": known_files,
        "known_hsk": rows.pop("known_hsk", None),
        "unknown": rows.pop("unknown", False),
    }
    return {"rows": rows_of(rows), "study": study}


def several(value: str | int | Iterable[str | int]) -> list[str]:
    return [str(item) for item in value] if isinstance(value, Iterable) and not isinstance(value, str) else [str(value)]


def to_json(options: object) -> str:
    # NumPy's integers are no `int`.
    return json.dumps(options, default=operator.index)
