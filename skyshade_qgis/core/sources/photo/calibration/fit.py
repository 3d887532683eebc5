"""Checkerboard photos to a calibration (Scaramuzza, Martinelli and Siegwart, 2006)."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import compress
from pathlib import Path

import numpy as np

from skyshade_qgis.core.errors import PhotoError, SkyShadeError
from skyshade_qgis.core.notes.voice import Voice
from skyshade_qgis.core.runtime.progress import Cancelled, Progress
from skyshade_qgis.core.sources.photo.calibration import adjustment, review
from skyshade_qgis.core.sources.photo.calibration.adjustment import Solution
from skyshade_qgis.core.sources.photo.calibration.boards import Board
from skyshade_qgis.core.sources.photo.calibration.curve import RADIUS_TO_Z, RadialCurve
from skyshade_qgis.core.sources.photo.calibration.frames import Size, middle
from skyshade_qgis.core.sources.photo.calibration.model import WIDEST_FIELD_DEG, Calibration
from skyshade_qgis.core.sources.photo.calibration.picture import draw_coverage
from skyshade_qgis.core.sources.photo.calibration.views import (
    View,
    commonest_sensor,
    pooled_rim,
    read_view,
    sorted_by_rim,
)
from skyshade_qgis.core.sources.photo.lens.models import Disk

FEWEST_PHOTOS, MOST_PHOTOS = 3, 100

_NOISE = 0.002  # in halves of the shorter side: errors above this are strays
_OUTLIER_RATIO = 3  # a photo's error over the median photo's
_WORTHWHILE_GAIN = 0.97  # a further power must cut the error to this share
_TAG_ADVANTAGE = 1.5  # another turn must fit this many times better than the tagged one
_HIGHEST_POWER = 10
_SEARCH_SHARE = 0.7  # of the progress bar


@dataclass(frozen=True, eq=False)
class CalibrationResult:
    calibration: Calibration
    used: dict[Path, float]  # each photo's RMS error in pixels
    dropped: dict[Path, str]  # the cause and the remedy
    warnings: tuple[str, ...]
    picture: np.ndarray  # uint8 RGB: where the corners lay, and their errors


@dataclass(frozen=True)
class _Problem:
    """Views of one board, in the units of the adjustment."""

    views: Sequence[View]
    sensor: Size
    board: Board

    @property
    def unit_px(self) -> float:
        return min(self.sensor) / 2

    @property
    def corners(self) -> np.ndarray:
        return self.scaled(np.array([view.sensor_corners_px for view in self.views]))

    def scaled(self, pixels: np.ndarray) -> np.ndarray:
        return (pixels - middle(self.sensor)) / self.unit_px

    def posed(self, solution: Solution) -> Solution:
        poses = adjustment.posed(solution.lens, self.corners, self.board.points).poses
        return replace(solution, poses=poses)

    def refined(self, solution: Solution) -> Solution:
        return adjustment.refined(solution, self.corners, self.board.points, _NOISE)

    def errors_px(self, solution: Solution) -> np.ndarray:
        return solution.errors(self.corners, self.board.points) * self.unit_px

    def rms_px(self, solution: Solution) -> np.ndarray:
        """Of each view."""
        return np.sqrt((self.errors_px(solution) ** 2).sum(axis=-1).mean(axis=-1))


def calibrate(paths: Sequence[Path], board: str, progress: Progress) -> CalibrationResult:
    """Fit a lens to photos of a checkerboard with `board` inner corners, such as "8x6".

    Raises SkyShadeError when the photos cannot settle the lens.
    """
    problem, dropped = _gathered(paths, Board.parse(board), progress.part(0, _SEARCH_SHARE))
    problem, solution = _without_outliers(*_first_fit(problem), dropped, progress.voice)
    if progress.is_cancelled():
        raise Cancelled
    progress.report(1)
    in_order = {path: dropped[path] for path in paths if path in dropped}
    return _result(problem, solution, in_order, progress.voice)


def _gathered(
    paths: Sequence[Path], board: Board, progress: Progress
) -> tuple[_Problem, dict[Path, str]]:
    if not FEWEST_PHOTOS <= len(paths) <= MOST_PHOTOS:
        raise SkyShadeError(
            "A calibration takes from {fewest_photos} to {most_photos} photos, not {count}. Give "
            "a folder with 10 to 20 photos of the checkerboard and nothing else.",
            fewest_photos=FEWEST_PHOTOS,
            most_photos=MOST_PHOTOS,
            count=len(paths),
        )
    views, dropped = [], {}
    for path in progress.over(paths, len(paths)):
        try:
            views.append(read_view(path, board))
        except PhotoError as error:
            dropped[path] = progress.voice.say(error.note)
    if not views:
        raise SkyShadeError(
            "None of the {count} photos shows a board of {board} inner corners. Count the corners "
            "where four squares meet: a board of 9 by 7 squares is 8x6. {name}: {dropped}",
            count=len(paths),
            board=board,
            name=paths[0].name,
            dropped=dropped[paths[0]],
        )
    sensor = commonest_sensor(views)
    return _Problem(_of_one_camera(views, sensor, dropped, progress.voice), sensor, board), dropped


def _of_one_camera(
    views: list[View], sensor: Size, dropped: dict[Path, str], voice: Voice
) -> list[View]:
    """Notes in `dropped` the photos that it leaves out."""
    for view in views:
        if not view.turns_onto(sensor):
            dropped[view.path] = voice.worded(
                "Its size, {size}, is not the {usual} of the others. Take all photos in one camera "
                "mode.",
                size=f"{view.size[0]} × {view.size[1]}",
                usual=f"{sensor[0]} × {sensor[1]}",
            )
    views, moved = sorted_by_rim([view for view in views if view.path not in dropped], sensor)
    for view in moved:
        dropped[view.path] = voice.worded(
            "Its circle lies elsewhere than in the other photos. "
            "Leave a clip-on lens in place for all the photos."
        )
    _check_enough(views, dropped)
    return views


def _check_enough(views: Sequence[View], dropped: dict[Path, str]) -> None:
    if len(views) < FEWEST_PHOTOS:
        path, reason = next(iter(dropped.items()))
        raise SkyShadeError(
            "Only {count} of the photos can be used, and a calibration needs at least "
            "{fewest_photos}. Take 10 to 20. For example, {name} was dropped: {reason}",
            count=len(views),
            fewest_photos=FEWEST_PHOTOS,
            name=path.name,
            reason=reason,
        )


def _first_fit(problem: _Problem) -> tuple[_Problem, Solution]:
    """Fit the photos that are stored as the sensor lies, then turn the rest to suit that lens."""
    plain = replace(problem, views=[v for v in problem.views if v.sensor == problem.sensor])
    rim, _ = pooled_rim(plain.views)
    centre = plain.scaled(np.array([rim.x_px, rim.y_px])) if rim else np.zeros(2)
    solution = plain.refined(adjustment.first_guess(plain.corners, plain.board.points, centre))
    problem = replace(problem, views=[_best_turned(v, problem, solution) for v in problem.views])
    return problem, problem.refined(problem.posed(solution))


def _best_turned(view: View, problem: _Problem, solution: Solution) -> View:
    """Some phones turn the pixels and write no tag. Where no rim told which way, the fit does."""
    if view.disk:
        return view
    turned = [replace(view, orientation=turn) for turn in view.turns_onto(problem.sensor)]
    options = replace(problem, views=turned)
    rms_px = options.rms_px(options.posed(solution))
    rms_px[[option.orientation == view.orientation for option in turned]] /= _TAG_ADVANTAGE
    return turned[int(np.argmin(rms_px))]


def _without_outliers(
    problem: _Problem, solution: Solution, dropped: dict[Path, str], voice: Voice
) -> tuple[_Problem, Solution]:
    """Notes in `dropped` the photos that it leaves out."""
    while True:
        best = _with_best_degree(problem, solution)
        rms_px = problem.rms_px(best)
        usual_px = np.median(rms_px)
        # The worst go first: they may have dragged good photos along.
        limit_px = max(_OUTLIER_RATIO * usual_px, _NOISE * problem.unit_px / 2, rms_px.max() / 2)
        kept = rms_px <= limit_px
        if kept.all():
            return problem, best
        for view, error_px in compress(zip(problem.views, rms_px, strict=True), ~kept):
            dropped[view.path] = voice.worded(
                "Its corners are {error_px:.1f} px off, against {usual_px:.2f} px in the other "
                "photos. The board was bent or blurred, or the lens had moved.",
                error_px=error_px,
                usual_px=usual_px,
            )
        problem = replace(problem, views=[v for v in problem.views if v.path not in dropped])
        _check_enough(problem.views, dropped)
        solution = problem.refined(replace(solution, poses=solution.poses[kept]))


def _with_best_degree(problem: _Problem, solution: Solution) -> Solution:
    """Add powers only while they pay: each makes the curve wilder beyond the boards."""
    while len(solution.polynomial) <= _HIGHEST_POWER:
        richer = problem.refined(solution.with_higher_power())
        if problem.rms_px(richer).mean() > _WORTHWHILE_GAIN * problem.rms_px(solution).mean():
            break
        solution = richer
    return solution


def _result(
    problem: _Problem, solution: Solution, dropped: dict[Path, str], voice: Voice
) -> CalibrationResult:
    calibration = _calibration(problem, solution)
    half_field_deg = min(90, (calibration.fov_deg or 180) / 2)
    horizon = float(calibration.curve.radius_px(np.radians(half_field_deg))) / problem.unit_px
    doubt_deg = adjustment.angle_doubt_deg(solution, problem.corners, problem.board.points, horizon)
    rays, normals = solution.rays(problem.corners), solution.rotations[..., 2]
    warnings = review.warnings_for(calibration, rays, normals, doubt_deg, voice)
    corners_px = np.array([view.sensor_corners_px for view in problem.views])
    picture = draw_coverage(
        calibration, problem.sensor, corners_px, problem.errors_px(solution), voice
    )
    paths = [view.path for view in problem.views]
    used = dict(zip(paths, problem.rms_px(solution).tolist(), strict=True))
    return CalibrationResult(calibration, used, dropped, warnings, picture)


def _calibration(problem: _Problem, solution: Solution) -> Calibration:
    off_axis_deg = np.degrees(np.arccos(solution.rays(problem.corners)[..., 2]))
    polynomial = solution.polynomial * problem.unit_px ** (1 - np.arange(len(solution.polynomial)))
    try:
        curve = RadialCurve(RADIUS_TO_Z, tuple(polynomial.tolist()), float(off_axis_deg.max()))
    except ValueError:
        raise review.no_lens_fits() from None
    calibration = Calibration(
        curve,
        tuple((solution.centre * problem.unit_px + middle(problem.sensor)).tolist()),
        tuple(solution.stretch.ravel().tolist()),
        problem.sensor,
        rms_px=float(np.sqrt(np.mean(problem.rms_px(solution) ** 2))),
        looks_like_mirror=bool(off_axis_deg.min() > review.BLIND_MIDDLE_DEG),
    )
    rim, scatter_px = pooled_rim(problem.views)
    if rim and _is_rim_of(calibration, rim):
        return replace(calibration, rim=rim, rim_scatter_px=scatter_px)
    return calibration


def _is_rim_of(calibration: Calibration, rim: Disk) -> bool:
    """A lens's rim is centred near its axis, and holds every board."""
    off_centre_px = np.hypot(*np.subtract(calibration.centre_px, (rim.x_px, rim.y_px)))
    fov_deg = calibration.curve.fov_deg(rim.radius_px + off_centre_px)
    boards_deg = 2 * (calibration.measured_to_deg or 0)
    return off_centre_px < 0.1 * rim.radius_px and boards_deg < fov_deg < WIDEST_FIELD_DEG
