"""The fields that a point from a street panorama has beside the usual ones."""

from skyshade_qgis.core.fields import Field

STREET_FIELDS = [
    Field("provider", str, "", "Provider", "panoramax, mapillary or google"),
    Field("pic_date", str, "", "Picture's date", "The day, or for google the month"),
    Field("author", str, "", "Author", "Who to credit for the picture"),
    Field("licence", str, "", "Licence", "The picture's licence"),
    Field("pic_url", str, "", "Picture's page", "Where the service shows or describes it"),
    Field("moved_m", float, "m", "Distance moved", "From the point asked for to the camera"),
    Field("along_m", float, "m", "Distance along", "From the start of the line; NULL for a point"),
]
