"""When the sun stands in a given direction."""

from datetime import datetime
from itertools import pairwise

import numpy as np
import pandas as pd

from skyshade_qgis.core.dome.directions import unit_vectors
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.solar.clock import standard_offset_h
from skyshade_qgis.core.sun_path import sun_angles_deg

REACH_DEG = 1.5  # a step is 1.25°
DATE_WEIGHT = 10  # a day moves the sun far less, towards the pole, than a step does along its path
SOLSTICES = ("2020-12-21", "2021-06-21", "2021-12-21")


class SunDates:
    """The sun every five minutes of a year, on the place's standard time."""

    def __init__(self, place: Place) -> None:
        self.utc_offset_h = standard_offset_h(place)
        self._pole = unit_vectors(0, place.latitude)
        self._halves = []  # between solstices the sun passes each direction once
        for start, end in pairwise(SOLSTICES):
            local = pd.date_range(start, end, freq="5min")
            utc = local - pd.Timedelta(hours=self.utc_offset_h)
            azimuth_deg, elevation_deg = sun_angles_deg(utc, place)
            is_up = elevation_deg > 0
            self._halves.append((local[is_up], unit_vectors(azimuth_deg, elevation_deg)[is_up]))

    def at(self, azimuth_deg: float, elevation_deg: float) -> list[datetime]:
        """Twice a year, or never."""
        moments, towards = [], unit_vectors(azimuth_deg, elevation_deg)
        for local, directions in self._halves:
            near = np.flatnonzero(directions @ towards > np.cos(np.radians(REACH_DEG)))
            if near.size:
                misses = directions[near] - towards
                costs = (misses**2).sum(axis=1) + (DATE_WEIGHT * misses @ self._pole) ** 2
                moments.append(local[near[costs.argmin()]].to_pydatetime())
        return moments
