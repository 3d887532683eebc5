"""NREL's System Advisor Model as the judge of the yield, and of the tables written for it."""

from functools import cache

import numpy as np
import pandas as pd
import pytest
from PySAM import Pvwattsv8

from skyshade_qgis.core.angles import Angles
from skyshade_qgis.core.stored_point import read_point
from tests import sites, years
from tests.jobs import monthly

SAND_POINT = years.TMY3.with_name("703165TY.csv"), sites.Place(55.3, -160.5)
MONTH_OF_HOUR = pd.date_range("1990", periods=8760, freq="h").month - 1


def pvwatts(plane, weather=years.TMY3, **shading):
    """With its own defaults for a residential roof."""
    model = Pvwattsv8.default("PVWattsNone")
    model.SolarResource.assign(
        {"solar_resource_file": str(weather), "use_wf_albedo": 0, "albedo": [0.2] * 12}
    )
    model.SystemDesign.assign({"system_capacity": 1, "tilt": plane[0], "azimuth": plane[1]})
    model.Shading.assign(shading)
    model.execute()
    return {name: np.array(values) for name, values in model.Outputs.export().items()}


unshaded_pvwatts = cache(pvwatts)


def monthly_beam(hours):
    on_plane = hours["dn"] * np.cos(np.radians(hours["aoi"])).clip(0) * (hours["sunup"] > 0)
    return np.bincount(MONTH_OF_HOUR, np.nan_to_num(on_plane * hours["shad_beam_factor"]))


@pytest.mark.parametrize("plane", [(0, 180), (30, 180), (20, 90), (90, 180), (35, 0)])
@pytest.mark.parametrize(("weather", "place"), [(years.TMY3, sites.GREENSBORO), SAND_POINT])
def test_the_unshaded_yield_is_that_of_pvwatts(weather, place, plane):
    row = sites.calculator().row(
        read_point(sites.stored(sites.OPEN, plane, weather), place, Angles())
    )
    assert row["kwh_kwp"] == pytest.approx(pvwatts(plane, weather)["ac_annual"], rel=0.03)


@pytest.fixture(params=["eastern wall", "made-up canopy", "real canopy"])
def dome(request):
    if request.param == "real canopy":
        shared = request.getfixturevalue("shared")
        return sites.from_upward_mask(shared / "evaluation/masks/280483a.png")
    return sites.wall(0, 180, 60) if request.param == "eastern wall" else sites.blotches(1)


def test_sam_loses_what_we_report_with_either_table(tmp_path, dome):
    stored, plane = sites.stored(dome), (30, 180)
    row = sites.calculator().row(read_point(stored, sites.GREENSBORO, Angles()))
    folder = tmp_path / sites.exported(tmp_path, [stored], format="sam")[0]["folder"]
    diffuse = {
        "shading_en_diff": 1,
        "shading_diff": float((folder / "sam_diffuse_loss.txt").read_text()),
    }
    opened = unshaded_pvwatts(plane)
    assert row["shade_yr"] > 0.2
    for key, name in (("mxh", "month_by_hour"), ("azal", "azimuth_by_altitude")):
        table = np.loadtxt(folder / f"sam_{name}.csv", delimiter=",").tolist()
        shaded = pvwatts(plane, **{f"shading_en_{key}": 1, f"shading_{key}": table}, **diffuse)
        beam_lost = 1 - monthly_beam(shaded) / monthly_beam(opened)
        assert monthly(row, "beam") == pytest.approx(beam_lost, abs=0.02)
        light_lost = 1 - shaded["poa"].sum() / opened["poa"].sum()
        assert row["shade_yr"] == pytest.approx(light_lost, abs=0.01)
        assert row["kwh_kwp"] == pytest.approx(shaded["ac_annual"], rel=0.03)
