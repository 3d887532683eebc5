"""How far from the centre a ray lands, for each angle off the axis."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.polynomial.polynomial import polyval
from numpy.typing import ArrayLike

from skyshade_qgis.core.errors import Malformed

# A pixel at (x, y) from the centre sees along (x, y, z), z a polynomial in its radius.
# Scaramuzza, Martinelli and Siegwart (2006), with z pointing out of the lens.
RADIUS_TO_Z = "radius_to_z"
# The radius is a polynomial in the angle in radians, as in OpenCV's fisheye model.
ANGLE_TO_RADIUS = "angle_to_radius"

_SAMPLES = 4096
# Pixels per degree, over their mean nearer the axis, stay in this range on any real lens.
_PLAUSIBLE_STRETCH = (0.2, 4.0)


@dataclass(frozen=True)
class RadialCurve:
    """A polynomial, lowest power first, made to rise steadily from the axis to straight behind.

    Outside the boards it was fitted to, a polynomial sooner or later peaks or runs away.
    From there the curve goes on as an equidistant lens would.
    """

    model: str
    polynomial: tuple[float, ...]
    measured_to_deg: float | None = None

    def __post_init__(self) -> None:
        if self.model not in (RADIUS_TO_Z, ANGLE_TO_RADIUS):
            raise Malformed(
                "the model is neither {one} nor {other}", one=RADIUS_TO_Z, other=ANGLE_TO_RADIUS
            )
        if len(self.polynomial) < 2 or self.sound_to_deg < 20:
            raise Malformed("the polynomial does not describe a lens")

    @property
    def sound_to_deg(self) -> float:
        """The angle up to which the curve is the polynomial itself."""
        angles, _ = self._table
        return float(np.degrees(angles[-2]))

    def radius_px(self, off_axis_rad: ArrayLike) -> np.ndarray:
        angles, radii_px = self._table
        return np.interp(np.asarray(off_axis_rad), angles, radii_px)

    def off_axis_rad(self, radius_px: ArrayLike) -> np.ndarray:
        """NaN where no ray lands."""
        angles, radii_px = self._table
        return np.interp(np.asarray(radius_px), radii_px, angles, right=np.nan)

    def fov_deg(self, radius_px: float) -> float:
        """The angle across a circle about the centre."""
        return float(2 * np.degrees(np.nan_to_num(self.off_axis_rad(radius_px), nan=np.pi)))

    @cached_property
    def _table(self) -> tuple[np.ndarray, np.ndarray]:
        """One table serves both ways, so that they are exact inverses."""
        with np.errstate(all="ignore"):
            angles, radii_px = self._samples()
            steps, steps_px = np.diff(angles), np.diff(radii_px)
            stretch = (steps_px / steps) / (radii_px[1:] / angles[1:])
        low, high = _PLAUSIBLE_STRETCH
        measured = angles[1:] <= np.radians(self.measured_to_deg or 0)
        sound = (steps > 0) & (steps_px > 0) & (measured | ((stretch > low) & (stretch < high)))
        last = int(np.argmin(np.append(sound, False)))
        behind_px = radii_px[last] * np.pi / max(angles[last], 1e-9)
        return np.append(angles[: last + 1], np.pi), np.append(radii_px[: last + 1], behind_px)

    def _samples(self) -> tuple[np.ndarray, np.ndarray]:
        shares = np.arange(_SAMPLES) / _SAMPLES
        if self.model == ANGLE_TO_RADIUS:
            return np.pi * shares, polyval(np.pi * shares, (0, *self.polynomial[1:]))
        radii_px = 6 * self.polynomial[0] * shares
        return np.arctan2(radii_px, polyval(radii_px, self.polynomial)), radii_px
