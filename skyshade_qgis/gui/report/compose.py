"""The whole report, from its contents to the file."""

from collections.abc import Sequence
from pathlib import Path
from textwrap import shorten

from qgis.core import QgsMapLayer

from skyshade_qgis.core.io.files import replacing
from skyshade_qgis.core.runtime.progress import Progress
from skyshade_qgis.gui.report.contents import Contents
from skyshade_qgis.gui.report.cover import draw_cover
from skyshade_qgis.gui.report.document import Document
from skyshade_qgis.gui.report.face_page import draw_face
from skyshade_qgis.gui.report.method import draw_method
from skyshade_qgis.gui.report.overview import draw_tables
from skyshade_qgis.gui.report.point_page import draw_point
from skyshade_qgis.gui.report.site_map import SiteMap
from skyshade_qgis.translation import tr

LISTED_PER_PAGE = 15  # roughly, over all the tables
FOOTER_LENGTH = 130


def write_report(path: Path, contents: Contents, paper: str, progress: Progress) -> None:
    pictured = [point for point in contents.points if point.picture]
    pages = 3 + len(contents.faces) + len(pictured) + len(contents.points) // LISTED_PER_PAGE
    document, site_map = Document(paper, progress, pages), SiteMap(contents)
    draw_cover(document, contents, site_map)
    for face in contents.faces:
        draw_face(document, face, site_map)
    draw_tables(document, contents)
    for point in pictured:
        draw_point(document, point)
    draw_method(document, contents, _map_credits(contents.layers.background))
    head = contents.letterhead
    footer = " · ".join(filter(None, [head.title, head.author, head.contact]))
    with replacing(path) as scratch:
        scratch.write_bytes(document.pdf(shorten(footer, FOOTER_LENGTH, placeholder="…")))


def _map_credits(layers: Sequence[QgsMapLayer]) -> list[str]:
    rights = (
        right
        for layer in layers
        for right in (*layer.metadata().rights(), layer.serverProperties().attribution())
    )
    return [tr("Map: {rights}").format(rights=each) for each in dict.fromkeys(rights) if each]
