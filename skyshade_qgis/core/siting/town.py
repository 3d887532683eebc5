"""Every roof of a town, ranked. The faces wait in a journal, not in memory."""

from array import array
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, field

import numpy as np
import shapely

from skyshade_qgis.core.calculator import Calculator
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.fields import Row
from skyshade_qgis.core.io.layers import Layer, Record
from skyshade_qgis.core.notes.roofs import OVERLAPPED
from skyshade_qgis.core.point import PlaneChoice
from skyshade_qgis.core.runtime.journal import Journal, digest, file_digest, resuming
from skyshade_qgis.core.runtime.progress import Progress
from skyshade_qgis.core.runtime.resources import resource
from skyshade_qgis.core.runtime.settings import Settings
from skyshade_qgis.core.runtime.threads import in_batches, in_threads
from skyshade_qgis.core.siting.building import FoundFace, Sunshine, Surveyor, faceless, mended
from skyshade_qgis.core.siting.mounting import Mounting
from skyshade_qgis.core.siting.overlaps import Rest, rests
from skyshade_qgis.core.siting.surface_map import open_sites, workers
from skyshade_qgis.core.siting.town_fields import ENERGIES
from skyshade_qgis.core.sources.surface import frame
from skyshade_qgis.core.sources.surface.cells import CellLight
from skyshade_qgis.core.sources.surface.model import Surface
from skyshade_qgis.core.sources.surface.relief import TILE

BATCH = 32  # buildings in one task; more would delay a cancel
READ_AT_ONCE = 1000
QUEUED, WORKED = 0.02, 0.95  # of the progress bar
MOSTLY = 0.5  # a footprint that loses more to others has no roof of its own for that reason
ELSEWHERE = (-1, -1)  # in place of a tile, for the footprints off the model

Roof = list[FoundFace]


class Ranks:
    """Gives each of these yields its place, in any order. Equal ones get theirs in turn."""

    def __init__(self, yields_kwh: Sequence[float]) -> None:
        self._rising = np.sort(np.negative(yields_kwh))
        self._taken = np.zeros(len(self._rising) + 1, np.int32)

    def next(self, kwh: float) -> int | None:
        if not kwh:
            return None
        first = np.searchsorted(self._rising, -kwh)
        self._taken[first] += 1
        return int(first + self._taken[first])


@dataclass
class Totals:
    faces_kwh: array = field(default_factory=lambda: array("d"))
    roofs_kwh: array = field(default_factory=lambda: array("d"))
    kwp: float = 0
    kwh_lo: float = 0
    kwh_hi: float = 0

    def add(self, roof: Roof) -> None:
        self.faces_kwh.extend(face.figures["kwh"] or 0 for face in roof if face.figures)
        self.roofs_kwh.append(_total(roof, "kwh"))
        self.kwp += _total(roof, "kwp")
        self.kwh_lo += _total(roof, "kwh_lo")
        self.kwh_hi += _total(roof, "kwh_hi")


class Town:
    def __init__(
        self,
        surface: Surface,
        calculator: Calculator,
        mounting: Mounting,
        watts: float,
        losses: float,
        min_tsrf: float,
    ) -> None:
        skies = {}
        for region, site in open_sites(surface, calculator, PlaneChoice()):
            table = CellLight.under(surface, site.sky, site.albedo).table
            skies[region] = Sunshine(table, site.local.source, site.local.notes)
        choices = mounting, watts, losses, min_tsrf
        self._surveyor = Surveyor(surface, skies, *choices)
        lights = [
            (sky.table.level.counts.tobytes(), sky.table.best_kwh_m2) for sky in skies.values()
        ]
        release = file_digest(resource("metadata.txt"))
        self._run = digest(release, surface.identity, surface.notes, lights, choices)
        self.has_energies, self.totals = site.has_real_weather, Totals()

    @contextmanager
    def faces(
        self, buildings: Layer, settings: Settings, progress: Progress, scheduler: str | None = None
    ) -> Iterator[Iterator[Record]]:
        """Building by building. A run that stops before the block has ended resumes."""
        surveyor, surface = self._surveyor, self._surveyor.surface
        with resuming(settings.cache_folder, f"roofs-{self._run}", progress) as journal:
            batches, left = self._shared_out(buildings, journal, progress.part(0, QUEUED))
            surveying = workers(surveyor, Surveyor.roofs, surface, scheduler, settings, progress)
            with surveying as (work, threads, stop):

                def finished(batch: str) -> list[Roof]:
                    return _roofs(journal.load_all(batch, bytes, BATCH), journal, work)

                with closing(in_threads(finished, batches, threads, interrupt=stop)) as done:
                    for roofs in progress.part(QUEUED, WORKED).over(done, len(batches)):
                        for roof in roofs:
                            self.totals.add(roof)
            yield self._records(buildings, left, journal, progress.part(WORKED, 1))

    def _shared_out(
        self, buildings: Layer, journal: Journal, progress: Progress
    ) -> tuple[list[str], dict[int, Rest]]:
        """The batches, and what is left of each footprint that others overlap."""
        shapes = [mended(f.shape) for f in progress.over(buildings.features(), buildings.count)]
        left = dict(rests(shapes))
        own = (left[at].shape if at in left else shape for at, shape in enumerate(shapes))
        return self._queued(own, journal), left

    def _queued(self, shapes: Iterator[shapely.Geometry], journal: Journal) -> list[str]:
        """The names of the batches, tile by tile, so that each tile is read once."""
        surface, counts = self._surveyor.surface, Counter[tuple[int, ...]]()
        journal.forget("batch")
        for some in in_batches(shapes, READ_AT_ONCE):
            cells = frame.cells_at(surface.grid, shapely.bounds(shapely.centroid(some))[:, :2])
            is_on = ((cells > -1) & (cells < surface.relief.extent.shape[::-1])).all(axis=1)
            tiles = np.where(is_on[:, None], cells.clip(0), np.multiply(ELSEWHERE, TILE)) // TILE
            entries = {}
            for shape, tile in zip(some, map(tuple, tiles.astype(int).tolist()), strict=True):
                entries[f"{_batch(tile, counts[tile])}{counts[tile]}"] = shape.wkb
                counts[tile] += 1
            journal.save(entries)
        if counts.keys() <= {ELSEWHERE}:
            journal.forget("batch")
            raise SkyShadeError(
                "No footprint of BUILDINGS lies on the surface model. Check the CRS of both."
            )
        return [_batch(tile, at) for tile in sorted(counts) for at in range(0, counts[tile], BATCH)]

    def _records(
        self, buildings: Layer, left: dict[int, Rest], journal: Journal, progress: Progress
    ) -> Iterator[Record]:
        face_ranks, roof_ranks = Ranks(self.totals.faces_kwh), Ranks(self.totals.roofs_kwh)
        voice, hidden = progress.voice, dict.fromkeys(() if self.has_energies else ENERGIES)
        for number, feature in enumerate(progress.over(buildings.features(), buildings.count), 1):
            roof = self._roof(mended(feature.shape), left.get(number - 1), journal)
            kwp, kwh = _total(roof, "kwp"), _total(roof, "kwh")
            whole = {"roof_kwp": kwp, "roof_kwh": kwh, "roof_rank": roof_ranks.next(kwh)}
            for count, face in enumerate(roof, start=1):
                row: Row = {"name": str(number), "building": number}
                if face.figures:
                    row |= face.figures | whole | voice.cells(face.notes) | hidden
                    row |= {"name": f"{number}-{count}", "weather": face.weather}
                    row["rank"] = face_ranks.next(face.figures["kwh"] or 0)
                else:
                    row |= voice.failed(*face.notes)
                yield Record(row, feature, shapely.from_wkb(face.wkb or None))

    def _roof(self, footprint: shapely.Geometry, rest: Rest | None, journal: Journal) -> Roof:
        own, lost_share = rest or (footprint, 0)
        [roof] = _roofs([own.wkb], journal, self._surveyor.roofs)
        if not lost_share:
            return roof
        overlapped = OVERLAPPED(share=lost_share)
        if lost_share > MOSTLY and not roof[0].figures:
            return [faceless(footprint, overlapped)]
        return [face._replace(notes=[*face.notes, overlapped]) for face in roof]


def _roofs(
    footprints_wkb: list[bytes], journal: Journal, work: Callable[[Sequence[bytes]], list[Roof]]
) -> list[Roof]:
    """They are kept by their outlines, so a run resumes even if some were redrawn meanwhile."""
    known = {wkb: journal.load(digest(wkb), Roof) or [] for wkb in footprints_wkb}
    if new := [wkb for wkb, roof in known.items() if not roof]:
        known.update(zip(new, work(new), strict=True))
        journal.save({digest(wkb): known[wkb] for wkb in new})
    return [known[wkb] for wkb in footprints_wkb]


def _batch(tile: tuple[int, ...], at: int) -> str:
    return f"batch {tile} {at // BATCH} "


def _total(roof: Roof, name: str) -> float:
    return round(sum(face.figures.get(name) or 0.0 for face in roof), 3)
