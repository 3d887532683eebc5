"""Positions on the Earth."""

import math
from typing import TYPE_CHECKING, NamedTuple, TypeVar

if TYPE_CHECKING:
    import numpy as np

Angle = TypeVar("Angle", float, "np.ndarray")
EARTH_RADIUS_M = 6_371_000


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
        here, there = math.radians(self.latitude), math.radians(other.latitude)
        across = math.sin(math.radians(other.longitude - self.longitude) / 2)
        haversine = math.sin((there - here) / 2) ** 2 + math.cos(here) * math.cos(there) * across**2
        return 2 * EARTH_RADIUS_M * math.asin(min(1, math.sqrt(haversine)))

    def bearing_deg(self, other: "Place") -> float:
        """The azimuth of a nearby place."""
        east = turn_deg(other.longitude - self.longitude) * math.cos(math.radians(self.latitude))
        return math.degrees(math.atan2(east, other.latitude - self.latitude)) % 360


def turn_deg(angle_deg: Angle) -> Angle:
    """The same angle, from -180 to 180."""
    return (angle_deg + 180) % 360 - 180
