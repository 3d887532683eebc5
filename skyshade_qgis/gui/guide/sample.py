"""The sample survey: a rendered house, which needs neither a camera nor a network."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.resources import files
from itertools import count
from pathlib import Path

from qgis.core import QgsSettings, QgsVectorLayer

from skyshade_qgis.core.io.files import cannot_write
from skyshade_qgis.core.runtime.resources import PACKAGE
from skyshade_qgis.gui.guide.survey import Part, Survey

FOV_DEG = 190
WEATHER = "723170TYA.CSV"  # pvlib's typical year for Greensboro, where the house stands


@contextmanager
def habits_kept() -> Iterator[None]:
    """The sample's lens must not become the default for the user's own photos."""
    settings = QgsSettings()
    settings.beginGroup("skyshade")
    before = {key: settings.value(key) for key in settings.allKeys()}
    try:
        yield
    finally:
        settings.remove("")
        for key, value in before.items():
            settings.setValue(key, value)


def new_sample_folder(parent: Path) -> Path:
    names = ("SkyShade sample" if n == 1 else f"SkyShade sample {n}" for n in count(1))
    return next(parent / name for name in names if not (parent / name).exists())


def copy_sample(survey: Survey, folder: Path) -> dict[str, object]:
    """Opens it there, with its roof. Returns the settings for assessing its photos."""
    sample = PACKAGE / "sample"
    try:
        (folder / "photos").mkdir(parents=True, exist_ok=True)
        for file in (sample / "aerial.tif", *sample.glob("photos/*")):
            shutil.copyfile(file, folder / file.relative_to(sample))
        (folder / "Greensboro TMY3.csv").write_bytes(
            (files("pvlib") / "data" / WEATHER).read_bytes()
        )
    except OSError as error:
        raise cannot_write(folder, error) from error
    survey.open(folder / "Sample house.gpkg")
    for part in (Part.FACES, Part.OBSTACLES):
        survey.store(part, QgsVectorLayer(str(sample / f"{part.value}.geojson")))
    survey.add_aerial(folder / "aerial.tif")
    return {
        "INPUT": str(folder / "photos"),
        "FOV": FOV_DEG,
        "WEATHER_FILE": str(folder / "Greensboro TMY3.csv"),
    }
