"""How far a roof map from photos is from the truth, on rendered faces."""

import argparse
from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks.shaded_faces import SKIES, Trial, trials, write_photos
from scenes.survey import FOV_DEG, ORIGIN, WEATHER_FILE
from skyshade_qgis import api
from skyshade_qgis.core.calculator import Calculator
from skyshade_qgis.core.dome import grid
from skyshade_qgis.core.dome.directions import angles_deg, levelling
from skyshade_qgis.core.dome.grid import Dome
from skyshade_qgis.core.fields import SHADE_FIELDS
from skyshade_qgis.core.ground import SPOT_HEIGHT_M, offsets_m, positions_deg
from skyshade_qgis.core.point import Point
from skyshade_qgis.core.siting.from_photos import PhotoSource
from skyshade_qgis.core.siting.keep_out import KeepOut
from skyshade_qgis.core.siting.roof_map import spot_figures
from skyshade_qgis.core.siting.roofs import Roof, Roofs
from skyshade_qgis.core.solar.figures import sun_figures

FIRST_SEED = 200  # the method was tuned on the towns from 100 to 105
CALCULATOR = Calculator(SKIES, str(WEATHER_FILE))
CASES: dict[str, dict] = {
    "Five photos": {},
    "Five, each 0.3 m and 2° out": {"position_err_m": 0.3, "angle_err_deg": 2},
    "Five, each 2 m and 2° out": {"position_err_m": 2, "angle_err_deg": 2},
    "Five, the chimney not drawn": {"is_drawn": False},
    "Three in a line": {"used": (0, 2, 4)},
    "One, in the middle": {"used": (2,)},
}


def assessed(trial: Trial, cache: Path) -> list[Dome]:
    """By the whole photo job with the built-in model, given only the lens and the heading."""
    folder = cache / trial.face.name
    paths = [folder / f"{number}.dome" for number in range(len(trial.cameras_m))]
    if not all(path.exists() for path in paths):
        if not folder.exists():
            write_photos(trial, folder)
        rows = api.assess(folder, fov=FOV_DEG, heading=0).sort_values("photo")
        for path, png in zip(paths, rows["dome"], strict=True):
            path.write_bytes(png)
    return [Dome.from_png(path.read_bytes()) for path in paths]


def photographed(
    trial: Trial,
    domes: Sequence[Dome],
    used: Sequence[int] = range(5),
    position_err_m: float = 0,
    angle_err_deg: float = 0,
) -> list[tuple[Point, None]]:
    """The errors are standard deviations: east and north, heading, and lean. None is declared."""
    rng, points = np.random.default_rng(list(trial.face.name.encode())), []
    for at in used:
        place = ORIGIN.moved(*trial.cameras_m[at, :2] + rng.normal(0, position_err_m, 2))
        turn = levelling(*rng.normal(0, angle_err_deg * np.array([0.5**0.5, 0.5**0.5, 1])))
        cells = domes[at].cells.take(grid.cell_indices(*angles_deg(grid.DIRECTIONS @ turn)))
        points.append((Point(replace(domes[at], cells=cells), place), None))
    return points


def surveyed(trial: Trial, domes: Sequence[Dome], is_drawn: bool = True, **how: Any) -> Roof:
    points = photographed(trial, domes, **how)
    drawn = [(shape, {"height": height_m}) for shape, height_m in trial.drawn if is_drawn]
    faces = [trial.face, *trial.other_faces]
    keep_out = KeepOut(drawn, faces)
    return Roofs(faces, PhotoSource(points, faces, keep_out), keep_out, CALCULATOR).of(trial.face)


def true_spots_m(trial: Trial) -> np.ndarray:
    ground_m = offsets_m(trial.face.centre, positions_deg(ORIGIN, trial.spots_m[:, :2]))
    return trial.face.spots_m(ground_m, SPOT_HEIGHT_M)


def errors(trial: Trial, roof: Roof) -> np.ndarray:
    """Spots x (error of the year, of a month, whether the range holds, its width)."""
    site, mapped = roof.site, spot_figures(roof, true_spots_m(trial))
    truths = [sun_figures(dome, site.sky, site.plane, site.albedo) for dome in trial.spot_domes]
    true = {name: np.array([row[name] for row in truths]) for name in ("access", *SHADE_FIELDS)}
    by_month = np.mean([np.abs(mapped[name] - true[name]) for name in SHADE_FIELDS[:12]], axis=0)
    low, high = mapped["access_lo"], mapped["access_hi"]
    holds = (low <= true["access"]) & (true["access"] <= high)
    return np.column_stack([np.abs(mapped["access"] - true["access"]), by_month, holds, high - low])


def warned(faces: Sequence[Trial], turn_deg: int, position_err_m: float) -> int:
    """How many say that they show no roof, if their north is that far out. The skies are exact."""
    codes = []
    for trial in faces:
        columns = round(turn_deg / grid.CELL_DEG)
        domes = [replace(d, cells=np.roll(d.cells, columns, axis=1)) for d in trial.camera_domes]
        roof = surveyed(trial, domes, position_err_m=position_err_m, angle_err_deg=4)
        codes += [note.code for note in roof.notes]
    return codes.count("roof_not_seen")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cache", type=Path, help="a folder that keeps the renders between runs")
    parser.add_argument("--faces", type=int, default=20)
    arguments = parser.parse_args()
    arguments.cache.mkdir(parents=True, exist_ok=True)
    faces = trials(FIRST_SEED, arguments.faces, arguments.cache)
    domes = [assessed(trial, arguments.cache) for trial in faces]
    print("| Photos | Error of the year | Of a month | Range holds | Its width |")
    print("|---|---|---|---|---|")
    for label, case in CASES.items():
        found = [errors(t, surveyed(t, d, **case)) for t, d in zip(faces, domes, strict=True)]
        year, month, holds, width = np.vstack(found).mean(axis=0)
        print(f"| {label} | {year:.4f} | {month:.4f} | {holds:.0%} | {width:.3f} |", flush=True)
    pitched = [trial for trial in faces if trial.face.plane.tilt_deg]
    for turn_deg, err_m in product((0, 90, 180, 270), (0.3, 2)):
        count = warned(pitched, turn_deg, err_m)
        print(f"North {turn_deg}° and positions {err_m} m out: {count} of {len(pitched)} warn")


if __name__ == "__main__":
    main()
