"""Counting a Spark DataFrame. Executors need zhcount and pyarrow installed."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING

import pyarrow as pa
import pyarrow.compute as pc
from pyspark.sql import Column, DataFrame
from pyspark.sql import functions as sql
from pyspark.sql.types import BinaryType, LongType, StringType, StructField, StructType

from ._counter import Counter

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from ._options import LineOptions

__all__ = ["count"]

# The text that a task gathers before it counts: more combines better, less needs less memory.
_GATHERED_BYTES = 32 << 20
_REPLACEMENT = "\N{REPLACEMENT CHARACTER}".encode()


def count(
    frame: DataFrame,
    column: str | Column,
    *,
    by: str | Column | Sequence[str | Column] = (),
    counter: Counter | None = None,
    **options: Unpack[LineOptions],
) -> DataFrame:
    """Counts the terms of a text column, per group if `by` names grouping columns.

    Returns the grouping columns, `term` and `count`, with each group's terms in ranking order. Lists and settings
    come from `counter`, or from options as for `zhcount.Counter`. List files are read on the driver.
    """
    if counter and options:
        raise TypeError("pass either a counter or options, not both")
    # Spark already runs a task per core.
    counter = (counter or Counter(**options))._for_splits(threads=options.get("threads") or 1)
    groups = [by] if isinstance(by, str | Column) else list(by)
    chosen = frame.select(*groups, column)
    *keys, text = chosen.schema.fields
    if not isinstance(text.dataType, StringType | BinaryType):
        raise TypeError(f"{text.name} holds {text.dataType.simpleString()}; count a string column")
    names = [key.name for key in keys]
    if {"term", "count"} & {name.lower() for name in names}:
        raise ValueError("the result has columns named term and count; rename the grouping column")

    # Numbered, so that no name of the user's needs quoting or meets one of ours.
    numbered = [f"key{index}" for index in range(len(keys))]
    fields = [StructField(name, key.dataType) for name, key in zip(numbered, keys, strict=True)]
    schema = StructType([*fields, StructField("term", StringType()), StructField("count", LongType())])
    return (
        chosen.toDF(*numbered, "text")
        .where(sql.col("text").isNotNull())
        # As bytes, text reaches the decoder as it was read, whether or not it is UTF-8.
        .withColumn("text", sql.col("text").cast("binary"))
        .mapInArrow(partial(_count_partition, counter), schema)
        .groupBy(*numbered, "term")
        .agg(sql.sum("count").alias("count"))
        .orderBy(*numbered, sql.desc("count"), "term")
        .toDF(*names, "term", "count")
    )


def _count_partition(counter: Counter, batches: Iterable[pa.RecordBatch]) -> Iterator[pa.RecordBatch]:
    gathered, size = [], 0
    for batch in batches:
        gathered.append(batch)
        size += batch.nbytes
        if size >= _GATHERED_BYTES:
            yield from _count_table(counter, pa.Table.from_batches(gathered))
            gathered, size = [], 0
    if gathered:
        yield from _count_table(counter, pa.Table.from_batches(gathered))


def _count_table(counter: Counter, table: pa.Table) -> list[pa.RecordBatch]:
    """Counts each group's rows as the lines of one text, with no Python object per row or per term."""
    keys = table.column_names[:-1]
    # Arrow gathers lists only by a key, and there may be none.
    table = table.append_column("all", pa.repeat(True, len(table)))
    groups = table.group_by([*keys, "all"], use_threads=False).aggregate([("text", "list")])
    newline = pa.scalar(b"\n", table["text"].type)
    group_texts = pc.binary_join(groups["text_list"], newline).to_pylist()
    _refuse_misread(group_texts)
    counted = [counter._map(text) for text in group_texts]

    lines = pc.split_pattern(pa.array(counted, pa.binary()), "\n")
    # Each group's output ends with a line end, which leaves an empty last item.
    is_line = pc.not_equal(lines.flatten(), b"")
    fields = pc.split_pattern(lines.flatten().filter(is_line).cast(pa.string()), "\t")
    result = groups.select(keys).take(pc.list_parent_indices(lines).filter(is_line)).columns
    result += [pc.list_element(fields, 0), pc.list_element(fields, 1).cast(pa.int64())]
    return list(pa.table(result, names=[*keys, "term", "count"]).to_batches())


def _refuse_misread(texts: list[bytes]) -> None:
    """Spark's CSV and JSON readers replace what is not UTF-8, so the decoder would see valid text."""
    replaced = sum(text.count(_REPLACEMENT) for text in texts)
    if replaced < 3:
        return
    non_ascii = sum(len(text.translate(None, bytes(range(128)))) for text in texts)
    if replaced * len(_REPLACEMENT) * 3 > non_ascii:
        raise ValueError(
            "Spark read this text as UTF-8, which it is not, and lost most of its characters; "
            'name its encoding when reading, as in spark.read.option("encoding", "gbk").csv(...), '
            "for which Spark 4 needs spark.sql.legacy.javaCharsets=true"
        )
