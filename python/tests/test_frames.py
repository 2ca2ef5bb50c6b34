"""A frame is a source like a table file."""

import datetime

import pandas
import polars
import pytest

import zhcount

pytestmark = pytest.mark.filterwarnings("ignore::zhcount.Notice")

REVIEWS = {
    "备注": [None, "好", "好", "好"],
    "评论": ["物流，包装\n物流", None, '"味道"', "物流"],
    "评分": [1.0, 2.0, 10.0, None],
    "店": ["东", "东", "西", None],
    "时间": [datetime.datetime(2024, month, 1) for month in (1, 1, 2, 2)],
}


@pytest.fixture(params=[pandas.DataFrame, polars.DataFrame])
def frame(request):
    return request.param(REVIEWS)


def rows(result):
    return [(row.section, row.term, row.count) for row in result]


def test_a_frame_is_grouped_and_filtered_as_its_file_is(frame, tmp_path):
    pandas.DataFrame(REVIEWS).to_csv(tmp_path / "a.csv", index=False)
    for options in [{"by": "column:店"}, {"by": "month:时间"}, {"by": "column:店", "where": "评分<=2"}]:
        expected = rows(zhcount.count(tmp_path / "a.csv", column="评论", **options))
        assert rows(zhcount.count(frame, column="评论", **options)) == expected != []
    assert zhcount.matrix(frame, column="评论", by="column:评分").sections == ["1", "2", "10", "(blank)"]


def test_a_column_is_chosen_by_name_or_number(frame):
    expected = {"物流": 3, "包装": 1, "味道": 1}
    assert (
        zhcount.count(frame, column=2, encoding="gbk").to_dict() == zhcount.count(frame[["评论"]]).to_dict() == expected
    )
    assert zhcount.count(frame[:0], column="评论").to_dict() == {}
    for options in {}, {"column": "正文"}:
        with pytest.raises(ValueError, match="评论"):
            zhcount.count(frame, **options)


def test_cut_gives_a_list_for_each_row(frame):
    assert zhcount.cut(frame, column="评论", terms=True) == [["物流", "包装", "物流"], [], ["味道"], ["物流"]]


def test_a_pandas_index_and_periods_can_group():
    frame = pandas.DataFrame(REVIEWS).assign(季度=lambda it: it["时间"].dt.to_period("Q")).set_index("时间")
    assert zhcount.matrix(frame, column="评论", by="month:时间").sections == ["2024-01", "2024-02"]
    assert zhcount.matrix(frame, column="评论", by="column:季度").sections == ["2024Q1"]
