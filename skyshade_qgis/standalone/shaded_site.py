"""One assessed point's sky and light, in pvlib's terms."""

from dataclasses import dataclass
from datetime import timedelta, timezone
from pathlib import Path

import numpy as np
import pandas as pd

from skyshade_qgis.core.dome.grid import AZIMUTHS_DEG, ELEVATIONS_DEG, OPEN, UNSEEN, cell_indices
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.solar.hourly import hourly_light
from skyshade_qgis.core.solar.site import Site
from skyshade_qgis.core.stored_point import read_point
from skyshade_qgis.jobs.recalculate import Recalculate
from skyshade_qgis.standalone.diffuse_light import shaded_diffuse
from skyshade_qgis.standalone.functions import hosting

HALF_HOUR = pd.Timedelta(minutes=30)


def site(
    point: pd.Series | pd.DataFrame,
    *,
    tilt: float | str | None = None,
    azimuth: float | None = None,
    weather: str | None = None,
    weather_file: str | Path | None = None,
    albedo: float | None = None,
) -> "ShadedSite":
    """One point's dome and hourly light. What is not given stays as the point has it.

    Parameters
    ----------
    point
        A row of a frame of assessed points. It needs a position and a heading.
    tilt, azimuth
        The panel's, in degrees from level and clockwise from true north.
    weather, weather_file, albedo
        As for `recalculate`.

    Examples
    --------
    >>> api.site(points.iloc[0], tilt=30, azimuth=180).hourly()
    """
    given: dict[str, object] = {
        "tilt": tilt,
        "azimuth": azimuth,
        "weather": weather,
        "albedo": albedo,
    }
    given |= {"weather_file": weather_file, "input": point}
    with hosting(Recalculate, given) as (host, job):
        if (count := vars(job)["input"].count) != 1:
            raise SkyShadeError(f"These are {count} points. Give one, such as points.iloc[0].")
        ((_, stored),) = host.stored_points(job, vars(job)["input"])
        calculator = host.calculator(job)
        found = calculator.site(read_point(*stored))
        return ShadedSite(found, calculator.allows_energies(found))


@dataclass(frozen=True, repr=False)
class ShadedSite:
    """`api.site` makes one."""

    _site: Site
    _allows_energies: bool

    @property
    def latitude(self) -> float:
        return self._site.place.latitude

    @property
    def longitude(self) -> float:
        return self._site.place.longitude

    @property
    def surface_tilt(self) -> float:
        """Degrees from level."""
        return float(self._site.plane.tilt_deg)

    @property
    def surface_azimuth(self) -> float:
        """Degrees clockwise from true north."""
        return float(self._site.plane.azimuth_deg)

    @property
    def dome(self) -> pd.DataFrame:
        """The share of open sky, 0 to 1, by elevation (rows) and azimuth (columns) in degrees.

        The labels are the middles of half-degree cells. What the photo did not see is NaN.
        """
        cells = self._site.dome.cells
        return pd.DataFrame(
            np.where(cells == UNSEEN, np.nan, cells / OPEN),
            pd.Index(ELEVATIONS_DEG, name="elevation"),
            pd.Index(AZIMUTHS_DEG, name="azimuth"),
        )

    def hourly(self) -> pd.DataFrame:
        """Each hour's mean light on the plane in W/m², for `ModelChain.run_model_from_poa`.

        `poa_global`, `poa_direct` and `poa_diffuse` are with shade, and `open_global`,
        `open_direct` and `open_diffuse` without. `temp_air` (°C) and `wind_speed` (m/s) are those
        of the daylight hours. The index is the middle of each hour, in local standard time.
        """
        if not self._allows_energies:
            raise SkyShadeError(
                "The point's weather is a cloudless year, whose energies are too high. "
                "Give weather= or weather_file=."
            )
        clock, shaded, unshaded = hourly_light(self._site)
        zone = timezone(timedelta(hours=clock.utc_offset_h))
        frame = pd.DataFrame(index=(clock.starts + HALF_HOUR).tz_localize(zone))
        for prefix, (beam, sky, ground) in (("poa", shaded), ("open", unshaded)):
            frame[f"{prefix}_global"] = beam + sky + ground
            frame[f"{prefix}_direct"], frame[f"{prefix}_diffuse"] = beam, sky + ground
        steps = self._site.sky.steps
        daylight = pd.Series(clock.hourly(steps.weight), frame.index)
        for name in ("temp_air", "wind_speed"):
            means = clock.hourly(getattr(steps, name) * steps.weight) / daylight.where(daylight > 0)
            frame[name] = means.interpolate(limit_direction="both")
        return frame

    def sun_visible(self, solar_position: pd.DataFrame) -> pd.Series:
        """The share of the direct light that arrives, 0 to 1, at each of pvlib's sun positions.

        It needs their columns `azimuth` and `apparent_elevation`. Unseen sky counts as blocked.
        """
        _check_columns("solar_position", solar_position, "azimuth", "apparent_elevation")
        angles_deg = solar_position[["azimuth", "apparent_elevation"]]
        azimuth_deg, elevation_deg = angles_deg.fillna(0).to_numpy().T
        dome, cells = self._site.dome, cell_indices(azimuth_deg, elevation_deg)
        openness = dome.at_least.take(cells)
        if months := dome.provenance.leaf_months:
            has_leaves = solar_position.index.month.isin(months)
            openness = np.where(has_leaves, dome.in_leaf.at_least.take(cells), openness)
        visible = pd.Series(np.where(elevation_deg > 0, openness / OPEN, 0), solar_position.index)
        return visible.where(angles_deg.notna().all(axis=1))

    def shade(self, irradiance: pd.DataFrame, solar_position: pd.DataFrame) -> pd.DataFrame:
        """Your own light on this plane, as from `pvlib.irradiance.get_total_irradiance`, shaded.

        `solar_position` needs a row for each of its times.

        `poa_direct` follows the sun. So does the part of `poa_diffuse` that comes from around the
        sun, and the rest loses the share of the sky that is hidden. The result has these two, their
        sum `poa_global`, and your columns that do not start with `poa_`, such as `temp_air`.
        """
        _check_columns("irradiance", irradiance, "poa_direct", "poa_diffuse")
        _check_columns("solar_position", solar_position, "azimuth", "apparent_elevation")
        times, sun = irradiance.index, solar_position[~solar_position.index.duplicated()]
        if not isinstance(times, pd.DatetimeIndex):
            raise SkyShadeError("irradiance must have its times as its index.")
        if len(lacking := times[~times.isin(sun.index)]):
            raise SkyShadeError(
                f"solar_position has no row for {lacking[0]}. Give both frames the same times."
            )
        visible = self.sun_visible(sun := sun.reindex(times))
        direct = irradiance["poa_direct"] * visible
        diffuse = shaded_diffuse(self._site, irradiance, sun, visible)
        others = irradiance.drop(columns=irradiance.filter(regex="^poa_").columns)
        return others.assign(poa_global=direct + diffuse, poa_direct=direct, poa_diffuse=diffuse)


def _check_columns(name: str, frame: object, *columns: str) -> None:
    if not isinstance(frame, pd.DataFrame) or not set(columns) <= set(frame):
        raise SkyShadeError(f"{name} must be a DataFrame with the columns {' and '.join(columns)}.")
