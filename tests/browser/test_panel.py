"""The panel that a word or a person opens."""

import json

import pytest
import texts
from reader import count_in, counted, drag, open_term, place_in, reading, settle

BOTH_KINDS = pytest.mark.parametrize(("name", "term"), [("novel", texts.LEAD), ("months", "质量")])


def trend_of(ask, name, term):
    trend = ask("trend --all", name)
    return next(row for row in trend["terms"] if row["term"] == term), [part["title"] for part in trend["sections"]]


def test_a_word_has_its_first_and_last_chapter_and_its_neighbours(report, ask):
    page = report("novel")
    for term in [texts.VISITOR, "灯笼"]:
        row, _ = trend_of(ask, "novel", term)
        open_term(page, term)
        assert [page.inner_text("#detail-first"), page.inner_text("#detail-last")] == [row["first"], row["last"]]
        near = ask(f"collocates --term {term} --min-count 2 --top 8", "novel")["terms"]
        assert counted(page, "#detail-neighbours") == [(other["term"], other["count"]) for other in near]
        page.keyboard.press("Escape")
    open_term(page, texts.VISITOR)
    assert page.inner_text("#detail-first").startswith(f"第{texts.VISITS[0]}章 ")
    page.locator("#detail-neighbours button", has_text="盐巴").click()
    assert page.inner_text("#detail-term") == "盐巴"


def test_a_person_has_their_companions(report, ask):
    page, edges = report("novel"), ask("network --all", "novel")["edges"]
    page.locator("#cast summary").click()
    for card in [page.locator("#cast button").first, page.locator("#cast button").last]:
        card.click()
        name = page.inner_text("#detail-term")
        ties = [(({edge["source"], edge["target"]} - {name}), edge["weight"]) for edge in edges]
        ties = [(*others, weight) for others, weight in ties if len(others) == 1]
        assert counted(page, "#detail-companions") == ties[:8] and len(ties) > 8
        page.keyboard.press("Escape")


def test_places_are_listed_and_open(report, ask):
    page, places = report("novel"), ask("count --pos ns", "novel")["terms"]
    assert page.locator("#places b").all_inner_texts() == [place["term"] for place in places]
    assert {place["term"] for place in places} == set(texts.PLACES)
    page.locator("#places button").first.click()
    assert page.inner_text("#detail-term") == places[0]["term"]


def test_a_suggested_merge_has_its_line(zhcount, open_page, screen, tmp_path):
    (tmp_path / "elder.txt").write_text(texts.ELDER, encoding="utf-8")
    zhcount("report elder.txt -o elder.html")
    [suggestion] = json.loads(zhcount("names elder.txt --json"))["suggestions"]
    page = open_page("elder.html", screen)
    page.click("#suggestions summary")
    assert page.inner_text("#suggestions dt") == f"{suggestion['form']} = {suggestion['name']}"
    assert page.inner_text("#suggestions dd") == suggestion["line"]
    page.locator("#suggestions button").first.click()
    assert page.inner_text("#detail-term") == suggestion["form"]


@BOTH_KINDS
def test_a_tiny_section_is_not_the_peak(report, ask, name, term):
    row, titles = trend_of(ask, name, term)
    tiny = {"novel": "front matter", "months": texts.LONELY_MONTH}[name]
    rates = {title: rate for title, rate in zip(titles, row["rates"], strict=True) if title != "(blank)"}
    assert max(rates, key=rates.get) == tiny
    del rates[tiny]
    page = report(name)
    open_term(page, term)
    peak = page.text_content("#detail-peak")
    assert peak.startswith(max(rates, key=rates.get)) and f"{max(rates.values()):,.1f} per 10,000 words counted" in peak
    assert page.locator("#detail-trend .bars").evaluate("bars => bars.getBBox().height") == pytest.approx(100)
    page.locator("#detail-trend").press("Home" if name == "novel" else "End")
    assert reading(page, "#detail").startswith(tiny) and "too little text" in reading(page, "#detail")


def test_undated_rows_are_not_the_last_month(report, ask):
    page = report("months")
    open_term(page, "物流")
    assert page.inner_text("#detail-last") == texts.MONTHS[-1]
    assert count_in(" " + page.inner_text("#detail-elsewhere")) == trend_of(ask, "months", "物流")[0]["counts"][-1]


def test_groups_have_a_row_each(report, ask):
    page, (row, titles) = report("shops"), trend_of(ask, "shops", "质量")
    open_term(page, "质量")
    page.click("#detail .more")
    rows = page.locator("#detail-groups li").all_text_contents()
    assert {text.split()[0]: count_in(text) for text in rows} == dict(zip(titles, row["counts"], strict=True))
    assert page.locator("#detail-trend, #detail-first").count() == 0


@BOTH_KINDS
def test_the_peak_stays_whatever_is_under_the_pointer(report, name, term):
    page = report(name)
    open_term(page, term)
    peak, on_the_chart = page.text_content("#detail-peak"), place_in(page.locator("#detail-trend"), 0.97)
    page.keyboard.press("Escape")
    page.mouse.move(*on_the_chart)
    page.locator("#verdict button").first.press("Enter")
    settle(page)
    assert reading(page, "#detail") == peak
    page.mouse.move(on_the_chart[0] - 1, on_the_chart[1])
    settle(page)
    assert page.text_content("#detail-peak") == peak != reading(page, "#detail")


def test_the_chart_is_read_by_dragging_by_buttons_and_by_keyboard(report, ask):
    page, (row, titles) = report("novel"), trend_of(ask, "novel", texts.LEAD)
    open_term(page, texts.LEAD)
    chart = page.locator("#detail-trend")

    def assert_reads(section):
        text = reading(page, "#detail")
        assert text.startswith(f"{titles[section]} ") and count_in(text) == row["counts"][section]

    drag(page, place_in(chart, 0.1), place_in(chart, 120.5 / len(titles)))
    assert_reads(120)
    button = page.locator("#detail [aria-label=Next]")
    assert min(button.bounding_box()[side] for side in ["width", "height"]) >= 44
    button.dblclick()
    assert_reads(122)
    for key, section in [
        ("ArrowLeft", 121),
        ("PageDown", 131),
        ("End", texts.CHAPTERS),
        ("ArrowRight", texts.CHAPTERS),
    ]:
        chart.press(key)
        assert_reads(section)
    assert chart.get_attribute("aria-valuetext").startswith(titles[-1])


@BOTH_KINDS
def test_sample_lines_cite_their_own_section(report, ask, name, term):
    page, hits = report(name), ask(f"kwic --all --width 40 --term {term}", name)["hits"]
    unit = "line" if name == "novel" else "row"
    lines = {f"{hit['section']} · {unit} {hit['line']:,}": hit["left"] + hit["match"] + hit["right"] for hit in hits}
    open_term(page, term)
    samples = [sample.split("\n") for sample in page.locator("#detail-samples li").all_inner_texts()]
    assert len(samples) == 3
    for quote, place in samples:
        assert quote.strip("…") in lines[place]


def test_chapters_are_named_exactly_though_there_are_too_many_to_draw(zhcount, open_page, tmp_path):
    chapters = [f"第{number}章 渡口\n船来了。{'骆驼也来了。' * (number in (778, 1501))}\n" for number in range(1, 2001)]
    (tmp_path / "long.txt").write_text("".join(chapters), encoding="utf-8")
    zhcount("report long.txt -o long.html --lang en")
    page = open_page("long.html")
    open_term(page, "骆驼")
    assert [page.inner_text("#detail-first"), page.inner_text("#detail-last")] == ["第778章 渡口", "第1501章 渡口"]
    assert page.inner_text("#detail-samples small") == "第778章 渡口 · line 1,556"
    assert "章 – 第" in page.inner_text("#detail-peak") and "joins up to 15 chapters" in page.inner_text("#detail")


def test_a_subtitle_is_cited_by_its_time(zhcount, open_page, tmp_path):
    cues = "1\n00:00:05,000 --> 00:00:07,000\n船来了\n\n2\n01:02:03,000 --> 01:02:05,000\n骆驼也来了\n"
    (tmp_path / "film.srt").write_text(cues, encoding="utf-8")
    zhcount("report film.srt -o film.html --lang en")
    page = open_page("film.html")
    open_term(page, "骆驼")
    assert page.inner_text("#detail-samples small") == "1:02:03"


@pytest.mark.parametrize("name", ["novel", "shops"])
def test_only_a_deliberate_click_closes_it_and_the_page_behind_stays_put(report, name):
    page = report(name)
    word = page.locator("#cloud [data-term]:visible").last
    page.mouse.dblclick(*place_in(word))
    assert page.is_visible("#detail") and page.inner_text("#detail-term") == word.get_attribute("data-term")
    scrolled, backdrop = page.evaluate("scrollY"), (3, 300)
    page.mouse.move(*place_in(page.locator("#detail-count"), 0.3))
    page.mouse.down()
    page.mouse.move(*backdrop, steps=3)
    page.mouse.up()
    assert page.is_visible("#detail")
    for place in [backdrop, (page.screen.width / 2, 200)] * 2:
        page.mouse.move(*place)
        page.mouse.wheel(0, 2000)
        settle(page)
    assert page.evaluate("scrollY") == scrolled
    page.mouse.click(*backdrop)
    assert not page.is_visible("#detail")


def test_the_keyboard_opens_the_words_of_a_picture(report):
    page = report("novel")
    page.locator("nav a").last.focus()
    for key in ["Tab", "ArrowRight", "Enter"]:
        page.keyboard.press(key)
    second = page.locator("#cloud text:visible").nth(1).text_content()
    assert page.inner_text("#detail-term") == second
    page.keyboard.press("Escape")
    assert not page.is_visible("#detail") and page.evaluate("document.activeElement.dataset.term") == second


def test_a_person_has_their_forms(zhcount, open_page):
    zhcount("report story.txt -o story.html --lang en")
    page, lead = open_page("story.html"), json.loads(zhcount("names story.txt --json"))["terms"][0]
    page.locator("#cast button").first.click()
    assert f"Count {lead['count']} " in page.inner_text("#detail-count")
    assert counted(page, "#detail-forms") == list(lead["forms"].items())
