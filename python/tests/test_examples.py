"""The example notebook and the manual's code run as they are written."""

import re
import shutil
from pathlib import Path

import nbclient
import nbformat
import pytest

ROOT = Path(__file__).parents[2]


def test_the_notebook_runs_and_shows_tables_and_charts():
    notebook = nbformat.read(ROOT / "examples/tour.ipynb", as_version=4)
    client = nbclient.NotebookClient(notebook, timeout=300, resources={"metadata": {"path": ROOT / "examples"}})
    client.execute()
    shown = [output.get("data", {}) for cell in notebook.cells for output in cell.get("outputs", ())]
    assert sum("image/svg+xml" in data for data in shown) == 3
    assert sum("<table" in data.get("text/html", "") for data in shown) >= 3


@pytest.mark.filterwarnings("ignore::zhcount.Notice")
def test_the_manuals_code_runs(tmp_path, monkeypatch):
    for folder in ("corpus", "dicts"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    monkeypatch.chdir(tmp_path)
    blocks = re.findall(r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text(encoding="utf-8"), re.DOTALL)
    assert blocks
    exec("\n".join(blocks), {})
