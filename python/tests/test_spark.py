"""Real Spark, with two executors in processes of their own."""

import datetime
import os
import sys

import pytest
from pyspark.sql import SparkSession
from pyspark.sql import functions as sql

import zhcount
from zhcount.spark import count


@pytest.fixture(scope="module")
def spark():
    os.environ |= {"SPARK_LOCAL_IP": "127.0.0.1", "PYSPARK_PYTHON": sys.executable}
    settings = {
        "spark.ui.enabled": "false",
        "spark.sql.shuffle.partitions": "4",
        "spark.sql.files.maxPartitionBytes": "8000",
        "spark.sql.execution.arrow.maxRecordsPerBatch": "20",
        "spark.sql.legacy.javaCharsets": "true",
        "spark.task.maxFailures": "1",
    }
    with SparkSession.builder.master("local-cluster[2,1,1024]").config(map=settings).getOrCreate() as session:
        yield session


def rows(frame):
    return [tuple(row) for row in frame.collect()]


def test_several_splits_give_the_commands_ranking(spark, story, lists, ranking):
    lines = spark.read.text(str(story))
    assert lines.rdd.getNumPartitions() >= 3
    counted = count(lines, "value", **lists)
    assert counted.dtypes == [("term", "string"), ("count", "bigint")]
    assert rows(counted) == ranking(story, **lists)


def test_groups_are_counted_apart_and_the_lists_travel(spark, tmp_path):
    (tmp_path / "aliases.txt").write_text("New York\tNYC", encoding="utf-8")
    counter = zhcount.Counter(alias=tmp_path / "aliases.txt")
    (tmp_path / "aliases.txt").unlink()
    data = [("东", 1, "质量 NYC"), ("东", 1, "质量\n物流"), ("西", 1, None), ("西", 2, "。"), (None, 2, "物流")] * 3
    frame = spark.createDataFrame(data, ["店.铺", "month", "text"]).repartition(4)
    counted = count(frame, "text", by=["`店.铺`", sql.col("month")], counter=counter)
    assert counted.columns == ["店.铺", "month", "term", "count"]
    expected = [(None, 2, "物流", 3), ("东", 1, "质量", 6), ("东", 1, "New York", 3), ("东", 1, "物流", 3)]
    assert rows(counted) == expected


def test_the_cluster_learns_what_one_machine_does(spark, story, ranking, command, tmp_path):
    lines = spark.read.text(str(story))
    assert rows(count(lines, "value", save_learned=tmp_path / "ours")) == ranking(story, save_learned=tmp_path / "its")
    assert (tmp_path / "ours").read_bytes() == (tmp_path / "its").read_bytes()
    assert rows(count(lines, "value", no_learn=True)) == ranking(story, no_learn=True) != ranking(story)


def test_a_window_or_an_array_can_be_a_group(spark):
    days = [datetime.datetime(2024, 1, day, 12) for day in (1, 1, 9)]
    frame = spark.createDataFrame(
        list(zip(days, [["a"], ["a"], None], ["物流"] * 3, strict=True)), ["at", "tags", "text"]
    )
    assert [row["count"] for row in count(frame, "text", by=sql.window("at", "1 day")).collect()] == [2, 1]
    assert rows(count(frame, "text", by="tags")) == [(None, "物流", 1), (["a"], "物流", 2)]


def test_a_short_group_obeys_the_named_encoding(spark):
    frame = spark.createDataFrame([(1, bytearray("学校".encode("gbk")))], "shop int, text binary")
    assert rows(count(frame, "text", by="shop", encoding="gbk")) == [(1, "学校", 1)]


def test_nothing_to_count_gives_no_rows(spark):
    assert rows(count(spark.createDataFrame([(None,), ("",), ("。",)], "text string"), "text")) == []


def test_gbk_has_a_recipe_and_otherwise_fails(spark, tmp_path):
    file = tmp_path / "gbk.txt"
    file.write_bytes("今天天气很好\n质量很好\n".encode("gbk"))
    expected = list(zhcount.count(file).to_dict().items())
    assert rows(count(spark.read.text(str(file)), "value", encoding="gbk")) == expected
    assert rows(count(spark.read.option("encoding", "gbk").csv(str(file)), "_c0")) == expected
    with pytest.raises(Exception, match="not valid UTF-8"):
        count(spark.read.text(str(file)), "value").collect()
    with pytest.raises(Exception, match="name its encoding when reading"):
        count(spark.read.csv(str(file)), "_c0").collect()


def test_wrong_calls_fail_on_the_driver(spark):
    frame = spark.createDataFrame([("好", 1)], "text string, count int")
    with pytest.raises(ValueError, match="learn_names= needs the whole text"):
        count(frame, "text", learn_names=True)
    with pytest.raises(ValueError, match="whole files"):
        count(frame, "text", wrap="join")
    with pytest.raises(ValueError, match="rename"):
        count(frame, "text", by="count")
    with pytest.raises(TypeError, match="string column"):
        count(frame, "count")
    with pytest.raises(FileNotFoundError):
        count(frame, "text", ext="missing.dic")
