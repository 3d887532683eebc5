"""Photos of a neighbourhood, each with its exact share of sky."""

from dataclasses import replace

import cv2
import numpy as np

from scenes import surfaces
from scenes.cameras import Camera, Equirectangular, Fisheye
from scenes.lighting import GAMMA, SUNLIGHT, Lighting
from scenes.neighbourhood import Neighbourhood, Position
from scenes.shapes import UP, Face, lengths
from scenes.visibility import NOTHING, nearest_faces, nearest_flakes
from skyshade_qgis.core.sources.photo.lens.models import IdealLens

SAMPLES = 2  # along each side of a pixel


def fisheye(
    neighbourhood: Neighbourhood,
    position_m: Position,
    lighting: Lighting,
    lens: IdealLens,
    heading_deg: float = 0,
) -> tuple[np.ndarray, np.ndarray]:
    """An upward view through a `view_lens`, with its top towards the heading.

    Returns uint8 RGB and the uint8 share of sky in each pixel; both are 0 outside the disk.
    """
    fine_lens = replace(lens, disk=lens.disk.scaled(SAMPLES))
    return _photograph(neighbourhood, position_m, lighting, Fisheye(fine_lens, heading_deg))


def panorama(
    neighbourhood: Neighbourhood,
    position_m: Position,
    lighting: Lighting,
    width_px: int,
    heading_deg: float = 0,
) -> tuple[np.ndarray, np.ndarray]:
    """The same pair for the whole sphere, with its centre column towards the heading."""
    camera = Equirectangular(SAMPLES * width_px, SAMPLES * (width_px // 2), heading_deg)
    return _photograph(neighbourhood, position_m, lighting, camera)


def _photograph(
    neighbourhood: Neighbourhood, position_m: Position, lighting: Lighting, camera: Camera
) -> tuple[np.ndarray, np.ndarray]:
    fine_directions = camera.directions()
    obstacles, is_open = _obstacles(
        neighbourhood, np.array(position_m, np.float32), lighting, camera, fine_directions
    )
    directions = _pixels(fine_directions)
    coverage = lengths(directions)
    directions /= np.maximum(coverage, 1e-6)[..., None]
    is_lit = np.einsum("...i,...i", fine_directions, fine_directions) > 0
    sky_share = _pixels((is_open & is_lit).astype(np.float32))

    light = _pixels(obstacles) + sky_share[..., None] * lighting.sky(directions)
    light += (coverage * _veil(lighting, directions, sky_share))[..., None] * SUNLIGHT
    picture = cv2.convertScaleAbs(cv2.pow(light.clip(0, 1), 1 / GAMMA), alpha=255)
    return picture, cv2.convertScaleAbs(sky_share, alpha=255)


def _obstacles(
    neighbourhood: Neighbourhood,
    position_m: np.ndarray,
    lighting: Lighting,
    camera: Camera,
    directions: np.ndarray,
) -> tuple[np.ndarray, np.ndarray]:
    """The radiance of what each sample meets, and where it meets nothing."""
    faces, flakes = neighbourhood.faces(), neighbourhood.flakes(position_m)
    face_at, distances_m = nearest_faces(faces, position_m, directions)
    offsets_m = flakes.corners_m - position_m
    flake_at = nearest_flakes(camera.outlines_px(offsets_m), offsets_m, distances_m)
    is_open = (face_at == NOTHING) & (flake_at == NOTHING)

    lit = flakes.colours * 0.6 * lighting.on(UP)
    palette = np.vstack([surfaces.hazed(lit, lengths(offsets_m[:, 0]), lighting), np.zeros(3)])
    colours = palette.astype(np.float32).take(flake_at, axis=0)

    tiles = surfaces.texture_tiles(neighbourhood.textures)
    for face, samples in _samples_of(faces, np.where(flake_at == NOTHING, face_at, NOTHING)):
        ranges_m = distances_m.take(samples)
        points_m = position_m + directions.reshape(-1, 3).take(samples, axis=0) * ranges_m[:, None]
        leaving = surfaces.radiance(face, points_m, lighting, tiles)
        colours.reshape(-1, 3)[samples] = surfaces.hazed(leaving, ranges_m, lighting)
    return colours, is_open


def _samples_of(faces: list[Face], face_at: np.ndarray) -> list[tuple[Face, np.ndarray]]:
    """Each face that shows, with the flat indices of its samples."""
    samples = np.flatnonzero(face_at != NOTHING)
    indices = face_at.take(samples)
    ends = np.cumsum(np.bincount(indices, minlength=len(faces)))
    groups = np.split(samples[np.argsort(indices, kind="stable")], ends[:-1])
    return [(face, group) for face, group in zip(faces, groups, strict=True) if len(group)]


def _veil(lighting: Lighting, directions: np.ndarray, sky_share: np.ndarray) -> np.ndarray:
    """Flare, which grows with the share of the sun's surroundings that is open."""
    from_sun = lighting.from_sun(directions)
    around_sun = np.exp(-np.minimum(40 * from_sun, 30))
    exposed = float((around_sun * sky_share).sum() / around_sun.sum())
    strength = lighting.flare * lighting.sunshine * exposed**0.5
    return strength * (1.5 * np.exp(-14 * from_sun) + 0.2 * np.exp(-3 * from_sun))


def _pixels(samples: np.ndarray) -> np.ndarray:
    return cv2.resize(samples, None, None, 1 / SAMPLES, 1 / SAMPLES, cv2.INTER_AREA)
