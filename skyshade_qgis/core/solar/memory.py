"""Remembering results for just as long as the sky that they are of is kept."""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, TypeVar, cast
from weakref import WeakKeyDictionary

MOST_REMEMBERED = 16  # results of one function for one sky

Function = TypeVar("Function", bound=Callable[..., Any])


def per_sky(function: Function) -> Function:
    """Caches a function whose first argument is a sky, or its sun steps."""
    by_sky: WeakKeyDictionary[Any, dict[Hashable, Any]] = WeakKeyDictionary()

    @wraps(function)
    def cached(sky: object, *arguments: Hashable) -> Any:
        results = by_sky.setdefault(sky, {})
        if (result := results.get(arguments)) is None:
            if len(results) >= MOST_REMEMBERED:
                results.clear()
            result = results[arguments] = function(sky, *arguments)
        return result

    return cast(Function, cached)
