"""The job that writes the client's PDF."""

from pathlib import Path
from typing import TYPE_CHECKING

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.io.files import check_writable
from skyshade_qgis.core.parameters import Kind, option
from skyshade_qgis.core.siting.fields import SUMMARY_FIELDS
from skyshade_qgis.jobs.host import Host
from skyshade_qgis.jobs.job import ASSESSED_POINTS, Group, Job

if TYPE_CHECKING:
    from qgis.core import QgsMapLayer

    from skyshade_qgis.bridge.layers import QgisLayer
    from skyshade_qgis.core.siting.point_report import PointReport

MOST_PAGED, MOST_LISTED = 300, 5000  # points
EXAMINED = 0.5  # of the progress bar


class Report(Job):
    """Writes a PDF for the client: map, tables, a page for each point, and the method.

    A point's page shows its photo with mask and sun paths, its shade by month and by hour, and its
    costliest obstacles. Add the output of Summarise for the arrays' verdicts.

    It takes up to 300 points, or 5000 without their own pages.
    """

    name = "report"
    label = "Report (PDF)"
    group = Group.DELIVER
    page = "report"
    needs_qgis = True

    # fmt: off
    input: "QgisLayer" = ASSESSED_POINTS
    summary: "QgisLayer | None" = option(
        Kind.LAYER, "Summed-up arrays", "The output of Summarise, for the map and a table.",
        main=True)
    background: "list[QgsMapLayer] | None" = option(
        Kind.MAP_LAYERS, "Layers under the map",
        "The first is on top. Empty: the project's visible base maps.", main=True)
    name_field: str | None = option(
        Kind.FIELD, "Name of each point", "A field. Empty: the photo's file name.")
    title: str = option(Kind.TEXT, "Title", "Empty: Solar shading report.", "", main=True)
    client: str = option(Kind.TEXT, "Prepared for", "The client and the site.", "", main=True)
    author: str = option(Kind.TEXT, "Prepared by", "Your name or company.", "", main=True)
    logo: Path | None = option(Kind.FILE, "Logo", "A PNG, JPEG or SVG picture for the first page.")
    paper: str = option(
        Kind.CHOICE, "Paper", "The size of the pages.", "a4",
        choices={"a4": "A4", "letter": "US Letter"})
    summary_only: bool = option(
        Kind.FLAG, "Leave out the points' own pages",
        "For a large survey: only the map, the tables and the method.", False)
    photos: Path | None = option(
        Kind.FOLDER, "Folder of photos", "Where photos that have moved are sought.")
    output: Path = option(Kind.FILE_OUT, "Report", suffix=".pdf", required=True)
    # fmt: on

    def check(self) -> None:
        if not 0 < self.input.count <= (MOST_LISTED if self.summary_only else MOST_PAGED):
            raise SkyShadeError(
                f"{self.input.title} has {self.input.count} points. A report takes 1 to "
                f"{MOST_PAGED}, or {MOST_LISTED} with SUMMARY_ONLY. Select some."
            )
        if self.summary and not {f.name for f in SUMMARY_FIELDS} <= set(self.summary.names):
            raise SkyShadeError(f"{self.summary.title} is no output of Summarise. Run that first.")
        if self.summary and self.summary.count > MOST_LISTED:
            raise SkyShadeError(f"{self.summary.title} has over {MOST_LISTED} arrays. Select some.")

    def run(self, host: Host) -> None:
        from skyshade_qgis.bridge.layers import base_maps
        from skyshade_qgis.gui.report.compose import read_logo, write_report

        if self.output.suffix.lower() != ".pdf":
            raise SkyShadeError(f"Cannot write {self.output.name}. End it in .pdf.")
        check_writable(self.output)
        logo = read_logo(self.logo) if self.logo else None
        arrays = self.summary.copy() if self.summary else None
        points, writing = self._point_reports(host), host.progress.part(EXAMINED, 1)
        background = base_maps(self.background, self.input.project)
        write_report(self.output, points, vars(self), logo, arrays, background, writing)

    def _point_reports(self, host: Host) -> list["PointReport"]:
        from skyshade_qgis.core.siting.columns import named_field
        from skyshade_qgis.core.siting.matching import id_text
        from skyshade_qgis.core.siting.point_report import Examiner

        layer, reports = self.input.assessed(), []
        named = named_field("NAME_FIELD", self.name_field, layer.names)
        folders = [*([self.photos.absolute()] if self.photos else []), *layer.folders]
        examiner = Examiner(host.calculator(self), folders, not self.summary_only)
        points = host.progress.part(0, EXAMINED).over(layer.features(), layer.count)
        for number, point in enumerate(points, 1):
            name = id_text(point.row[named]) if named else ""
            reports.append(examiner.point_report(number, name, point.row, point.place))
        if lost := sum(bool(each.picture) and not each.has_photo for each in reports):
            host.progress.warn(f"Photos not found: {lost}. Their stored sky is shown; try PHOTOS.")
        return reports
