"""A horizon line as each program wants it."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from skyshade_qgis.core.dome.horizon_line import LINE_AZIMUTHS_DEG, from_equator, from_south
from skyshade_qgis.core.exports.spelling import spelled_offset, tenths
from skyshade_qgis.core.notes import Note, phrase
from skyshade_qgis.core.notes.voice import PLAIN
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.solar.clock import standard_offset_h

SUNEYE_TITLES = (
    "Compass Heading (0-360; North=0; East=90)",
    "Southerly Oriented Azimuth (-180 to +180; south=0; East=-90)",
    "Average Elevation (0-90) Session",
    "Maximum Elevation (0-90) Session",
    "Elevation (0-90) Sky01",
)
PVSYST_CONVENTION = phrase("PVsyst azimuths: zero faces the equator and east is negative")
_COMPASS, _SIGNED = (
    np.arange(first, first + 361).astype(str).astype(object) for first in (0, -180)
)


class HorizonFile(NamedTuple):
    name: str
    lines: Callable[[np.ndarray, Place], list[str]]
    convention: Note


def _pvgis(line_deg: np.ndarray, place: Place) -> list[str]:
    return tenths(line_deg).tolist()


def _pvsyst(line_deg: np.ndarray, place: Place) -> list[str]:
    azimuths = from_equator(LINE_AZIMUTHS_DEG, place.latitude)
    north = (
        "north is at both ends, clockwise"
        if place.latitude >= 0
        else "north is zero, anticlockwise"
    )
    return [
        f"# Horizon from SkyShade. {PLAIN.say(PVSYST_CONVENTION)} ({north})",
        f"# Latitude: {place.latitude:.6f}",
        f"# Longitude: {place.longitude:.6f}",
        "Azimuth,Height",
        *(_SIGNED[:-1] + "," + tenths(line_deg[azimuths.argsort()])),
    ]


def _pvsol(line_deg: np.ndarray, place: Place) -> list[str]:
    heights = line_deg[from_south(LINE_AZIMUTHS_DEG).argsort()].round().astype(int)
    return [f"{azimuth} {height}" for azimuth, height in enumerate(heights.tolist(), start=-180)]


def _suneye(line_deg: np.ndarray, place: Place) -> list[str]:
    """With the instrument's own labels and its data from line 12, which HelioScope looks for.

    The second column counts from the equator, as the instrument's does.
    """
    compass = np.arange(361)
    signed = compass - 180 if place.latitude >= 0 else from_equator(compass, place.latitude)
    heights = "," + tenths(line_deg[compass % 360])
    return [
        "Session Obstruction Elevations 1.0",
        "Session Name:,SkyShade",
        f"Latitude:,{place.latitude:.6f}",
        f"Longitude:,{place.longitude:.6f}",
        "Mag Dec:,0",
        f"Time Zone:,GMT{spelled_offset(standard_offset_h(place))}",
        "",
        "One skyline from SkyShade. Its headings are from true north.",
        "",
        "begin data",
        ",".join(f'"{title}"' for title in SUNEYE_TITLES),
        *(_COMPASS + "," + _SIGNED[signed + 180] + heights * 3),
    ]


# fmt: off
HORIZON_FILES = {
    "pvgis": HorizonFile("pvgis_horizon.txt", _pvgis,
                         phrase("heights at steps of one degree, clockwise from north")),
    "pvsyst": HorizonFile("pvsyst_horizon.csv", _pvsyst, PVSYST_CONVENTION),
    "pvsol": HorizonFile("pvsol_horizon.hor", _pvsol, phrase(
                         "azimuth and height; south is 0 and east is -90 in both hemispheres")),
    "suneye": HorizonFile("ObstructionElevations.csv", _suneye,
                          phrase("compass azimuths from true north; east is 90")),
}
# fmt: on
