"""Working through points sky by sky, for a sky costs as much to make as a hundred points."""

from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain
from typing import TypeVar

from skyshade_qgis.core.place import Place
from skyshade_qgis.core.runtime.progress import UNHEARD, Progress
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

    yield from work(while_skies_are_kept())
    for batch in in_batches(chain(overflow, remaining), SORTED_AT_ONCE):
        yield from sorted_by_sky(work, batch, place_of, progress, kept)


def sorted_by_sky(
    work: Callable[[Iterable[Item]], Iterable[Result]],
    items: Sequence[Item],
    place_of: Callable[[Item], Place | None],
    progress: Progress = UNHEARD,
    first: Container[Cell] = (),
) -> Iterator[Result]:
    """The results come in the items' order, but the work is done with those of one sky together.

    The cells whose skies are at hand go `first`, before other skies take their room.
    """
    cells = [_cell(place_of(item)) for item in items]
    order = sorted(range(len(items)), key=lambda at: (cells[at] not in first, cells[at]))
    results = work(items[at] for at in order)
    by_index = dict(zip(order, progress.over(results, len(items)), strict=True))
    return map(by_index.pop, range(len(items)))


def _cell(place: Place | None) -> Cell:
    return _with_nasa_cell(cell_of(place)) if place and place.is_on_earth else ()


@lru_cache(SKIES_KEPT)
def _with_nasa_cell(cell: Place) -> Cell:
    return (*nasa_cell(cell), *cell)
