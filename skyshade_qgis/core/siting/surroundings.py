"""All that a map or a layout knows of where its domes come from.

Spots are arrays of (east, north, up) in a face's ground coordinates, with up from its centre.
What the user drew on the roof, and the rows of racks, are added afterwards by those who ask.
"""

from collections.abc import Callable
from typing import Protocol

import numpy as np

from skyshade_qgis.core.dome.coarse import CoarseDomes
from skyshade_qgis.core.dome.grid import Dome
from skyshade_qgis.core.notes import Note
from skyshade_qgis.core.siting.faces import Face
from skyshade_qgis.core.solar.exposure import Exposure


class Surroundings(Protocol):
    """What shades one face."""

    @property
    def notes(self) -> tuple[Note, ...]:
        """The doubts that hold for all its figures."""

    def coarse(self, spots_m: np.ndarray) -> CoarseDomes:
        """For up to a few hundred spots at a time."""

    def margins(self, spots_m: np.ndarray, domes: CoarseDomes, exposure: Exposure) -> np.ndarray:
        """2 x spots: how far the true yearly access may lie below and above that of `domes`.

        `domes` are what `coarse` gave for these spots. The truth is inside nine times in ten.
        """

    def unknown(self, spots_m: np.ndarray, exposure: Exposure) -> np.ndarray:
        """The access that is lost if the land beyond a surface model's edge is built up."""

    def dome(self, spot_m: np.ndarray) -> Dome:
        """One spot's full dome, north-aligned."""


# It raises a SkyShadeError with a note for a face of which it knows nothing.
Source = Callable[[Face], Surroundings]
