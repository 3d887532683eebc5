"""The fields of the layer that rooffaces writes."""

from skyshade_qgis.core.fields import FIELDS, SHADE_FIELDS, Field

_POINT = {field.name: field for field in FIELDS}
MEANS = ("access", "access_lo", "access_hi", "tsrf", "kwh_m2", "kwh_kwp", *SHADE_FIELDS[:12])
ENERGIES = ("kwh", "kwh_lo", "kwh_hi", "roof_kwh", "kwh_m2", "kwh_kwp")

# fmt: off
FACE_FIELDS = [
    Field("name", str, "", "Roof face", "The building's number and the face's, such as 12-1"),
    Field("building", int, "", "Building", "Its number in BUILDINGS, from 1"),
    Field("rank", int, "", "Rank", "1 is the face that yields most; NULL if it holds no panel"),
    _POINT["tilt"]._replace(description="The face's angle from level; 0 if it is under 2°"),
    _POINT["azimuth"]._replace(description=
        "The direction that the roof faces, clockwise from true north"),
    Field("area_m2", float, "m²", "Area", "Along the slope, without chimneys and dormers"),
    Field("usable_m2", float, "m²", "Usable area",
          "The part that is inside the setback, wide enough for a panel, and reaches MIN_TSRF"),
    Field("panels", int, "", "Panels", "The whole panels that fit there, lying on the face"),
    Field("kwp", float, "kWp", "Rated power", "Of those panels"),
    Field("kwh", float, "kWh", "Yield", "Their AC energy in a year; NULL for a cloudless year"),
    Field("kwh_lo", float, "kWh", "Yield, low end",
          "In a typical year. The range allows for doubt about the shade and the face's outline"),
    Field("kwh_hi", float, "kWh", "Yield, high end",
          "The high end of that range. It also allows for eaves that reach beyond the footprint"),
    Field("roof_rank", int, "", "Rank of the building", "1 is the building that yields most"),
    Field("roof_kwp", float, "kWp", "Rated power of the building", "Of all its faces"),
    Field("roof_kwh", float, "kWh", "Yield of the building", "Of all its faces"),
    *(_POINT[name] for name in (*MEANS, "weather", "status", "note", "codes")),
]
# fmt: on
