"""How far photos bring a roof map from a stale surface model, and whether they harm a true one."""

import argparse
import pickle  # nosec B403: only for this script's own cache
from pathlib import Path

import numpy as np

from benchmarks.roof_maps import CALCULATOR, FIRST_SEED, assessed, errors, photographed
from benchmarks.shaded_faces import Trial, exact_dome, trials
from scenes.heights import write_surface
from scenes.neighbourhood import STREETS_NORTH_M, Neighbourhood
from scenes.survey import ORIGIN
from skyshade_qgis.core.ground import SPOT_HEIGHT_M
from skyshade_qgis.core.point import Point
from skyshade_qgis.core.runtime.progress import UNHEARD
from skyshade_qgis.core.siting.from_both import BothSource
from skyshade_qgis.core.siting.keep_out import KeepOut
from skyshade_qgis.core.siting.roofs import Roofs
from skyshade_qgis.core.sources.surface.checks import STREET_HEIGHT_M
from skyshade_qgis.core.sources.surface.model import Surface
from skyshade_qgis.core.sources.surface.opening import SurfaceInputs, open_surface

STREET_EAST_M, STREET_ERR_M = range(-75, 76, 15), 2
ON_THE_FACE: dict[str, dict] = {
    "None": {"used": ()},
    "Five on the face": {},
    "Five, each 2 m and 2° out": {"position_err_m": 2, "angle_err_deg": 2},
    "One, in the middle": {"used": (2,)},
}
CASES = (*ON_THE_FACE, "Street panoramas")

Named = list[tuple[Point, None]]


def street_panoramas(seed: int, cache: Path) -> Named:
    """Exact skies, each stated some metres from where it was taken."""
    path, rng = cache / f"street_{seed}.pickle", np.random.default_rng(seed)
    if not path.exists():
        town, points = Neighbourhood.generate(seed), []
        for north_m in STREETS_NORTH_M:
            for east_m in STREET_EAST_M:
                camera_m = np.array([east_m, north_m + rng.uniform(-1.5, 1.5), STREET_HEIGHT_M])
                dome = exact_dome(town, camera_m).described(source="street", north_from="service")
                stated = ORIGIN.moved(*camera_m[:2] + rng.normal(0, STREET_ERR_M, 2))
                points.append((Point(dome, stated), None))
        path.write_bytes(pickle.dumps(points))
    return pickle.loads(path.read_bytes())  # nosec B301


def model(seed: int, has_trees: bool, cache: Path) -> Surface:
    path = cache / f"surface_{seed}_{has_trees}.tif"
    if not path.exists():
        write_surface(path, Neighbourhood.generate(seed), ORIGIN, trees=has_trees)
    return open_surface(SurfaceInputs(path), cache, UNHEARD)


def town_errors(town: list[Trial], surface: Surface, points: Named) -> np.ndarray:
    """Nothing is drawn: the chimneys are the model's."""
    faces = [trial.face for trial in town]
    keep_out = KeepOut([], faces)
    source = BothSource(surface, points, faces, keep_out, SPOT_HEIGHT_M, UNHEARD)
    roofs = Roofs(faces, source, keep_out, CALCULATOR)
    return np.vstack([errors(trial, roofs.of(trial.face)) for trial in town])


def points_of(case: str, town: list[Trial], cache: Path) -> Named:
    if (how := ON_THE_FACE.get(case)) is None:
        return street_panoramas(town[0].seed, cache)
    return [point for trial in town for point in photographed(trial, assessed(trial, cache), **how)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cache", type=Path, help="a folder that keeps the renders between runs")
    parser.add_argument("--faces", type=int, default=12)
    parser.add_argument("--first-town", type=int, default=FIRST_SEED)
    parser.add_argument("--photos", nargs="+", choices=CASES, default=CASES)
    arguments = parser.parse_args()
    (cache := arguments.cache).mkdir(parents=True, exist_ok=True)
    faces = trials(arguments.first_town, arguments.faces, cache)
    towns = {seed: [t for t in faces if t.seed == seed] for seed in {t.seed for t in faces}}
    print("| Model | Photos | Error of the year | Of a month | Range holds | Its width |")
    print("|---|---|---|---|---|---|")
    for case in arguments.photos:
        for label, has_trees in {"Without its trees": False, "True": True}.items():
            found = [
                town_errors(town, model(seed, has_trees, cache), points_of(case, town, cache))
                for seed, town in towns.items()
            ]
            year, month, holds, width = np.nanmean(np.vstack(found), axis=0)
            figures = f"{year:.4f} | {month:.4f} | {holds:.0%} | {width:.3f}"
            print(f"| {label} | {case} | {figures} |", flush=True)


if __name__ == "__main__":
    main()
