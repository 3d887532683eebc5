"""The sun or its glow in a photo, against where the sun stood by each reading of the clock."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

import numpy as np
import pandas as pd
import pvlib
from scipy.ndimage import gaussian_filter, map_coordinates

from skyshade_qgis.core.dome.directions import unit_vectors
from skyshade_qgis.core.sources.photo.daylight import TWILIGHT_DEG
from skyshade_qgis.core.sources.photo.pose.bearings import BEARINGS_DEG, bell
from skyshade_qgis.core.sources.photo.pose.clues import Witness
from skyshade_qgis.core.sources.photo.pose.glow import Glow
from skyshade_qgis.core.sources.photo.pose.level import Lean
from skyshade_qgis.core.sources.photo.pose.steadiness import updated
from skyshade_qgis.core.sources.photo.pose.sun_spot import SunSpot

FALSE_SPOT_SHARE = 0.01  # lamps, reflections and bright clouds
FALSE_SPOT_SPAN_DEG = 60  # of the elevations at which those are seen
SETTING_DEG = 0.7  # the error of a lens's middle and curve, and of a clock's minutes
# Haze draws the glow downwards and vignetting upwards, so its height says less than its bearing.
GLOW_ELEVATION_DEG, GLOW_AZIMUTH_DEG = 6, 3
NIGHT_ODDS = 0.01  # a photo that shows the sun's light was taken by day
STEP_DEG = 3
SIDES = np.array([1, -1])  # the photo as it is, and mirrored

_GLOW_GRID = unit_vectors(np.arange(0, 360, STEP_DEG), np.arange(0, 90, STEP_DEG)[:, None])


@dataclass(frozen=True, eq=False)
class Suns:
    """Where the sun stood for one photo, by each shift of its clock."""

    azimuth_deg: np.ndarray
    elevation_deg: np.ndarray


def suns_of(witnesses: Sequence[Witness], shifts: Sequence[timedelta]) -> list[Suns]:
    """For photos that have a time and a place. One call serves all, at a hundredth of the cost."""
    if not witnesses:
        return []
    clues = [witness.clues for witness in witnesses]
    instants = pd.DatetimeIndex(
        [each.readings[0].utc + shift for each in clues for shift in shifts]
    )
    places = np.repeat(np.array([each.place for each in clues]), len(shifts), axis=0)
    sun = pvlib.solarposition.ephemeris(instants, *places.T)
    angles_deg = sun[["azimuth", "apparent_elevation"]].to_numpy().reshape(len(clues), -1, 2)
    return [Suns(*each.T) for each in angles_deg]


def heading_odds(witness: Witness, lean: Lean, suns: Suns, lens_spread_deg: float) -> np.ndarray:
    """Shifts x `SIDES` x headings. Their mean is how well the sun's elevation fits.

    `lens_spread_deg` is what is left of the lens's error at the horizon.
    """
    if spot := witness.clues.spot:
        odds = _spot_odds(witness, spot, lean, suns, lens_spread_deg)
    elif glow := witness.clues.glow:
        odds = _glow_odds(witness, glow, lean, suns)
    else:
        return np.ones((len(suns.azimuth_deg), len(SIDES), len(BEARINGS_DEG)))
    return odds * np.where(suns.elevation_deg < TWILIGHT_DEG, NIGHT_ODDS, 1)[:, None, None]


def elevation_odds(gaps_deg: np.ndarray, spread_deg: np.ndarray | float) -> np.ndarray:
    """That a spot which stands so much too high is the sun. Add `FALSE_SPOT_SHARE` for the rest."""
    density = np.exp(-0.5 * (gaps_deg / spread_deg) ** 2) / (np.sqrt(2 * np.pi) * spread_deg)
    return FALSE_SPOT_SPAN_DEG * density


def elevation_spread_deg(spot: SunSpot, azimuth_deg: float, lean: Lean) -> float:
    slopes = _elevation_slopes(azimuth_deg)
    return float(np.sqrt(slopes @ lean.covariance @ slopes + _blur_deg(spot) ** 2))


def levelled_by_sun(
    lean: Lean, spot: SunSpot, azimuth_deg: float, gap_deg: float, lens_spread_deg: float
) -> Lean:
    """A sun that stands too high shows a camera that leant away from it."""
    noise = np.array([[_blur_deg(spot) ** 2 + (lens_spread_deg / 2) ** 2]])
    return updated(lean, _elevation_slopes(azimuth_deg)[None], np.array([-gap_deg]), noise)


def _spot_odds(
    witness: Witness, spot: SunSpot, lean: Lean, suns: Suns, lens_spread_deg: float
) -> np.ndarray:
    azimuth_deg, elevation_deg = witness.spot_deg(spot, lean)
    gap_spread_deg = np.hypot(
        elevation_spread_deg(spot, azimuth_deg, lean), lens_spread_deg * (1 - elevation_deg / 90)
    )
    fits = elevation_odds(elevation_deg - suns.elevation_deg, gap_spread_deg)
    # The higher the sun, the further a sideways lean swings its azimuth.
    sideways, elevation = _elevation_slopes(azimuth_deg + 90), np.radians(elevation_deg)
    swing_deg = np.sqrt(sideways @ lean.covariance @ sideways) * np.sin(elevation)
    spread_deg = np.hypot(swing_deg, _blur_deg(spot)) / max(np.cos(elevation), 0.01)
    headings_deg = suns.azimuth_deg[:, None] - SIDES * azimuth_deg
    return fits[:, None, None] * bell(headings_deg, spread_deg) + FALSE_SPOT_SHARE


def _glow_odds(witness: Witness, glow: Glow, lean: Lean, suns: Suns) -> np.ndarray:
    odds = glow.odds_at(witness.leaning(lean).pixels(_GLOW_GRID, 2) - 0.5)
    spreads_deg = np.hypot([GLOW_ELEVATION_DEG, GLOW_AZIMUTH_DEG], lean.spread_deg)
    odds = gaussian_filter(odds, spreads_deg / STEP_DEG, mode=("nearest", "wrap"))
    rows = (suns.elevation_deg / STEP_DEG).clip(0, len(odds) - 1)[:, None, None]
    columns = SIDES[:, None] * (suns.azimuth_deg[:, None, None] - BEARINGS_DEG) / STEP_DEG
    return map_coordinates(odds, np.broadcast_arrays(rows, columns), order=1, mode="grid-wrap")


def _elevation_slopes(azimuth_deg: float) -> np.ndarray:
    """How far a degree of pitch, and one of roll, raise what lies at that azimuth."""
    azimuth = np.radians(azimuth_deg)
    return np.array([np.cos(azimuth), -np.sin(azimuth)])


def _blur_deg(spot: SunSpot) -> float:
    return float(np.hypot(spot.uncertainty_deg, SETTING_DEG))
