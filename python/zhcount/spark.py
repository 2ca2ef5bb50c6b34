"""Counting a Spark DataFrame. Executors need zhcount and pyarrow installed."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING

import pyarrow as pa
import pyarrow.compute as pc
from pyspark.sql import Column, DataFrame
from pyspark.sql import functions as sql
from pyspark.sql.types import ArrayType, BinaryType, LongType, StringType, StructField, StructType

from ._counter import Counter

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from ._options import LineOptions

__all__ = ["count"]

# The text that a task gathers before it counts: more combines better, less needs less memory.
_GATHERED_BYTES = 32 << 20
# JSON would otherwise round times to the millisecond, and so merge groups.
_EXACT_TIMES = {"timestampFormat": "yyyy-MM-dd HH:mm:ss.SSSSSSXXX", "timestampNTZFormat": "yyyy-MM-dd HH:mm:ss.SSSSSS"}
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

    Unless `no_learn` or `learned` is given, the call itself reads the column once, to learn its names and new words.
    """
    if counter and options:
        raise TypeError("pass either a counter or options, not both")
    # Spark already runs a task per core.
    counter = (counter or Counter(**options))._for_splits(threads=options.get("threads") or 1)
    # Spark Connect has a Column class of its own.
    groups = list(by) if isinstance(by, Sequence) and not isinstance(by, str) else [by]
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
    # As bytes, text reaches the decoder as it was read, whether or not it is UTF-8.
    rows = chosen.toDF(*numbered, "text").withColumn("text", sql.col("text").cast("binary")).dropna(subset="text")
    if counter._core.learns():
        counter = _learn(counter, rows.select("text"))
    # Arrow groups only by flat values.
    nested = [field.name for field in fields if isinstance(field.dataType, StructType | ArrayType)]
    rows = rows.withColumns({f"{name}_json": sql.to_json(name, _EXACT_TIMES) for name in nested})
    flat = [f"{name}_json" if name in nested else name for name in numbered]
    return (
        rows.mapInArrow(partial(_count_partition, counter, numbered, flat), schema)
        .groupBy(*numbered, "term")
        .agg(sql.sum("count").alias("count"))
        .orderBy(*numbered, sql.desc("count"), "term")
        .toDF(*names, "term", "count")
    )


def _learn(counter: Counter, texts: DataFrame) -> Counter:
    """Draws the very sample that one machine would, and learns from it on the driver."""
    if texts.isStreaming:
        raise ValueError("a stream cannot be read ahead to learn from; pass learned= a saved list, or no_learn=True")
    samples = texts.mapInArrow(partial(_sample_partition, counter), "text binary")
    merged = samples.repartition(1).mapInArrow(partial(_sample_partition, _merger()), "text binary")
    return counter._taught(*counter._core.learn_from_sample(b"".join(row.text for row in merged.collect())))


def _merger() -> Counter:
    """Samples are UTF-8, whatever the text is."""
    return Counter()._for_splits(threads=1)


def _sample_partition(counter: Counter, batches: Iterable[pa.RecordBatch]) -> Iterator[pa.RecordBatch]:
    sample = b""
    for table in _gathered(batches):
        _, texts = _joined(table, [])
        sample = _merger()._core.sample(sample + counter._core.sample(texts[0]))
    yield pa.record_batch([pa.array([sample], pa.binary())], names=["text"])


def _count_partition(
    counter: Counter, keys: list[str], flat_keys: list[str], batches: Iterable[pa.RecordBatch]
) -> Iterator[pa.RecordBatch]:
    for table in _gathered(batches):
        first_rows, texts = _joined(table, flat_keys)
        yield from _as_rows(table.select(keys), first_rows, [counter._map(text) for text in texts])


def _gathered(batches: Iterable[pa.RecordBatch]) -> Iterator[pa.Table]:
    gathered, size = [], 0
    for batch in batches:
        gathered.append(batch)
        size += batch.nbytes
        if size >= _GATHERED_BYTES:
            yield pa.Table.from_batches(gathered)
            gathered, size = [], 0
    if any(len(batch) for batch in gathered):
        yield pa.Table.from_batches(gathered)


def _joined(table: pa.Table, keys: list[str]) -> tuple[pa.ChunkedArray, list[bytes]]:
    """Each group's first row, and its rows as the lines of one text, with no Python object per row."""
    # Arrow gathers lists only by a key, and there may be none.
    same = pa.repeat(True, len(table))
    table = table.select([*keys, "text"]).append_column("all", same).append_column("row", pc.indices_nonzero(same))
    groups = table.group_by([*keys, "all"], use_threads=False).aggregate([("text", "list"), ("row", "min")])
    texts = pc.binary_join(groups["text_list"], pa.scalar(b"\n", table["text"].type)).to_pylist()
    _refuse_misread(texts)
    return groups["row_min"], texts


def _as_rows(keys: pa.Table, first_rows: pa.ChunkedArray, counted: list[bytes]) -> list[pa.RecordBatch]:
    """Each group's `term<TAB>count` lines as rows beside its keys, with no Python object per term."""
    lines = pc.split_pattern(pa.array(counted, pa.binary()), "\n")
    # Each group's output ends with a line end, which leaves an empty last item.
    is_line = pc.not_equal(lines.flatten(), b"")
    fields = pc.split_pattern(lines.flatten().filter(is_line).cast(pa.string()), "\t")
    result = keys.take(first_rows.take(pc.list_parent_indices(lines).filter(is_line))).columns
    result += [pc.list_element(fields, 0), pc.list_element(fields, 1).cast(pa.int64())]
    return list(pa.table(result, names=[*keys.column_names, "term", "count"]).to_batches())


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
