"""A horizon line as each program wants it."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from skyshade_qgis.core.dome.horizon_line import LINE_AZIMUTHS_DEG, from_equator, from_south
from skyshade_qgis.core.place import Place

SUNEYE_TITLES = (
    "Compass Heading (0-360; North=0; East=90)",
    "Southerly Oriented Azimuth (-180 to +180; south=0; East=-90)",
    "Average Elevation (0-90) Session",
    "Maximum Elevation (0-90) Session",
    "Elevation (0-90) Sky01",
)
PVSYST_CONVENTION = "PVsyst azimuths: zero faces the equator and east is negative"


class HorizonFile(NamedTuple):
    name: str
    lines: Callable[[np.ndarray, Place], list[str]]
    convention: str


def _pvgis(line_deg: np.ndarray, place: Place) -> list[str]:
    return [f"{height:.1f}" for height in line_deg]


def _pvsyst(line_deg: np.ndarray, place: Place) -> list[str]:
    pairs = sorted(zip(from_equator(LINE_AZIMUTHS_DEG, place.latitude), line_deg, strict=True))
    north = (
        "north is at both ends, clockwise"
        if place.latitude >= 0
        else "north is zero, anticlockwise"
    )
    return [
        f"# Horizon from SkyShade. {PVSYST_CONVENTION} ({north})",
        f"# Latitude: {place.latitude:.6f}",
        f"# Longitude: {place.longitude:.6f}",
        "Azimuth,Height",
        *(f"{azimuth},{height:.1f}" for azimuth, height in pairs),
    ]


def _pvsol(line_deg: np.ndarray, place: Place) -> list[str]:
    pairs = sorted(zip(from_south(LINE_AZIMUTHS_DEG), line_deg, strict=True))
    return [f"{azimuth} {height:.0f}" for azimuth, height in pairs]


def _suneye(line_deg: np.ndarray, place: Place) -> list[str]:
    """The second column is as its title says in both hemispheres; readers use the first."""
    return [
        "Obstruction elevations from SkyShade",
        f"Latitude:,{place.latitude:.6f}",
        f"Longitude:,{place.longitude:.6f}",
        "begin data",
        ",".join(SUNEYE_TITLES),
        *(f"{at},{at - 180}" + f",{line_deg[at % 360]:.1f}" * 3 for at in range(361)),
    ]


# fmt: off
HORIZON_FILES = {
    "pvgis": HorizonFile("pvgis_horizon.txt", _pvgis,
                         "heights at steps of one degree, clockwise from north"),
    "pvsyst": HorizonFile("pvsyst_horizon.csv", _pvsyst, PVSYST_CONVENTION),
    "pvsol": HorizonFile("pvsol_horizon.hor", _pvsol,
                         "azimuth and height; south is 0 and east is -90 in both hemispheres"),
    "suneye": HorizonFile("ObstructionElevations.csv", _suneye,
                          "compass azimuths from true north; east is 90"),
}
# fmt: on
