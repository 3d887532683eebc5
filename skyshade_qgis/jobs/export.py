"""The job that writes files for other programs."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from skyshade_qgis.core import options
from skyshade_qgis.core.io.layers import Layer
from skyshade_qgis.core.parameters import Kind, option
from skyshade_qgis.jobs.host import Host
from skyshade_qgis.jobs.job import ASSESSED_POINTS, Group, Job
from skyshade_qgis.jobs.on_faces import OnFaces

if TYPE_CHECKING:
    from skyshade_qgis.core.calculator import Calculator
    from skyshade_qgis.core.stored_point import StoredPoint


class ExportFiles(Job, OnFaces, options.StoredSiteOptions):
    """Writes horizon files for PVGIS, PVsyst, PV*SOL and HelioScope (as a SunEye file), shading
    tables for SAM, and hourly irradiance.

    Give the roof faces to get one set of files for each face, which is what a simulator takes.
    Without them, each point gets its own set. A text file in each folder explains the files' angles
    and units.

    A horizon line cannot show sky under a tree or an overhang. The file skyshade_export.csv says
    how much that changes the solar access.
    """

    name = "export"
    label = "Export to simulators"
    group = Group.DELIVER
    page = "exports"
    example = 'points, output="files", format="pvsyst"'

    # fmt: off
    input: Layer = ASSESSED_POINTS
    format: str = option(
        Kind.CHOICE, "Format", "The program that the files are for.", "all", main=True,
        choices={"all": "All formats", "pvgis": "PVGIS horizon", "pvsyst": "PVsyst horizon",
                 "pvsol": "PV*SOL horizon", "suneye": "SunEye horizon, for HelioScope",
                 "sam": "SAM shading tables", "hourly": "Hourly irradiance"})
    line: str = option(
        Kind.CHOICE, "Horizon under an overhang",
        "A horizon line can leave as much open sky in each direction as there really is, or it "
        "can follow the highest obstacle, as a SunEye does.", "equal",
        choices={"equal": "Leaves the same open sky", "top": "Follows the highest obstacle"})
    timezone: str = options.CLOCK_ZONE
    output: Path = option(Kind.FOLDER_OUT, "Exported files", required=True)
    # fmt: on

    def run(self, host: Host) -> None:
        from skyshade_qgis.core.exports.job import Export

        points: Iterable[StoredPoint] = (each for _, each in host.stored_points(self, self.input))
        calculator = host.calculator(self)
        if self.arrays:
            points = self._arrays(points, calculator)
        Export(self.output, vars(self), calculator).write(points, host.tally, host.progress)

    def _arrays(
        self, stored: Iterable["StoredPoint"], calculator: "Calculator"
    ) -> Iterator["StoredPoint"]:
        from skyshade_qgis.core.angles import NO_ANGLES
        from skyshade_qgis.core.siting.array_points import array_points
        from skyshade_qgis.core.stored_point import read_point

        for array in array_points((read_point(*each) for each in stored), self.finder()):
            yield calculator.row(array), array.place, NO_ANGLES
