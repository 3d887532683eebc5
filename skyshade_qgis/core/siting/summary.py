"""Points summed up by array, street or district. Results are averaged, never domes."""

import math
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np
import shapely

from skyshade_qgis.core.angles import NO_ANGLES, Angles
from skyshade_qgis.core.calculator import Calculator
from skyshade_qgis.core.dome.grid import Dome
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.fields import SHADE_FIELDS, Row
from skyshade_qgis.core.io.text import number
from skyshade_qgis.core.notes import Note, summaries
from skyshade_qgis.core.notes.what_if import WHAT_IF
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.runtime.progress import Progress
from skyshade_qgis.core.siting.matching import Area, Matcher, Unmatched, id_text
from skyshade_qgis.core.solar.figures import DECIMALS
from skyshade_qgis.core.stored_point import read_point, retyped

ENERGIES = ("kwh_m2", "kwh_kwp")
RANGES = ("access_lo", "access_hi", "tsrf_lo", "tsrf_hi")
FIGURES = ("access", "tsrf", "svf", "access_max", "tsrf_max", *RANGES, *ENERGIES, *SHADE_FIELDS)
_AT = {name: at for at, name in enumerate(FIGURES)}


@dataclass(frozen=True)
class Rule:
    """What an array must reach to pass."""

    measure: str  # access or tsrf
    judge: str  # worst or mean
    threshold: float

    def __post_init__(self) -> None:
        if not 0 <= self.threshold <= 1:
            raise SkyShadeError(
                "THRESHOLD is {threshold:g}. Give a share from 0 to 1, such as 0.75.",
                threshold=self.threshold,
            )

    def __str__(self) -> str:
        measure = "TSRF" if self.measure == "tsrf" else "access"
        return f"{self.judge} {measure} ≥ {self.threshold * 100:g} %"


@dataclass(slots=True)
class _Group:
    """Running sums, so that no point is held in memory."""

    area: Area
    points: int = 0
    warnings: int = 0
    sums: np.ndarray = field(default_factory=lambda: np.zeros(len(FIGURES)))
    counts: np.ndarray = field(default_factory=lambda: np.zeros(len(FIGURES), np.int32))
    lowest: np.ndarray = field(default_factory=lambda: np.full(len(FIGURES), np.nan))
    worst: str | None = None
    plane: tuple[float, float] | None = None  # None once two points differ
    is_plane_given: bool = True
    is_cloudless: bool = False
    is_what_if: bool = False
    is_stale: bool = False

    @property
    def assessed(self) -> int:
        return int(self.counts[_AT["access"]])

    def add(self, row: Row, measure: str) -> None:
        figures = _figures(row)
        known = ~np.isnan(figures)
        if known[_AT[measure]]:
            if not figures[_AT[measure]] >= self.lowest[_AT[measure]]:
                self.worst = row.get("photo")
            plane = _number(row.get("tilt")), _number(row.get("azimuth"))
            self.plane = plane if not self.assessed or plane == self.plane else None
            is_level = row.get("plane_from") == "tilt" and plane[0] == 0
            self.is_plane_given &= row.get("plane_from") == "user" or is_level
            self.is_cloudless |= row.get("weather") == "clearsky"
            self.is_what_if |= _is_what_if(row)
            self.warnings += row.get("status") == "warning"
        self.points += 1
        self.counts += known
        np.add(self.sums, figures, self.sums, where=known)
        np.fmin(self.lowest, figures, self.lowest)

    def mean(self, name: str) -> float | None:
        count = int(self.counts[_AT[name]])
        if not count or (name in ENERGIES and count < self.assessed):
            return None
        return round(float(self.sums[_AT[name]]) / count, 1 if name in ENERGIES else DECIMALS)

    def least(self, name: str) -> float | None:
        return round(float(self.lowest[_AT[name]]), DECIMALS) if self.counts[_AT[name]] else None

    def judged(self, rule: Rule, suffix: str = "") -> float | None:
        """The figure that the rule goes by; with a suffix, such as _lo, one of its bounds."""
        figure = self.least if rule.judge == "worst" else self.mean
        return figure(rule.measure + suffix)


class Summary:
    """Give it the points one by one, then ask for a row for each area.

    With `areas` None, each id among the points makes an area of its own.
    """

    def __init__(
        self,
        areas: Sequence[Area] | None,
        rule: Rule,
        snap_m: float,
        calculator: Calculator,
        angles: Angles = NO_ANGLES,
    ) -> None:
        """`angles` are the plane of the areas that the points' ids make."""
        self._rule = rule
        self._matcher = None if areas is None else Matcher(areas, snap_m)
        self._calculator, self._angles = calculator, angles
        self._groups = [_Group(area) for area in areas or ()]
        self._places_by_id: dict[str, tuple[int, list[tuple[float, ...]]]] = {}
        self.points = self.unmatched = 0
        self.needs_domes = any(a != NO_ANGLES for a in (angles, *(a.angles for a in areas or ())))

    def add(self, stored: Row, place: Place | None, array_id: object = None) -> str:
        """Returns why the point belongs to nothing, or an empty text."""
        self.points += 1
        match = self._matcher.match if self._matcher else self._group_of
        try:
            found = match(id_text(array_id), place)
        except Unmatched as reason:
            self.unmatched += 1
            return self._calculator.voice.say(reason.note)
        for group in (self._groups[at] for at in found):
            angles, row = group.area.angles, stored
            if angles != NO_ANGLES or retyped(stored):
                row = self._calculator.row(read_point(stored, place, angles))
                group.is_stale |= angles == NO_ANGLES and "dome" not in stored
            group.add(row, self._rule.measure)
        return ""

    def rows(self) -> Iterator[Row]:
        """In the order of the areas."""
        means = [group.mean(self._rule.measure) for group in self._groups]
        rising = sorted(mean for mean in means if mean is not None)
        ranks = (None if m is None else 1 + len(rising) - bisect_right(rising, m) for m in means)
        for at, (group, rank) in enumerate(zip(self._groups, ranks, strict=True), start=1):
            yield self._row(group) | {"rank": rank, "label": group.area.name or f"#{at}"}

    def shapes(self) -> list[shapely.MultiPoint]:
        """Of the areas that the points' ids made."""
        return [shapely.MultiPoint(places) for _, places in self._places_by_id.values()]

    def tell(self, progress: Progress) -> None:
        verdicts = Counter(_verdict(group, self._rule)[0] for group in self._groups)
        progress.inform(
            progress.voice.worded(
                "Arrays: {passed} pass, {failed} fail, {undecided} undecided, {unjudged} without a "
                "verdict.",
                passed=verdicts["pass"],
                failed=verdicts["fail"],
                undecided=verdicts["undecided"],
                unjudged=verdicts[None],
            )
        )
        if self.unmatched:
            progress.warn(
                progress.voice.worded(
                    "{unmatched} of {points} points belong to no array and are not counted. "
                    "UNMATCHED lists them. Give them an array id, or raise SNAP.",
                    unmatched=self.unmatched,
                    points=self.points,
                )
            )

    def _group_of(self, name: str, place: Place | None) -> list[int]:
        if not name:
            raise Unmatched("The point has no id.")
        at, places = self._places_by_id.setdefault(name.casefold(), (len(self._groups), []))
        if at == len(self._groups):
            self._groups.append(_Group(Area(None, name, self._angles)))
        if place:
            places.append(place[::-1])
        return [at]

    def _row(self, group: _Group) -> Row:
        verdict, reason = _verdict(group, self._rule)
        notes = [group.area.angles.fault, reason, *_doubts(group)]
        if verdict == "pass" and self.unmatched:
            notes.append(summaries.MAY_LACK_POINTS(count=self.unmatched))
        said = self._calculator.voice.cells(notes)
        tilt, azimuth = group.plane if group.plane and group.is_plane_given else (None, None)
        return {
            **{name: group.mean(name) for name in ("access", "tsrf", "svf", *RANGES, *ENERGIES)},
            **{name: group.mean(name) for name in SHADE_FIELDS},
            **{f"{name}_min": group.least(name) for name in ("access", "tsrf", "svf")},
            "points": group.points,
            "unassessed": group.points - group.assessed,
            "worst": group.worst,
            "tilt": tilt,
            "azimuth": azimuth,
            "verdict": verdict,
            "rule": verdict and str(self._rule),
            "judged_lo": group.judged(self._rule, "_lo"),
            "judged_hi": group.judged(self._rule, "_hi"),
            "note": said["note"],
            "codes": said["codes"],
        }


def _figures(row: Row) -> np.ndarray:
    """In the order of FIGURES, NaN where there is none."""
    figures = {name: _number(row.get(name)) for name in FIGURES}
    if math.isnan(figures["access"]) or math.isnan(figures["access_lo"]):
        # A point without north stays out of every mean; an older layer has no range.
        figures["access_lo"], figures["access_hi"] = figures["access"], figures["access_max"]
    tof = _number(row.get("tof"))
    for bound in ("lo", "hi", "max"):
        margin = figures[f"access_{bound}"] - figures["access"]
        figures[f"tsrf_{bound}"] = figures["tsrf"] + margin * tof
    return np.array(list(figures.values()))


def _verdict(group: _Group, rule: Rule) -> tuple[str | None, Note | None]:
    """And what a reader must know of it. It is decided only if the whole range agrees."""
    if not group.points:
        return None, summaries.NO_POINTS()
    if not group.assessed:
        return None, None
    if not group.is_plane_given:
        return None, summaries.PLANE_NOT_GIVEN()
    reached = group.judged(rule) or 0
    lo, hi, with_unseen = (
        reached if (bound := group.judged(rule, suffix)) is None else bound
        for suffix in ("_lo", "_hi", "_max")
    )
    is_complete = group.assessed == group.points
    if lo >= rule.threshold:
        return "pass" if is_complete else "undecided", None
    if reached < rule.threshold <= with_unseen:
        return "undecided", summaries.UNSEEN_DECIDES()
    if hi >= rule.threshold:
        return "undecided", summaries.SPANS_THRESHOLD(lo=lo, hi=hi)
    # No further point can lift the worst one, but it can lift a mean.
    return "fail" if is_complete or rule.judge == "worst" else "undecided", None


def _doubts(group: _Group) -> Iterator[Note]:
    if group.is_what_if:
        yield summaries.SUMS_WHAT_IF()
    if missing := group.points - group.assessed:
        yield summaries.UNASSESSED_POINTS(count=missing, total=group.points)
    if group.warnings:
        yield summaries.WARNED_POINTS(count=group.warnings, total=group.points)
    if group.is_stale:
        yield summaries.TYPED_WITHOUT_DOMES()
    if group.is_cloudless:
        yield summaries.CLOUDLESS()


def _is_what_if(row: Row) -> bool:
    """Rows from before the codes say so only in their dome, or in the field of that name."""
    if "codes" not in row and row.get("edited") == 1 and row.get("dome"):
        return bool(Dome.from_png(row["dome"]).provenance.what_if)
    return WHAT_IF.code in str(row.get("codes")).split() or bool(row.get("what_if"))


def _number(cell: float | str | None) -> float:
    if isinstance(cell, str):
        return number(cell)
    return math.nan if cell is None else cell
