"""Running the core's main job, and reading its rows."""

from contextlib import ExitStack

import numpy as np

from skyshade_qgis.core.angles import ANGLE_RANGES_DEG, Angles
from skyshade_qgis.core.calculator import Calculator
from skyshade_qgis.core.dome import grid
from skyshade_qgis.core.runtime.http import WebClient
from skyshade_qgis.core.runtime.progress import Progress
from skyshade_qgis.core.runtime.settings import Settings
from skyshade_qgis.core.sources.photo import runs as jobs
from skyshade_qgis.jobs.assess import AssessPhotos

QUIET = Progress()


def assess(folder, progress=QUIET, **given):
    """Rows by photo name, each with its `place`. The exact masks are used unless told otherwise."""
    values = vars(AssessPhotos(fov=180)).copy()
    values |= {"masks": getattr(folder, "masks", None), **given}
    source = getattr(folder, "photos", folder)
    angles = Angles.parse(**{name: values[name] for name in ANGLE_RANGES_DEG})
    with ExitStack() as writing:
        network = WebClient(Settings())
        calculator = Calculator.from_options(values, network, progress)
        requests = jobs.folder_requests(source, values, lambda _: angles, progress)
        made = jobs.photo_points(requests, values, network, progress, writing)
        points = [(point.place, calculator.row(point)) for point in made]
    return {
        row["photo"].removeprefix(f"{source}/"): row | {"place": place} for place, row in points
    }


def monthly(row, prefix="shade"):
    return np.array([row[f"{prefix}_{month:02}"] for month in range(1, 13)], float)


def dome_of(scene):
    """Sampled four times finer than the grid."""
    azimuth, elevation = np.meshgrid(np.arange(0.125, 360, 0.25), np.arange(89.875, 0, -0.25))
    fine = scene(azimuth, elevation).reshape(grid.ROWS, 2, grid.COLUMNS, 2)
    return grid.Dome.from_shares(fine.mean(axis=(1, 3)))
