"""The options of summarise, obstacles and report. Imports nothing heavy."""

from dataclasses import replace

from skyshade_qgis.core.options import AZIMUTH, TILT, Kind, Option

_OR_FIELD = "A number, or the name of a field."

# fmt: off
ARRAYS = Option(
    "ARRAYS", Kind.FILE, "Arrays, roofs, districts or streets",
    "Polygons or lines. Without them, the points are summed up by their id alone.")
POINT_ID = Option(
    "POINT_ID", Kind.TEXT, "Array id of each point",
    "A field of the points. A point whose id is empty goes by its position.")
ARRAY_ID = Option(
    "ARRAY_ID", Kind.TEXT, "Id of each array",
    "A field of the arrays. Empty: the field named like the points' id, else name, else id.")
UNMATCHED = Option(
    "UNMATCHED", Kind.FILE, "Points that matched nothing", "Each with the reason.")
SUMMARISE = (
    Option("SNAP", Kind.NUMBER, "Snap distance (m)",
           "A point outside every array goes to the nearest one within this distance. "
           "A phone's position errs by about 5 m.", 5, advanced=False),
    replace(TILT, help="Each array's, from 0 (level) to 90. Empty: its field tilt if it has one, "
            "else each point keeps its own."),
    replace(AZIMUTH, help="Each array's, clockwise from true north: 90 is east, 180 south. "
            "Empty: its field azimuth if it has one, else each point keeps its own."),
    Option("THRESHOLD", Kind.NUMBER, "Threshold (0 to 1)",
           "What an array must reach to pass.", 0.75, advanced=False),
    Option("MEASURE", Kind.CHOICE, "Measure",
           "What is ranked and judged: tsrf counts shade and orientation, access shade alone.",
           "tsrf", ("tsrf", "access"), advanced=False),
    Option("JUDGE", Kind.CHOICE, "Judge by", "The array's worst point, or the mean of its points.",
           "worst", ("worst", "mean"), advanced=False),
)

PLANNED = Option(
    "PLANNED", Kind.FILE, "What if: planned buildings and trees",
    "Polygons with heights. They stand on level ground and are solid all year.")
WHAT_IF = Option(
    "WHAT_IF", Kind.FILE, "Points after the change",
    "Assessed points with the changed domes, and what each gains or loses.")
HEIGHT = Option(
    "HEIGHT", Kind.TEXT, "Height of what is planned (m)", f"Above the ground. {_OR_FIELD}",
    "height", advanced=False)
BASE = Option(
    "BASE", Kind.TEXT, "Underside of what is planned (m)",
    f"Where a crown begins, above the ground. {_OR_FIELD}", "0")
POINT_HEIGHT = Option(
    "POINT_HEIGHT", Kind.TEXT, "Height of the points (m)",
    f"Above the same ground; 0 gives the most shade. {_OR_FIELD}", "0", advanced=False)
SECTOR_FROM = Option(
    "SECTOR_FROM", Kind.TEXT, "What if: clear from azimuth (°)",
    f"Where the sector starts, clockwise from true north. {_OR_FIELD}", "", advanced=False)
SECTOR_TO = Option(
    "SECTOR_TO", Kind.TEXT, "What if: clear to azimuth (°)",
    f"Where it ends, going clockwise: 350 to 10 crosses north. {_OR_FIELD}", "", advanced=False)
LOWER_TO = Option(
    "LOWER_TO", Kind.TEXT, "What if: clear down to elevation (°)",
    f"The sector is open above this; 0 removes all that is in it. {_OR_FIELD}", "0",
    advanced=False)
OBSTACLES = (
    Option("COUNT", Kind.NUMBER, "Obstacles for each point", "The costliest are kept.", 5),
    Option("RADIUS", Kind.NUMBER, "Length of the wedges (m)",
           "They show a direction: a photo does not tell how far away an obstacle is.", 10),
    SECTOR_FROM, SECTOR_TO, LOWER_TO,
    Option("FILL_CROWNS", Kind.FLAG, "What if: bare crowns are in leaf",
           "See-through crowns count as solid in the months in leaf.", False, advanced=False),
    Option("LEAF_MONTHS", Kind.TEXT, "Months in leaf",
           "Such as 4-10. Empty: 5-10 in the north, 11-4 in the south, all year in the tropics.",
           ""),
    HEIGHT, BASE, POINT_HEIGHT,
)

SUMMARY = Option(
    "SUMMARY", Kind.FILE, "Summed-up arrays", "The output of Summarise, for the map and a table.")
REPORT = (
    Option("TITLE", Kind.TEXT, "Title", "Empty: Solar shading report.", "", advanced=False),
    Option("CLIENT", Kind.TEXT, "Prepared for", "The client and the site.", "", advanced=False),
    Option("AUTHOR", Kind.TEXT, "Prepared by", "Your name or company.", "", advanced=False),
    Option("LOGO", Kind.FILE, "Logo", "A PNG, JPEG or SVG picture for the first page."),
    Option("PAPER", Kind.CHOICE, "Paper", "The size of the pages.", "a4", ("a4", "letter")),
    Option("SUMMARY_ONLY", Kind.FLAG, "Leave out the points' own pages",
           "For a large survey: only the map, the tables and the method.", False),
    Option("PHOTOS", Kind.FOLDER, "Folder of photos", "Where photos that have moved are sought."),
)
NAME_FIELD = Option(
    "NAME_FIELD", Kind.TEXT, "Name of each point", "A field. Empty: the photo's file name.")
# fmt: on
