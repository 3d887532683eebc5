"""The picture that lets a user check a photo: its mask, the compass and the sun's paths."""

from functools import lru_cache

import cv2
import numpy as np
import pandas as pd

from skyshade_qgis.core.dome.directions import unit_vectors
from skyshade_qgis.core.months import SHORT_NAMES
from skyshade_qgis.core.notes.voice import Voice
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.sources.photo import lettering
from skyshade_qgis.core.sources.photo.upward_view import ViewMapping
from skyshade_qgis.core.sun_path import sun_angles_deg

SIDE_PX = 1024
OBSTACLE_TINT, UNSEEN_COLOUR = (204, 60, 160), (110, 110, 110)
SUN_COLOUR = (255, 190, 0)
LABELLED_MONTHS = (3, 6, 12)
CAPTION_PX = 20


def tinted(
    view: np.ndarray, seen: np.ndarray, sky: np.ndarray, side_px: int = SIDE_PX
) -> np.ndarray:
    """The view, with each pixel tinted by as much as the figures count it blocked."""
    size_px = (side_px, side_px)
    picture, seen, sky = (
        cv2.resize(layer, size_px, interpolation=cv2.INTER_AREA)
        for layer in (view, seen.view(np.uint8), sky)
    )
    tint = cv2.transform(
        picture, np.column_stack([np.eye(3) * 0.6, np.multiply(OBSTACLE_TINT, 0.4)])
    )
    blocked = seen * (255 - sky) / np.float32(255)
    return cv2.blendLinear(tint, picture, blocked, 1 - blocked)


def draw_compass(
    picture: np.ndarray, mapping: ViewMapping, heading_deg: float, voice: Voice
) -> None:
    for letter, pixel in compass_points(mapping, heading_deg, len(picture), voice).items():
        _label(picture, letter, pixel, 38)


def compass_points(
    mapping: ViewMapping, heading_deg: float, side_px: int, voice: Voice
) -> dict[str, np.ndarray]:
    """Where N, E, S and W go in a view of that size: just inside the rim or the horizon."""
    points, letters = {}, voice.worded("N NE E SE S SW W NW").split()[::2]
    inside_rim_deg = max(0, 90 - mapping.lens.fov_deg / 2) + 5
    elevations_deg = np.arange(inside_rim_deg, 90)
    for letter, azimuth_deg in zip(letters, range(0, 360, 90), strict=True):
        upwards = mapping.pixels(unit_vectors(azimuth_deg - heading_deg, elevations_deg), side_px)
        if len(shown := upwards[np.isfinite(upwards[:, 0])]):
            points[letter] = shown[0]
    return points


def draw_sun_paths(
    picture: np.ndarray, mapping: ViewMapping, heading_deg: float, place: Place, voice: Voice
) -> None:
    """The sun's path on the 21st of each month."""
    paths = sun_points(mapping, heading_deg, place, len(picture))
    width_px = 1 if len(picture) < SIDE_PX / 2 else 2
    for points in paths:
        lines = [np.rint(run * 16).astype(np.int32) for run in visible_runs(points)]
        cv2.polylines(picture, lines, False, SUN_COLOUR, width_px, cv2.LINE_AA, shift=4)
    for month in LABELLED_MONTHS:
        if visible_runs(points := paths[month - 1]):
            _label(picture, voice.translate(SHORT_NAMES[month - 1]), label_point(points), 30)


def sun_points(mapping: ViewMapping, heading_deg: float, place: Place, side_px: int) -> np.ndarray:
    """12 x steps x 2: the sun's pixels along `monthly_paths`; NaN at night or outside the lens."""
    azimuth_deg, elevation_deg = monthly_paths(place.rounded(1)).swapaxes(0, 1)
    points = mapping.pixels(unit_vectors(azimuth_deg - heading_deg, elevation_deg), side_px)
    return np.where(elevation_deg[..., None] > 0, points, np.nan)


def visible_runs(points: np.ndarray) -> list[np.ndarray]:
    shown = np.flatnonzero(np.isfinite(points[:, 0]))
    runs = np.split(shown, np.flatnonzero(np.diff(shown) > 1) + 1)
    return [points[run] for run in runs if run.size]


def label_point(points: np.ndarray) -> np.ndarray:
    shown = points[np.isfinite(points[:, 0])]
    return shown[len(shown) // 3]


def path_instants(month: int, place: Place) -> pd.DatetimeIndex:
    """The steps of a month's path in UTC, from solar midnight to midnight."""
    minutes = np.arange(0, 24 * 60 + 1, 5) - 5 * round(place.rounded(1).longitude * 4 / 5)
    return pd.Timestamp(2021, month, 21) + pd.to_timedelta(minutes, "min")


def draw_caption(picture: np.ndarray, lines: list[str]) -> None:
    for number, line in enumerate(lines, start=1):
        lettering.write_on_plate(picture, line, (8, 24 * number - 8), CAPTION_PX)


@lru_cache(maxsize=16)
def monthly_paths(place: Place) -> np.ndarray:
    """12 x 2 x steps: azimuth and elevation at `path_instants`."""
    return np.array([sun_angles_deg(path_instants(month, place), place) for month in range(1, 13)])


def _label(picture: np.ndarray, text: str, centre_px: np.ndarray, full_size_px: int) -> None:
    size_px = round(full_size_px * (len(picture) / SIDE_PX) ** 0.5)
    left = round(centre_px[0] - lettering.width_px(text, size_px) / 2)
    lettering.write_on_plate(picture, text, (left, round(centre_px[1])), size_px)
