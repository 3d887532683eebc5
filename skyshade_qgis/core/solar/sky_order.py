"""Working through points sky by sky, for a sky costs as much to make as a hundred points."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from typing import TypeVar

from skyshade_qgis.core.place import Place
from skyshade_qgis.core.runtime.progress import Progress
from skyshade_qgis.core.solar.skies import SKIES_KEPT, cell_of
from skyshade_qgis.core.weather.services import nasa_cell

Item = TypeVar("Item")
Result = TypeVar("Result")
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

    def cell(item: Item) -> tuple[float, ...]:
        place = place_of(item)
        return (*nasa_cell(cell_of(place)), *cell_of(place)) if place and place.is_on_earth else ()

    def while_skies_are_kept() -> Iterator[Item]:
        cells = set()
        for item in remaining:
            cells.add(cell(item))
            if len(cells) > SKIES_KEPT:
                overflow.append(item)
                return
            yield item

    yield from work(while_skies_are_kept())
    rest = chain(overflow, remaining)
    while batch := list(islice(rest, SORTED_AT_ONCE)):
        order = sorted(range(len(batch)), key=lambda at: cell(batch[at]))
        results = work(batch[at] for at in order)
        by_index = dict(zip(order, progress.over(results, len(batch)), strict=True))
        yield from map(by_index.pop, range(len(batch)))
