"""The output fields. The layer, the command line's columns and the docs all come from here."""

from collections.abc import Sequence
from datetime import datetime
from itertools import count
from typing import Any, NamedTuple

from skyshade_qgis.core.months import MONTH_NAMES

Row = dict[str, Any]  # values by field name; a missing one is NULL


class Field(NamedTuple):
    name: str  # at most 10 characters, as Shapefiles want
    type: type
    unit: str
    alias: str
    description: str


SHARE = "0 to 1"


def _by_period(prefix: str, alias: str, light: str) -> list[Field]:
    periods = {f"{n:02}": name for n, name in enumerate(MONTH_NAMES, 1)} | {"yr": "the year"}
    return [
        Field(
            f"{prefix}_{suffix}",
            float,
            SHARE,
            f"{alias}, {period.removeprefix('the ')}",
            f"Share of the panel's {light} that is lost to shade in {period}; NULL if it gets none",
        )
        for suffix, period in periods.items()
    ]


_SHADE = _by_period("shade", "Shading", "light")
_BEAM = _by_period("beam", "Direct-light shading", "direct light")
SHADE_FIELDS, BEAM_FIELDS = [f.name for f in _SHADE], [f.name for f in _BEAM]

# fmt: off
FIELDS = [
    Field("photo", str, "", "Photo", "The photo's file, or a street picture's id"),
    Field("taken", datetime, "UTC", "Taken",
          "When the photo was taken; NULL if the camera's time zone is unknown"),
    Field("status", str, "", "Status", "ok, warning or failed"),
    Field("note", str, "", "Note", "The cause of a warning or failure, and its remedy"),
    Field("svf", float, SHARE, "Sky view factor",
          "The share of an evenly lit sky's light that reaches a level surface here"),
    Field("svf_solid", float, SHARE, "Open share of the sky",
          "The share of the sky that is open, with every direction counting alike"),
    Field("unseen", float, SHARE, "Unseen sky",
          "The share of the sky that is hidden or outside the photo, weighted like svf. It counts "
          "as blocked"),
    Field("svf_max", float, SHARE, "Sky view factor at most",
          "The sky view factor if the unseen sky is open"),
    Field("access_max", float, SHARE, "Solar access at most",
          "The solar access if the unseen sky is open"),
    Field("confidence", float, SHARE, "Mask confidence",
          "How surely sky was told from obstacles; NULL for a mask that you gave"),
    Field("gps_err_m", float, "m", "Position error",
          "How far the position may be out, as the photo states it or after matching it to a "
          "surface model"),
    Field("dsm_shift", float, "m", "Moved by the surface model",
          "How far the point was moved to where its skyline fits the model; NULL if it was not"),
    Field("dsm_gap", float, SHARE, "Disagreement with the surface model",
          "The share of the sky on which the photo and the surface model disagree, weighted like "
          "svf"),
    *_SHADE,
    *_BEAM,
    Field("diffuse", float, SHARE, "Diffuse shading",
          "Share of the year's diffuse light from the sky that is lost to shade"),
    Field("access", float, SHARE, "Solar access",
          "The light that the panel gets in a year, as a share of what it would get without shade"),
    Field("access_lo", float, SHARE, "Solar access, low end",
          "The true solar access lies between access_lo and access_hi nine times in ten"),
    Field("access_hi", float, SHARE, "Solar access, high end",
          "The other end of that range. If north is unknown, the range covers every direction and "
          "access stays NULL"),
    Field("tof", float, SHARE, "Tilt and orientation factor",
          "The light at this tilt and azimuth, as a share of that at the ideal ones, both without "
          "shade"),
    Field("tsrf", float, SHARE, "Total solar resource fraction",
          "TSRF: the light that the panel gets, as a share of an unshaded panel's at the ideal "
          "tilt and azimuth"),
    Field("kwh_m2", float, "kWh/m²", "Light on the panel",
          "The light on the panel in a year, with shade; NULL for a cloudless year"),
    Field("kwh_kwp", float, "kWh/kWp", "PV yield",
          "The AC energy in a year, with shade and 14 % system losses, but without mismatch in a "
          "string; NULL for a cloudless year"),
    Field("tilt", float, "°", "Tilt", "The panel's angle from level"),
    Field("azimuth", float, "°", "Azimuth",
          "The direction that the panel faces, clockwise from true north"),
    Field("plane_from", str, "", "Tilt and azimuth from",
          "Which angles you gave: user (both), tilt, azimuth, or best (neither, so the ideal ones "
          "are used)"),
    Field("worked_for", str, "°", "Figures are for",
          "The tilt, azimuth and photo direction that the figures are for, such as T30 A180 H12"),
    Field("best_tilt", float, "°", "Best tilt",
          "The tilt that gets the most light in this point's shade"),
    Field("best_azim", float, "°", "Best azimuth",
          "The azimuth that gets the most light in this point's shade"),
    Field("best_for", str, "", "Best for months",
          "The months that the best tilt and azimuth are for, such as Nov-Feb, or year"),
    Field("albedo", float, SHARE, "Albedo", "Share of light that the ground reflects"),
    Field("heading", float, "°", "Direction of the photo's top edge",
          "Clockwise from true north. For a panorama, the direction of its centre"),
    Field("north_from", str, "", "North from",
          "What showed north most surely: sun, glow (of a hidden sun), skyline (of nearby "
          "photos), tag or magnetic (the compass reading), service (of street pictures), file (of "
          "a horizon), surface (a surface model) or user; NULL if north is unknown"),
    Field("north_err", float, "°", "North error", "How far north is likely to be out"),
    Field("level_err", float, "°", "Level error",
          "How far the camera's tilt, as SkyShade allowed for it, is likely to be out"),
    Field("sun_gap", float, "°", "Sun elevation gap",
          "How much higher the sun stands in the photo than it should at that time and place"),
    Field("weather", str, "", "Weather",
          "pvgis, nasa, clearsky (a cloudless year) or the weather file"),
    Field("model", str, "", "Model",
          "The model that found the sky, with its quality; or mask, if you gave one"),
    Field("merged", str, "", "Merged photos", "Repeat shots that were merged into this point"),
    Field("codes", str, "", "Note codes",
          "A fixed word for each part of the note, for scripts and filters"),
    Field("edited", int, "0 or 1", "Edited",
          "Whether the stored sky was changed after it was made"),
    Field("typed", str, "", "Changed by hand",
          "The cells that you changed, which later runs keep. Empty a cell to have it calculated "
          "again"),
    Field("written", bytes, "", "As written",
          "A copy of the row, from which SkyShade sees what you changed"),
    Field("dome", bytes, "PNG", "Stored sky",
          "Where the sky is open, in every direction. All the figures are calculated from it"),
]
BATTERY_FIELDS = [
    Field("lasts", int, "0 or 1", "Battery lasts", "Whether all the load is met"),
    Field("soc_min", float, SHARE, "Lowest charge",
          "The lowest charge of the year, as a share of the whole capacity"),
    Field("unmet_h", float, "h", "Hours unmet", "Hours a year in which some load is not met"),
    Field("unmet_wh", float, "Wh", "Energy unmet", "The load that is not met in a year"),
    Field("low_month", str, "", "Worst month",
          "The month with the most unmet energy or, if there is none, with the lowest charge"),
    Field("need_wh", float, "Wh", "Smallest battery",
          "The least capacity that meets all the load; NULL if the panel is too small for any"),
    Field("panel_w", float, "Wp", "Panel", "The panel that was tried"),
    Field("batt_wh", float, "Wh", "Battery", "The battery that was tried"),
    Field("load_wh", float, "Wh", "Daily load", "The load on an average day"),
]
CHANGE_FIELDS = [
    Field("what_if", str, "", "What if",
          "What was changed in the stored sky; NULL if no change affected this point"),
    Field("gain", float, "-1 to 1", "Gain in solar access",
          "The solar access after the change, less that before it"),
    Field("gain_m2", float, "kWh/m²", "Gain in light",
          "The light on the panel after the change, less that before it"),
    Field("gain_kwp", float, "kWh/kWp", "Gain in yield",
          "The yield after the change, less that before it"),
]
POSITION_FIELDS = [  # for a CSV file, which has no geometry
    Field("latitude", float, "°", "Latitude", "WGS 84"),
    Field("longitude", float, "°", "Longitude", "WGS 84"),
]
# fmt: on


def has_figures(names: Sequence[str]) -> bool:
    return {"svf", "north_from"} <= {name.lower() for name in names}


def kept_names(names: Sequence[str], own_fields: Sequence[Field]) -> dict[str, str]:
    """The new name of each input field that stays beside `own_fields`.

    Earlier results give way. A user's own field that clashes gets the suffix _in.
    """
    own, taken = {field.name for field in own_fields}, {name.lower() for name in names}
    earlier = _earlier_results(taken, own) if has_figures(names) else set()
    kept = {}
    for name in names:
        if name.lower() in earlier:
            continue
        if name.lower() in own:
            suffixed = (f"{name}_in{n if n > 1 else ''}" for n in count(1))
            kept[name] = next(new for new in suffixed if new.lower() not in taken)
        else:
            kept[name] = name
    return kept


def _earlier_results(taken: set[str], own: set[str]) -> set[str]:
    """A group of fields is ours if most of it is there; a lone `author` is the user's."""
    usual = {field.name for field in FIELDS}
    groups = [own - usual]
    if "svf" in own:  # a battery's figures and gains would be the old plane's
        groups += [{field.name for field in group} for group in (BATTERY_FIELDS, CHANGE_FIELDS)]
    return (own & usual).union(*(g for g in groups if len(g & taken) > len(g) / 2))
