"""What a set of boards leaves in doubt about a lens, in words."""

import numpy as np

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.notes.lenses import LIKE_A_MIRROR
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

_VARY = "Take 10 to 20 photos with the board tilted in different ways, all round the rim too."


def no_lens_fits() -> SkyShadeError:
    return SkyShadeError(
        "No single lens fits these photos. They may be too alike, the board may be bent or its "
        "corners miscounted, or the lens or zoom changed between them. Take 10 to 20 photos with "
        "the board tilted in different ways, also near the edge of the circle.",
    )


def warnings_for(
    calibration: Calibration, rays: np.ndarray, normals: np.ndarray, doubt_deg: float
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
    warnings = [*_on_field(calibration), *_on_views(rays, normals)]
    if doubt_deg > _DOUBT_DEG[0]:
        warnings.append(f"The horizon is uncertain by {doubt_deg:.1f}° or more. {_VARY}")
    if scatter_deg > _SCATTER_DEG[0]:
        warnings.append(
            f"The corners fit only to {rms_px:.1f} px ({scatter_deg:.1f}°). "
            "Use a flat, stiff board and sharp photos."
        )
    return tuple(warnings)


def _on_field(calibration: Calibration) -> list[str]:
    warnings = []
    fov_deg, measured_deg = calibration.fov_deg or 0, calibration.measured_to_deg or 0
    if calibration.looks_like_mirror:
        warnings.append(f"{LIKE_A_MIRROR.text} If it is a fisheye, add boards in the middle.")
    if fov_deg / 2 > measured_deg + _HARMLESS_EXTRAPOLATION_DEG:
        remedy = (
            "Add photos with the board nearer the rim."
            if measured_deg < 90
            else "That is below the horizon of a level camera."
        )
        warnings.append(
            f"The boards reach {measured_deg:.0f}° off the axis; from there to the edge at "
            f"{fov_deg / 2:.0f}° the lens is extrapolated. {remedy}"
        )
    if calibration.rim is None:
        warnings.append(
            "No rim was found in these photos, so the field of view is not measured across one. "
            "A sky photo that shows a rim gets its field from that."
        )
    return warnings


def _tilted_alike(normals: np.ndarray) -> bool:
    return bool(np.abs(normals @ normals.T).min() > np.cos(np.radians(_ALIKE_TILTS_DEG)))


def _on_views(rays: np.ndarray, normals: np.ndarray) -> list[str]:
    warnings = []
    if len(rays) < _ENOUGH_PHOTOS:
        warnings.append(f"Only {len(rays)} photos were used. {_VARY}")
    if _tilted_alike(normals):
        warnings.append(f"The board is tilted alike in every photo. {_VARY}")
    outer = rays[rays[..., 2] <= np.median(rays[..., 2])]
    bearings_deg = np.sort(np.degrees(np.arctan2(outer[:, 1], outer[:, 0])))
    if np.diff(bearings_deg, append=bearings_deg[0] + 360).max() > _WIDEST_GAP_DEG:
        warnings.append(f"The boards leave one side of the picture empty. {_VARY}")
    return warnings
