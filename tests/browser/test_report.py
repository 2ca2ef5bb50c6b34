"""The report, used as a reader would use it."""

import json
from itertools import combinations

import pandas as pd
import pytest

DEFAULTS = "story.txt --learn-names --stop-common --json"
MARKUP = "</script><img/src=x/onerror=console.log(1)>"


@pytest.fixture
def page(zhcount, open_page):
    zhcount("report story.txt -o story.html --lang en")
    return open_page("story.html")


def table(page):
    """The terms and counts that the table shows."""
    rows = page.locator("tbody tr").evaluate_all(
        "rows => rows.map(row => [row.querySelector('button').textContent, row.cells[2].textContent])"
    )
    return [(term, int(count.replace(",", ""))) for term, count in rows]


def assert_no_overlap(page, selector, at_least):
    boxes = page.locator(f"{selector}:visible").evaluate_all(
        "all => all.map(it => ({text: it.textContent, ...it.getBoundingClientRect().toJSON()}))"
    )
    assert len(boxes) >= at_least
    for a, b in combinations(boxes, 2):
        apart = a["right"] <= b["left"] or b["right"] <= a["left"] or a["bottom"] <= b["top"] or b["bottom"] <= a["top"]
        assert apart, (a, b)
    return boxes


def test_the_summary_and_the_table_agree_with_count(page, zhcount):
    count = json.loads(zhcount(f"count {DEFAULTS}"))
    assert page.inner_text("#tokens") == f"{count['totals']['tokens']:,}"
    assert page.inner_text("#distinct") == f"{count['totals']['distinct']:,}"
    assert page.inner_text("#section-count") == "8"
    page.click("#more")
    assert table(page) == [(row["term"], row["count"]) for row in count["terms"][:225]]


def test_the_table_is_searched_sorted_and_downloaded(page, zhcount):
    top = json.loads(zhcount(f"count {DEFAULTS} --top 1000"))["terms"]
    expected = [(row["term"], row["count"]) for row in top if "河" in row["term"]]
    page.fill("#search", "河")
    assert table(page) == expected and len(expected) > 3
    page.click("th[data-key=count] button")
    page.click("th[data-key=count] button")
    assert page.get_attribute("th[data-key=count]", "aria-sort") == "ascending"
    assert table(page) == sorted(expected, key=lambda row: row[1]) != expected
    with page.expect_download() as download:
        page.click("#download")
    saved = pd.read_csv(download.value.path(), encoding="utf-8-sig")
    assert list(zip(saved["term"], saved["count"], strict=True)) == table(page)
    page.fill("#search", "没有这个词")
    assert table(page) == [] and "None" in page.inner_text("#shown")


def test_a_name_shows_its_trend_and_lines(page, zhcount):
    lead = json.loads(zhcount("names story.txt --json"))["terms"][0]
    trend = next(row for row in json.loads(zhcount(f"trend {DEFAULTS}"))["terms"] if row["term"] == lead["term"])
    page.locator("#cast button").first.click()
    assert page.inner_text("#detail-term") == lead["term"]
    assert f"Count {lead['count']} " in page.inner_text("#detail-count")
    assert page.locator("#detail-forms span").all_inner_texts() == [f"{form} {n}" for form, n in lead["forms"].items()]
    assert page.locator("#detail-trend div").evaluate_all("all => all.map(it => +it.dataset.count)") == trend["counts"]
    hits = json.loads(zhcount(f"kwic {DEFAULTS} --width 40 --term {lead['term']}"))["hits"]
    lines = [(hit["left"] + hit["match"] + hit["right"], f"{hit['section'][:3]} · line {hit['line']}") for hit in hits]
    samples = [sample.split("\n") for sample in page.locator("#detail-samples li").all_inner_texts()]
    assert len(samples) == 3
    for quote, place in samples:
        assert any(quote.strip("…") in line and place == where for line, where in lines), quote


def test_every_term_on_the_page_can_be_opened(page):
    opened = page.locator("[data-term]").evaluate_all(
        """all => all.map(it => {
            it.dispatchEvent(new MouseEvent("click", {bubbles: true}));
            document.getElementById("detail").close();
            return [it.dataset.term, document.querySelector("#detail-term").textContent];
        })"""
    )
    assert len(opened) > 300 and all(clicked == shown for clicked, shown in opened)


def test_the_keyboard_reaches_the_words_of_a_picture(page):
    page.locator("nav a").last.focus()
    for key in ["Tab", "ArrowRight", "Enter"]:
        page.keyboard.press(key)
    assert page.inner_text("#detail-term") == page.locator("#cloud .for-page text").nth(1).text_content()
    page.keyboard.press("Escape")
    assert not page.is_visible("#detail")


@pytest.mark.parametrize(("width", "scheme", "words"), [(1100, "light", 150), (360, "dark", 70)])
def test_nothing_collides_or_overflows(zhcount, open_page, width, scheme, words):
    zhcount("report story.txt -o story.html --lang zh")
    page = open_page("story.html", width, color_scheme=scheme)
    boxes = assert_no_overlap(page, "#cloud text", words)
    frame = page.locator("#cloud svg:visible").bounding_box()
    assert sum(box["width"] * box["height"] for box in boxes) > 0.45 * frame["width"] * frame["height"]
    for picture in ["#network", "#heat-map"]:
        assert_no_overlap(page, f"{picture} text", 8)
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    paper = page.evaluate("getComputedStyle(document.documentElement).backgroundColor")
    assert (paper == "rgb(255, 255, 255)") == (scheme == "light")


def test_crowded_pictures_have_no_collisions_either(zhcount, open_page, tmp_path):
    latin = " ".join(f"{word}{n % 40}" for n in range(200) for word in ["WWW", "gypsy", "ill"][: n % 4])
    (tmp_path / "latin.txt").write_text(latin)
    zhcount("count story.txt latin.txt --keep-case --chart cloud --top 500 -o cloud.svg")
    assert_no_overlap(open_page("cloud.svg"), "text", 500)
    zhcount("network story.txt latin.txt --nodes top --top 100 -o network.svg")
    assert_no_overlap(open_page("network.svg"), "text", 100)


def test_users_text_stays_text(zhcount, open_page, tmp_path):
    name = '<img src=x>"&.txt'
    lines = f"# <!--<script>\n{MARKUP} {MARKUP} =1+1 __proto__\n# {MARKUP}\n'\" {{0}} {{0}}\n"
    (tmp_path / name).write_text(lines)
    zhcount("report --split whitespace -o odd.html", name)
    page = open_page("odd.html")
    assert page.locator("img").count() == 0 and page.locator("script").count() == 2
    assert page.inner_text("h1") == '<img src=x>"&'
    assert table(page)[0] == (MARKUP, 3)
    with page.expect_download() as download:
        page.click("#download")
    assert {MARKUP, "'=1+1", "'\""} <= set(pd.read_csv(download.value.path(), encoding="utf-8-sig")["term"])
    page.locator("tbody button").first.click()
    assert page.locator("#detail mark").all_inner_texts() == [MARKUP] * 3
    assert page.locator("img").count() == 0
