"""The job that writes the client's PDF."""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.io.files import check_writable
from skyshade_qgis.core.parameters import Kind, option
from skyshade_qgis.jobs.host import Host
from skyshade_qgis.jobs.job import ASSESSED_POINTS, Group, Job
from skyshade_qgis.jobs.on_faces import OnFaces, read_faces

if TYPE_CHECKING:
    from qgis.core import QgsMapLayer

    from skyshade_qgis.bridge.layers import QgisLayer
    from skyshade_qgis.core.siting.faces import Face
    from skyshade_qgis.core.siting.point_report import PointReport
    from skyshade_qgis.gui.report.contents import Layers, Letterhead

MOST_PAGED, MOST_LISTED = 300, 5000  # points
EXAMINED = 0.5  # of the progress bar
# What the report reads of each. Summaries of earlier releases lack some of today's other fields.
SUMMARY_NAMES = {"label", "points", "rank", "verdict", "rule", "access_min", "tsrf_min"}
PANEL_NAMES = {"array", "rank", "watts", "losses", "kwh", "tsrf"}


class Report(Job, OnFaces):
    """Writes a PDF for the client: the roof map with the panels, the system's yield, a conclusion,
    and a page for each roof face and each point.

    Only the points are required. Add the outputs of Roof map and Panel layout to get a
    recommendation, and that of Summarise by array to show which arrays pass.

    A report takes up to 300 points, or 5000 if you leave out the points' own pages.
    """

    name = "report"
    label = "Report (PDF)"
    group = Group.DELIVER
    page = "report"
    needs_qgis = True

    # fmt: off
    input: "QgisLayer" = ASSESSED_POINTS
    map: Path | None = option(Kind.RASTER, "Roof map", "The output of Roof map.", main=True)
    panels: "QgisLayer | None" = option(
        Kind.LAYER, "Panels", "The output of Panel layout.", geometry="Polygon", main=True)
    keep_out: "QgisLayer | None" = option(
        Kind.LAYER, "Chimneys, dormers and areas to keep free", "They are drawn on the map.",
        geometry="Polygon", main=True)
    summary: "QgisLayer | None" = option(
        Kind.LAYER, "Summary of the arrays",
        "The output of Summarise by array, for a table of which arrays pass.",
        main=True)
    background: "list[QgsMapLayer] | None" = option(
        Kind.MAP_LAYERS, "Layers under the map",
        "The first layer is drawn on top. If empty, the project's visible base maps are used.",
        main=True)
    name_field: str | None = option(
        Kind.FIELD, "Name of each point", "A field. If empty, the photo's file name is used.")
    title: str = option(Kind.TEXT, "Title", "If empty, the title is Solar report.", "", main=True)
    client: str = option(Kind.TEXT, "Prepared for", "The client and the site.", "", main=True)
    author: str = option(Kind.TEXT, "Prepared by", "Your name or company.", "", main=True)
    contact: str = option(
        Kind.TEXT, "Contact details", "Such as your telephone and e-mail.", "", main=True)
    comments: str = option(
        Kind.TEXT, "Comments", "Your own words, under the conclusion.", "", main=True,
        multiline=True)
    logo: Path | None = option(Kind.FILE, "Logo", "A PNG, JPEG or SVG picture for the first page.")
    paper: str = option(
        Kind.CHOICE, "Paper", "The size of the pages.", "a4",
        choices={"a4": "A4", "letter": "US Letter"})
    summary_only: bool = option(
        Kind.FLAG, "Leave out the points' own pages",
        "For a short report, or a large survey.", False)
    photos: Path | None = option(
        Kind.FOLDER, "Folder of photos", "Where to look for photos that have been moved.")
    output: Path = option(Kind.FILE_OUT, "Report", suffix=".pdf", required=True)
    # fmt: on

    def check(self) -> None:
        if (
            not 0
            < self.input.assessed().count
            <= (MOST_LISTED if self.summary_only else MOST_PAGED)
        ):
            raise SkyShadeError(
                "{title} has {count} points. A report takes 1 to {most_paged}, or {most_listed} "
                "with SUMMARY_ONLY. Select the points that you need.",
                title=self.input.title,
                count=self.input.count,
                most_paged=MOST_PAGED,
                most_listed=MOST_LISTED,
            )
        if self.summary and not SUMMARY_NAMES.issubset(self.summary.names):
            raise SkyShadeError(
                "{title} was not made by Summarise by array. Run that first.",
                title=self.summary.title,
            )
        if self.panels and not PANEL_NAMES.issubset(self.panels.names):
            raise SkyShadeError(
                "{title} was not made by Panel layout. Run that first.", title=self.panels.title
            )
        for layer in filter(None, [self.summary, self.arrays]):
            if layer.count > MOST_LISTED:
                raise SkyShadeError(
                    "{title} has over {most_listed} arrays. Select those that you need.",
                    title=layer.title,
                    most_listed=MOST_LISTED,
                )

    def run(self, host: Host) -> None:
        from skyshade_qgis.core.siting.face_report import face_reports
        from skyshade_qgis.gui.report.compose import write_report
        from skyshade_qgis.gui.report.contents import Contents

        if self.output.suffix.lower() != ".pdf":
            raise SkyShadeError(
                "Cannot write {name}. Its name must end in .pdf.", name=self.output.name
            )
        check_writable(self.output)
        letterhead, layers, faces = self._letterhead(), self._layers(), self._faces()
        points = self._point_reports(host, faces)
        panels = [panel.row for panel in self.panels.features()] if self.panels else []
        contents = Contents(
            letterhead, points, face_reports(faces, points, panels, self.map), panels, layers
        )
        write_report(self.output, contents, self.paper, host.progress.part(EXAMINED, 1))

    def _letterhead(self) -> "Letterhead":
        from skyshade_qgis.gui.report.contents import Letterhead, read_logo
        from skyshade_qgis.translation import tr

        title, logo = self.title or tr("Solar report"), read_logo(self.logo) if self.logo else None
        return Letterhead(title, self.client, self.author, self.contact, self.comments, logo)

    def _layers(self) -> "Layers":
        from skyshade_qgis.bridge.layers import base_maps
        from skyshade_qgis.gui.report.contents import Layers, read_roof_map
        from skyshade_qgis.gui.roof_styles import is_roof_map

        background = base_maps(self.background, self.input.project)
        if not self.background:  # the project's own roof map is no base map
            background = [layer for layer in background if not is_roof_map(layer)]
        return Layers(
            panels=self.panels.copy() if self.panels else None,
            keep_out=self.keep_out.copy() if self.keep_out else None,
            roof_map=read_roof_map(self.map) if self.map else None,
            summary=self.summary.copy() if self.summary else None,
            background=background,
        )

    def _faces(self) -> list["Face"]:
        """A verdict must stand on the same plane as the points that are printed beside it."""
        from skyshade_qgis.core.siting.faces import read_face

        if self.arrays or not self.summary:
            return read_faces(self.arrays)
        faces = []
        for number, array in enumerate(self.summary.features(), 1):
            with suppress(SkyShadeError):  # a street, or an array without a plane of its own
                faces.append(
                    read_face(array.shape, array.row | {"name": array.row["label"]}, number)
                )
        return faces

    def _point_reports(self, host: Host, faces: list["Face"]) -> list["PointReport"]:
        from skyshade_qgis.core.siting.columns import named_field
        from skyshade_qgis.core.siting.matching import id_text
        from skyshade_qgis.core.siting.on_face import FaceFinder
        from skyshade_qgis.core.siting.point_report import Examiner, picture_side_px

        layer, reports = self.input, []
        named = named_field("NAME_FIELD", self.name_field, layer.names)
        folders = [*([self.photos.absolute()] if self.photos else []), *layer.folders]
        side_px = None if self.summary_only else picture_side_px(layer.count)
        examiner = Examiner(host.calculator(self), FaceFinder(faces), folders, side_px)
        points = host.progress.part(0, EXAMINED).over(layer.features(), layer.count)
        for number, point in enumerate(points, 1):
            name = id_text(point.row[named]) if named else ""
            reports.append(examiner.point_report(number, name, point.row, point.place))
        if lost := sum(each.has_lost_photo for each in reports):
            host.progress.warn(
                host.progress.voice.worded(
                    "Photos not found: {lost}. Their stored sky is shown instead. If they have "
                    "moved, give PHOTOS.",
                    lost=lost,
                )
            )
        if noted := sum(bool(each.row["note"]) for each in reports):
            host.progress.warn(
                host.progress.voice.worded(
                    "Points with a note: {noted}. The report does not print your notes, so check "
                    "them before you send it.",
                    noted=noted,
                )
            )
        return reports
