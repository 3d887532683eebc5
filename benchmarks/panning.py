"""A redraw of 100,000 assessed points in each style, against QGIS's plain single marker."""

import argparse
import tempfile
import time
from collections.abc import Callable
from itertools import cycle
from pathlib import Path

import numpy as np
from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransform,
    QgsMapRendererSequentialJob,
    QgsMapSettings,
    QgsRectangle,
    QgsVectorFileWriter,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QSize

from benchmarks.interfaces import Inputs
from scenes.survey import place_of
from skyshade_qgis.bridge.features import point_at
from skyshade_qgis.gui.style import STYLES, apply_style

POINTS, CITY_M = 100_000, 10_000
VIEW_WIDTHS_M = {"City": 16_000, "District": 2500, "Street": 400}
WINDOW_PX = QSize(1600, 1000)
REDRAWS = 2


def scattered(assessed: Path, path: Path) -> Path:
    """The assessed points over and over, all over a city, through the writer that outputs use."""
    source = QgsVectorLayer(str(assessed))
    writer = QgsVectorFileWriter.create(
        str(path),
        source.fields(),
        source.wkbType(),
        source.crs(),
        source.transformContext(),
        QgsVectorFileWriter.SaveVectorOptions(),
    )
    spots_m = np.random.default_rng(0).uniform(0, CITY_M, (POINTS, 2))
    for number, (spot_m, point) in enumerate(zip(spots_m, cycle(source.getFeatures())), 1):
        point["fid"] = number
        point.setGeometry(point_at(place_of(*spot_m)))
        writer.addFeature(point)
    return path


def view(layer: QgsVectorLayer, width_m: float) -> QgsMapSettings:
    """The city's middle in Web Mercator, as over a base map."""
    settings, mercator = QgsMapSettings(), QgsCoordinateReferenceSystem("EPSG:3857")
    settings.setLayers([layer])
    settings.setDestinationCrs(mercator)
    settings.setOutputSize(WINDOW_PX)
    settings.setOutputDpi(96)
    settings.setFlag(Qgis.MapSettingsFlag.UseRenderingOptimization)
    ends = (place_of((CITY_M + side * width_m) / 2, CITY_M / 2 + side)[::-1] for side in (-1, 1))
    to_map = QgsCoordinateTransform(layer.crs(), mercator, layer.transformContext())
    settings.setExtent(to_map.transformBoundingBox(QgsRectangle(*next(ends), *next(ends))))
    return settings


def redraw(settings: QgsMapSettings) -> QgsMapRendererSequentialJob:
    job = QgsMapRendererSequentialJob(settings)
    job.start()
    job.waitForFinished()
    return job


def cpu_seconds(work: Callable[..., object], *arguments: object) -> float:
    start = time.process_time()
    work(*arguments)
    return time.process_time() - start


def redraw_seconds(layer: QgsVectorLayer) -> list[float]:
    views = (view(layer, width_m) for width_m in VIEW_WIDTHS_M.values())
    return [min(cpu_seconds(redraw, each) for _ in range(REDRAWS)) for each in views]


def time_styles(path: Path) -> None:
    layer = QgsVectorLayer(str(path))
    plain = redraw_seconds(layer)
    print(f"| Style | Applying it | {' | '.join(VIEW_WIDTHS_M)} |\n|---|---|---|---|---|")
    print(f"| QGIS's single marker | | {' | '.join(f'{1000 * s:.0f} ms' for s in plain)} |")
    for style in STYLES:
        applying = cpu_seconds(apply_style, layer, style)
        pairs = zip(redraw_seconds(layer), plain, strict=True)
        cells = " | ".join(f"{1000 * ours:.0f} ms, {ours / base:.1f}×" for ours, base in pairs)
        print(f"| `{style}` | {1000 * applying:.0f} ms | {cells} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path, help="the folder of shared photos")
    shared = parser.parse_args().shared.resolve()
    with tempfile.TemporaryDirectory() as work:
        assessed = Inputs(shared, Path(work)).assessed(40)
        time_styles(scattered(assessed, Path(work, "city.gpkg")))


if __name__ == "__main__":
    main()
