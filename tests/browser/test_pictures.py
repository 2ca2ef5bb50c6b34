"""The report's pictures, on a screen and on paper."""

import json
import re
import subprocess

import pytest
import texts
from PIL import Image
from reader import assert_no_overlap, count_in, counted, drag, open_term, place_in, point_at, reading, search
from screens import EVERY_LAYOUT

# For each line of the network: its people, and how much of it shows or runs through another's disc.
TIES = """svg => {
    const people = [...svg.querySelectorAll("[data-term]")];
    const discs = people.map(it => ["cx", "cy", "r"].map(name => +it.querySelector("circle").getAttribute(name)));
    const labels = people.map(it => it.querySelector("text")).map(text => {
        const { x, width } = text.getBBox(), baseline = +text.getAttribute("y"), size = +text.getAttribute("font-size");
        return point => point.x > x && point.x < x + width && point.y < baseline && point.y > baseline - size;
    });
    return [...svg.querySelectorAll("[data-tie]")].map(line => {
        const ends = line.dataset.tie.split(" ").slice(0, 2).map(Number), stroke = +line.getAttribute("stroke-width");
        let [shown, crossed] = [0, 0];
        for (let along = 0; along < line.getTotalLength(); along += 2) {
            const point = line.getPointAtLength(along);
            const disc = discs.findIndex(([x, y, r]) => Math.hypot(point.x - x, point.y - y) < r + stroke / 2);
            if (disc >= 0 && !ends.includes(disc)) crossed += 2;
            if (disc < 0 && !labels.some(covers => covers(point))) shown += 2;
        }
        return { people: ends.map(end => people[end].dataset.term), stroke, shown, crossed };
    });
}"""


def counts_of(ask, name):
    """Each term's count, by the section's title."""
    trend = ask("trend --all", name)
    titles = [section["title"] for section in trend["sections"]]
    return {row["term"]: dict(zip(titles, row["counts"], strict=True)) for row in trend["terms"]}


def notes(page, part):
    return page.locator(f"{part} text:visible").all_text_contents()


def test_pointing_at_a_person_gives_their_ties_with_numbers(report, ask):
    page, edges = report("novel"), ask("network --all", "novel")["edges"]
    ties = [(edge["target"], edge["weight"]) for edge in edges if edge["source"] == texts.LEAD]
    point_at(page, page.locator(f"#network [data-term={texts.LEAD}] circle:visible"))
    if page.screen.has_touch:
        assert counted(page, "#detail-companions") == ties[:8]
        page.tap("#detail form button")
    assert counted(page, "#network .readout") == ties[:8]
    numbers = {int(text) for text in page.locator("#network .weight").all_text_contents()}
    assert {weight for _, weight in ties[:3]} <= numbers <= {weight for _, weight in ties}
    opacity = "it => getComputedStyle(it).opacity * getComputedStyle(it).strokeOpacity"
    own, other = (page.locator(f"#network .has-lit .edge{it}").first.evaluate(opacity) for it in [".lit", ":not(.lit)"])
    assert own > 4 * other


@pytest.mark.parametrize("screen", EVERY_LAYOUT[:2] + EVERY_LAYOUT[6:7], ids=str)
def test_the_network_has_the_promised_ties_and_they_can_be_followed(report, ask):
    page, network = report("novel"), ask("network", "novel")
    ties = page.locator("#network svg:visible").evaluate(TIES)
    drawn = {frozenset(tie["people"]) for tie in ties}
    assert f"The {len(network['nodes'])} most mentioned" in page.inner_text("#network > p")
    for node in network["nodes"]:
        pairs = [frozenset([edge["source"], edge["target"]]) for edge in network["edges"]]
        assert set([pair for pair in pairs if node["term"] in pair][:3]) <= drawn
    assert [tie for tie in ties if tie["crossed"]] == []
    assert all(tie["shown"] >= 40 for tie in sorted(ties, key=lambda tie: -tie["stroke"])[:5])


@pytest.mark.parametrize("part", ["#heat-map", "#trends"])
def test_a_cell_gives_its_chapters_and_their_count(report, ask, part):
    page, counts = report("novel"), counts_of(ask, "novel")
    track = page.locator(f"{part} [data-track]:visible").nth(2)
    term, seen = track.get_attribute("data-track"), set()
    for across in [0.2, 0.55, 0.99]:
        point_at(page, track, across)
        text = reading(page, part)
        chapters = [int(number) for number in re.findall(r"第(\d+)章", text)]
        assert text.startswith(term) and abs(chapters[0] - across * texts.CHAPTERS) < 4
        assert count_in(text) == sum(list(counts[term].values())[chapters[0] : chapters[-1] + 1])
        # Chapters are added together only where the picture says so.
        assert (
            (len(chapters) > 1)
            == ("Each column joins up to 2 chapters." in notes(page, part))
            == (page.screen.width < 400)
        )
        seen.add(text)
    drag(page, place_in(track, 0.9), place_in(track, 0.2))
    assert reading(page, part) in seen and reading(page, part) != text and not page.is_visible("#detail")


def test_the_keyboard_reads_a_heat_map(report, ask):
    page, counts = report("novel"), counts_of(ask, "novel")
    for key in ["Home", "ArrowDown", "ArrowRight"]:
        page.locator("#heat-map figure").press(key)
    second = [term for term in counts if term in texts.PEOPLE][1]
    assert reading(page, "#heat-map").startswith(f"{second} · 第1章")
    page.keyboard.press("Enter")
    assert page.inner_text("#detail-term") == second


def test_sixty_shops_have_a_named_row_each(report, ask):
    page, counts = report("shops"), counts_of(ask, "shops")
    assert page.locator("#heat-map tbody th").all_inner_texts() == texts.SHOPS
    assert page.locator("#trends text.group:visible").all_text_contents() == texts.SHOPS
    cells = page.locator("#heat-map tbody td:nth-child(2)")
    assert cells.all_inner_texts() == [str(counts["质量"][shop]) for shop in texts.SHOPS]
    point_at(page, cells.nth(41))
    point_at(page, page.locator("#trends [data-track=质量]:visible"), 0.5, 30.5 / len(texts.SHOPS))
    for part, shop in [("#heat-map", texts.SHOPS[41]), ("#trends", texts.SHOPS[30])]:
        assert reading(page, part).startswith(f"质量 · {shop} {counts['质量'][shop]} times")
    assert page.locator("#trends .line").count() == 0


def test_too_many_groups_are_left_out_and_not_added_together(zhcount, open_page, tmp_path):
    rows = [f"店{number},{'物流，' * (number + 1)}" for number in range(700)]
    (tmp_path / "many.csv").write_text("\n".join(["shop,text", *rows]), encoding="utf-8")
    zhcount("report many.csv --column text --by column:shop -o many.html --lang en")
    page = open_page("many.html")
    assert "Only the 100 largest of 700 groups are shown." in page.inner_text("#heat-map > p")
    assert page.locator("#heat-map tbody tr").all_text_contents() == [f"店{n}{n + 1}" for n in range(600, 700)]
    point_at(page, page.locator("#heat-map tbody td").nth(50))
    assert reading(page, "#heat-map").startswith("物流 · 店650 651 times")


def test_months_show_their_gap_and_neither_undated_rows_nor_one_review_set_the_scale(report, ask):
    page, row = report("months"), ask("trend --all", "months")["terms"][0]
    for part in ["#heat-map", "#trends"]:
        track, readings = page.locator(f"{part} [data-track={row['term']}]:visible"), []
        for month in range(9):
            point_at(page, track, (month + 0.5) / 9)
            readings.append(reading(page, part).split(" · ")[1])
        assert [text[:7] for text in readings] == [f"2024-{month:02}" for month in range(1, 10)]
        assert [text[:7] for text in readings if "no rows" not in text] == [*texts.MONTHS, texts.LONELY_MONTH]
        assert {"no rows", "too little text to compare", "Rows without a date are not drawn."} <= set(notes(page, part))
        assert "(blank)" not in notes(page, part)
    assert "per 10,000 words counted" in notes(page, "#trends")
    assert max(row["rates"]) > 5000 and "2,000" in notes(page, "#trends")
    assert page.locator("#trends .line:visible").first.get_attribute("d").count("M") == 2


@pytest.mark.parametrize("screen", EVERY_LAYOUT, ids=str)
@pytest.mark.parametrize("name", ["novel", "shops", "months"])
def test_labels_are_legible_and_nothing_collides_or_overflows(report, name):
    page = report(name)
    for picture in page.locator("section:has(svg)").evaluate_all("all => all.map(it => it.id)"):
        for box in assert_no_overlap(page, f"#{picture} text", 8):
            assert box["size"] >= 10 and box["left"] >= 0 and box["right"] <= page.screen.width, box
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    page.locator("#cloud").scroll_into_view_if_needed()
    missed = page.locator("#cloud text:visible").evaluate_all(
        """all => all.filter(text => {
            text.scrollIntoView({ block: "center" });
            const { x, y, width, height } = text.getBoundingClientRect();
            return document.elementFromPoint(x + width / 2, y + height / 2).parentNode !== text.parentNode;
        }).map(text => text.textContent)"""
    )
    assert missed == []


def test_the_pass_without_noto_is_set_in_another_font(open_page, library):
    page = open_page(library / "novel.html", next(it for it in EVERY_LAYOUT if it.browser == "no-noto"))
    device = page.context.new_cdp_session(page)
    root = device.send("DOM.getDocument")["root"]["nodeId"]
    device.send("CSS.enable")
    word = device.send("DOM.querySelector", {"nodeId": root, "selector": "#cloud .for-phone text"})
    fonts = device.send("CSS.getPlatformFontsForNode", word)["fonts"]
    assert [font["familyName"] for font in fonts] == ["WenQuanYi Micro Hei"]


def test_a_full_cloud_fills_its_frame_in_either_scheme_and_language(zhcount, open_page):
    zhcount("report story.txt -o story.html --lang zh")
    for screen, scheme, words in [(EVERY_LAYOUT[0], "light", 150), (EVERY_LAYOUT[1], "dark", 70)]:
        page = open_page("story.html", screen, color_scheme=scheme)
        boxes, frame = assert_no_overlap(page, "#cloud text", words), page.locator("#cloud svg:visible").bounding_box()
        assert (
            sum((box["right"] - box["left"]) * box["size"] for box in boxes) > 0.45 * frame["width"] * frame["height"]
        )
        paper = page.evaluate("getComputedStyle(document.documentElement).backgroundColor")
        assert (paper == "rgb(255, 255, 255)") == (scheme == "light")
        open_term(page, "渡口")
        assert "首次出现" in page.inner_text("#detail") and not re.search("[a-z]{3}", page.inner_text("#detail"))


def test_the_profile_is_that_of_the_command(zhcount, open_page):
    zhcount("report story.txt -o story.html --lang en")
    [profile] = json.loads(zhcount("profile story.txt --learn-names --json"))["profiles"]
    shown = open_page("story.html").locator("#profile dl div").all_text_contents()
    assert f"sentences{profile['sentences']:,}" in shown and f"words that occur once{profile['hapax']:,}" in shown
    assert f"is dialogue{profile['dialogue']:.0%}" in shown and f"HSK 4{profile['hsk'][3]:.0%}" in shown


def test_crowded_pictures_have_no_collisions_either(zhcount, open_page, tmp_path):
    latin = " ".join(f"{word}{n % 40}" for n in range(200) for word in ["WWW", "gypsy", "ill"][: n % 4])
    (tmp_path / "latin.txt").write_text(latin)
    zhcount("count story.txt latin.txt --keep-case --chart cloud --top 500 -o cloud.svg")
    assert_no_overlap(open_page("cloud.svg"), "text", 500)
    zhcount("network story.txt latin.txt --nodes top --top 100 -o network.svg")
    assert_no_overlap(open_page("network.svg"), "text", 100)


@pytest.mark.parametrize("screen", EVERY_LAYOUT[:3], ids=str)
@pytest.mark.parametrize(("name", "query", "term"), [("novel", "沈", texts.LEAD), ("shops", "质", "质量")])
def test_paper_gets_the_report_though_a_word_is_open(report, tmp_path, name, query, term):
    page = report(name)
    search(page, query)
    page.locator(f"#terms tbody [data-term={term}]").click()
    page.pdf(path=tmp_path / "paper.pdf", print_background=False)
    text = " ".join(subprocess.check_output(["pdftotext", tmp_path / "paper.pdf", "-"], encoding="utf-8").split())
    assert "Word cloud" in text and "Keywords" in text and "Sample lines" not in text
    # In Firefox's PDFs, digits and quotation marks have no text.
    assert re.search(rf"(.) of \1 terms that contain . ?{query}", text) and "every counted term" not in text


@pytest.mark.parametrize(
    ("name", "part", "colour"),
    [
        ("novel", "#cast", (196, 78, 0)),
        ("novel", "#profile .levels", (10, 102, 163)),
        ("shops", "#heat-map", (10, 58, 104)),
    ],
)
def test_bars_and_cells_print_without_backgrounds(open_page, library, tmp_path, name, part, colour):
    page = open_page(library / f"{name}.html")
    page.evaluate("part => document.body.replaceChildren(document.querySelector(part))", part)
    page.pdf(path=tmp_path / "paper.pdf", print_background=False)
    subprocess.run(
        ["pdftoppm", "-png", "-singlefile", "-r", "72", tmp_path / "paper.pdf", tmp_path / "paper"], check=True
    )
    colours = {pixel: count for count, pixel in Image.open(tmp_path / "paper.png").convert("RGB").getcolors(1 << 24)}
    assert colours.get(colour, 0) > 200
