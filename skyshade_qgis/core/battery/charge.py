"""A battery's charge through the weather's years, taken as repeating for ever.

So January starts with what December left, and not with a full battery. Cold and age take
capacity from a real battery; neither is modelled.
"""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np


class Charge(NamedTuple):
    """At the end of each hour."""

    share: np.ndarray  # of the whole capacity
    unmet_wh: np.ndarray  # load that got no energy in that hour


@dataclass(frozen=True)
class Battery:
    capacity_wh: float
    floor: float = 0.2  # share of the capacity that is never used
    charge_efficiency: float = 1
    discharge_efficiency: float = 1

    def charge(self, surplus_wh: np.ndarray) -> Charge:
        """`surplus_wh` is each hour's supply less its load."""
        changes, usable_wh = self._changes(surplus_wh), self.capacity_wh * (1 - self.floor)
        # The battery is surely full at the peak of a year that gains, and empty at the trough of
        # one that loses. So one pass from there is the year that repeats.
        running = np.cumsum(changes)
        gains = bool(running[-1] >= 0)
        start = 1 + (running.argmax() if gains else running.argmin())
        levels = np.roll(_levels(np.roll(changes, -start), usable_wh, usable_wh * gains), start)
        lacking_wh = np.maximum(-(np.roll(levels, 1) + changes), 0)
        return Charge(
            self.floor + levels / self.capacity_wh, lacking_wh * self.discharge_efficiency
        )

    def smallest_wh(self, surplus_wh: np.ndarray) -> float | None:
        """The least capacity that meets all the load; None if the panel is too small for any."""
        changes = self._changes(surplus_wh)
        if changes.sum() < 0:
            return None
        running = np.cumsum(np.tile(changes, 2))  # twice, for the winter that spans New Year
        deepest_wh = (np.maximum.accumulate(running) - running).max()
        return math.ceil(round(deepest_wh / (1 - self.floor), 6))

    def _changes(self, surplus_wh: np.ndarray) -> np.ndarray:
        gains = np.where(surplus_wh > 0, self.charge_efficiency, 1 / self.discharge_efficiency)
        return surplus_wh * gains


def _levels(changes: np.ndarray, usable_wh: float, level: float) -> list[float]:
    """The energy above the floor after each change."""
    levels = []
    for change in changes.tolist():
        level += change
        level = 0.0 if level < 0 else usable_wh if level > usable_wh else level
        levels.append(level)
    return levels
