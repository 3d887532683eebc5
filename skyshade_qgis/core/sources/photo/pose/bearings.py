"""What is known of a bearing, as odds for each whole degree along an array's last axis.

Odds of 1 all round say nothing. Independent clues multiply.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from skyshade_qgis.core.place import turn_deg
from skyshade_qgis.core.solar.access_range import NINE_IN_TEN

BEARINGS_DEG = np.arange(360.0)
PEAK_DEG = 6  # the blur under which the likeliest bearing is sought, so that ripples do not count
FAINTEST = 1e-12


@dataclass(frozen=True)
class Bearing:
    """The truth is within `NINE_IN_TEN` spreads nine times in ten, even if it has a far rival."""

    value_deg: float
    spread_deg: float

    @classmethod
    def likeliest(cls, odds: np.ndarray) -> "Bearing":
        peak_deg = float(convolved(odds, bell(0, PEAK_DEG)).argmax())
        turns_deg = turn_deg(BEARINGS_DEG - peak_deg)
        near_peak = odds * (abs(turns_deg) <= 4 * PEAK_DEG)
        value_deg = (peak_deg + float(np.average(turns_deg, weights=near_peak))) % 360
        return cls(value_deg, spread_of(turn_deg(BEARINGS_DEG - value_deg), odds))


def spread_of(errors: np.ndarray, weights: np.ndarray) -> float:
    """The standard deviation of the normal errors that are as small as these, nine times in ten."""
    order = np.argsort(abs(errors))
    shares = np.cumsum(weights[order]) / weights.sum()
    return float(abs(errors[order][np.searchsorted(shares, 0.9)])) / NINE_IN_TEN


def bell(middle_deg: ArrayLike, spread_deg: ArrayLike) -> np.ndarray:
    """Normal odds with a mean of 1. The arguments broadcast."""
    middle_deg, spread_deg = (np.asarray(each)[..., None] for each in (middle_deg, spread_deg))
    return levelled(np.exp(-0.5 * (turn_deg(BEARINGS_DEG - middle_deg) / spread_deg) ** 2))


def measured(value_deg: float, spread_deg: float, blunder_share: float) -> np.ndarray:
    """The odds from a reading, which now and then is far out, or says nothing at all."""
    usual, far_out = bell(value_deg, [spread_deg, 3 * spread_deg])
    return (1 - 4 * blunder_share) * usual + 3 * blunder_share * far_out + blunder_share


def levelled(odds: np.ndarray) -> np.ndarray:
    return odds / odds.mean(axis=-1, keepdims=True)


def convolved(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """The odds of the sum of two bearings."""
    return np.fft.irfft(np.fft.rfft(first) * np.fft.rfft(second)).clip(FAINTEST) / 360


def negated(odds: np.ndarray) -> np.ndarray:
    return np.roll(odds[..., ::-1], 1, axis=-1)
