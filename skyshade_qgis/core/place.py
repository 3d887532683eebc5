"""Positions on the Earth."""

import math
import warnings
from functools import cache
from typing import TYPE_CHECKING, NamedTuple, TypeVar

if TYPE_CHECKING:
    import numpy as np
    import pyproj

# pyproj tries each array as a number first, which NumPy warns of if it holds just one.
warnings.filterwarnings("ignore", "Conversion of an array", DeprecationWarning, "pyproj")

Angle = TypeVar("Angle", float, "np.ndarray")


class Place(NamedTuple):
    """WGS 84 degrees."""

    latitude: float
    longitude: float

    def rounded(self, decimals: int) -> "Place":
        return Place(round(self.latitude, decimals) + 0.0, round(self.longitude, decimals) + 0.0)

    @property
    def is_on_earth(self) -> bool:
        return abs(self.latitude) <= 90 and abs(self.longitude) <= 180

    def distance_m(self, other: "Place") -> float:
        return earth().inv(*self[::-1], *other[::-1])[2]

    def bearing_deg(self, other: "Place") -> float:
        return earth().inv(*self[::-1], *other[::-1])[0] % 360

    def moved(self, east_m: float, north_m: float) -> "Place":
        bearing_deg = math.degrees(math.atan2(east_m, north_m))
        longitude, latitude, _ = earth().fwd(*self[::-1], bearing_deg, math.hypot(east_m, north_m))
        return Place(latitude, longitude)


@cache
def earth() -> "pyproj.Geod":
    import pyproj  # the plugin loads this module before its packages are installed

    return pyproj.Geod(ellps="WGS84")


def turn_deg(angle_deg: Angle) -> Angle:
    """The same angle, from -180 to 180."""
    return (angle_deg + 180) % 360 - 180
