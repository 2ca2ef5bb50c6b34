"""The first rows of a result, as a notebook's table."""

from __future__ import annotations

import html
from typing import Any

SHOWN_ROWS = 20
# A trend has a column for every chapter.
_SHOWN_COLUMNS = 12


def as_html(columns: dict[str, list[Any]], total: int) -> str:
    header, *rows = zip(*_cells(columns), strict=True)

    def row_of(tag: str, cells: tuple[str, ...]) -> str:
        return "<tr>" + "".join(f"<{tag}>{html.escape(cell)}</{tag}>" for cell in cells) + "</tr>"

    body = "".join(row_of("td", row) for row in rows)
    # The classes keep MathJax from reading text between dollar signs as a formula.
    return (
        f'<div class="tex2jax_ignore mathjax_ignore" style="white-space:nowrap;overflow:auto">'
        f"<table><thead>{row_of('th', header)}</thead>"
        f"<tbody>{body}</tbody></table><p>{_footer(columns, total)}</p></div>"
    )


def _cells(columns: dict[str, list[Any]]) -> list[list[str]]:
    def shown(name: str, value: object) -> str:
        if not isinstance(value, float):
            return str(value)
        return format(value, ".2%" if name == "share" else ".2f" if abs(value) >= 1 else ".3g")

    first = list(columns.items())[:_SHOWN_COLUMNS]
    return [[name, *(shown(name, value) for value in values)] for name, values in first]


def _footer(columns: dict[str, list[Any]], total: int) -> str:
    rows = f"{SHOWN_ROWS} of {total:,} rows" if total > SHOWN_ROWS else f"{total} row{'s' * (total != 1)}"
    return rows + (f", {_SHOWN_COLUMNS} of {len(columns)} columns" if len(columns) > _SHOWN_COLUMNS else "")
