"""What a reader does with a page, and sees on it."""

import io
import re
from itertools import combinations

import pandas as pd

# A text's box is its font's, which is taller than its ink. This is one em, on the baseline.
EM_BOXES = """all => all.map(text => {
    const { left, right } = text.getBoundingClientRect(), matrix = text.getScreenCTM();
    const size = text.getAttribute("font-size") * matrix.a, baseline = text.getAttribute("y") * matrix.d + matrix.f;
    return { text: text.textContent, left, right, top: baseline - 0.88 * size, bottom: baseline + 0.12 * size, size };
})"""
# Firefox does not tell its driver of a download, so there the link is caught as the page clicks it.
CATCH_DOWNLOAD = """() => {
    URL.createObjectURL = file => (window.savedFile = file, "");
    HTMLAnchorElement.prototype.click = function () { window.savedName = this.download; };
    document.getElementById("download").click();
}"""


def whole_number(text):
    return int(text.replace(",", ""))


def table(page):
    """The terms and counts that the table shows."""
    rows = page.locator("#terms tbody tr").evaluate_all(
        "rows => rows.map(row => [row.querySelector('button').textContent, row.cells[2].textContent])"
    )
    return [(term, whole_number(count)) for term, count in rows]


def search(page, query):
    """What the page says of `query`."""
    page.fill("#search", query)
    return page.inner_text("#verdict").strip()


def open_term(page, term):
    search(page, term)
    page.locator(f'#verdict [data-term="{term}"]').click()


def counted(page, selector):
    """The words and counts within an element."""
    labels = page.locator(f"{selector} .counted").all_text_contents()
    return [(word, whole_number(count)) for word, count in (label.rsplit(" ", 1) for label in labels)]


def download(page):
    """The file's name, and its rows."""
    if page.screen.browser == "firefox":
        page.evaluate(CATCH_DOWNLOAD)
        name, text = page.evaluate("async () => [savedName, await savedFile.text()]")
        return name, pd.read_csv(io.StringIO(text.lstrip("\ufeff")))
    with page.expect_download() as saved:
        page.click("#download")
    return saved.value.suggested_filename, pd.read_csv(saved.value.path(), encoding="utf-8-sig")


def place_in(locator, across=0.5, down=0.5):
    """A point of an element, which is first brought to the middle of the screen."""
    box = locator.evaluate("it => (it.scrollIntoView({ block: 'center' }), it.getBoundingClientRect().toJSON())")
    settle(locator.page)
    return box["x"] + across * box["width"], box["y"] + down * box["height"]


def point_at(page, locator, across=0.5, down=0.5):
    """Hovers, or taps if there is no mouse."""
    (page.touchscreen.tap if page.screen.has_touch else page.mouse.move)(*place_in(locator, across, down))


def drag(page, start, end):
    if page.screen.has_touch:
        device = page.context.new_cdp_session(page)
        for kind, (x, y) in [("touchStart", start), ("touchMove", (end[0] - 1, end[1])), ("touchMove", end)]:
            device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
        device.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    else:
        page.mouse.move(*start)
        page.mouse.down()
        page.mouse.move(*end, steps=3)
        page.mouse.up()
    settle(page)


def settle(page):
    page.evaluate("() => new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")


def reading(page, part):
    return page.text_content(f"{part} .readout p")


def count_in(text):
    """The count that a reading gives."""
    found = re.search(r" (absent|once|[\d,]+ times)", text)[1]
    return {"absent": 0, "once": 1}.get(found) if " " not in found else whole_number(found.split()[0])


def assert_no_overlap(page, selector, at_least):
    boxes = page.locator(f"{selector}:visible").evaluate_all(EM_BOXES)
    assert len(boxes) >= at_least
    for a, b in combinations(boxes, 2):
        apart = a["right"] <= b["left"] or b["right"] <= a["left"] or a["bottom"] <= b["top"] or b["bottom"] <= a["top"]
        assert apart, (a, b)
    return boxes
