"""Several domes as one array, so that each step of a calculation is taken once for all of them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from skyshade_qgis.core.dome.grid import Dome
from skyshade_qgis.core.months import Months


@dataclass(frozen=True, eq=False)
class DomeStack:
    """Its members are a dome's, with a first axis for the domes, which have the same seasons."""

    domes: Sequence[Dome]

    @property
    def leaf_months(self) -> Months:
        return self.domes[0].leaf_months

    @cached_property
    def at_least(self) -> np.ndarray:
        return np.array([dome.at_least for dome in self.domes])

    def of(self, members: list[int]) -> "DomeStack":
        """Those at these rising positions."""
        is_whole = len(members) == len(self.domes)
        return self if is_whole else DomeStack([self.domes[at] for at in members])

    @cached_property
    def in_leaf(self) -> "DomeStack":
        return DomeStack([dome.in_leaf for dome in self.domes])
