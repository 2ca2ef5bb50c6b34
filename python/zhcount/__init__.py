"""Chinese word-frequency analytics.

>>> import zhcount
>>> zhcount.count(zhcount.texts("玄德曰：刘备在此。"), alias={"刘备": "玄德"}, top=1).to_dict()
{'刘备': 2}

Each function takes the options of the `Counter` method of its name, and those of `Counter` itself.
"""

from . import _counter, pictures, results, rows
from ._counter import *  # noqa: F403
from ._native import VERSION as __version__
from ._options import CounterOptions, CountOptions, RowOptions
from ._sources import Source, files, texts

__all__ = [
    "CountOptions",
    "CounterOptions",
    "RowOptions",
    "Source",
    "__version__",
    "files",
    "pictures",
    "results",
    "rows",
    "texts",
]
__all__ += _counter.__all__
