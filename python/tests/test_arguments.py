"""Sources, lists and options, right and wrong."""

import errno
import io
from pathlib import Path

import numpy
import pandas
import polars
import pyarrow
import pytest

import zhcount
from zhcount import count, files, texts


@pytest.mark.parametrize(
    "container",
    [
        list,
        iter,
        pandas.Series,
        lambda items: pandas.Series(items, dtype="string"),
        lambda items: pandas.Series([*items, float("nan"), pandas.NA, pandas.NaT], dtype=object),
        lambda items: numpy.array(items, dtype=object),
        polars.Series,
        lambda items: pyarrow.chunked_array([items]),
        lambda items: io.StringIO("\n".join(filter(None, items))),
    ],
)
def test_any_iterable_gives_the_commands_counts(container, story, lines, lists, ranking):
    counted = count(texts(container([None, *lines, None])), quiet=True, **lists)
    assert list(counted.to_dict().items()) == ranking(story, **lists)


def test_many_texts_give_the_same_with_any_threads(story, lines, lists, ranking):
    expected = {term: times * 60 for term, times in ranking(story, **lists)}
    for threads in (1, 4):
        assert count(texts(iter(lines * 60)), threads=threads, quiet=True, **lists).to_dict() == expected


def test_a_generator_serves_an_analysis_of_several_passes(story, lines):
    assert zhcount.names(texts(iter(lines))).to_dict() == zhcount.names(story).to_dict()


def test_missing_values_keep_their_rows_and_numbers_are_text():
    cells = [None, float("nan"), "好评", 666, 666.0, "坏\ud800了"]
    assert [hit.line for hit in zhcount.kwic(texts(cells), "好评")] == [3]
    assert count(texts(cells)).to_dict() == {"666": 2, "好评": 1, "坏": 1, "了": 1}


def test_paths_and_texts_are_never_mistaken(story):
    for ambiguous in (str(story), [str(story)], "天下大势"):
        with pytest.raises(TypeError, match=r"zhcount\.files.*zhcount\.texts"):
            count(ambiguous)
    assert count(texts(str(story)), split="tab").to_dict() == {str(story): 1}
    assert count(files(str(story), [story])).totals.tokens == 2 * count(story).totals.tokens
    for wrong in ([story], [b"bytes"], [["nested"]], pandas.DataFrame({"comment": ["好"]}), {"a": "好"}):
        with pytest.raises(TypeError):
            count(texts(wrong))
    with pytest.raises(ValueError, match="no paths"):
        files(story.parent.glob("*.nothing"))


def test_files_are_read_as_the_command_reads_them(tmp_path):
    table = tmp_path / "评论.csv"
    table.write_bytes("店铺,评论\n东门店,质量很好\n西门店,质量一般\n".encode("gbk"))
    counted = count(table, column="评论", top=1)
    assert (counted.to_dict(), counted.sources[0].encoding) == ({"质量": 2}, "GBK")


def test_lists_are_paths_or_collections(tmp_path):
    source = texts("玄德曰：孔明在此，皇叔勿忧。")
    for name, text in {"ext": "孔明", "stop": "曰\n在\n此", "alias": "刘备 玄德 皇叔"}.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    expected = count(source, ext=str(tmp_path / "ext"), stop=[tmp_path / "stop"], alias=files(tmp_path / "alias"))
    assert expected[0].forms == {"玄德": 1, "皇叔": 1}
    given = count(source, ext={"孔明"}, stop=pandas.Series(["曰", None, "在", "此"]), alias={"刘备": ("玄德", "皇叔")})
    assert list(given) == list(expected)
    assert count(source, ext={"孔明": "hero"}, pos="hero").to_dict() == {"孔明": 1}
    with pytest.raises(ValueError, match=r"zhcount\.files"):
        count(source, ext=["first.dic", "second.dic"])


def test_an_ik_configuration_names_the_lists(story, lists):
    configured = count(story, ik_config=lists["ext"].with_name("IKAnalyzer.cfg.xml"), quiet=True)
    assert configured.to_dict() == count(story, ext=lists["ext"], stop=lists["stop"], quiet=True).to_dict()


def test_a_notice_is_a_warning_at_the_callers_line():
    with pytest.warns(zhcount.Notice, match="matched nothing: 曹操") as caught:
        counted = count(texts("你好"), ext=["曹操"])
    assert (caught[0].filename, counted.notices) == (__file__, [str(caught[0].message)])


def test_a_missing_file_is_file_not_found():
    for call in (lambda: count(Path("missing.txt")), lambda: zhcount.Counter(stop="missing.txt")):
        with pytest.raises(FileNotFoundError) as caught:
            call()
        assert (caught.value.errno, caught.value.filename) == (errno.ENOENT, "missing.txt")


@pytest.mark.parametrize(
    ("options", "error", "cause"),
    [
        ({"split": "sentences"}, ValueError, "whitespace"),
        ({"top": -1}, ValueError, "-1"),
        ({"threads": -1}, ValueError, "threads"),
        ({"encoding": "nonsense"}, ValueError, "nonsense"),
        ({"alias": {"甲": "丙", "乙": "丙"}}, ValueError, "already a form of 甲"),
        ({"alias": [["甲", "丙"]]}, TypeError, "mapping"),
        ({"ext": ["云计算\t5\n"]}, ValueError, "by its path"),
        ({"stopwords": []}, TypeError, "stopwords"),
    ],
)
def test_a_wrong_option_is_a_usual_exception(options, error, cause, story):
    with pytest.raises(error, match=cause):
        count(story, **options)


def test_an_iterators_own_exception_comes_through():
    def failing():
        yield "你好"
        raise LookupError("mine")

    with pytest.raises(LookupError, match="mine"):
        count(texts(failing()))
