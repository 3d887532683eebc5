"""Circles through edge points of which most belong to something else."""

from dataclasses import dataclass

import numpy as np

from skyshade_qgis.core.sources.photo.lens.models import Disk

ALONG_RIM = float(np.cos(np.radians(14)))


@dataclass(frozen=True)
class Edges:
    """Edge points and their unit normals, as complex numbers x + iy."""

    points: np.ndarray
    normals: np.ndarray

    def __getitem__(self, chosen: np.ndarray | slice) -> "Edges":
        return Edges(self.points[chosen], self.normals[chosen])

    def on(self, disk: Disk, tolerance_px: float) -> np.ndarray:
        """The indices of the edges that lie on the circle and run along it."""
        offsets = self.points - centre_of(disk)
        near = np.flatnonzero(np.abs(np.abs(offsets) - disk.radius_px) < tolerance_px)
        return near[_run_along(offsets[near], self.normals[near], disk.radius_px)]


def centre_of(disk: Disk) -> complex:
    return complex(disk.x_px, disk.y_px)


def gap(disk: Disk, other: Disk) -> float:
    """The widest distance between two circles, as a share of the second's radius."""
    apart_px = abs(centre_of(disk) - centre_of(other)) + abs(disk.radius_px - other.radius_px)
    return apart_px / other.radius_px


def _run_along(offsets: np.ndarray, normals: np.ndarray, radii: np.ndarray | float) -> np.ndarray:
    return np.abs(offsets.real * normals.real + offsets.imag * normals.imag) > ALONG_RIM * radii


def fit_circle(points: np.ndarray) -> Disk:
    """The least-squares circle through complex points (Kåsa's algebraic fit)."""
    mean = complex(points.mean())
    local = points.astype(np.complex128) - mean
    terms = np.array([2 * local.real, 2 * local.imag, np.ones(len(local))])
    x, y, rest = np.linalg.lstsq(terms @ terms.T, terms @ np.abs(local) ** 2, rcond=None)[
        0
    ].tolist()
    return Disk(mean.real + x, mean.imag + y, (rest + x * x + y * y) ** 0.5)


def _settled(disk: Disk, edges: Edges, tolerance_px: float) -> Disk:
    """The circle refitted to the edges that lie on it."""
    fitted = np.empty(0, int)
    for _ in range(3):
        on_circle = edges.on(disk, tolerance_px)
        if len(on_circle) < 8 or np.array_equal(on_circle, fitted):
            break
        disk, fitted = fit_circle(edges.points[on_circle]), on_circle
    return disk


def likely_circles(
    edges: Edges, radii_px: tuple[float, float], tolerance_px: float, count: int
) -> list[Disk]:
    """Up to `count` circles that hold the most edges, no edge counting twice (RANSAC)."""
    found = []
    for _ in range(count):
        if len(edges.points) < 16:
            break
        centres, radii = _circles_through_triples(edges, radii_px)
        if not len(radii):
            break
        jury = edges[:: 1 + len(edges.points) // 400]
        offsets = jury.points - centres[:, None]
        votes = np.abs(np.abs(offsets) - radii[:, None]) < tolerance_px
        best = (votes & _run_along(offsets, jury.normals, radii[:, None])).sum(axis=1).argmax()
        rough = Disk(float(centres[best].real), float(centres[best].imag), float(radii[best]))
        found.append(_settled(rough, edges, tolerance_px))
        left = np.ones(len(edges.points), bool)
        left[edges.on(found[-1], 1.5 * tolerance_px)] = False
        edges = edges[left]
    return found


def _circles_through_triples(
    edges: Edges, radii_px: tuple[float, float]
) -> tuple[np.ndarray, np.ndarray]:
    """Centres and radii of circles through three edges that all run along them."""
    # A fixed seed: one photo always gives one answer.
    triples = edges[np.random.default_rng(0).integers(len(edges.points), size=(3, 2000))]
    first = triples.points[0]
    second, third = triples.points[1:] - first
    with np.errstate(divide="ignore", invalid="ignore"):
        twice_area = 2j * (second.conj() * third).imag
        to_centre = (np.abs(second) ** 2 * third - np.abs(third) ** 2 * second) / twice_area
        centres, radii = first + to_centre, np.abs(to_centre)
        along = _run_along(triples.points - centres, triples.normals, radii).all(axis=0)
    chosen = np.flatnonzero(along & (radii > radii_px[0]) & (radii < radii_px[1]))[:80]
    return centres[chosen], radii[chosen]
