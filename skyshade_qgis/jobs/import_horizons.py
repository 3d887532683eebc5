"""The job that turns other programs' horizon files into assessed points."""

from dataclasses import replace
from pathlib import Path

from skyshade_qgis.core import options
from skyshade_qgis.core.io.layers import Record
from skyshade_qgis.core.parameters import Kind, option
from skyshade_qgis.core.results.output import LayerOutput
from skyshade_qgis.jobs.host import Host
from skyshade_qgis.jobs.job import NEW_POINTS, PHOTOS, Group, Job


class ImportHorizons(Job, options.SunOptions):
    """Turns horizon files from SunEye, PVGIS, PVsyst or PV*SOL into assessed points, which can then
    be used like those from photos.

    Give a folder, or type one file's path. Each skyline of a SunEye survey becomes a point of its
    own, at the survey's position. For files that name no position, give a latitude and longitude or
    a table of positions.
    """

    name = "importhorizons"
    label = "Import horizons"
    group = Group.ASSESS
    page = "exports"
    example = '"horizons", latitude=45.07, longitude=7.69'

    # fmt: off
    input: Path = replace(PHOTOS, label="Folder of horizon files")
    latitude: float | None = option(
        Kind.NUMBER, "Latitude (°)",
        "It is used instead of any position in the files. South is negative.",
        main=True, decimals=6)
    longitude: float | None = option(
        Kind.NUMBER, "Longitude (°)",
        "It is used instead of any position in the files. West is negative.",
        main=True, decimals=6)
    positions: Path | None = option(
        Kind.FILE, "Positions (CSV or Excel)",
        "A table with the columns file, latitude and longitude. It is used instead of any "
        "position in the files.")
    positions_crs: str = options.POSITIONS_CRS
    azimuth_zero: str = option(
        Kind.CHOICE, "Azimuth 0 in the files",
        "The direction that is azimuth 0, in files that list azimuths and heights. By default "
        "SkyShade works it out where it can.",
        "auto", choices={"auto": "Automatic", "north": "North (east is 90)",
                         "south": "South (east is -90), as in PV*SOL",
                         "equator": "Towards the equator (east is -90), as in PVsyst",
                         "east": "East (north is 90), as in GRASS"})
    output: LayerOutput = NEW_POINTS
    # fmt: on

    def run(self, host: Host) -> None:
        from skyshade_qgis.core.sources.horizon.importing import import_horizons

        points = import_horizons(
            self.input, vars(self), host.angles_of(self), host.calculator(self), host.progress
        )
        self.output.write(Record(row, shape=place) for place, row in points)
