"""Several domes as one array, so that each step of a calculation is taken once for all of them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from skyshade_qgis.core.dome.grid import Cells, Dome
from skyshade_qgis.core.months import Months


@dataclass(frozen=True, eq=False)
class DomeStack(Cells):
    """Its members are a dome's, with a first axis for the domes, which have the same seasons."""

    domes: Sequence[Dome]

    @property
    def leaf_months(self) -> Months:
        return self.domes[0].leaf_months

    @cached_property
    def cells(self) -> np.ndarray:  # type: ignore[override]
        return np.array([dome.cells for dome in self.domes])

    @cached_property
    def in_leaf(self) -> "DomeStack":
        return DomeStack([dome.in_leaf for dome in self.domes])
