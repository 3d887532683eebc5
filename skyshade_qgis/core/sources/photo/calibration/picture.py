"""A picture of a calibration: where the boards' corners lay, and how well each one fits."""

import cv2
import numpy as np

from skyshade_qgis.core.dome.directions import unit_vectors
from skyshade_qgis.core.notes.voice import Voice
from skyshade_qgis.core.sources.photo import lettering
from skyshade_qgis.core.sources.photo.calibration.frames import Size, resized
from skyshade_qgis.core.sources.photo.calibration.model import CalibratedLens, Calibration

_SIDE_PX = 1000
_LEGEND_PX = 84
_LETTERS_PX = 15
_RING_STEP_DEG = 30

_WHITE, _INK, _RING = (255, 255, 255), (30, 30, 30), (150, 150, 150)
_OUTSIDE, _EXTRAPOLATED = (215, 215, 215), (255, 226, 184)


def draw_coverage(
    calibration: Calibration,
    sensor: Size,
    corners_px: np.ndarray,
    errors_px: np.ndarray,
    voice: Voice,
) -> np.ndarray:
    """uint8 RGB: the sensor's frame above a legend. Corners and errors are (boards, n, 2)."""
    factor = _SIDE_PX / max(sensor)
    frame = np.full((round(sensor[1] * factor), round(sensor[0] * factor), 3), _OUTSIDE, np.uint8)
    _draw_field(frame, calibration, factor)
    lengths_px = np.linalg.norm(errors_px, axis=-1).ravel()
    worst_px = max(float(f"{3 * np.sqrt(np.mean(lengths_px**2)):.1g}"), 0.1)
    starts = resized(corners_px.reshape(-1, 2), factor)
    ends = starts + errors_px.reshape(-1, 2) * 20 / worst_px
    for start, end, colour in zip(starts, ends, _colours(lengths_px / worst_px), strict=True):
        cv2.line(frame, _whole(start), _whole(end), colour.tolist(), 1, cv2.LINE_AA)
        cv2.circle(frame, _whole(start), 3, colour.tolist(), -1, cv2.LINE_AA)
    frame = cv2.copyMakeBorder(
        frame, 0, 0, 0, _SIDE_PX - frame.shape[1], cv2.BORDER_CONSTANT, value=_WHITE
    )
    return np.vstack([frame, _legend(calibration, len(corners_px), worst_px, voice)])


def _draw_field(frame: np.ndarray, calibration: Calibration, factor: float) -> None:
    lens = CalibratedLens(calibration.curve, calibration.centre_px, calibration.stretch, 360)

    def ring(off_axis_deg: float) -> np.ndarray:
        pixels = lens.pixels(unit_vectors(np.arange(360), 90 - off_axis_deg))
        return resized(pixels, factor).round().astype(np.int32)

    edge_deg = (calibration.fov_deg or 180) / 2
    cv2.fillPoly(frame, [ring(edge_deg)], _EXTRAPOLATED, cv2.LINE_AA)
    cv2.fillPoly(frame, [ring(calibration.measured_to_deg or 0)], _WHITE, cv2.LINE_AA)
    for off_axis_deg in range(_RING_STEP_DEG, int(edge_deg) + 1, _RING_STEP_DEG):
        points = ring(off_axis_deg)
        cv2.polylines(frame, [points], True, _RING, 1, cv2.LINE_AA)
        _write(frame, f"{off_axis_deg}°", points[240] + (4, 0))
    cv2.drawMarker(frame, _whole(ring(0)[0]), _INK, cv2.MARKER_CROSS, 24)


def _legend(calibration: Calibration, photos: int, worst_px: float, voice: Voice) -> np.ndarray:
    legend = np.full((_LEGEND_PX, _SIDE_PX, 3), _WHITE, np.uint8)
    summary = voice.worded(
        "{photos} photos, RMS error {rms_px:.2f} px, field of view {fov_deg:.1f}°, measured to "
        "{measured_deg:.0f}° from the centre",
        photos=photos,
        rms_px=calibration.rms_px,
        fov_deg=calibration.fov_deg,
        measured_deg=calibration.measured_to_deg,
    )
    _write(legend, summary, (16, 23))
    ramp = _colours(np.linspace(0, 1, 200))
    keys = (
        (voice.worded("Error of a corner: 0 to {worst_px:g} px", worst_px=worst_px), ramp),
        (voice.worded("not measured"), np.full((30, 3), _EXTRAPOLATED)),
        (voice.worded("outside the circle"), np.full((30, 3), _OUTSIDE)),
    )
    left_px = 16
    for label, swatch in keys:
        legend[48:66, left_px : left_px + len(swatch)] = swatch
        _write(legend, label, (left_px + len(swatch) + 8, 57))
        left_px += len(swatch) + lettering.width_px(label, _LETTERS_PX) + 40
    return legend


def _colours(shares: np.ndarray) -> np.ndarray:
    """From dark blue to orange; the map's last yellows would not show on white."""
    levels = (200 * np.clip(shares, 0, 1)).astype(np.uint8)
    return cv2.applyColorMap(levels[:, None], cv2.COLORMAP_PLASMA)[:, 0, ::-1]


def _whole(point: np.ndarray | tuple[int, int]) -> tuple[int, int]:
    return round(point[0]), round(point[1])


def _write(picture: np.ndarray, text: str, at: np.ndarray | tuple[int, int]) -> None:
    lettering.write(picture, text, _whole(at), _LETTERS_PX, _INK)
