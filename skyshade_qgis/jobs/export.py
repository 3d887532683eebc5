"""The job that writes files for other programs."""

from pathlib import Path

from skyshade_qgis.core import options
from skyshade_qgis.core.io.layers import Layer
from skyshade_qgis.core.parameters import Kind, option
from skyshade_qgis.jobs.host import Host
from skyshade_qgis.jobs.job import ASSESSED_POINTS, Group, Job


class ExportFiles(Job, options.StoredSiteOptions):
    """Writes each point's horizon for PVGIS, PVsyst, PV*SOL and HelioScope (as a SunEye file),
    SAM's shading tables, and its hourly irradiance.

    Each point gets a folder, with a text that states every file's convention. A horizon line
    cannot show sky under a crown or an overhang: skyshade_export.csv says how much that changes
    each point's solar access.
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

        points = (stored for _, stored in host.stored_points(self, self.input))
        export = Export(self.output, vars(self), host.calculator(self))
        export.write(points, host.tally, host.progress)
