"""The cheap half of a survey: from a dome to a point's figures."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from skyshade_qgis.core.errors import SkyShadeError, WeatherError
from skyshade_qgis.core.fields import Row
from skyshade_qgis.core.network import Network
from skyshade_qgis.core.options import DEFAULT_ALBEDO, KEEP_WEATHER
from skyshade_qgis.core.place import Place, turn_deg
from skyshade_qgis.core.progress import Progress
from skyshade_qgis.core.solar.best_plane import best_unshaded_plane
from skyshade_qgis.core.solar.dome import Dome
from skyshade_qgis.core.solar.figures import sun_figures, view_figures
from skyshade_qgis.core.solar.skies import LocalSky, Skies
from skyshade_qgis.core.solar.sky import Plane, Sky
from skyshade_qgis.core.survey.angles import Angles
from skyshade_qgis.core.text import number

NOTED_UNSEEN = 0.02
KEPT_FIELDS = ("photo", "taken", "confidence", "gps_err_m", "sun_gap", "model", "merged")
# What `recalculated` needs of a stored row.
STORED_FIELDS = (
    *KEPT_FIELDS,
    *("status", "note", "tilt", "azimuth", "plane_from", "albedo", "heading", "weather", "dome"),
)
NO_PLACE = "The point has no position. Place it and recalculate."


@dataclass(frozen=True, slots=True)
class PlaneChoice:
    """What is None is chosen for the site. `plane_from` is as in the table of fields."""

    tilt_deg: float | None
    azimuth_deg: float | None
    plane_from: str

    @classmethod
    def given(cls, tilt_deg: float | None, azimuth_deg: float | None) -> "PlaneChoice":
        plane_from = ["best", "tilt", "azimuth", "user"]
        index = (tilt_deg is not None) + 2 * (azimuth_deg is not None)
        return cls(tilt_deg, azimuth_deg, plane_from[index])

    def plane(self, sky: Sky, place: Place, albedo: float) -> Plane:
        if self.tilt_deg is None:
            return best_unshaded_plane(sky, albedo, self.azimuth_deg)
        towards_equator_deg = 180 if place.latitude >= 0 else 0
        azimuth_deg = towards_equator_deg if self.azimuth_deg is None else self.azimuth_deg % 360
        return Plane(self.tilt_deg, azimuth_deg)


def failed_row(note: str) -> Row:
    return {"status": "failed", "note": note}


@dataclass(frozen=True)
class Calculator:
    """Turns domes into rows. What is None is each stored point's own, else the default."""

    skies: Skies
    weather: str | None = None
    albedo: float | None = None

    @classmethod
    def from_options(
        cls, values: Mapping[str, Any], network: Network, progress: Progress
    ) -> "Calculator":
        albedo, weather = values["albedo"], values["weather"]
        if albedo is not None and not 0 <= albedo <= 1:
            raise SkyShadeError(f"ALBEDO is {albedo:g}. Give a share from 0 to 1.")
        skies = Skies(network, progress.inform)
        weather = None if weather == KEEP_WEATHER else weather or skies.default_source
        source = skies.source(weather, values["weather_file"])
        if source == "clearsky":
            progress.inform("The weather is a cloudless year, so yearly energies stay empty.")
        return cls(skies, source, albedo)

    def row(self, dome: Dome, place: Place | None, choice: PlaneChoice, obstacle: str = "") -> Row:
        """Every field that follows from the dome. `obstacle` is a cause to give no sun figures."""
        made, weather = dome.provenance, self.weather or self.skies.default_source
        albedo = DEFAULT_ALBEDO if self.albedo is None else self.albedo
        row: Row = view_figures(dome) | {
            "tilt": choice.tilt_deg,
            "azimuth": choice.azimuth_deg,
            "plane_from": choice.plane_from,
            "albedo": albedo,
            "heading": made.heading_deg,
            "north_from": made.north_from,
            "weather": weather,
        }
        notes = [obstacle, made.north_note, *made.notes, _unseen_note(row["unseen"])]
        if place and made.heading_deg is not None and not obstacle:
            try:
                local = self.skies.at(place, weather)
            except WeatherError as error:
                notes.insert(0, str(error))
            else:
                row |= _sun_fields(dome, local, choice.plane(local.sky, place, albedo), albedo)
                notes.append(local.note)
        note = " ".join(filter(None, notes))
        return row | {"status": "warning" if note else "ok", "note": note or None}

    def recalculated(self, stored: Row, place: Place | None, angles: Angles) -> Row:
        """A stored point's new row. It keeps whatever is not given anew."""
        kept, png = {name: stored.get(name) for name in KEPT_FIELDS}, stored.get("dome")
        if not png:
            had_failed = stored.get("status") == "failed" and stored.get("note")
            return kept | failed_row(had_failed or "The point has no dome. Assess its photo again.")
        try:
            dome = Dome.from_png(png)
        except SkyShadeError as error:
            return kept | failed_row(str(error)) | {"dome": png}

        # The table's own cells count, so that a value typed into it takes effect.
        cells = Angles.parse(**{name: stored.get(name) for name in ("tilt", "azimuth", "heading")})
        heading_deg = angles.heading
        if heading_deg is None and _was_retyped(cells.heading, dome.provenance.heading_deg):
            heading_deg = cells.heading
        if heading_deg is not None:
            dome = dome.facing(heading_deg, "user")
            png = dome.to_png()
        choice = _plane_choice(angles, cells, stored.get("plane_from"))
        is_replaced = angles.tilt is not None and angles.azimuth is not None
        obstacle = angles.problem or ("" if is_replaced else cells.problem)
        row = self.for_point(stored).row(dome, place, choice, obstacle or NO_PLACE * (not place))
        return kept | row | {"dome": png}

    def for_point(self, stored: Row) -> "Calculator":
        """With a stored point's own weather and albedo, where none are given."""
        albedo = number(str(stored.get("albedo"))) if self.albedo is None else self.albedo
        weather = self.weather or stored.get("weather")
        return replace(self, weather=weather, albedo=albedo if 0 <= albedo <= 1 else None)


def _sun_fields(dome: Dome, local: LocalSky, plane: Plane, albedo: float) -> Row:
    row = sun_figures(dome, local.sky, plane, albedo)
    row |= {"tilt": float(plane[0]), "azimuth": float(plane[1]), "weather": local.source}
    if local.source == "clearsky":  # a cloudless year's energy would be taken for real
        row["kwh_m2"] = None
    return row


def _unseen_note(unseen: float) -> str:
    if unseen <= NOTED_UNSEEN:
        return ""
    return (
        f"{unseen:.0%} of the sky is outside the photo and counts as blocked; "
        "svf_max and access_max count it as open."
    )


def _was_retyped(cell_deg: float | None, dome_deg: float | None) -> bool:
    return cell_deg is not None and (dome_deg is None or abs(turn_deg(cell_deg - dome_deg)) > 0.01)


def _plane_choice(new: Angles, old: Angles, plane_from: str | None) -> PlaneChoice:
    """With one new angle, the other is kept only if it was the user's own."""
    if new.tilt is None and new.azimuth is None:
        return PlaneChoice(old.tilt, old.azimuth, plane_from or "user")
    own_tilt = old.tilt if plane_from in ("user", "tilt") else None
    own_azimuth = old.azimuth if plane_from in ("user", "azimuth") else None
    return PlaneChoice.given(
        own_tilt if new.tilt is None else new.tilt,
        own_azimuth if new.azimuth is None else new.azimuth,
    )
