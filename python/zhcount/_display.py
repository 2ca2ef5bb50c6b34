"""The first rows of a result, as a notebook's table."""

from __future__ import annotations

import html
from typing import Any

SHOWN_ROWS = 20
# A trend has a column for every chapter.
SHOWN_COLUMNS = 12


def as_html(columns: dict[str, list[Any]], total: int, width: int) -> str:
    header, *rows = zip(*_cells(columns), strict=True)

    def row_of(tag: str, cells: tuple[str, ...]) -> str:
        return "<tr>" + "".join(f"<{tag}>{html.escape(cell)}</{tag}>" for cell in cells) + "</tr>"

    body = "".join(row_of("td", row) for row in rows)
    # The classes keep MathJax from reading text between dollar signs as a formula.
    return (
        f'<div class="tex2jax_ignore mathjax_ignore" style="white-space:nowrap;overflow:auto">'
        f"<table><thead>{row_of('th', header)}</thead>"
        f"<tbody>{body}</tbody></table><p>{_footer(total, width)}</p></div>"
    )


def _cells(columns: dict[str, list[Any]]) -> list[list[str]]:
    def shown(name: str, value: object) -> str:
        if not isinstance(value, float):
            return "" if value is None else str(value)
        return format(value, ".2%" if name in ("share", "cumulative") else ".2f" if abs(value) >= 1 else ".3g")

    return [[name, *(shown(name, value) for value in values)] for name, values in columns.items()]


def _footer(total: int, width: int) -> str:
    rows = f"{SHOWN_ROWS} of {total:,} rows" if total > SHOWN_ROWS else f"{total} row{'s' * (total != 1)}"
    return rows + (f", {SHOWN_COLUMNS} of {width} columns" if width > SHOWN_COLUMNS else "")
