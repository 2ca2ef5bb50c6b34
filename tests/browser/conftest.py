"""Runs the command that ZHCOUNT names, and opens its pages in the Chromium on PATH."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

ROOT = Path(__file__).parents[2]
# Without these, Chromium itself calls home.
QUIET = "--disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update"


@pytest.fixture
def zhcount(tmp_path):
    """Runs the command in a folder that has story.txt, and returns what it prints."""
    command = Path(os.environ.get("ZHCOUNT", ROOT / "target/debug/zhcount")).resolve()
    shutil.copy(ROOT / "corpus/story.txt", tmp_path)

    def run(arguments, *more):
        done = subprocess.run([command, *arguments.split(), *more], cwd=tmp_path, capture_output=True, encoding="utf-8")
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run


@pytest.fixture(scope="session")
def browser():
    chromium = shutil.which("chromium")
    assert chromium, "install Chromium and put it on PATH"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=[*QUIET.split(), "--disable-sync"])


@pytest.fixture
def open_page(browser, tmp_path):
    """Opens a file of the test's folder. The test fails if the page logs, throws or requests anything."""
    pages, faults = [], []

    def open_file(name, width=1100, **options):
        url = (tmp_path / name).as_uri()
        page = browser.new_page(viewport={"width": width, "height": 800}, offline=True, **options)
        page.on("console", lambda message: faults.append(message.text))
        page.on("pageerror", faults.append)
        page.on("request", lambda request: request.url == url or faults.append(request.url))
        page.goto(url)
        pages.append(page)
        return page

    yield open_file
    for page in pages:
        page.close()
    assert faults == []
