"""What goes into a report."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from qgis.core import Qgis, QgsMapLayer, QgsRasterDataProvider, QgsRasterLayer, QgsVectorLayer
from qgis.PyQt.QtCore import QSize, Qt
from qgis.PyQt.QtGui import QImage, QImageReader

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.fields import Row
from skyshade_qgis.core.notes.what_if import WHAT_IF
from skyshade_qgis.core.siting.face_report import FaceReport
from skyshade_qgis.core.siting.point_report import PointReport
from skyshade_qgis.core.siting.totals import System
from skyshade_qgis.gui.roof_styles import is_roof_map, style_map

LOGO_PX = QSize(900, 440)


def read_logo(path: Path) -> QImage:
    reader = QImageReader(str(path))
    reader.setScaledSize(reader.size().scaled(LOGO_PX, Qt.AspectRatioMode.KeepAspectRatio))
    if (image := reader.read()).isNull():
        raise SkyShadeError(
            "Cannot read the logo {path}. Give a PNG, JPEG or SVG picture.", path=path
        )
    return image


def read_roof_map(path: Path) -> QgsRasterLayer:
    layer = QgsRasterLayer(str(path))
    if not is_roof_map(layer):
        raise SkyShadeError(
            "{name} is not a roof map. Give the output of Roof map as MAP.", name=path.name
        )
    style_map(layer, month=0)
    layer.setResamplingStage(Qgis.RasterResamplingStage.Provider)  # smooth contours, not cells
    cells = layer.dataProvider()
    cells.setZoomedInResamplingMethod(QgsRasterDataProvider.ResamplingMethod.Bilinear)
    return layer


@dataclass(frozen=True)
class Letterhead:
    """The installer's own words."""

    title: str
    client: str = ""
    author: str = ""
    contact: str = ""
    comments: str = ""
    logo: QImage | None = None


@dataclass(frozen=True)
class Layers:
    """All but the background are the report's own copies, which it styles as it needs."""

    panels: QgsVectorLayer | None = None
    keep_out: QgsVectorLayer | None = None
    roof_map: QgsRasterLayer | None = None
    summary: QgsVectorLayer | None = None
    background: Sequence[QgsMapLayer] = ()


@dataclass(frozen=True)
class Contents:
    letterhead: Letterhead
    points: Sequence[PointReport]
    faces: Sequence[FaceReport]
    panels: Sequence[Row]
    layers: Layers

    @cached_property
    def system(self) -> System | None:
        system = System.of(self.panels)
        return system if system.panels else None

    @property
    def is_what_if(self) -> bool:
        codes = {code for row in self.panels for code in str(row.get("codes")).split()}
        return WHAT_IF.code in codes or any(point.what_if for point in self.points)

    @property
    def assessed(self) -> list[PointReport]:
        return [point for point in self.points if point.has_figures]
