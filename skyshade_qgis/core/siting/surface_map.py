"""The light on every cell of a surface model, tile by tile, as a raster on the model's own grid."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import numpy as np

from skyshade_qgis.core.calculator import Calculator
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.io.rasters import check_replaceable_map, writing_map
from skyshade_qgis.core.point import PlaneChoice, Point
from skyshade_qgis.core.runtime.journal import digest, resuming
from skyshade_qgis.core.runtime.progress import Progress
from skyshade_qgis.core.runtime.scheduler import check_scheduler
from skyshade_qgis.core.runtime.settings import Settings
from skyshade_qgis.core.runtime.threads import in_threads, worker_count
from skyshade_qgis.core.siting.fields import GAP_BAND
from skyshade_qgis.core.siting.roof_map import BAND_NAMES, opening_on
from skyshade_qgis.core.solar.site import Site
from skyshade_qgis.core.solar.sky import OPEN_DOME
from skyshade_qgis.core.sources.surface import frame
from skyshade_qgis.core.sources.surface.cells import CellLight
from skyshade_qgis.core.sources.surface.frame import Window
from skyshade_qgis.core.sources.surface.model import Surface
from skyshade_qgis.core.sources.surface.relief import TILE, tiles_of

Task = TypeVar("Task")
Result = TypeVar("Result")
ONE_SKY_M, MOST_SKIES_ACROSS = 25_000, 5  # a wider model is divided into regions of weather
# So many tiles may be in hand at once. More could take over 1 GB.
MOST_THREADS, MOST_WITH_CROWNS, MOST_ON_A_CLUSTER = 4, 3, 16
ENERGIES = ("kwh_m2", "kwh_kwp")
# Tiles are kept and sent as 16-bit counts. Binary fractions also make the map's file smaller.
COUNTS_PER_UNIT = np.array([[2**3 if name in ENERGIES else 2**12] for name in BAND_NAMES], "f4")
NO_COUNT = 2**16 - 1


@dataclass(frozen=True)
class Mapper:
    """What a worker needs."""

    lights: dict[Window, CellLight]  # by region
    has_energies: bool

    def packed(self, tile: Window) -> bytes:
        """Empty for a tile without data."""
        light = next(light for region, light in self.lights.items() if region & tile)
        if np.isnan(light.surface.relief.heights(tile).ground_m).all():
            return b""
        figures = light.figures(tile)
        counts = np.empty((len(BAND_NAMES), *tile.shape), np.uint16)
        for band, name, scale in zip(counts, BAND_NAMES, COUNTS_PER_UNIT, strict=True):
            is_shown = self.has_energies or name not in ENERGIES
            band[:] = np.fmin(figures[name] * scale + 0.5, NO_COUNT) if is_shown else NO_COUNT
        return counts.tobytes()


def write_surface_map(
    surface: Surface,
    plane: PlaneChoice,
    calculator: Calculator,
    path: Path,
    settings: Settings,
    progress: Progress,
    month: int | None = None,
    scheduler: str | None = None,
    gaps_at: Callable[[np.ndarray], np.ndarray] | None = None,
) -> None:
    """With neither of the plane's angles, each cell has its own. A stopped run resumes.

    `gaps_at` gives, for positions in cells, how far photos disagree with the model.
    """
    names = [*BAND_NAMES, GAP_BAND.name] if gaps_at else BAND_NAMES
    check_replaceable_map(path)
    mapper = _mapper(surface, plane, calculator, progress)
    tiles = tiles_of(surface.relief.cover.surface)
    skies = [
        (light.plane, light.table.level.counts.tobytes(), light.table.best_kwh_m2)
        for light in mapper.lights.values()
    ]
    run, mapped_cells = digest(surface.identity, skies, BAND_NAMES), 0
    with (
        resuming(settings.cache_folder, f"map-{run}", progress) as journal,
        writing_map(path, surface.grid, names, opening_on(month)) as write,
        workers(mapper, Mapper.packed, surface, scheduler, settings, progress) as (
            work,
            threads,
            stop,
        ),
    ):

        def finished(tile: Window) -> Window:
            """Tiles wait for their turn in the journal, not in memory."""
            if journal.load(str(tile), bytes) is None:
                journal.save({str(tile): work(tile)})
            return tile

        with closing(in_threads(finished, tiles, threads, interrupt=stop)) as in_order:
            for tile in progress.over(in_order, len(tiles)):
                if packed := journal.load(str(tile), bytes):
                    bands = _unpacked(packed, tile)
                    if gaps_at:
                        cells = np.dstack(np.meshgrid(tile.columns, tile.rows))
                        bands |= _doubted(bands, gaps_at(cells))
                    write(bands, tile.rows.start, tile.columns.start)
                    mapped_cells += int(np.isfinite(bands["access"]).sum())
        _report(mapped_cells / sum(np.prod(tile.shape) for tile in tiles), progress)


def open_sites(
    surface: Surface, calculator: Calculator, plane: PlaneChoice
) -> Iterator[tuple[Window, Site]]:
    """Regions of whole tiles, each with an unshaded site that has the weather of its middle."""
    extent = surface.relief.extent
    side_cells = max(ONE_SKY_M / surface.cell_m, max(extent.shape) / MOST_SKIES_ACROSS)
    for region in extent.squares(TILE * int(np.ceil(side_cells / TILE))):
        place = frame.place_of(surface.grid, region.centre)
        yield region, calculator.site(Point(OPEN_DOME.facing(0, "user"), place, plane))


def _mapper(
    surface: Surface, plane: PlaneChoice, calculator: Calculator, progress: Progress
) -> Mapper:
    lights, notes = {}, set()
    for region, site in open_sites(surface, calculator, plane):
        is_own = plane.tilt_deg is None and plane.azimuth_deg is None
        given = None if is_own else site.plane
        lights[region] = CellLight.under(surface, site.sky, site.albedo, given)
        notes |= set(site.local.notes)
    for note in notes:
        progress.warn(progress.voice.say(note))
    if not site.has_real_weather:
        progress.inform(
            progress.voice.worded("The map has no kWh, since they need real weather. Give WEATHER.")
        )
    return Mapper(lights, site.has_real_weather)


@contextmanager
def workers(
    tool: Any,
    method: Callable[[Any, Task], Result],
    surface: Surface,
    scheduler: str | None,
    settings: Settings,
    progress: Progress,
) -> Iterator[tuple[Callable[[Task], Result], int, Callable[[], None]]]:
    """What does a task, how many threads may call it, and what hurries them at an early end.

    The tool is a dataclass, of which each of a cluster's workers gets a copy.
    """
    if not scheduler:
        most = MOST_WITH_CROWNS if surface.leaf_months else MOST_THREADS
        yield partial(method, tool), min(worker_count(), most), lambda: None
        return
    check_scheduler(scheduler, settings)
    from skyshade_qgis.core.runtime.cluster import Cluster

    cluster = Cluster(scheduler, progress)
    with cluster.equipped(partial(replace, tool), surface.files):
        yield partial(cluster.run, method), min(cluster.width, MOST_ON_A_CLUSTER), cluster.stop


def _unpacked(packed: bytes, tile: Window) -> dict[str, np.ndarray]:
    counts = np.frombuffer(packed, np.uint16).reshape(len(BAND_NAMES), -1)
    values = counts / COUNTS_PER_UNIT
    values[counts == NO_COUNT] = np.nan
    return dict(zip(BAND_NAMES, values.reshape(-1, *tile.shape), strict=True))


def _doubted(bands: dict[str, np.ndarray], gaps: np.ndarray) -> dict[str, np.ndarray]:
    """The gaps' own band, and the range widened by them."""
    access = bands["access"]
    below, above = (
        np.hypot(bands[end] - access, np.nan_to_num(gaps)) for end in ("access_lo", "access_hi")
    )
    ends = {"access_lo": (access - below).clip(0), "access_hi": (access + above).clip(max=1)}
    return ends | {GAP_BAND.name: gaps}


def _report(mapped_share: float, progress: Progress) -> None:
    if not mapped_share:
        raise SkyShadeError(
            "Every cell lies so near an edge or a gap of the surface model that its shade is not "
            "known. Give a model that reaches 100 m beyond the site."
        )
    if round(mapped_share, 2) < 1:
        progress.inform(
            progress.voice.worded(
                "{share:.0%} of the cells have no data. They lie in a gap of the surface "
                "model, or so near its edge that what stands beyond could shade them.",
                share=1 - mapped_share,
            )
        )
