"""A layer of stored rows."""

import shapely
from qgis.core import QgsFeature, QgsVectorLayer

from skyshade_qgis.bridge.features import point_at, qgis_field, to_qgis
from skyshade_qgis.core.fields import FIELDS, Field
from tests.layers import make_layer
from tests.surveyed import mapped

MARKUP = "=1+1 <i>'a' &amp; \"b\" [% 6 * 7 %] {photo} $CURRENT_DATE"


def assessed_layer(points, *text_fields):
    """`points` are pairs of a place and a row."""
    layer = QgsVectorLayer("Point?crs=EPSG:4326", "sites", "memory")
    fields = [*(Field(name, str, "", "", "") for name in text_fields), *FIELDS]
    layer.dataProvider().addAttributes(map(qgis_field, fields))
    layer.updateFields()
    for place, row in points:
        feature = QgsFeature(layer.fields())
        feature.setGeometry(point_at(place))
        feature.setAttributes([to_qgis(row.get(field.name)) for field in fields])
        layer.dataProvider().addFeature(feature)
    return layer


def two_faces():
    west, east = (mapped(shapely.box(*box)).wkt for box in [(-4, -5, 0, 5), (0, -5, 4, 5)])
    fields = "field=name:string&field=tilt:double&field=azimuth:double"
    faces = [(west, "West", 30, 270), (east, "East", 20, 90)]
    return make_layer(f"Polygon?crs=EPSG:4326&{fields}", faces)
