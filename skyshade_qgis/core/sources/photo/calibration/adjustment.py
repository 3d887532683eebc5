"""Least squares: the lens, and a pose for each board, that put the corners where they were seen.

Pixels here are offsets from the frame's middle in halves of its shorter side, so that every
unknown is near 1. A lens is the vector (centre x, centre y, stretch, shear, a0, a2, a4, ...) with
z = a0 + a2 r² + a4 r⁴ + ...: a lens is smooth across its axis, so odd powers would fit only noise.
"""

from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
from numpy.polynomial.polynomial import polyder, polyval
from scipy import sparse
from scipy.optimize import OptimizeResult, least_squares
from scipy.spatial.transform import Rotation

_AFFINE_TERMS = 4

# A printed board is a little stretched, skewed and bowed (three terms), and a fisheye's viewpoint
# slides forward as rays get steeper. The sky is too far away to show any of this, but left out of
# the fit it would bend the curve. These are the flaws' usual sizes, in squares.
_USUAL_FLAWS = np.array([0.01, 0.005, 0.002, 0.002, 0.002, 0.03])


@dataclass(frozen=True)
class Solution:
    lens: np.ndarray
    poses: np.ndarray  # (boards, 6): a rotation vector, then a position in squares
    flaws: np.ndarray = field(default_factory=lambda: 0 * _USUAL_FLAWS)

    @property
    def unknowns(self) -> np.ndarray:
        return np.concatenate([self.lens, self.flaws, self.poses.ravel()])

    def with_unknowns(self, unknowns: np.ndarray) -> "Solution":
        lens, flaws, poses = np.split(unknowns, np.cumsum([len(self.lens), len(self.flaws)]))
        return Solution(lens, poses.reshape(self.poses.shape), flaws)

    def with_higher_power(self) -> "Solution":
        return replace(self, lens=np.append(self.lens, 0))

    @property
    def rotations(self) -> np.ndarray:
        return Rotation.from_rotvec(self.poses[:, :3]).as_matrix()

    @property
    def centre(self) -> np.ndarray:
        return self.lens[:2]

    @property
    def stretch(self) -> np.ndarray:
        """Symmetric, because a turn about the axis belongs to the poses."""
        stretch, shear = self.lens[2:_AFFINE_TERMS]
        return np.array([[1 + stretch, shear], [shear, 1]])

    @property
    def polynomial(self) -> np.ndarray:
        """z by radius, with every power."""
        return np.kron(self.lens[_AFFINE_TERMS:], [1, 0])[:-1]

    def round_offsets(self, corners: np.ndarray) -> np.ndarray:
        return (corners - self.centre) @ np.linalg.inv(self.stretch)

    def rays(self, corners: np.ndarray) -> np.ndarray:
        offsets = self.round_offsets(corners)
        rays = np.dstack([offsets, polyval(np.linalg.norm(offsets, axis=-1), self.polynomial)])
        return rays / np.linalg.norm(rays, axis=-1, keepdims=True)

    def errors(self, corners: np.ndarray, points: np.ndarray) -> np.ndarray:
        """(boards, n, 2) steps from where each corner was seen to where the lens puts it."""
        placed = self._placed(points)
        sideways = np.maximum(np.linalg.norm(placed[..., :2], axis=-1), 1e-12)
        offsets = self.round_offsets(corners)
        radius = np.linalg.norm(offsets, axis=-1)
        # The polynomial has no closed inverse; one Newton step from the seen radius stands in.
        z, z_slope = polyval(radius, self.polynomial), polyval(radius, polyder(self.polynomial))
        angle_slope = (z - radius * z_slope) / (radius**2 + z**2)
        shortfall = np.arctan2(sideways, placed[..., 2]) - np.arctan2(radius, z)
        predicted = radius + shortfall / np.maximum(angle_slope, 1e-2)
        return (placed[..., :2] * (predicted / sideways)[..., None] - offsets) @ self.stretch

    def _placed(self, points: np.ndarray) -> np.ndarray:
        """Each board's corners in space, from the viewpoint that sees them."""
        stretch, skew, *bow, slide = self.flaws
        across, down, _ = points.T
        sag = np.dot(bow, [across**2, down**2, across * down])
        board = np.column_stack([across * (1 + stretch) + down * skew, down, sag])
        placed = board @ self.rotations.swapaxes(1, 2) + self.poses[:, None, 3:]
        off_axis = np.arctan2(np.hypot(placed[..., 0], placed[..., 1]), placed[..., 2])
        placed[..., 2] -= slide * off_axis**2
        return placed


def first_guess(corners: np.ndarray, points: np.ndarray, centre: np.ndarray) -> Solution:
    """The equidistant lens about `centre` under which the boards look most like flat grids."""
    reach = np.linalg.norm(corners - centre, axis=-1).max()
    guesses = []
    for focal in reach / np.radians(np.geomspace(15, 140, 24)):
        # The series of r cot(r / focal).
        lens = np.array([*centre, 0, 0, focal, -1 / (3 * focal), -1 / (45 * focal**3)])
        guesses.append(posed(lens, corners, points))
    return min(guesses, key=lambda guess: np.median(np.abs(guess.errors(corners, points))))


def posed(lens: np.ndarray, corners: np.ndarray, points: np.ndarray) -> Solution:
    """Each board's pose under a known lens, from the homography between its plane and its rays."""
    rays = Solution(lens, np.empty(0)).rays(corners)
    plane = points + np.array([0, 0, 1])
    crosses = np.cross(rays[..., None, :], np.eye(3))  # ray × (H point) = 0 holds past 90° too
    equations = np.einsum("bnij,nk->bnijk", crosses, plane).reshape(len(corners), -1, 9)
    homographies = np.linalg.svd(equations, full_matrices=False)[2][:, -1].reshape(-1, 3, 3)
    ahead = np.sign(np.einsum("bnj,bjk,nk->b", rays, homographies, plane))
    left, lengths, right = np.linalg.svd(homographies[..., :2], full_matrices=False)
    across, down = np.moveaxis(left @ right * ahead[:, None, None], -1, 0)
    rotations = Rotation.from_matrix(np.stack([across, down, np.cross(across, down)], axis=-1))
    positions = homographies[..., 2] * (ahead / lengths.mean(axis=1))[:, None]
    return Solution(lens, np.hstack([rotations.as_rotvec(), positions]))


def refined(start: Solution, corners: np.ndarray, points: np.ndarray, noise: float) -> Solution:
    """The nearest best fit. Errors well above `noise` count for less, so strays cannot bend it."""
    best = _least_squares(start, corners, points, noise, loss="soft_l1", max_nfev=40)
    return start.with_unknowns(best.x)


def angle_doubt_deg(
    solution: Solution, corners: np.ndarray, points: np.ndarray, radius: float
) -> float:
    """The standard error of the angle at this radius, going by the scatter of the corners."""
    noise = float(solution.errors(corners, points).std())
    jacobian = _least_squares(solution, corners, points, noise, max_nfev=1).jac  # takes no step
    information = (jacobian.T @ jacobian).toarray()
    covariance = noise**2 * np.linalg.pinv(information, rcond=1e-15, hermitian=True)
    terms = slice(_AFFINE_TERMS, len(solution.lens))
    z = polyval(radius, solution.polynomial)
    slopes = radius / (radius**2 + z**2) * radius ** np.arange(0, len(solution.polynomial), 2)
    return float(np.degrees(np.sqrt(abs(slopes @ covariance[terms, terms] @ slopes))))


def _least_squares(
    start: Solution, corners: np.ndarray, points: np.ndarray, noise: float, **options: Any
) -> OptimizeResult:
    def residuals(unknowns: np.ndarray) -> np.ndarray:
        solution = start.with_unknowns(unknowns)
        return np.append(solution.errors(corners, points), noise * solution.flaws / _USUAL_FLAWS)

    return least_squares(
        residuals,
        start.unknowns,
        jac_sparsity=_dependence(start, corners),
        f_scale=noise,
        x_scale="jac",
        ftol=1e-5,
        # Powers of the radius are much alike, so loosely solved steps would crawl.
        tr_options={"regularize": False, "atol": 1e-10, "btol": 1e-10, "maxiter": 1000},
        **options,
    )


def _dependence(solution: Solution, corners: np.ndarray) -> sparse.coo_array:
    """Which residual hangs on which unknown. A pose moves its own board alone."""
    shared = len(solution.lens) + len(solution.flaws)
    of_poses = sparse.block_diag([sparse.coo_array(np.ones((corners[0].size, 6)))] * len(corners))
    of_flaws = np.eye(len(solution.flaws), shared, len(solution.lens))
    return sparse.bmat([[np.ones((corners.size, shared)), of_poses], [of_flaws, None]])
