"""The summary, the search, the term table and its download."""

import json
import random

import pytest
import texts
from reader import download, open_term, search, settle, table

MARKUP = "</script><img/src=x/onerror=console.log(1)>"
MOST_BYTES = 1_500_000


def pairs(rows):
    return [(row["term"], row["count"]) for row in rows]


def saved_pairs(page):
    _, saved = download(page)
    return list(zip(saved["term"], saved["count"], strict=True))


@pytest.mark.parametrize("name", ["novel", "shops"])
def test_the_summary_and_every_term_agree_with_the_commands(report, ask, name):
    page, trend = report(name), ask("trend --all", name)
    assert page.inner_text("#tokens") == f"{trend['totals']['tokens']:,}"
    assert page.inner_text("#section-count") == str({"novel": texts.CHAPTERS, "shops": len(texts.SHOPS)}[name])
    file_name, saved = download(page)
    assert file_name == {"novel": "novel-terms.csv", "shops": "reviews-terms.csv"}[name]
    assert saved[["term", "count", "range"]].values.tolist() == [
        [row["term"], row["count"], row["range"]] for row in trend["terms"]
    ]
    assert list(saved["dp"]) == pytest.approx([row["dp"] for row in trend["terms"]], abs=0.0051)


def test_a_tables_summary_has_its_column_and_rows(report, ask):
    page = report("months")
    assert page.inner_text("#rows") == f"{ask('count', 'months')['sources'][0]['rows']:,}"
    facts = page.locator("header .facts div").all_text_contents()
    assert "Column评论" in facts and "Divided by日期" in facts


def test_a_search_tells_rare_stopped_and_absent_words_apart(report):
    page = report("shops")
    assert search(page, "琥珀") == "琥珀 occurs once." and table(page) == [("琥珀", 1)]
    assert search(page, "还是") == "“还是” occurs once, and is left out as a stop word."
    assert search(page, "骆驼") == "“骆驼” does not occur as a word in this text." and table(page) == []


def test_a_search_ignores_script_width_and_case(report):
    page = report("shops")
    for query, term in [("質量", "质量"), ("遥控器", "遙控器"), ("ＷＩＦＩ", "wifi"), ("质\u200b量", "质量")]:
        assert search(page, query).startswith(f"{term} occurs") and table(page)[0][0] == term


def test_the_table_is_sorted_and_extended_without_losing_the_focus(report, ask):
    page, expected = report("novel"), pairs(ask("count", "novel")["terms"])
    assert table(page) == expected[:25] and page.inner_text("#terms .shown") == f"25 of {len(expected)} terms"
    page.locator("#terms .more").press("Enter")
    assert table(page) == expected[:225]
    assert page.evaluate("document.activeElement.dataset.term") == expected[25][0]
    search(page, "沈")
    for _ in ["descending", "ascending"]:
        page.click("th[data-key=count] button")
    matching = sorted((row for row in expected if "沈" in row[0]), key=lambda row: row[1])
    assert table(page) == saved_pairs(page) == matching and len(matching) > 2


@pytest.mark.parametrize("name", ["novel", "shops"])
@pytest.mark.parametrize("way", ["within the page", "to another page"])
def test_after_back_the_box_the_table_and_the_download_agree(report, name, way):
    page = report(name)
    search(page, "灯" if name == "novel" else "质")
    if way == "within the page":
        page.click("nav a[href='#profile']")
        search(page, "色")
    else:
        page.goto("about:blank")
    page.evaluate("setTimeout(() => history.back())")
    page.wait_for_function("() => document.querySelector('#terms tbody tr') && !location.hash")
    settle(page)
    query, saved = page.input_value("#search"), saved_pairs(page)
    assert table(page) == saved[:25] and all(query in term for term, _ in saved)
    assert query or len(saved) > 25


def test_every_form_of_everyone_is_found_however_short_the_table(zhcount, open_page):
    zhcount("report story.txt --top 3 -o story.html --lang en")
    page = open_page("story.html")
    assert len(table(page)) == 3 and "most frequent" in page.inner_text("#terms .shown")
    people = json.loads(zhcount("names story.txt --json"))["terms"]
    forms = [(form, row["term"]) for row in people for form in row.get("forms", [row["term"]])]
    assert len(forms) > 12
    for form, name in forms:
        assert name in search(page, form) and name in dict(table(page))


def test_a_long_cast_says_where_it_stops(zhcount, open_page, tmp_path):
    names = [
        f"{surname}{given}生"
        for surname in "赵钱孙李周吴郑王冯陈褚卫蒋沈韩杨"
        for given in "春夏秋冬东南西北金木水火土山川云雨风雷星"
    ]
    (tmp_path / "cast.txt").write_text("".join(f"{name} 10 nr\n" for name in names), encoding="utf-8")
    (tmp_path / "crowd.txt").write_text("".join(f"{name}来了。\n" for name in names), encoding="utf-8")
    zhcount("report crowd.txt --ext cast.txt -o crowd.html --lang en")
    page = open_page("crowd.html")
    listed = page.locator("#cast li b").all_text_contents()
    assert f"Only the {len(listed)} most mentioned are listed" in page.inner_text("#cast")
    assert "occurs once" in search(page, min(set(names) - set(listed)))


@pytest.mark.parametrize(("vocabulary", "is_whole"), [(50_000, True), (300_000, False)])
def test_a_page_stays_small_and_says_what_it_lacks(zhcount, open_page, tmp_path, vocabulary, is_whole):
    choose = random.Random(3)
    words = ["".join(chr(0x4E00 + choose.randrange(4000)) for _ in range(2)) for _ in range(vocabulary)]
    text = words + choose.choices(words, [1 / rank for rank in range(1, vocabulary + 1)], k=300_000)
    choose.shuffle(text)
    lines = [" ".join(text[at : at + 20]) for at in range(0, len(text), 20)]
    chapters = [f"第{at // 150 + 1}章\n" + "\n".join(lines[at : at + 150]) for at in range(0, len(lines), 150)]
    (tmp_path / "long.txt").write_text("\n".join(chapters), encoding="utf-8")
    zhcount("report long.txt --split whitespace -o long.html --lang en")
    assert (tmp_path / "long.html").stat().st_size < MOST_BYTES
    page, rarest = open_page("long.html"), zhcount("count long.txt --split whitespace --all --format tsv").split()[-2]
    caption = page.inner_text("#terms > p >> nth=0")
    assert "To stay small" in caption and ("too many terms" not in caption) == is_whole
    assert ("occurs once" if is_whole else "is not among") in search(page, rarest)
    if is_whole:
        open_term(page, rarest)
        assert page.inner_text("#detail-first") == page.inner_text("#detail-last")
        assert "no room for this word's sample lines" in page.inner_text("#detail")


def test_overlong_tokens_and_titles_do_not_swell_the_page(zhcount, open_page, tmp_path):
    long = "x" * 1_500_000
    rows = [f"{long[:200_000]}{end},渡口 {long}{end}" for end in "ab"]
    (tmp_path / "long.csv").write_text("\n".join(["shop,text", *rows]), encoding="utf-8")
    zhcount("report long.csv --column text --by column:shop -o long.html --lang en")
    assert (tmp_path / "long.html").stat().st_size < 200_000
    page = open_page("long.html")
    assert len({term for term, _ in table(page)}) == len(table(page)) > 3
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_users_text_stays_text(zhcount, open_page, tmp_path, screen):
    name = '<img src=x>"&.tsv'
    rows = [f"<!--<script>\t{MARKUP} {MARKUP} =1+1 __proto__", f"{MARKUP}\t' {{}} {{}} a\x01b {MARKUP}"]
    (tmp_path / name).write_text("\n".join([f"shop\t{MARKUP[9:30]}", *rows]))
    zhcount("report --column 2 --by column:shop --split whitespace -o odd.html", name)
    page = open_page("odd.html", screen)
    assert page.inner_text("h1") == '<img src=x>"&' and table(page)[0] == (MARKUP, 3)
    assert {MARKUP, "'=1+1", "'"} <= set(download(page)[1]["term"])
    opened = page.locator("main [data-term]").evaluate_all(
        """all => all.map(it => {
            it.dispatchEvent(new MouseEvent("click", { bubbles: true }));
            return it.dataset.term === document.querySelector("#detail-term").textContent;
        })"""
    )
    assert len(opened) > 20 and all(opened)
    page.keyboard.press("Escape")
    page.locator("#terms tbody button").first.click()
    assert set(page.locator("#detail mark").all_inner_texts()) == {MARKUP}
    assert page.locator("img").count() == 0 and page.locator("script").count() == 2
