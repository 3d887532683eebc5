"""What each obstacle costs a point, and the wedge that points at it on a map."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
import shapely

from skyshade_qgis.core.calculator import Calculator
from skyshade_qgis.core.dome.directions import unit_vectors
from skyshade_qgis.core.dome.grid import CELL_DEG, OPEN, Dome
from skyshade_qgis.core.dome.leaves import leafless_note
from skyshade_qgis.core.dome.tracing import Obstacle, trace
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.fields import SHADE_FIELDS, Row
from skyshade_qgis.core.ground import positions_deg
from skyshade_qgis.core.months import YEAR, Months, spell_months
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.runtime.progress import Tally
from skyshade_qgis.core.siting.fields import LOSS_FIELDS
from skyshade_qgis.core.solar.figures import DECIMALS, figures_of
from skyshade_qgis.core.solar.site import Site
from skyshade_qgis.core.stored_point import read_point

LEAST_LOSS = 0.001
STANDING_OUT = 1.5  # a month's loss over the year's


@dataclass(frozen=True)
class Cost:
    """What returns if open sky takes an obstacle's place. Energies need real weather."""

    obstacle: Obstacle
    loss: float  # share of the plane's unshaded light in a year
    by_month: tuple[float | None, ...]
    kwh_m2: float | None
    kwh_kwp: float | None

    @property
    def worst_months(self) -> Months:
        """The whole year if none stands out."""
        losses = [loss or 0 for loss in self.by_month]
        if max(losses) < STANDING_OUT * self.loss:
            return YEAR
        halfway = (self.loss + max(losses)) / 2
        return tuple(month for month in YEAR if losses[month - 1] >= halfway)


def costliest(site: Site, count: int) -> list[Cost]:
    obstacles, made = list(trace(site.dome)), site.dome.provenance
    cleared = (Dome(np.where(o.region, np.uint8(OPEN), site.dome.cells), made) for o in obstacles)
    now, *others = figures_of([site, *(replace(site, dome=dome) for dome in cleared)])
    costs = []
    for obstacle, without in zip(obstacles, others, strict=True):
        by_month = tuple(difference(now, without, name) for name in SHADE_FIELDS[:12])
        loss, *energies = (difference(without, now, n) for n in ("access", "kwh_m2", "kwh_kwp"))
        if loss and loss >= LEAST_LOSS:
            kwh_m2, kwh_kwp = energies if site.has_real_weather else (None, None)
            costs.append(Cost(obstacle, loss, by_month, kwh_m2, kwh_kwp))
    return sorted(costs, key=lambda cost: -cost.loss)[:count]


def difference(row: Row, other: Row, name: str) -> float | None:
    if row.get(name) is None or other.get(name) is None:
        return None
    return round(row[name] - other[name], DECIMALS)


class Wedges:
    """The rows of the obstacles' layer. `tally` hears of each point, also those without any."""

    def __init__(self, count: int, radius_m: float, calculator: Calculator, tally: Tally) -> None:
        self._count, self._radius_m = count, radius_m
        self._calculator, self._tally = calculator, tally
        self._points = 0

    def of(
        self, stored: Row, place: Place | None, is_what_if: bool = False
    ) -> Iterator[tuple[shapely.Polygon, Row]]:
        """In WGS 84. Give it a layer's points in order. A what-if counts with its own warnings."""
        self._points += 1
        point, voice = read_point(stored, place), self._calculator.voice
        named = {"point": self._points, "photo": point.origin.photo}
        try:
            site = self._calculator.site(point)
        except SkyShadeError as error:
            self._tally.add(named | voice.failed(error.note))
            return
        note = leafless_note(site.dome, site.place, point.origin.taken)
        said = stored if is_what_if else voice.cells([])
        is_news = note and note.code not in (said["codes"] or "")
        self._tally.add(voice.noted(said | named, note if is_news else None))
        for rank, cost in enumerate(costliest(site, self._count), start=1):
            wedge = _wedge(site.place, cost.obstacle, self._radius_m)
            yield wedge, named | {"rank": rank} | _row(cost)


def _row(cost: Cost) -> Row:
    obstacle = cost.obstacle
    return {
        "loss": cost.loss,
        "lost_m2": cost.kwh_m2,
        "lost_kwp": cost.kwh_kwp,
        "months": spell_months(cost.worst_months),
        **dict(zip(("azim_from", "azim_to"), obstacle.sector_deg, strict=True)),
        **dict(zip(("elev_from", "elev_to"), obstacle.heights_deg, strict=True)),
        **dict(zip(LOSS_FIELDS, cost.by_month, strict=True)),
        "outline": obstacle.shape.simplify(CELL_DEG).wkt,
    }


def _wedge(place: Place, obstacle: Obstacle, radius_m: float) -> shapely.Polygon:
    start_deg, end_deg = obstacle.span_deg
    azimuths_deg = np.linspace(start_deg, end_deg, 2 + int(end_deg - start_deg) // 3)
    arc_m = radius_m * unit_vectors(azimuths_deg, 0)[:, :2]
    outline_m = arc_m[:-1] if end_deg - start_deg >= 360 else np.vstack([(0, 0), arc_m])
    return shapely.Polygon(positions_deg(place, outline_m))
