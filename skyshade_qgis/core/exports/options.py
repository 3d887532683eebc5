"""The options of the export and import jobs. Imports nothing heavy."""

from dataclasses import replace

from skyshade_qgis.core.options import CLOCK_ZONE, POSITIONS, STORED_SITE, SUN, Kind, Option

HORIZON_FORMATS = ("pvgis", "pvsyst", "pvsol", "suneye")
FORMATS = (*HORIZON_FORMATS, "sam", "hourly")

# fmt: off
EXPORT = (
    Option("FORMAT", Kind.CHOICE, "Format",
           "A horizon for pvgis, pvsyst, pvsol or suneye (which HelioScope reads), the shading "
           "tables of sam, hourly irradiance, or all of them.",
           "all", ("all", *FORMATS), advanced=False),
    Option("LINE", Kind.CHOICE, "Horizon under an overhang",
           "equal leaves as much open sky at each azimuth as there really is; top follows the "
           "highest obstacle, as a SunEye does.", "equal", ("equal", "top")),
    *STORED_SITE,
    CLOCK_ZONE,
)
IMPORT_HORIZONS = (
    Option("LATITUDE", Kind.NUMBER, "Latitude (°)",
           "For files that name no position. South is negative.", advanced=False),
    Option("LONGITUDE", Kind.NUMBER, "Longitude (°)",
           "For files that name no position. West is negative.", advanced=False),
    replace(POSITIONS, label="Positions (CSV)",
            help="A table of file, latitude and longitude. It wins over a file's own position."),
    Option("AZIMUTH_ZERO", Kind.CHOICE, "Azimuth 0 in the files",
           "For pairs of azimuth and height. north: east is 90. south: east is -90, as in PV*SOL. "
           "equator: east is -90, as in PVsyst. auto tells them apart where it can.",
           "auto", ("auto", "north", "south", "equator")),
    *SUN,
)
# fmt: on
