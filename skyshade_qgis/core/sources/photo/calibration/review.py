"""What a set of boards leaves in doubt about a lens, in words."""

from collections.abc import Iterator

import numpy as np

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.notes.lenses import LIKE_A_MIRROR
from skyshade_qgis.core.notes.voice import Voice
from skyshade_qgis.core.sources.photo.calibration.model import Calibration

# A mirror camera sees itself in the middle, so no board comes this near its axis.
BLIND_MIDDLE_DEG = 35

_ENOUGH_PHOTOS = 8
_ALIKE_TILTS_DEG = 20
_WIDEST_GAP_DEG = 120
_HARMLESS_EXTRAPOLATION_DEG = 2
# Warn above the first of each pair, refuse above the second.
_SCATTER_DEG = (0.2, 1.0)
_DOUBT_DEG = (0.5, 3.0)


def no_lens_fits() -> SkyShadeError:
    return SkyShadeError(
        "No single lens fits these photos. They may be too alike, the board may be bent or its "
        "corners miscounted, or the lens or zoom changed between them. Take 10 to 20 photos with "
        "the board tilted in different ways, also near the edge of the circle.",
    )


def warnings_for(
    calibration: Calibration, rays: np.ndarray, normals: np.ndarray, doubt_deg: float, voice: Voice
) -> tuple[str, ...]:
    """Judge a fit by its corners' (boards, n, 3) rays, its boards' (boards, 3) normals and the
    standard error of its angle at the horizon. Raises SkyShadeError if it is not worth keeping.
    """
    rms_px = calibration.rms_px or 0
    scatter_deg = calibration.curve.fov_deg(rms_px) / 2
    if scatter_deg > _SCATTER_DEG[1]:
        raise no_lens_fits()
    # Boards that are all tilted alike leave a larger error than their scatter suggests.
    limit_deg = _DOUBT_DEG[0] if _tilted_alike(normals) else _DOUBT_DEG[1]
    if not doubt_deg < limit_deg:
        raise SkyShadeError(
            "These photos are too few or too alike to measure the lens: its horizon is uncertain "
            "by more than {limit_deg:g}°. Take 10 to 20 photos with the board tilted in different "
            "ways, also near the edge of the circle.",
            limit_deg=limit_deg,
        )
    warnings = list(_on_field(calibration, voice))
    if doubts := list(_on_views(rays, normals, doubt_deg, voice)):
        remedy = voice.worded(
            "Take 10 to 20 photos with the board tilted in different ways, also near the edge of "
            "the circle."
        )
        warnings.append(" ".join([*doubts, remedy]))
    if scatter_deg > _SCATTER_DEG[0]:
        warnings.append(
            voice.worded(
                "The board's corners fit only to {rms_px:.1f} px ({scatter_deg:.1f}°). Use a flat, "
                "stiff board and sharp photos.",
                rms_px=rms_px,
                scatter_deg=scatter_deg,
            )
        )
    return tuple(warnings)


def _on_field(calibration: Calibration, voice: Voice) -> Iterator[str]:
    edge_deg, measured_deg = (calibration.fov_deg or 0) / 2, calibration.measured_to_deg or 0
    if calibration.looks_like_mirror:
        remedy = voice.worded("If it is a fisheye lens, add photos with the board in the middle.")
        yield f"{voice.say(LIKE_A_MIRROR())} {remedy}"
    if edge_deg > measured_deg + _HARMLESS_EXTRAPOLATION_DEG:
        reach = voice.worded(
            "The boards reach {measured_deg:.0f}° from the centre. From there to the edge at "
            "{edge_deg:.0f}°, the lens is extrapolated.",
            measured_deg=measured_deg,
            edge_deg=edge_deg,
        )
        remedy = (
            voice.worded("Add photos with the board nearer the edge of the circle.")
            if measured_deg < 90
            else voice.worded("That is below the horizon of a level camera.")
        )
        yield f"{reach} {remedy}"
    if calibration.rim is None:
        yield voice.worded(
            "These photos do not show the edge of the lens's circle, so its field of view was not "
            "measured. A sky photo that shows that edge gets its field of view from it."
        )


def _tilted_alike(normals: np.ndarray) -> bool:
    return bool(np.abs(normals @ normals.T).min() > np.cos(np.radians(_ALIKE_TILTS_DEG)))


def _on_views(
    rays: np.ndarray, normals: np.ndarray, doubt_deg: float, voice: Voice
) -> Iterator[str]:
    if len(rays) < _ENOUGH_PHOTOS:
        yield voice.worded("Only {count} photos were used.", count=len(rays))
    if _tilted_alike(normals):
        yield voice.worded("The board is tilted alike in every photo.")
    outer = rays[rays[..., 2] <= np.median(rays[..., 2])]
    bearings_deg = np.sort(np.degrees(np.arctan2(outer[:, 1], outer[:, 0])))
    if np.diff(bearings_deg, append=bearings_deg[0] + 360).max() > _WIDEST_GAP_DEG:
        yield voice.worded("The boards leave one side of the picture empty.")
    if doubt_deg > _DOUBT_DEG[0]:
        yield voice.worded(
            "The horizon is uncertain by {doubt_deg:.1f}° or more.", doubt_deg=doubt_deg
        )
