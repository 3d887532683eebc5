"""The fields of arrays, obstacles and panels, and the bands of a map."""

from skyshade_qgis.core.fields import CHANGE_FIELDS, FIELDS, SHADE_FIELDS, SHARE, Field
from skyshade_qgis.core.months import MONTH_NAMES

_POINT = {field.name: field for field in FIELDS}


def _mean(name: str) -> Field:
    field = _POINT[name]
    return field._replace(alias=f"{field.alias}, mean", description=f"Mean of the points' {name}")


def _least(name: str) -> Field:
    field = _POINT[name]
    return Field(f"{name}_min", float, SHARE, f"{field.alias}, worst", f"The lowest {name}")


def _range(name: str, alias: str, of: str) -> list[Field]:
    holds = f"With {name}_hi, the range that holds {of} nine times in ten"
    return [
        Field(f"{name}_lo", float, SHARE, f"{alias}, low end", holds),
        Field(f"{name}_hi", float, SHARE, f"{alias}, high end", "The other end of that range"),
    ]


# fmt: off
SUMMARY_FIELDS = [
    Field("label", str, "", "Array", "Its id, or else its number in the layer"),
    Field("points", int, "", "Points", "How many belong to it"),
    Field("unassessed", int, "", "Points without monthly figures",
          "How many of them failed, or lack north, a position or weather"),
    Field("rank", int, "", "Rank", "1 has the highest mean of the chosen measure"),
    Field("verdict", str, "", "Verdict",
          "pass or fail; undecided if the threshold lies within the range or points lack figures; "
          "NULL until you give a tilt and azimuth"),
    Field("rule", str, "", "Rule", "What the verdict was judged by"),
    *_range("judged", "Judged figure", "the figure that the rule names"),
    Field("note", str, "", "Note", "What the figures or the verdict leave out"),
    _POINT["codes"],
    *(field(name) for name in ("access", "tsrf", "svf") for field in (_mean, _least)),
    *_range("access", "Solar access", "the true mean access"),
    *_range("tsrf", "TSRF", "the true mean TSRF"),
    Field("worst", str, "", "Worst point", "The photo with the lowest value of the measure"),
    *map(_mean, ["kwh_m2", "kwh_kwp", *SHADE_FIELDS]),
    _POINT["tilt"]._replace(description=
        "The tilt that you gave, if it is the same for all the array's points"),
    _POINT["azimuth"]._replace(description="The azimuth that goes with that tilt"),
]
UNMATCHED_FIELDS = [
    Field("unmatched", str, "", "Why unmatched", "Why the point belongs to no array"),
    _POINT["dome"],
]

LOSS_FIELDS = [f"loss_{month:02}" for month in range(1, 13)]
WEDGE_FIELDS = [
    Field("point", int, "", "Point", "The point's number in its layer, from 1"),
    _POINT["photo"],
    Field("rank", int, "", "Rank", "1 is the point's costliest obstacle"),
    Field("loss", float, SHARE, "Light lost",
          "The share of a year's unshaded light that the obstacle takes, if there is open sky "
          "behind it"),
    Field("lost_m2", float, "kWh/m²", "Light lost a year",
          "The light that it takes in a year; NULL for a cloudless year"),
    Field("lost_kwp", float, "kWh/kWp", "Yield lost a year",
          "The yield that it takes in a year; NULL for a cloudless year"),
    Field("months", str, "", "Worst months",
          "The months in which the obstacle shades most, such as Nov-Feb; year if none stands out"),
    Field("azim_from", float, "°", "From azimuth", "Its left edge, clockwise from true north"),
    Field("azim_to", float, "°", "To azimuth", "Its right edge"),
    Field("elev_from", float, "°", "From elevation", "Its lowest part"),
    Field("elev_to", float, "°", "To elevation", "Its top"),
    *(Field(name, float, SHARE, f"Light lost, {month}",
        f"The share of the light that it takes in {month}")
      for name, month in zip(LOSS_FIELDS, MONTH_NAMES, strict=True)),
    Field("outline", str, "", "Outline", "Its shape as WKT, in degrees of azimuth and elevation"),
]
# fmt: on
WHAT_IF_FIELDS = [*FIELDS, *CHANGE_FIELDS]

_RANGE = ("access", "access_lo", "access_hi", "tsrf")
MAP_BANDS = [_POINT[name] for name in (*_RANGE, "svf", "kwh_m2", "kwh_kwp", *SHADE_FIELDS[:12])]
GAP_BAND = _POINT["dsm_gap"]._replace(
    description="The last band, only with both INPUT and SURFACE: that of the photos within 30 m"
)
STALE_GAP = 0.04  # an up-to-date model seldom has more
SHOWN_BAND = "shown_band"  # a map's tag: the band that it opens on
POOR_TSRF = 0.6  # an unshaded roof that faces east or west has more, and a steep north one less
KWH_FIELDS = [f"kwh_{month:02}" for month in range(1, 13)]
_ARRAY = Field("array", str, "", "Roof face", "The roof face's name, or else its id or number")
# fmt: off
NEXT_PHOTO_FIELDS = [
    _ARRAY,
    Field("spread", float, SHARE, "Width of the range", "access_hi less access_lo at this spot"),
]
PANEL_FIELDS = [
    _ARRAY,
    Field("rank", int, "", "Rank", "The order in which to add panels: best first, in blocks"),
    Field("kwh", float, "kWh", "Yield",
          "The AC energy in a year, with an optimiser on each panel; NULL for a cloudless year"),
    Field("kwh_lo", float, "kWh", "Yield, low end",
          "The yield at the low end of the range of solar access, in a typical year"),
    Field("kwh_hi", float, "kWh", "Yield, high end", "The yield at the high end of that range"),
    Field("kwh_string", float, "kWh", "Yield without optimisers",
          "The yield in a plain string, where a shaded panel holds back the others"),
    Field("kwh_total", float, "kWh", "System so far",
          "The yield of this panel and all those ranked before it"),
    Field("gain_kwh", float, "kWh", "Gain",
          "The yield now, less what this panel had in the earlier layout"),
    *(_POINT[name] for name in _RANGE),
    *(Field(name, float, "kWh", f"Yield, {month}", f"The yield in {month}")
      for name, month in zip(KWH_FIELDS, MONTH_NAMES, strict=True)),
    *(_POINT[name] for name in SHADE_FIELDS[:12]),
    Field("watts", float, "Wp", "Panel power", "The panel's rated power"),
    Field("losses", float, SHARE, "System losses", "Soiling, wiring, ageing and the like"),
    Field("on_rack", int, "0 or 1", "On a rack",
          "Whether the panel stands on a rack, rather than lying on the roof"),
    *(_POINT[name] for name in ("tilt", "azimuth", "weather", "status", "note", "codes")),
]
# fmt: on
