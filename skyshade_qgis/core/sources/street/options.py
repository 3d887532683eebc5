"""The street job's options and fields. Imports nothing heavy."""

from skyshade_qgis.core import fields
from skyshade_qgis.core.fields import Field
from skyshade_qgis.core.options import MODEL, QUALITY, SUN, Kind, Option

# fmt: off
PROVIDER = Option(
    "PROVIDER", Kind.CHOICE, "Source of panoramas",
    "panoramax needs no key; mapillary needs a free token; google needs your own key and "
    "agreement, and is billed.", "panoramax", ("panoramax", "mapillary", "google"), advanced=False)
RADIUS = Option(
    "RADIUS", Kind.NUMBER, "Search radius (m)",
    "How far from a point its panorama may be, from 1 to 200. Beyond about 15 it may be of "
    "another street.", 30, advanced=False)
SPACING = Option(
    "SPACING", Kind.NUMBER, "Spacing along lines (m)",
    "A line gets a point at its start and after every such distance. At least 1.", 20,
    advanced=False)
DATE_FROM = Option(
    "DATE_FROM", Kind.TEXT, "Pictures from",
    "The earliest date allowed, such as 2022, 2022-05 or 2022-05-30.", "", advanced=False)
DATE_TO = Option(
    "DATE_TO", Kind.TEXT, "Pictures until",
    "The latest date allowed, such as 2024, 2024-09 or 2024-09-15.", "", advanced=False)
PICTURE_MONTHS = Option(
    "PICTURE_MONTHS", Kind.TEXT, "Months of the pictures",
    "The months allowed, such as 5-9 or Nov-Mar. Empty: any, but of pictures that are about "
    "equally near, one with the trees in leaf.", "", advanced=False)
GOOGLE_AGREEMENT = Option(
    "GOOGLE_AGREEMENT", Kind.FLAG, "My agreement with Google allows this use",
    "Google's standard terms restrict making data from Street View. The source google runs only "
    "if you state that your own agreement allows it.", False)
MAX_REQUESTS = Option(
    "MAX_REQUESTS", Kind.NUMBER, "Most billable requests",
    "For google: a run that needs more says how many and buys nothing. 0 only counts them.", 1000)
RATE = Option(
    "RATE", Kind.NUMBER, "Requests per second",
    "At most, to each host. Empty: 25 for panoramax, 150 for the others.")

ASSESS_STREET = (
    PROVIDER, RADIUS, SPACING, DATE_FROM, DATE_TO, PICTURE_MONTHS, *SUN, QUALITY, MODEL,
    GOOGLE_AGREEMENT, MAX_REQUESTS, RATE,
)

STREET_FIELDS = [
    Field("provider", str, "", "Provider", "panoramax, mapillary or google"),
    Field("pic_date", str, "", "Picture's date", "The day, or for google the month"),
    Field("author", str, "", "Author", "Who to credit for the picture"),
    Field("licence", str, "", "Licence", "The picture's licence"),
    Field("pic_url", str, "", "Picture's page", "Where the service shows or describes it"),
    Field("moved_m", float, "m", "Distance moved", "From the point asked for to the camera"),
    Field("along_m", float, "m", "Distance along", "From the start of the line; NULL for a point"),
]
# fmt: on
FIELDS = [*fields.FIELDS, *STREET_FIELDS]
