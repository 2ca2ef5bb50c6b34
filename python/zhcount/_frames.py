"""A pandas or polars frame as a table that the library reads, so that `column`, `by` and `where` mean the same."""

from __future__ import annotations

import codecs
import io
from collections.abc import Iterable
from typing import Any, Protocol


class Frame(Protocol):
    """A pandas or polars `DataFrame`."""

    @property
    def columns(self) -> Any: ...
    @property
    def dtypes(self) -> Any: ...


def is_frame(source: object) -> bool:
    return hasattr(type(source), "write_ndjson") or hasattr(type(source), "itertuples")


def as_json_lines(frame: Any, mentions: list[str]) -> bytes:
    """The columns that the options in `mentions` name. Each library's own writer is many times faster than a loop."""
    # The mark keeps an `encoding` that is meant for files from applying.
    lines = io.BytesIO(codecs.BOM_UTF8)
    lines.seek(0, io.SEEK_END)
    if hasattr(frame, "write_ndjson"):
        frame.select(_needed(frame.columns, mentions)).write_ndjson(lines)
    elif len(frame):
        frame = frame.reset_index([name for name in frame.index.names if name and name not in frame.columns])
        chosen = frame[_needed(frame.columns, mentions)]
        # As text, dates, periods and categories read as they print.
        chosen = chosen.astype(dict.fromkeys(chosen.select_dtypes(exclude="number").columns, "string"))
        chosen.to_json(lines, orient="records", lines=True, force_ascii=False, double_precision=15)
    return lines.getvalue()


def _needed(names: Iterable[object], mentions: list[str]) -> list[object]:
    """All the columns if some mention names none, so that a number, or the error's list of them, is right."""
    matches = [[name for name in names if str(name) in mention] for mention in mentions]
    needed = [name for name in names if any(name in found for found in matches) or not (matches and all(matches))]
    if len(needed) > 1 and any(isinstance(name, int) for name in needed):
        raise ValueError("this frame's columns are numbered, and a number also means a position; give them names")
    return needed
