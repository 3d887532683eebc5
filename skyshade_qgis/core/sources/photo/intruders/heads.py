"""Heads in a sky mask. Hardly anything on a site is as round and smooth, on as broad a base."""

from collections.abc import Iterator

import cv2
import numpy as np
from scipy.ndimage import gaussian_filter1d

# In pixels of a 512 px view, of which three make a degree.
RADII_PX = 12, 130  # of the outline's bend, for a head between 0.2 m and 1.5 m away
SMOOTHING_PX, ROUGHEST_PX = 7, 0.9  # leaves and corners stray further from the smoothed outline
LEAST_TURN_DEG = 130  # a low dome or a rounded roof turns less
MOST_SKY_IN_BODY = 0.3  # the network can take a blue coat for sky


def heads_in(is_sky: np.ndarray) -> np.ndarray:
    """The pixels of round, smooth things that stand on a body that reaches the view's edge."""
    heads = np.zeros(is_sky.shape, np.uint8)
    outlines, _ = cv2.findContours(is_sky.view(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)
    for outline in outlines:
        if len(outline) < len(is_sky):  # a gap among leaves
            continue
        for arc in _round_arcs(outline.astype(float).view(complex).ravel()):
            corners = np.column_stack([arc.real, arc.imag]).astype(np.int32)
            centre, radius_px = cv2.minEnclosingCircle(corners)
            if _has_body(is_sky, complex(*centre), radius_px):
                cv2.fillPoly(heads, [corners], 1)
    return heads.view(bool)


def _round_arcs(outline: np.ndarray) -> Iterator[np.ndarray]:
    """Stretches of the sky's outline that bend evenly round an obstacle. Points are x + iy."""
    outline = np.roll(outline, -outline.real.argmin())  # so that it does not start on a head
    smooth = gaussian_filter1d(outline, SMOOTHING_PX, mode="wrap")
    steps = np.roll(smooth, -1) - smooth
    turns = np.angle(steps * np.roll(steps, 1).conj())
    strays_px = ((outline - smooth) * steps.conj()).imag / (np.abs(steps) + 1e-9)
    roughness_px = np.abs(strays_px - gaussian_filter1d(strays_px, SMOOTHING_PX, mode="wrap"))
    is_bent = (turns * RADII_PX[0] < np.abs(steps)) & (turns * 2 * RADII_PX[1] > np.abs(steps))
    is_round = is_bent & (roughness_px < ROUGHEST_PX)
    ends = np.flatnonzero(np.diff(is_round, prepend=False, append=False))
    for start, end in ends.reshape(-1, 2):
        if np.degrees(turns[start:end].sum()) > LEAST_TURN_DEG:
            yield outline[start:end]


def _has_body(is_sky: np.ndarray, centre: complex, radius_px: float) -> bool:
    """Whether a band half as wide as the head is mostly blocked, from it to the view's edge."""
    half_px = len(is_sky) / 2
    offset = centre - complex(half_px, half_px)
    below_px = half_px - abs(offset)
    if below_px < radius_px:
        return False
    band = np.linspace(0, 0.95 * below_px, 20)[:, None] + 0.4j * radius_px * np.linspace(-1, 1, 5)
    points = centre + band * np.exp(1j * np.angle(offset))
    rows, columns = (
        part.astype(int).clip(0, len(is_sky) - 1) for part in (points.imag, points.real)
    )
    return bool(is_sky[rows, columns].mean() < MOST_SKY_IN_BODY)
