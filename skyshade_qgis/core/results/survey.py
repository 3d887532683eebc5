"""A survey is the user's document: assessing photos into it adds to it, and takes nothing away."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import product
from pathlib import Path
from typing import Any

from skyshade_qgis.core.calculator import Calculator
from skyshade_qgis.core.changes import POSITION, changes_in
from skyshade_qgis.core.fields import Row
from skyshade_qgis.core.io.layers import Feature, Layer, Record
from skyshade_qgis.core.io.relocation import relocated
from skyshade_qgis.core.notes.reading import UNPLACED
from skyshade_qgis.core.options import KEEP_WEATHER
from skyshade_qgis.core.point import Failure, Point
from skyshade_qgis.core.results.known_photos import Mark, mark_of, marks_of_rows, paired
from skyshade_qgis.core.results.replacement import PHOTOS, TELLING_FIGURES
from skyshade_qgis.core.runtime.progress import Progress
from skyshade_qgis.core.sources.photo.request import Request
from skyshade_qgis.core.stored_point import ANGLE_FIELDS, read_point, with_own_angles

SETTINGS = {"weather": "weather", "albedo": "albedo", "best_for": "months"}  # cell: its option


class Visit:
    """One run's photos, held against the survey that they are assessed into, if there is one."""

    def __init__(self, requests: Sequence[Request], progress: Progress) -> None:
        self._requests = {request.path: request for request in requests if request.path}
        self._marks = {path: mark_of(path) for path in self._requests}
        self._progress, self._has_told_of_weather = progress, False
        self.look_at(None)

    def look_at(self, survey: Layer | None) -> None:
        """Before the work, and again after it: the user may have gone on editing meanwhile."""
        self._features = list(survey.features()) if survey else []
        self._folders = survey.folders if survey else ()
        by_photo = {str(f.row["photo"]): f for f in self._features if f.row["photo"]}
        known = marks_of_rows(by_photo, survey.metadata.get(PHOTOS, {}) if survey else {})
        earlier_paths = paired(known, self._marks)
        self._rows = {path: by_photo[was] for path, was in earlier_paths.items() if was in by_photo}
        self._deleted = earlier_paths.keys() - self._rows.keys()
        renewed = {earlier_paths[path] for path in self._rows}
        self._listed: dict[str, Mark] = {p: mark for p, mark in known.items() if p not in renewed}

    @property
    def requests(self) -> list[Request]:
        """With what the user has said of each photo, so that the batch can learn from it."""
        wanted = (request for path, request in self._requests.items() if path not in self._deleted)
        return [_as_told(request, self._rows.get(request.path or Path())) for request in wanted]

    @property
    def weather(self) -> str | None:
        """The choice that leaves the survey the real weather that it has, if it has any."""
        sources = {feature.row["weather"] for feature in self._features} - {None, "clearsky"}
        if len(sources) != 1:
            return KEEP_WEATHER if sources else None
        return str(relocated(source := sources.pop(), self._folders) or source)

    def records(
        self, points: Iterable[Point | Failure], calculator: Calculator
    ) -> Iterator[Record]:
        """The survey's own rows come first, as they keep their numbers."""
        waiting, added = {feature.id: feature for feature in self._features}, []
        for point in points:
            path = Path(point.origin.photo or "")
            self._listed[str(path)] = self._marks[path]
            if old := self._rows.get(path):
                del waiting[old.id]
                yield self._renewed(old, point, self._requests[path], calculator)
            elif not self._features:
                yield Record(calculator.row(point), shape=point.place)
            elif path not in self._deleted:
                added.append(Record(calculator.row(point), shape=point.place))
        for path, old in self._rows.items():
            if old.id in waiting:  # it was merged into another point
                self._listed[str(old.row["photo"])] = self._marks[path]
        yield from (Record(feature.row, feature) for feature in waiting.values())
        yield from added
        if self._features or self._deleted:
            self._progress.inform(
                self._progress.voice.worded(
                    "The survey had {count} points, and {added} were added. Photos that were left "
                    "out because you deleted their points: {deleted}.",
                    count=len(self._features),
                    added=len(added),
                    deleted=len(self._deleted),
                )
            )

    @property
    def metadata(self) -> dict[str, dict[str, Mark]]:
        """It is whole once the records have been read."""
        return {PHOTOS: self._listed}

    def _renewed(
        self, old: Feature, fresh: Point | Failure, request: Request, calculator: Calculator
    ) -> Record:
        """The newest sky and weather that cost the row neither a correction nor a figure."""
        told = _as_told(request, old)
        fresh = _still_matched(fresh, old)
        place = told.place or fresh.place or old.place
        stored = read_point(old.row, old.place, told.angles)
        stored = replace(stored, place=place, origin=replace(stored.origin, photo=str(told.path)))
        typed: dict[str, Any] = {
            SETTINGS[cell]: None for cell in stored.changes.cells if cell in SETTINGS
        }
        given = replace(calculator, **typed)
        is_corrected = isinstance(stored, Point) and stored.dome.provenance.edited
        points = [stored] if is_corrected else [_in_place_of(stored, fresh), stored]
        for point, each in product(points, [given, replace(given, weather=None)]):
            if _keeps_figures(row := each.row(point), old.row):
                if point is stored and not is_corrected:
                    self._tell_of_kept_sky(request, fresh)
                if each is not given:
                    self._tell_of_kept_weather(given.row(point))
                return Record(row, old, None if place == old.place else place)
        self._progress.warn(
            self._progress.voice.worded(
                "{name} would lose its figures, so it was left as it was.", name=request.name
            )
        )
        return Record(old.row | {"photo": str(told.path)}, old)

    def _tell_of_kept_weather(self, refused: Row) -> None:
        kept = self._progress.voice.worded("The points keep their earlier weather.")
        if not self._has_told_of_weather:
            self._progress.warn(f"{kept} {refused['note']}")
        self._has_told_of_weather = True

    def _tell_of_kept_sky(self, request: Request, fresh: Point | Failure) -> None:
        cause = self._progress.voice.say(fresh.cause) if isinstance(fresh, Failure) else ""
        kept = self._progress.voice.worded(
            "{name} keeps the stored sky of its earlier run.", name=request.name
        )
        self._progress.warn(f"{kept} {cause}".strip())


def was_placed_by_hand(assessed: Feature) -> bool:
    """Without a copy of the row, a moved point cannot be told from one that was not."""
    changes = changes_in(assessed.row, assessed.place)
    return changes is None or POSITION in changes.cells


def _as_told(request: Request, old: Feature | None) -> Request:
    """What was typed into the row wins over the run's options, and those over an earlier run's."""
    if old is None:
        return request
    typed = read_point(old.row, old.place).changes.cells
    silenced: dict[str, Any] = {name: None for name in ANGLE_FIELDS if name in typed}
    return replace(
        request,
        angles=with_own_angles(old.row, replace(request.angles, **silenced)),
        place=(was_placed_by_hand(old) and old.place) or request.place,
        taken=typed.get("taken", request.taken),
    )


def _still_matched(fresh: Point | Failure, old: Feature) -> Point | Failure:
    """What a surface model said of a point outlives a run without the model."""
    if fresh.origin.dsm_gap is not None or old.row.get("dsm_gap") is None:
        return fresh
    said = {name: old.row.get(name) for name in ("dsm_gap", "dsm_shift", "gps_err_m")}
    place = fresh.place if said["dsm_shift"] is None else old.place
    return replace(fresh, place=place, origin=replace(fresh.origin, **said))


def _in_place_of(stored: Point | Failure, fresh: Point | Failure) -> Point | Failure:
    """The photo as it was read now, with all else that its row had."""
    fresh = replace(fresh, place=stored.place, changes=stored.changes)
    if isinstance(fresh, Failure) or isinstance(stored, Failure):
        return fresh
    is_placed_now = fresh.place and fresh.hindrance and fresh.hindrance.code in UNPLACED
    return replace(
        fresh,
        face=stored.face,
        weather=stored.weather,
        albedo=stored.albedo,
        months=stored.months,
        hindrance=stored.hindrance if is_placed_now else fresh.hindrance or stored.hindrance,
    )


def _keeps_figures(new: Row, old: Row) -> bool:
    return all(new.get(name) is not None for name in TELLING_FIGURES if old.get(name) is not None)
