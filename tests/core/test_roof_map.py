"""Maps from photos, against the exact domes of plain blocks."""

from functools import cache

import numpy as np
import pyproj
import pytest
import shapely
from rasterio.transform import rowcol

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.io.rasters import Raster
from skyshade_qgis.core.point import Failure
from skyshade_qgis.core.runtime.progress import Progress
from skyshade_qgis.core.siting.roof_map import spot_figures, write_map
from skyshade_qgis.core.solar.figures import sun_figures
from tests import roofs, sites
from tests.jobs import monthly

FACE = roofs.face(shapely.box(-4, -2, 4, 2))
FIVE = [(-3.5, -1.5), (3.5, -1.5), (0, 0), (-3.5, 1.5), (3.5, 1.5)]
BETWEEN = [(-2, -1), (2, 1), (0, -1.7), (1.5, -0.5), (-3, 0.3)]
TOWER = ((1, -12, 6, -8, 9),)
CHIMNEY = (-1.4, -1.4, -0.6, -0.6, 1.5)


@cache
def by_the_tower(places_m=tuple(FIVE)):
    return roofs.surveyed([FACE], roofs.photos(FACE, places_m, TOWER))


def mapped(roof, places_m):
    return spot_figures(roof, np.array([roofs.spot_m(roof.face, *each) for each in places_m]))


def true(roof, places_m, blocks, name="access"):
    domes = (roofs.seen_from(roofs.spot_m(roof.face, *each), blocks) for each in places_m)
    return np.array([sun_figures(d, roof.site.sky, roof.site.plane, 0.2)[name] for d in domes])


def test_between_five_photos_the_map_is_near_the_truth_and_its_range_holds_it():
    roof = by_the_tower().of(FACE)
    figures, access = mapped(roof, BETWEEN), true(roof, BETWEEN, TOWER)
    assert np.ptp(access) > 0.05
    assert figures["access"] == pytest.approx(access, abs=0.008)
    assert figures["shade_12"] == pytest.approx(true(roof, BETWEEN, TOWER, "shade_12"), abs=0.02)
    assert np.all((figures["access_lo"] < access) & (access < figures["access_hi"]))
    assert not roof.notes


def test_at_a_photos_own_spot_the_map_is_that_photo_however_the_others_differ():
    domes = [sites.blotches(seed, 0.2).facing(0, "user") for seed in range(3)]
    points = [roofs.photo(dome, *place_m) for dome, place_m in zip(domes, FIVE, strict=False)]
    roof = roofs.surveyed([FACE], points).of(FACE)
    figures = mapped(roof, FIVE[:3])
    for at, dome in enumerate(domes):
        own = sun_figures(dome, roof.site.sky, FACE.plane, 0.2)
        for name in ("access", "tsrf", "shade_01", "shade_07"):
            assert figures[name][at] == pytest.approx(own[name], abs=0.005)
        assert figures["access_lo"][at] < own["access_lo"] + 0.002


def test_a_clicked_spot_has_the_figures_of_the_map():
    survey = by_the_tower()
    row = survey.calculator.row(survey.point_at(sites.GREENSBORO.moved(2, -1)))
    figures = mapped(survey.of(FACE), [(2, -1)])
    assert (row["status"], row["tilt"], row["azimuth"]) == ("ok", 30, 180)
    assert monthly(row) == pytest.approx(monthly(figures)[:, 0], abs=0.02)
    assert row["kwh_kwp"] == pytest.approx(figures["kwh_kwp"][0], rel=0.01)
    assert isinstance(survey.point_at(sites.GREENSBORO.moved(9, 0)), Failure)


@pytest.mark.parametrize(
    ("places_m", "code"), [(((0, 0),), "one_photo"), (((-3, 0), (0, 0), (3, 0)), "photos_in_line")]
)
def test_too_few_photos_give_a_wider_range_and_say_so(places_m, code):
    roof = by_the_tower(places_m).of(FACE)
    figures, access = mapped(roof, [(0, 0), (1, -1.8)]), true(roof, [(0, 0), (1, -1.8)], TOWER)
    at_photo, away = figures["access_hi"] - figures["access_lo"]
    assert [note.code for note in roof.notes] == [code]
    assert away > 1.3 * at_photo
    assert np.all((figures["access_lo"] < access) & (access < figures["access_hi"]))


@pytest.mark.parametrize("azimuth", [0, 90, 270])
def test_photos_that_show_the_roof_rising_another_way_say_so(azimuth):
    traced = roofs.face(FACE.outline_m, azimuth=azimuth)
    roof = roofs.surveyed([traced], roofs.photos(FACE, FIVE, TOWER)).of(traced)
    assert [note.code for note in roof.notes] == ["roof_not_seen"]


def test_only_a_chimney_far_from_every_face_is_counted_as_stray():
    on_it, beside, far = (shapely.box(x, 0, x + 1, 1) for x in (0, 8, 10))
    assert roofs.surveyed([FACE], [], [(on_it, 1), (beside, 1)]).keep_out.note is None
    drawn = [(on_it, 1), (far, 1), (shapely.box(900, 0, 901, 1), 0)]
    assert roofs.surveyed([FACE], [], drawn).keep_out.note.values["count"] == 2


def test_a_drawn_chimney_shades_as_it_would_in_a_photo_and_is_not_counted_twice():
    drawn = shapely.box(*CHIMNEY[:4]), CHIMNEY[4] - roofs.spot_m(FACE, -1, -1)[2] + 0.2
    roof = roofs.surveyed([FACE], roofs.photos(FACE, FIVE, [CHIMNEY]), [drawn]).of(FACE)
    places_m = [(-1, -0.2), (-1.9, -0.9), (0.3, 0.2), (2, -1)]
    access = true(roof, places_m, [CHIMNEY])
    assert access.min() < 0.7
    assert mapped(roof, places_m)["access"] == pytest.approx(access, abs=0.012)


def test_a_chimney_behind_the_ridge_stands_on_the_other_face():
    north = roofs.face(shapely.box(-4, 2, 4, 6), azimuth=0, name="north")
    survey = roofs.surveyed([FACE, north], [], [(shapely.box(0, 3.5, 1, 4.5), 2)])
    assert survey.keep_out.edges_m(FACE)[..., 2] == pytest.approx(2, abs=0.01)


def test_crowns_are_in_leaf_in_their_months_only():
    twigs = np.random.default_rng(1).random(sites.OPEN.cells.shape) > 0.4
    bare = sites.Dome.from_shares(twigs | (sites.wall(60, 300, 70).cells > 0)).facing(0, "user")
    leafy = bare.described(leaf_months=(5, 6, 7, 8))
    roof = roofs.surveyed([FACE], [roofs.photo(leafy, 0, 0)]).of(FACE)
    own = monthly(sun_figures(leafy, roof.site.sky, FACE.plane, 0.2))
    assert own[4] > own[3] + 0.1
    assert monthly(mapped(roof, [(0, 0), (1, 1)]))[:, 1] == pytest.approx(own, abs=0.03)


def test_a_garden_lies_lower_than_its_photos():
    garden, wall = roofs.face(shapely.box(-6, -4, 6, 4), tilt=0), [(-30, -11, 30, -10, 6)]
    points = [
        roofs.photo(roofs.seen_from(np.array([*m, 1.5]), wall).described(height_m=1.5), *m)
        for m in np.multiply(FIVE, (1.5, 2))
    ]
    roof = roofs.surveyed([garden], points).of(garden)
    assert mapped(roof, BETWEEN)["access"] == pytest.approx(true(roof, BETWEEN, wall), abs=0.012)


def test_a_face_borrows_photos_only_from_one_that_looks_the_same_way():
    east = roofs.face(shapely.box(4, -2, 7, 2), name="east")
    north = roofs.face(shapely.box(-4, 2, 4, 6), azimuth=0, name="north")
    survey = roofs.surveyed([FACE, east, north], roofs.photos(FACE, FIVE[:3]))
    assert [note.code for note in survey.of(east).notes] == ["photos_borrowed"]
    with pytest.raises(SkyShadeError, match="north has no photo"):
        survey.of(north)


def test_the_file_has_each_face_where_it_lies_and_no_energies_under_a_cloudless_sky(tmp_path):
    east = roofs.face(shapely.box(4, -2, 6, 2), azimuth=90, name="east")
    far = roofs.face(shapely.box(90, 90, 94, 94), name="far")
    low, high = (sites.wall(0, 360, deg).facing(0, "user") for deg in (0, 45))
    points = [roofs.photo(low, -3, 0), roofs.photo(high, 5, 0)]
    chimney = shapely.box(0, 0, 1, 1), 0.1
    survey, warnings = roofs.surveyed([FACE, east, far], points, [chimney], "clearsky"), []
    next_photos = write_map(survey, tmp_path / "map.tif", Progress(warn=warnings.append))
    raster = Raster.at(tmp_path / "map.tif")

    def at(east_m, north_m, band="access"):
        projection = pyproj.Transformer.from_crs(4326, raster.grid.crs)
        place = projection.transform(*sites.GREENSBORO.moved(east_m, north_m))
        row, column = rowcol(raster.grid.transform, *place)
        return raster.read(band=band)[row, column]

    assert at(3.7, 0) == pytest.approx(1, abs=1e-3)
    assert at(4.3, 0, "svf") == pytest.approx(0.5, abs=0.005)
    assert np.isnan([at(0.5, 0.5), at(0, 2.3), at(92, 92), at(2, 0, "kwh_m2")]).all()
    assert np.isfinite(raster.read()).sum() * 0.2**2 == pytest.approx(39, abs=0.6)
    assert any("far has no photo" in warning for warning in warnings)
    place, row = next_photos[0]
    assert (row["array"], FACE.to_ground(place).x > 3) == ("south", True)
