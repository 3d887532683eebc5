"""Photos with reference masks, and what a model makes of them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
import pandas as pd
from tqdm import tqdm

from skyshade_qgis.core.fields import SHADE_FIELDS
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.solar.figures import sun_figures
from skyshade_qgis.core.solar.sky import Plane, Sky
from skyshade_qgis.core.solar.sun import clear_sky_steps
from skyshade_qgis.core.sources.photo.camera import Camera, read_photo
from skyshade_qgis.core.sources.photo.segmentation.cnn import Logits, resized
from skyshade_qgis.core.sources.photo.segmentation.model import Model
from skyshade_qgis.core.sources.photo.segmentation.pixels import MASK_PX
from skyshade_qgis.core.sources.photo.segmentation.refiner import Estimate
from skyshade_qgis.core.sources.photo.segmentation.trees import Trees
from skyshade_qgis.core.sources.photo.upward_view import UpwardView
from training.data.views import View, read_views
from training.evaluation.scores import DISK

CAMERA = Camera(fov_deg=180, disk="full")
# The photos have no place or heading, so all are judged as if taken here, with north at the top.
PLACE, PLANE, ALBEDO = Place(45, 5), Plane(30, 180), 0.2


@dataclass(frozen=True, eq=False)
class Case:
    name: str
    upward: UpwardView
    reference: np.ndarray  # uint8
    logits: Logits

    def estimate(self, trees: Trees | None, logits: Logits | None = None) -> Estimate:
        return Estimate.of(resized(self.upward.view, MASK_PX), DISK, logits or self.logits, trees)


def halves(folder: Path) -> tuple[list[View], list[View]]:
    """By name, which is the frame's number: the half to choose settings on, and the other."""
    views = read_views(folder)
    middle = (len(views) + 1) // 2
    return views[:middle], views[middle:]


def run(model: Model, views: Sequence[View]) -> Iterator[Case]:
    """The photos are read as the plugin reads them."""
    for view in tqdm(views, unit="photo", leave=False):
        upward = CAMERA.upward_view(read_photo(view.photo, model.side_px), model.side_px)
        logits = model.network.logits(upward.view, model.quality.scales_px)
        yield Case(view.photo.stem, upward, view.read(MASK_PX)[1], logits)


def svf(upward: UpwardView, sky: np.ndarray) -> float:
    """The field of that name."""
    return upward.dome(sky).view_factors[0]


def monthly_error(upward: UpwardView, sky: np.ndarray, reference: np.ndarray) -> float:
    """The mean absolute error of the twelve shading coefficients, under a clear sky."""
    found, true = (
        sun_figures(upward.dome(each), _clear_sky(), PLANE, ALBEDO) for each in (sky, reference)
    )
    return float(np.mean([abs(found[month] - true[month]) for month in SHADE_FIELDS[:12]]))


@cache
def _clear_sky() -> Sky:
    return Sky(cache(lambda: clear_sky_steps(PLACE)))


def formatted(table: pd.DataFrame) -> str:
    """Percentages get two decimals, and shares four."""
    return table.to_string(float_format=lambda x: f"{x:.2f}" if abs(x) > 0.5 else f"{x:.4f}")
