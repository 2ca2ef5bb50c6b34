"""A method of `Counter` as a function that makes a counter for each call."""

import inspect
from collections.abc import Callable
from typing import Any, Protocol, TypeVar

from ._options import CounterOptions
from ._sources import Source

_Result = TypeVar("_Result", covariant=True)


class _Function(Protocol[_Result]):
    def __call__(self, source: Source, *arguments: Any, **options: Any) -> _Result: ...


def function_of(counter: Callable[..., object], method: Callable[..., _Result]) -> _Function[_Result]:
    def function(source: Source, *arguments: Any, **options: Any) -> _Result:
        settings = {name: options.pop(name) for name in CounterOptions.__annotations__ if name in options}
        return method(counter(**settings), source, *arguments, **options)

    function.__name__ = function.__qualname__ = method.__name__
    function.__doc__ = f"{method.__doc__}\n\nIt also takes the lists and settings of `Counter`."
    vars(function)["__signature__"] = inspect.signature(method.__get__(counter))
    return function
