"""A system of panels: laid out anew, or as the user left them."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
import shapely
from shapely.affinity import translate

from skyshade_qgis.core.angles import Angles
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.fields import Row
from skyshade_qgis.core.io.text import number
from skyshade_qgis.core.notes import siting as notes
from skyshade_qgis.core.notes.voice import Voice
from skyshade_qgis.core.options import SYSTEM_LOSSES, USUAL_WATTS
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.runtime.progress import Progress
from skyshade_qgis.core.siting.faces import STEEPEST_DEG, Drawn, Face, from_slope, to_slope
from skyshade_qgis.core.siting.mounting import Mounting
from skyshade_qgis.core.siting.on_face import FaceFinder
from skyshade_qgis.core.siting.panels import Panel, yields
from skyshade_qgis.core.siting.ranking import mounting_order, neighbours
from skyshade_qgis.core.siting.roofs import Roof, Roofs
from skyshade_qgis.core.solar.figures import DECIMALS
from skyshade_qgis.core.solar.sky import Plane

BY_HAND_M = 0.02  # no panel is placed more closely than this
ENERGY_DECIMALS = 2
FITTING = 0.8  # of the progress bar


class Yield(NamedTuple):
    kwh: float  # to rank by, also under a cloudless sky
    row: Row


Worked = dict[Face, dict[Panel, Yield]]


@dataclass(frozen=True)
class Layout:
    """Watts and losses that are None are an earlier panel's own, else the usual ones."""

    roofs: Roofs
    mounting: Mounting
    watts: float | None = None
    losses: float | None = None
    count: int | None = None
    least_tsrf: float = 0

    def laid_out(self, progress: Progress) -> list[Drawn]:
        """The panels by rank. A face that gets none has a warning."""
        worked: Worked = {}
        fitting: dict[Face, int] = {}
        for roof, part in self.roofs.each(progress.part(0, FITTING)):
            with self.roofs.skipped.noting(progress):
                panels = self._fitted(roof, progress)
                worked[roof.face] = self._worthwhile(roof, _worked(roof, panels, part))
                fitting[roof.face] = len(panels)
        if not worked:
            raise self.roofs.skipped.error(progress.voice)
        order = _ranked(worked, self.count)
        chosen = set(order)
        for face, count in progress.part(FITTING, 1).over(fitting.items(), len(fitting)):
            kept = [panel for panel in worked[face] if panel in chosen]
            if 0 < len(kept) < count:  # the others no longer shade them or hold them back
                quietly = replace(progress, report=lambda _: None)
                worked[face] = _worked(self.roofs.of(face), kept, quietly)
        return list(_features(order, worked))

    def worked_out_again(self, features: Iterable[Drawn], progress: Progress) -> list[Drawn]:
        """Every feature gets a row. None is shifted, added or dropped."""
        finder = FaceFinder(self.roofs.faces, snap_m=0)
        on: dict[Face | None, list[Drawn]] = defaultdict(list)
        for shape, row in features:
            on[_face_under(shape, finder)].append((shape, row))
        worked: Worked = {}
        in_use = replace(self.roofs, faces=[face for face in on if face])
        for roof, part in in_use.each(progress):
            panels = [self._as_left(roof, *feature) for feature in on.pop(roof.face)]
            worked[roof.face] = _worked(roof, _checked(panels, self.mounting.free_m(roof)), part)
        failed = progress.voice.failed(notes.PANEL_OFF_FACES())
        left_over = [(shape, failed) for each in on.values() for shape, _ in each]
        return [*_features(_ranked(worked), worked), *left_over]

    def _fitted(self, roof: Roof, progress: Progress) -> list[Panel]:
        outlines_m, plane = self.mounting.fitted(roof)
        if plane.tilt_deg == 0 and self.roofs.racks.tilt_deg is None:
            progress.inform(progress.voice.say(notes.LIE_FLAT(face=roof.face.name)))
        return [Panel(roof.face, each_m, plane, *self._ratings({})) for each_m in outlines_m]

    def _worthwhile(self, roof: Roof, worked: dict[Panel, Yield]) -> dict[Panel, Yield]:
        kept = {p: each for p, each in worked.items() if each.row["tsrf"] >= self.least_tsrf}
        if not kept:
            tsrf = {
                "least": self.least_tsrf,
                "best": max(row["tsrf"] for _, row in worked.values()),
            }
            raise SkyShadeError(notes.TOO_SHADED(face=roof.face.name, **tsrf))
        return kept

    def _as_left(self, roof: Roof, shape: shapely.Geometry, row: Row) -> Panel:
        """A rack keeps its plane, unless the run gives another."""
        plane, given = roof.site.plane, self.roofs.racks
        own = Angles.parse(tilt=row.get("tilt"), azimuth=row.get("azimuth"))
        if _cell(row, "on_rack", 1) and own.tilt is not None and own.azimuth is not None:
            plane = Plane(
                own.tilt if given.tilt_deg is None else plane.tilt_deg,
                own.azimuth if given.azimuth_deg is None else plane.azimuth_deg,
            )
        outline_m = roof.face.to_ground(shapely.force_2d(shape)).convex_hull
        if own.tilt is not None and own.azimuth is not None and own.tilt <= STEEPEST_DEG:
            outline_m = _tilted(outline_m, Plane(own.tilt, own.azimuth), plane.tilt_deg)
        return Panel(roof.face, outline_m, plane, *self._ratings(row), _cell(row, "kwh"))

    def _ratings(self, row: Row) -> tuple[float, float]:
        watts = (self.watts, _cell(row, "watts"), USUAL_WATTS)
        losses = (self.losses, _cell(row, "losses", 1), SYSTEM_LOSSES)
        return next(w for w in watts if w), next(share for share in losses if share is not None)


def _cell(row: Row, name: str, most: float = math.inf) -> float | None:
    value = number(str(row.get(name)))
    return value if 0 <= value <= most else None


def _tilted(outline_m: shapely.Polygon, was: Plane, tilt_deg: float) -> shapely.Polygon:
    """A panel keeps its true size, so from above it grows when its pitch is lowered."""
    middle_m = shapely.get_coordinates(outline_m.centroid)[0]
    true_m = to_slope(translate(outline_m, *-middle_m), was)
    return translate(from_slope(true_m, Plane(tilt_deg, was.azimuth_deg)), *middle_m)


def _face_under(shape: shapely.Geometry | None, finder: FaceFinder) -> Face | None:
    if shape is None or not shape.area:
        return None
    return finder.find(Place(shape.centroid.y, shape.centroid.x)).face


def _checked(panels: Sequence[Panel], free_m: shapely.Geometry) -> list[Panel]:
    """With a note on each that could not be mounted where it is."""
    cores_m = shapely.buffer([panel.outline_m for panel in panels], -BY_HAND_M)
    met, _ = shapely.STRtree(cores_m).query(cores_m, predicate="intersects")
    faults = {
        notes.PANEL_OUTSIDE(): ~shapely.covers(free_m, cores_m),
        notes.PANEL_OVERLAPS(): np.bincount(met, minlength=len(panels)) > 1,
    }
    return [
        replace(panel, notes=tuple(note for note, applies in faults.items() if applies[at]))
        for at, panel in enumerate(panels)
    ]


def _ranked(worked: Worked, count: int | None = None) -> list[Panel]:
    panels: list[Panel] = []
    beside = []
    for figures in worked.values():
        outlines_m = np.array([panel.outline_m for panel in figures])
        beside += [len(panels) + near for near in neighbours(outlines_m)]
        panels += figures
    kwh = np.array([each.kwh for figures in worked.values() for each in figures.values()])
    return [panels[at] for at in mounting_order(kwh, beside, count or len(panels))]


def _worked(roof: Roof, panels: Sequence[Panel], progress: Progress) -> dict[Panel, Yield]:
    return {
        panel: Yield(figures["kwh"], _row(roof, panel, figures, progress.voice))
        for panel, figures in yields(roof, panels, progress).items()
    }


def _row(roof: Roof, panel: Panel, figures: Row, voice: Voice) -> Row:
    gain_kwh = math.nan if panel.kwh_before is None else figures["kwh"] - panel.kwh_before
    figures = figures | {"gain_kwh": gain_kwh}
    return {
        **{name: _shown(name, value, roof) for name, value in figures.items()},
        **voice.cells([*panel.notes, *roof.notes]),
        "array": panel.face.name,
        "watts": panel.watts,
        "losses": panel.losses,
        "on_rack": int(panel.on_rack),
        "tilt": float(panel.plane.tilt_deg),
        "azimuth": float(panel.plane.azimuth_deg),
        "weather": roof.site.local.source,
    }


def _shown(name: str, value: float, roof: Roof) -> float | None:
    is_energy = "kwh" in name
    if math.isnan(value) or (is_energy and not roof.site.has_real_weather):
        return None
    return round(value, ENERGY_DECIMALS if is_energy else DECIMALS) + 0.0


def _features(order: Sequence[Panel], worked: Worked) -> Iterator[Drawn]:
    kwh_total = 0.0
    for rank, panel in enumerate(order, start=1):
        kwh, row = worked[panel.face][panel]
        kwh_total += kwh
        so_far = None if row["kwh"] is None else round(kwh_total, ENERGY_DECIMALS)
        yield panel.face.to_map(panel.outline_m), row | {"rank": rank, "kwh_total": so_far}
