"""How often the range holds the true solar access, on rendered roofs with errors of pose."""

from collections.abc import Iterable

import numpy as np

from benchmarks.rendered import dome_of, roofs
from scenes.survey import ORIGIN, WEATHER_FILE
from skyshade_qgis.core.calculator import Calculator
from skyshade_qgis.core.point import PlaneChoice, Point
from skyshade_qgis.core.runtime.http import WebClient
from skyshade_qgis.core.runtime.settings import Settings
from skyshade_qgis.core.solar.skies import Skies

CASES = {  # the spreads of north and of the lean
    "levelled by edges, north from the sun": (3, 1.2),
    "a hand's lean and a compass's noise": (8, 3.5),
    "a hand's lean, no north": (None, 3.5),
}
TRIALS = 3


def trial(masks: Iterable[np.ndarray]) -> None:
    calculator = Calculator(Skies(WebClient(Settings())), str(WEATHER_FILE))
    rng = np.random.default_rng(0)
    results: dict[str, list[tuple[float, ...]]] = {name: [] for name in CASES}
    for mask in masks:
        plane = PlaneChoice.given(rng.uniform(10, 45), rng.uniform(90, 270))
        truth = calculator.row(Point(dome_of(mask).facing(0, "user"), ORIGIN, plane))["access"]
        for name, (north_deg, level_deg) in [*CASES.items()] * TRIALS:
            heading_deg = rng.normal(0, north_deg) if north_deg else rng.uniform(0, 360)
            dome = dome_of(mask, heading_deg, *rng.normal(0, level_deg, 2))
            dome = dome.described(level_err_deg=level_deg, horizon_err_deg=0)
            if north_deg:
                dome = dome.facing(0, "tag", north_err_deg=north_deg)
            row = calculator.row(Point(dome, ORIGIN, plane))
            results[name].append((row["access_lo"], truth, row["access_hi"]))
    for name, each in results.items():
        lo, truth, hi = np.transpose(each)
        held = np.mean((lo <= truth) & (truth <= hi))
        print(f"{name}: held {held:.0%} of {len(each)}, median width {np.median(hi - lo):.3f}")


if __name__ == "__main__":
    trial(mask for roof in roofs(range(200, 204), 6, 2) for _, mask in roof)
