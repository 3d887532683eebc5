import pytest

from skyshade_qgis.core.dome.coarse import CoarseDomes
from skyshade_qgis.core.solar.exposure import Exposure
from skyshade_qgis.core.solar.figures import sun_figures
from tests import sites
from tests.jobs import monthly


@pytest.mark.parametrize("plane", [(0, 180), (35, 180), (45, 80), (30, 0)])
@pytest.mark.parametrize("dome", [sites.OPEN, sites.wall(90, 200, 41), sites.blotches(2, 0.3)])
def test_a_coarse_dome_has_the_figures_of_the_full_one(dome, plane):
    site = sites.site(dome, plane)
    point = sun_figures(dome, site.sky, site.plane, site.albedo)
    exposure, domes = Exposure(site), CoarseDomes.of([dome])
    shade = 1 - exposure.kwh_m2(domes)[0] / exposure.unshaded_kwh_m2
    assert shade == pytest.approx(monthly(point, "shade"), abs=0.006)
    assert exposure.access(domes)[0] == pytest.approx(point["access"], abs=0.002)
    assert exposure.tof == pytest.approx(point["tof"], abs=0.001)
    assert exposure.svf(domes)[0] == pytest.approx(dome.view_factors[0], abs=0.001)
    assert exposure.kwh_kwp(domes).sum() == pytest.approx(point["kwh_kwp"], rel=0.01)
