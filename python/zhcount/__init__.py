"""Chinese word-frequency analytics.

>>> import zhcount
>>> zhcount.count(zhcount.texts("玄德曰：刘备在此。"), alias={"刘备": "玄德"}, top=1).to_dict()
{'刘备': 2}

Each function takes the options of the `Counter` method of its name, and those of `Counter` itself.
"""

import inspect
from collections.abc import Callable
from typing import Any, Protocol, TypeVar

from . import pictures, results, rows
from ._counter import Counter, Notice
from ._native import VERSION as __version__
from ._options import CounterOptions, RowOptions
from ._sources import Source, files, texts

__all__ = [
    "Counter",
    "CounterOptions",
    "Notice",
    "RowOptions",
    "Source",
    "__version__",
    "collocates",
    "compare",
    "count",
    "cut",
    "discover",
    "files",
    "keywords",
    "kwic",
    "names",
    "network",
    "ngrams",
    "pictures",
    "report",
    "results",
    "rows",
    "texts",
    "trend",
]

_Result = TypeVar("_Result", covariant=True)


class _Function(Protocol[_Result]):
    def __call__(self, source: Source, *arguments: Any, **options: Any) -> _Result: ...


def _with_a_new_counter(method: Callable[..., _Result]) -> _Function[_Result]:
    def function(source: Source, *arguments: Any, **options: Any) -> _Result:
        settings = {name: options.pop(name) for name in CounterOptions.__annotations__ if name in options}
        return method(Counter(**settings), source, *arguments, **options)

    function.__name__ = function.__qualname__ = method.__name__
    function.__doc__ = f"{method.__doc__}\n\nIt also takes the lists and settings of `Counter`."
    vars(function)["__signature__"] = inspect.signature(method.__get__(Counter))
    return function


count = _with_a_new_counter(Counter.count)
cut = _with_a_new_counter(Counter.cut)
names = _with_a_new_counter(Counter.names)
discover = _with_a_new_counter(Counter.discover)
kwic = _with_a_new_counter(Counter.kwic)
trend = _with_a_new_counter(Counter.trend)
ngrams = _with_a_new_counter(Counter.ngrams)
collocates = _with_a_new_counter(Counter.collocates)
network = _with_a_new_counter(Counter.network)
keywords = _with_a_new_counter(Counter.keywords)
compare = _with_a_new_counter(Counter.compare)
report = _with_a_new_counter(Counter.report)
