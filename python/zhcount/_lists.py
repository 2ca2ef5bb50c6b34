"""Word lists, given as files or as Python collections."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import TypeAlias

from ._sources import Files, StrPath, as_text, files, is_path

Words: TypeAlias = "StrPath | Files | Iterable[str | os.PathLike[str] | Files]"
Aliases: TypeAlias = "StrPath | Files | Mapping[str, str | Iterable[str]] | Iterable[Aliases]"
Categories: TypeAlias = "StrPath | Files | Mapping[str, str | Iterable[str]] | Iterable[StrPath]"


@dataclass
class Lists:
    """The lists, sorted into what the extension module reads and what it is given."""

    ik_config: list[str] = field(default_factory=list)
    learned: str | None = None
    ext_files: list[str] = field(default_factory=list)
    stop_files: list[str] = field(default_factory=list)
    alias_files: list[str] = field(default_factory=list)
    words: list[tuple[str, str | None]] = field(default_factory=list)
    stop_words: list[str] = field(default_factory=list)
    aliases: list[tuple[str, list[str]]] = field(default_factory=list)

    def add_ext(self, ext: Words | Mapping[str, str | None]) -> None:
        tags = {as_text(word).strip(): tag for word, tag in ext.items()} if isinstance(ext, Mapping) else {}
        for word in sort_out(ext, self.ext_files):
            tag = tags.get(word)
            self.words.append((word, tag if isinstance(tag, str) else None))

    def add_stop(self, stop: Words) -> None:
        self.stop_words += sort_out(stop, self.stop_files)

    def add_aliases(self, alias: Aliases) -> None:
        if paths := _paths_in(alias):
            self.alias_files += paths
        elif isinstance(alias, Mapping):
            for name, forms in alias.items():
                self.aliases += [(as_text(name), _filled([forms] if isinstance(forms, str | None) else forms))]
        elif isinstance(alias, list | tuple) and not any(isinstance(item, list | tuple) for item in alias):
            for item in alias:
                self.add_aliases(item)
        else:
            raise TypeError('alias takes paths, or a mapping from a name to its forms: {"刘备": ["玄德", "皇叔"]}')

    def add_ik_config(self, config: StrPath | Files | Iterable[StrPath]) -> None:
        if config:
            self.ik_config += (config if isinstance(config, Files) else files(config)).paths


def categories_of(categories: Categories) -> dict[str, object]:
    """A matrix's options for categories, from files or from a mapping of labels to words."""
    if not isinstance(categories, Mapping):
        given = [categories] if isinstance(categories, Files) or is_path(categories) else categories
        return {"category_files": [path for item in given for path in _paths_in(item)]}
    lists = {label: [words] if isinstance(words, str) else words for label, words in categories.items()}
    return {"categories": [{"label": as_text(label), "words": _filled(words)} for label, words in lists.items()]}


def _paths_in(value: object) -> tuple[str, ...]:
    return value.paths if isinstance(value, Files) else files(value).paths if is_path(value) else ()


def sort_out(given: Words, paths: list[str]) -> list[str]:
    """Returns the words, and adds the files to `paths`. A string alone is a file, and in a collection a word."""
    if hasattr(given, "columns"):
        raise TypeError('a word list is one column, such as table["word"], not a whole table')
    if isinstance(given, Files) or is_path(given):
        given = [given if isinstance(given, Files) else files(given)]
    words = []
    for item in given:
        if not isinstance(item, str) and (found := _paths_in(item)):
            paths += found
        elif isinstance(item, str) and item.lower().endswith((".dic", ".dict", ".txt")):
            raise ValueError(f"{item!r} would be taken for a word; pass several lists as zhcount.files(...)")
        else:
            words.append(item)
    return _filled(words)


def _filled(cells: Iterable[object]) -> list[str]:
    words = [word for word in map(str.strip, map(as_text, cells)) if word]
    for word in words:
        if "\t" in word or "\n" in word:
            raise ValueError(f"{word!r} is more than one word; pass a list file by its path, to have its lines parsed")
    return words
