"""Charts and the report, which show themselves in a notebook and save to a file."""

from __future__ import annotations

import base64
import html
import json
import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from . import _native
from ._sources import StrPath


@dataclass(frozen=True)
class Chart:
    """A picture."""

    svg: str = field(repr=False)
    _read: list[Path] = field(default_factory=list, repr=False, compare=False)

    def save(self, path: StrPath) -> None:
        """Writes an .svg file, or a .png, which needs an installed Chinese font."""
        path = os.path.expanduser(path)
        if not is_picture(path):
            raise ValueError(f"a chart is a picture; end {path} in .svg or .png")
        picture = _native.png(self.svg) if path.lower().endswith(".png") else self.svg.encode()
        _native.save_bytes(path, picture, self._read)

    def _repr_svg_(self) -> str:
        return self.svg

    def _repr_html_(self) -> str:
        # As an image, its style sheet cannot reach the rest of the notebook.
        data = base64.b64encode(self.svg.encode()).decode()
        return f'<img alt="chart" style="max-width:100%" src="data:image/svg+xml;base64,{data}">'


@dataclass(frozen=True)
class Report:
    """One self-contained web page."""

    html: str = field(repr=False)
    _read: list[Path] = field(repr=False)

    def save(self, path: StrPath) -> None:
        """Writes an .html file."""
        if not os.fspath(path).lower().endswith((".html", ".htm")):
            raise ValueError(f"a report is a web page; end {path} in .html")
        _native.save_bytes(os.path.expanduser(path), self.html.encode(), self._read)

    def _repr_html_(self) -> str:
        frame = 'title="report" sandbox="allow-scripts allow-downloads" style="width:100%;height:720px;border:0"'
        # Without a base, the page's own links would load the notebook's address into the frame.
        page = self.html.replace("<head>", '<head><base href="about:srcdoc">', 1)
        return f'<iframe {frame} srcdoc="{html.escape(page)}"></iframe>'


def is_picture(path: StrPath) -> bool:
    return os.fspath(path).lower().endswith((".svg", ".png"))


def cloud_options(
    size: tuple[int, int] | str | None,
    font: StrPath | None,
    palette: str | Sequence[str] | None,
    background: str | None,
    mask: StrPath | None,
) -> str:
    """As JSON, with each spelled as the command's option is."""
    return json.dumps(
        {
            "size": "x".join(map(str, size)) if isinstance(size, tuple | list) else size,
            "font": None if font is None else os.path.expanduser(font),
            "palette": palette if palette is None or isinstance(palette, str) else ",".join(palette),
            "background": background,
            "mask": None if mask is None else os.path.expanduser(mask),
        }
    )
