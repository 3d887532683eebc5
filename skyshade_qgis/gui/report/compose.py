"""The whole report, from its findings to the file."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from textwrap import shorten
from typing import Any

from qgis.core import QgsMapLayer, QgsVectorLayer
from qgis.PyQt.QtCore import QSize, Qt
from qgis.PyQt.QtGui import QImage, QImageReader

from skyshade_qgis.bridge.features import RowReader
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.io.files import replacing
from skyshade_qgis.core.runtime.progress import Progress
from skyshade_qgis.core.siting.point_report import PointReport
from skyshade_qgis.gui.decision_styles import style_summary
from skyshade_qgis.gui.drawing import label_by
from skyshade_qgis.gui.report import overview
from skyshade_qgis.gui.report.document import Document
from skyshade_qgis.gui.report.method import draw_method
from skyshade_qgis.gui.report.point_page import draw_point
from skyshade_qgis.gui.report.site_map import draw_map, points_layer
from skyshade_qgis.translation import tr

LOGO_PX = QSize(900, 440)
LISTED_PER_PAGE = 15  # roughly, over all the tables


def read_logo(path: Path) -> QImage:
    reader = QImageReader(str(path))
    reader.setScaledSize(reader.size().scaled(LOGO_PX, Qt.AspectRatioMode.KeepAspectRatio))
    if (image := reader.read()).isNull():
        raise SkyShadeError(f"Cannot read the logo {path}. Give a PNG, JPEG or SVG picture.")
    return image


def write_report(
    path: Path,
    point_reports: Sequence[PointReport],
    values: Mapping[str, Any],
    logo: QImage | None,
    arrays: QgsVectorLayer | None,
    background: Sequence[QgsMapLayer],
    progress: Progress,
) -> None:
    """`arrays` is the report's own copy of what Summarise wrote."""
    title = values["title"] or tr("Solar shading report")
    listed = len(point_reports) + (0 if arrays is None else arrays.featureCount())
    pages = (
        3
        + sum(bool(point_report.picture) for point_report in point_reports)
        + listed // LISTED_PER_PAGE
    )
    document, layers = Document(values["paper"], progress, pages), [points_layer(point_reports)]
    if arrays is not None:
        style_summary(arrays)
        label_by(arrays, '"label"', shows_all=True)
        layers.append(arrays)

    document.new_page()
    overview.draw_title(document, title, values, logo)
    overview.draw_key_figures(document, point_reports)
    draw_map(document, layers, background)
    document.new_page()
    if arrays is not None:
        reader = RowReader(arrays.fields(), arrays.fields().names())
        overview.draw_arrays(document, [reader.row(f.attributes()) for f in arrays.getFeatures()])
    overview.draw_points(document, point_reports)
    overview.draw_months(document, point_reports)
    overview.draw_notes(document, point_reports)
    for point_report in point_reports:
        if point_report.picture:
            draw_point(document, point_report)
    draw_method(document, point_reports, _map_credits(background))
    footer = shorten(" · ".join(filter(None, [title, values["author"]])), 110, placeholder="…")
    with replacing(path) as scratch:
        scratch.write_bytes(document.pdf(footer))


def _map_credits(layers: Sequence[QgsMapLayer]) -> list[str]:
    rights = (
        right
        for layer in layers
        for right in (*layer.metadata().rights(), layer.serverProperties().attribution())
    )
    return [tr("Map: {rights}").format(rights=each) for each in dict.fromkeys(rights) if each]
