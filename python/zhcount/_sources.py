"""What to read. A string may be a file's name or a text, so the caller always says which."""

from __future__ import annotations

import numbers
import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeAlias

from ._frames import Frame, as_json_lines, is_frame

if TYPE_CHECKING:
    from typing_extensions import TypeIs

StrPath: TypeAlias = "str | os.PathLike[str]"


@dataclass(frozen=True)
class Files:
    """Files and folders, as `files` returns them."""

    paths: tuple[str, ...]


@dataclass(frozen=True, repr=False)
class Texts:
    """Strings, as `texts` returns them."""

    items: Iterable[object]


Source: TypeAlias = "Files | Texts | os.PathLike[str] | Frame"
NativeSource: TypeAlias = str | bytes | list[str] | tuple[Iterator[object], Callable[[object], str]]


def files(*paths: StrPath | Iterable[StrPath]) -> Files:
    """Files and folders, in any format and encoding that the command reads."""
    found = tuple(os.path.expanduser(path) for given in paths for path in ([given] if is_path(given) else given))
    if not found:
        raise ValueError("files() got no paths; if they came from a pattern, it matched nothing")
    return Files(found)


def texts(items: str | Iterable[object]) -> Texts:
    """Any iterable of strings, each a record: a list, a generator, a column. Missing values count as empty.

    A string alone is a running text, whose paragraphs are its records.
    """
    if hasattr(items, "columns") or isinstance(items, Mapping):
        advice = 'pass a whole frame as it is, with column="comment"'
        raise TypeError(f'texts() takes one column, such as table["comment"], not a whole table or mapping; {advice}')
    if isinstance(items, bytes | bytearray | os.PathLike):
        as_text(items)
    return Texts(items)


def is_path(value: object) -> TypeIs[StrPath]:
    return isinstance(value, str | os.PathLike)


def for_native(source: Source, mentions: list[str]) -> NativeSource:
    """`mentions` are the options that name columns."""
    if is_frame(source):
        return as_json_lines(source, mentions)
    if isinstance(source, os.PathLike):
        source = files(source)
    if isinstance(source, Files):
        return list(source.paths)
    if isinstance(source, Texts):
        if isinstance(source.items, str):
            return source.items
        # Columns convert all at once many times faster than item by item.
        convert = getattr(source.items, "to_list", None) or getattr(source.items, "to_pylist", None)
        return iter(convert() if convert else source.items), as_text
    raise TypeError(
        f"say what this {type(source).__name__} holds: zhcount.files(...) for paths, zhcount.texts(...) for text"
    )


def as_text(value: object) -> str:
    """The text of a cell that need not be a string."""
    if isinstance(value, str):
        return value
    if value is None or type(value).__name__ in ("NAType", "NaTType"):
        return ""
    # A spreadsheet's comment such as 666 arrives as a number.
    if isinstance(value, numbers.Real):
        return "" if value != value else str(value).removesuffix(".0")
    if isinstance(value, os.PathLike):
        raise TypeError(f"{value!r} is a path, not a text; pass paths to zhcount.files()")
    advice = "; decode it, or pass its file to zhcount.files()" if isinstance(value, bytes | bytearray) else ""
    raise TypeError(f"expected a string, got {type(value).__name__}{advice}")
