"""Runs the command that ZHCOUNT names, and opens its pages in the Chromium and the Firefox on PATH."""

import functools
import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest
import texts
from playwright.sync_api import sync_playwright
from screens import DESKTOP, EVERY_SCREEN

ROOT = Path(__file__).parents[2]
COMMAND = Path(os.environ.get("ZHCOUNT", ROOT / "target/debug/zhcount")).resolve()
# Without these, Chromium itself calls home.
QUIET = "--disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update"
OTHER_FONTS = ["WenQuanYi Micro Hei", "DejaVu Sans"]
REVIEWS = "reviews.csv --column 评论"
# What each of the shared reports is made from.
SOURCES = {"novel": "novel.txt", "shops": f"{REVIEWS} --by column:店铺", "months": f"{REVIEWS} --by month:日期"}


def run_in(folder, arguments, *more):
    done = subprocess.run([COMMAND, *arguments.split(), *more], cwd=folder, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture
def zhcount(tmp_path):
    """Runs the command in a folder that has story.txt, and returns what it prints."""
    shutil.copy(ROOT / "corpus/story.txt", tmp_path)
    return functools.partial(run_in, tmp_path)


@pytest.fixture(scope="session")
def library(tmp_path_factory):
    """A folder with the generated texts and their reports."""
    folder = tmp_path_factory.mktemp("library")
    texts.write_novel(folder / "novel.txt")
    texts.write_reviews(folder / "reviews.csv")
    for name, source in SOURCES.items():
        run_in(folder, f"report {source} --lang en -o {name}.html")
    return folder


@pytest.fixture(scope="session")
def ask(library):
    """Another command's JSON for one of the generated texts, counted as a report counts."""

    @functools.cache
    def run(command, name):
        source = SOURCES[name] if command.startswith(("trend", "kwic")) else SOURCES[name].split(" --by")[0]
        return json.loads(run_in(library, f"{command} {source} --learn-names --stop-common --json"))

    return run


@pytest.fixture(scope="session")
def browsers(tmp_path_factory):
    """Starts each browser when it is first needed."""

    def program(name):
        assert shutil.which(name), f"install {name} and put it on PATH"
        return shutil.which(name)

    def without_noto():
        files = [subprocess.check_output(["fc-match", "-f", "%{file}", name], text=True) for name in OTHER_FONTS]
        folder = tmp_path_factory.mktemp("fonts")
        places = "".join(f"<dir>{Path(file).parent}</dir>" for file in files)
        (folder / "fonts.conf").write_text(f"<fontconfig>{places}<cachedir>{folder}</cachedir></fontconfig>")
        return {**os.environ, "FONTCONFIG_FILE": str(folder / "fonts.conf")}

    with sync_playwright() as playwright:

        @functools.cache
        def start(name):
            if name == "firefox":
                # This channel speaks WebDriver BiDi, and so needs no patched build.
                return playwright.firefox.launch(channel="moz-firefox", executable_path=program("firefox-esr"))
            environment = without_noto() if name == "no-noto" else None
            arguments = [*QUIET.split(), "--disable-sync"]
            return playwright.chromium.launch(executable_path=program("chromium"), args=arguments, env=environment)

        yield start


@pytest.fixture
def open_page(browsers, tmp_path):
    """Opens a file, by default of the test's folder. The test fails if the page logs, throws or requests anything."""
    pages, faults = [], []

    def open_file(name, screen=DESKTOP, **options):
        url = (tmp_path / name).as_uri()
        viewport = {"width": screen.width, "height": screen.height}
        page = browsers(screen.browser).new_page(viewport=viewport, has_touch=screen.has_touch, offline=True, **options)
        page.set_default_timeout(10_000)
        page.on("console", lambda message: faults.append(message.text))
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", lambda request: request.url == url or faults.append(request.url))
        page.goto(url)
        page.screen = screen
        pages.append(page)
        return page

    yield open_file
    for page in pages:
        page.context.close()
    assert faults == []


@pytest.fixture(params=EVERY_SCREEN, ids=str)
def screen(request):
    return request.param


@pytest.fixture
def report(open_page, library, screen):
    """Opens a shared report, once on each screen."""
    return lambda name: open_page(library / f"{name}.html", screen)
