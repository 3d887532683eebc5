"""Working through points sky by sky, for a sky costs as much to make as a hundred points."""

from collections import deque
from collections.abc import Callable, Container, Iterable, Iterator
from functools import lru_cache, partial
from itertools import chain
from typing import TypeVar

from skyshade_qgis.core.place import Place
from skyshade_qgis.core.runtime.progress import Progress
from skyshade_qgis.core.runtime.threads import in_batches
from skyshade_qgis.core.solar.skies import SKIES_KEPT, cell_of
from skyshade_qgis.core.weather.services import nasa_cell

Item = TypeVar("Item")
Result = TypeVar("Result")
Cell = tuple[float, ...]
SORTED_AT_ONCE = 50_000  # points, which wait in memory with their domes


def sky_by_sky(
    work: Callable[[Iterable[Item]], Iterable[Result]],
    items: Iterable[Item],
    place_of: Callable[[Item], Place | None],
    progress: Progress,
) -> Iterator[Result]:
    """The same as `work(items)`, which gives a result for each item, in order.

    Items flow straight through while all their skies can be kept. The rest are sorted first.
    """
    remaining = iter(items)
    overflow: list[Item] = []
    kept: set[Cell] = set()

    def while_skies_are_kept() -> Iterator[Item]:
        for item in remaining:
            if (cell := _cell(place_of(item))) not in kept and len(kept) == SKIES_KEPT:
                overflow.append(item)
                return
            kept.add(cell)
            yield item

    def with_progress(count: int, some: Iterable[Item]) -> Iterator[Result]:
        return progress.over(work(some), count)

    yield from work(while_skies_are_kept())
    for batch in in_batches(chain(overflow, remaining), SORTED_AT_ONCE):
        yield from sorted_by_sky(
            partial(with_progress, len(batch)), batch, place_of, len(batch), kept
        )


def sorted_by_sky(
    work: Callable[[Iterable[Item]], Iterable[Result]],
    items: Iterable[Item],
    place_of: Callable[[Item], Place | None],
    at_once: int,
    first: Container[Cell] = (),
) -> Iterator[Result]:
    """The work gets the items sorted, so many at once, and its results come in the items' order.

    The cells whose skies are at hand go `first`, before other skies take their room.
    """
    in_hand: deque[int] = deque()

    def rank(numbered: tuple[int, Item]) -> tuple[bool, Cell]:
        cell = _cell(place_of(numbered[1]))
        return cell not in first, cell

    def in_sky_order() -> Iterator[Item]:
        for some in in_batches(enumerate(items), at_once):
            for number, item in sorted(some, key=rank):
                in_hand.append(number)
                yield item

    early: dict[int, Result] = {}
    due = 0
    for result in work(in_sky_order()):
        early[in_hand.popleft()] = result
        while due in early:
            yield early.pop(due)
            due += 1


def _cell(place: Place | None) -> Cell:
    return _with_nasa_cell(cell_of(place)) if place and place.is_on_earth else ()


@lru_cache(SKIES_KEPT)
def _with_nasa_cell(cell: Place) -> Cell:
    return (*nasa_cell(cell), *cell)
