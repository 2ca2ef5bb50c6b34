"""Every analysis gives the command's result, and converts."""

import collections
import dataclasses
import json
import pickle

import numpy
import pytest

import zhcount

pytestmark = pytest.mark.filterwarnings("ignore::zhcount.Notice")

CALLS = [
    ("count", {}),
    ("count", {"top": 7, "min_len": 2, "pos": "n,v", "sort": "term", "stop_common": True, "learn_names": True}),
    ("count", {"by": "chapter", "top": 2}),
    ("count", {"no_learn": True, "join_negation": True, "anywhere": True}),
    ("count", {"show": "pinyin,hsk,range,example", "known_hsk": 3, "unknown": True, "top": 9}),
    ("profile", {"by": 3}),
    ("names", {}),
    ("discover", {}),
    ("kwic", {"term": "先生", "width": 5, "sort": "right"}),
    ("kwic", {"pattern": "一.子", "top": 4}),
    ("trend", {"top": 5}),
    ("trend", {"term": "先生", "by": 4, "rates": True}),
    ("trend", {"only_listed": True}),
    ("matrix", {"top": 6}),
    ("matrix", {"term": "先生", "by": 3}),
    ("ngrams", {"min_count": 2}),
    ("collocates", {"term": "先生", "window": 3, "rank_by": "mi"}),
    ("network", {"top": 8, "per": "sentence"}),
    ("keywords", {}),
    ("keywords", {"by": "chapter", "top": 3, "rank_by": "tf_idf"}),
    ("compare", {"top": 5}),
    ("compare", {"sections": "1-4", "against_sections": "7-"}),
]


@pytest.mark.parametrize(("name", "options"), CALLS)
def test_an_analysis_equals_the_command(name, options, story, lists, command, tmp_path):
    # Without the extension list, there are words left to discover.
    options = options | ({} if name == "discover" else lists)
    if name == "compare" and "sections" not in options:
        options["against"] = tmp_path / "other.txt"
        options["against"].write_text("今天的天气很好，先生出门去了。", encoding="utf-8")
    result = getattr(zhcount, name)(story, **options)
    expected = json.loads(command(name, story, json=True, **options))
    assert json.loads(result.to_json()) == expected

    rows = next(expected[key] for key in ("terms", "hits", "rows", "profiles", "edges") if key in expected)
    assert rows
    for row, fields in zip(result, rows, strict=True):
        assert fields.items() <= dataclasses.asdict(row).items()
    for part in {"totals", "against_totals", "learned", "coverage"} & {part for part in expected if expected[part]}:
        assert dataclasses.asdict(getattr(result, part)) == expected[part]
    for part in {"sources", "sections", "nodes"} & expected.keys():
        for item, fields in zip(getattr(result, part), expected[part], strict=True):
            assert fields.items() <= dataclasses.asdict(item).items()
    for part in {"settings", "count", "node_count", "matches"} & expected.keys():
        assert getattr(result, part) == expected[part]

    header = command(name, story, format="csv", **options).splitlines()[0]
    assert ",".join(result.to_pandas().columns) == ",".join(result.to_polars().columns) == header
    assert len(result.to_pandas()) == len(result.to_polars()) == len(rows)
    assert result._repr_html_().count("<tr>") == min(len(rows), 20) + 1
    assert repr(result).splitlines()[0].split() == command(name, story, **options).splitlines()[0].split()


def test_a_ranking_is_a_sequence_and_converts():
    ranking = zhcount.count(zhcount.texts("b a b c b a"), top=numpy.int64(2))
    assert list(ranking.to_dict().items()) == [("b", 3), ("a", 2)]
    assert ranking.to_counter() + collections.Counter("a") == {"b": 3, "a": 3}
    assert ranking[-1] == ranking[1:][0] == zhcount.rows.TermCount(rank=2, term="a", count=2, share=1 / 3)
    assert ranking.totals == zhcount.rows.Totals(tokens=6, distinct=3)
    assert "a" in ranking and "c" not in ranking
    with pytest.raises(IndexError):
        ranking[2]
    with pytest.raises(TypeError, match="to_counter"):
        pickle.dumps(ranking)


def test_an_empty_result_still_converts_and_shows():
    ranking = zhcount.count(zhcount.texts([]))
    assert list(ranking.to_pandas().columns) == ["rank", "term", "count", "share"]
    assert ranking.to_dict() == {}
    assert repr(ranking).endswith("rows: 0")


def test_keywords_per_section_have_no_one_count(story):
    with pytest.raises(ValueError, match="each section"):
        zhcount.keywords(story, by="chapter").to_dict()


def test_cut_gives_a_list_per_text():
    tokens = zhcount.cut(zhcount.texts(["我在 New York。\n你好", None, "曹操曰"]), ext=["New York", "曹操"])
    assert tokens == [["我", "在", "New York", "。", "你好"], [], ["曹操", "曰"]]


def test_terms_stay_text_when_shown():
    ranking = zhcount.count(zhcount.texts("<img/src=x> \x1b[2J"), split="whitespace")
    assert "&lt;img/src=x&gt;" in ranking._repr_html_() and "<img" not in ranking._repr_html_()
    assert "\x1b" not in repr(ranking)


@pytest.mark.parametrize(
    ("name", "file"),
    [("count", "a.csv"), ("count", "a.json"), ("count", "a.tsv.gz"), ("network", "a.graphml"), ("report", "a.html")]
    + [(name, "a.svg") for name in ("count", "names", "trend", "network")],
)
def test_save_writes_the_commands_file(name, file, story, command, tmp_path):
    getattr(zhcount, name)(story, top=9).save(tmp_path / file)
    command(name, story, top=9, output=tmp_path / f"command-{file}")
    assert (tmp_path / file).read_bytes() == (tmp_path / f"command-{file}").read_bytes()


def test_charts_and_the_report_show_in_a_notebook(story, command, tmp_path):
    command(story, chart="cloud", output=tmp_path / "cloud.svg")
    cloud = zhcount.count(story).chart("cloud")
    assert cloud._repr_svg_() == (tmp_path / "cloud.svg").read_text(encoding="utf-8")
    assert cloud._repr_html_().startswith("<img ")
    assert zhcount.count(story, sort="term").chart(top=3).svg.count("data-term=") == 3
    assert zhcount.report(story)._repr_html_().count("<") == 2
    with pytest.raises(ValueError, match="no chart"):
        zhcount.kwic(story, "先生").save(tmp_path / "hits.svg")


def test_save_keeps_what_the_run_read(tmp_path):
    text, words = tmp_path / "text.txt", tmp_path / "words.txt"
    for file in (text, words):
        file.write_text("曹操", encoding="utf-8")
    for file in (text, words):
        with pytest.raises(ValueError, match="is read by this run"):
            zhcount.count(text, ext=words).save(file)
        assert file.read_text(encoding="utf-8") == "曹操"


def test_places_and_suggested_merges():
    assert zhcount.names(zhcount.texts("他从北京去了莫斯科。"), kind="place").to_dict() == {"北京": 1, "莫斯科": 1}
    scene = "{0}笑道：“你来了。”孙明远看着{0}，没有说话。\n{0}问孙明远：“去哪里？”\n孙明远对{0}说：“回家。”\n"
    text = scene.format("周建国") * 3 + "大家都说周老先生回来了，周建国这些年不容易。\n" + scene.format("周老先生") * 3
    [suggestion] = zhcount.names(zhcount.texts(text)).suggestions
    assert {suggestion.form, suggestion.name} == {"周建国", "周老先生"} and suggestion.line in text
    with pytest.raises(ValueError, match="organization"):
        zhcount.names(zhcount.texts(text), kind="firm")


def test_a_saved_cast_gives_the_same_counts(story, tmp_path):
    cast = zhcount.names(story)
    cast.save_list(tmp_path / "cast.txt")
    assert len(cast) > 3
    assert zhcount.count(story, alias=tmp_path / "cast.txt", only_listed=True).to_dict() == cast.to_dict()
