"""The output fields. The layer, the command line's columns and the docs all come from here."""

import calendar
from collections.abc import Sequence
from datetime import datetime
from itertools import count
from typing import Any, NamedTuple

Row = dict[str, Any]  # values by field name; a missing one is NULL


class Field(NamedTuple):
    name: str  # at most 10 characters, as Shapefiles want
    type: type
    unit: str
    alias: str
    description: str


SHARE = "0 to 1"


def _by_period(prefix: str, alias: str, light: str) -> list[Field]:
    periods = {f"{n:02}": calendar.month_name[n] for n in range(1, 13)} | {"yr": "the year"}
    return [
        Field(
            f"{prefix}_{suffix}",
            float,
            SHARE,
            f"{alias}, {period.removeprefix('the ')}",
            f"Share of the plane's {light} that is lost in {period}; NULL if it gets none",
        )
        for suffix, period in periods.items()
    ]


_SHADE = _by_period("shade", "Shading", "light")
_BEAM = _by_period("beam", "Beam shading", "direct light")
SHADE_FIELDS, BEAM_FIELDS = [f.name for f in _SHADE], [f.name for f in _BEAM]

# fmt: off
FIELDS = [
    Field("photo", str, "", "Photo", "Source file, or a street picture's id"),
    Field("taken", datetime, "UTC", "Taken", "When it was taken; NULL if the zone is unknown"),
    Field("status", str, "", "Status", "ok, warning or failed"),
    Field("note", str, "", "Note", "The cause of a warning or failure, and its remedy"),
    Field("svf", float, SHARE, "Sky view factor", "Open share of the sky, cosine-weighted"),
    Field("svf_solid", float, SHARE, "Open solid angle", "Open share of the sky's solid angle"),
    Field("unseen", float, SHARE, "Unseen sky",
          "Cosine-weighted share of the sky outside the photo, which counts as blocked"),
    Field("svf_max", float, SHARE, "Sky view factor at most", "svf if the unseen sky is open"),
    Field("access_max", float, SHARE, "Solar access at most", "access if the unseen sky is open"),
    Field("confidence", float, SHARE, "Mask confidence",
          "Trust in the model's mask; NULL for a mask that the user gave"),
    Field("gps_err_m", float, "m", "Position error",
          "The position's error, as the photo gives it or as the surface model leaves it"),
    Field("dsm_shift", float, "m", "Moved by the surface model",
          "How far the point was moved to where its skyline fits the model; NULL if it was not"),
    Field("dsm_gap", float, SHARE, "Disagreement with the surface model",
          "Share of the sky, cosine-weighted, that is open in only the photo or only the model"),
    *_SHADE,
    *_BEAM,
    Field("diffuse", float, SHARE, "Diffuse shading",
          "Share of the year's sky diffuse light (circumsolar, isotropic, horizon) that is lost"),
    Field("access", float, SHARE, "Solar access", "The year's light with shade over that without"),
    Field("access_lo", float, SHARE, "Solar access, low end",
          "With access_hi, the range that holds the true solar access nine times in ten"),
    Field("access_hi", float, SHARE, "Solar access, high end",
          "Without north the range spans every heading, and access stays NULL"),
    Field("tof", float, SHARE, "Tilt and orientation factor",
          "The year's unshaded light on this plane over that on the site's best plane"),
    Field("tsrf", float, SHARE, "Total solar resource fraction", "access times tof"),
    Field("kwh_m2", float, "kWh/m²", "Light on the plane",
          "The year's light with shade; NULL under clearsky"),
    Field("kwh_kwp", float, "kWh/kWp", "PV yield",
          "The year's AC energy with shade, after 14 % system losses; string mismatch is not "
          "modelled. NULL under clearsky"),
    Field("tilt", float, "°", "Tilt", "The plane's angle from level"),
    Field("azimuth", float, "°", "Azimuth", "Where the plane faces, clockwise from true north"),
    Field("plane_from", str, "", "Plane from",
          "What the user gave: user (both angles), tilt, azimuth, or best (neither)"),
    Field("worked_for", str, "°", "Figures are for",
          "The tilt, azimuth and heading, such as T30 A180 H12; it shows a retyped cell"),
    Field("best_tilt", float, "°", "Best tilt",
          "Tilt of the plane that gets the most light under this point's own shade"),
    Field("best_azim", float, "°", "Best azimuth", "Where that plane faces"),
    Field("best_for", str, "", "Best for months",
          "The months that the best plane is sought for, such as Nov-Feb, or year"),
    Field("albedo", float, SHARE, "Albedo", "Share of light that the ground reflects"),
    Field("heading", float, "°", "Heading",
          "Azimuth of a fisheye photo's top edge, or of a panorama's centre column"),
    Field("north_from", str, "", "North from",
          "sun, glow, skyline, tag, magnetic, service, file, surface or user; NULL if unknown"),
    Field("north_err", float, "°", "North error", "How far north is likely to be out"),
    Field("level_err", float, "°", "Level error", "How far the level is likely to be out"),
    Field("sun_gap", float, "°", "Sun elevation gap",
          "How much higher the sun stands in the photo than it did in the sky"),
    Field("weather", str, "", "Weather", "pvgis, nasa, clearsky or the weather file"),
    Field("model", str, "", "Model", "The segmentation model and quality, or mask"),
    Field("merged", str, "", "Merged photos", "Repeat shots that were merged into this point"),
    Field("codes", str, "", "Note codes",
          "A fixed word for each part of the note, for scripts and filters"),
    Field("edited", int, "0 or 1", "Edited", "Whether the dome was changed after it was made"),
    Field("typed", str, "", "Changed by hand",
          "The cells that you changed, which later runs keep. Empty a cell to hand it back"),
    Field("written", bytes, "", "As written", "A copy of the row, by which your changes are told"),
    Field("dome", bytes, "PNG", "Dome", "The open sky in each direction; see the method"),
]
BATTERY_FIELDS = [
    Field("lasts", int, "0 or 1", "Battery lasts", "Whether all the load is met"),
    Field("soc_min", float, SHARE, "Lowest charge", "As a share of the whole capacity"),
    Field("unmet_h", float, "h", "Hours unmet", "Hours a year in which some load is not met"),
    Field("unmet_wh", float, "Wh", "Energy unmet", "The load that is not met in a year"),
    Field("low_month", str, "", "Worst month",
          "That with the most unmet energy, else that of the lowest charge"),
    Field("need_wh", float, "Wh", "Smallest battery",
          "The least capacity that meets all the load; NULL if the panel is too small for any"),
    Field("panel_w", float, "Wp", "Panel", "The panel that was tried"),
    Field("batt_wh", float, "Wh", "Battery", "The battery that was tried"),
    Field("load_wh", float, "Wh", "Daily load", "The mean of a day"),
]
CHANGE_FIELDS = [
    Field("what_if", str, "", "What if", "The changes to the dome; NULL if none reached it"),
    Field("gain", float, "-1 to 1", "Gain in solar access", "access after, less access before"),
    Field("gain_m2", float, "kWh/m²", "Gain in light", "The same for kwh_m2"),
    Field("gain_kwp", float, "kWh/kWp", "Gain in yield", "The same for kwh_kwp"),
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
