"""The three clients, against their protocols and recorded replies."""

import json
from datetime import datetime, timedelta

import cv2
import numpy as np
import pytest

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.runtime.progress import Progress
from skyshade_qgis.core.sources.street import google, mapillary
from tests.jobs import assess, monthly
from tests.painted import TURIN, garden, gpano, horizon, panorama, save, sun_at
from tests.street.running import assess_street
from tests.street.services import Pano, Scene, east, jpeg, painted

PROVIDERS = ["panoramax", "mapillary", "google"]
TURNED = (137, 9, -6)
MORNING = datetime(2024, 6, 1, 7)


def local_row(folder, picture):
    save(folder.photos / "level.jpg", picture, clock=None, xmp=gpano())
    return assess(folder.photos, heading=0, tilt=30)["level.jpg"]


@pytest.mark.parametrize("provider", PROVIDERS)
def test_a_turned_and_tilted_scene_gives_the_figures_of_its_exact_mask(
    serve, by_colour, folder, provider
):
    folder.add("a.jpg", panorama(garden, width=720), xmp=gpano())
    exact = assess(folder, heading=0, tilt=30)["a.jpg"]
    serve(Pano("a", east(12), pose=TURNED))
    (row,) = assess_street([TURIN], provider=provider)
    assert monthly(row) == pytest.approx(monthly(exact), abs=0.01)
    assert (row["status"], row["north_from"], row["unseen"]) == ("ok", "service", 0)
    assert row["place"] == pytest.approx(east(12)) and row["moved_m"] == 12
    assert (row["photo"], row["author"], row["pic_date"][:7]) == ("a", "Ada", "2024-06")
    assert row["licence"] and row["pic_url"].endswith("a")


def test_a_real_panorama_gives_the_local_figures_through_each_service(serve, shared, folder):
    real = cv2.imread(str(shared / "samples/photos/panoramas/theta_v_no_heading.jpg"))[..., ::-1]
    real = cv2.resize(real, (2048, 1024), interpolation=cv2.INTER_AREA)
    local = local_row(folder, real)
    serve(Pano("a", scene=Scene(real), pose=TURNED, taken=datetime(2024, 6, 1, 0)))
    for provider in PROVIDERS:
        (row,) = assess_street([TURIN], provider=provider)
        assert monthly(row) == pytest.approx(monthly(local), abs=0.02), provider
    assert monthly(local).max() > 0.1


@pytest.mark.parametrize("provider", PROVIDERS)
def test_a_panorama_that_serves_several_points_is_fetched_and_segmented_once(
    serve, by_colour, provider
):
    town = serve(Pano("a"))
    *near, far = assess_street([*(east(n) for n in range(6)), east(45)], provider=provider)
    assert [row["moved_m"] for row in near] == [0, 1, 2, 3, 4, 5]
    assert by_colour.calls == 1 and town.downloads["a"] == (4 if provider == "google" else 1)
    assert far["status"] == "failed" and "No coverage" in far["note"]
    assert far["place"] == pytest.approx(east(45)) and "svf" not in far


@pytest.mark.parametrize("provider", ["panoramax", "mapillary"])
@pytest.mark.parametrize(
    ("given", "chosen"),
    [
        ({}, "winter"),
        ({"picture_months": "5-9"}, "summer"),
        ({"date_to": "2019"}, "old"),
        ({"date_from": "2023-07", "date_to": "2023-07-31"}, "summer"),
        ({"date_from": "2025"}, None),
        ({"picture_months": "Jul", "radius": 9}, None),
    ],
)
def test_the_nearest_panorama_of_the_dates_and_months_is_chosen(
    serve, by_colour, provider, given, chosen
):
    serve(
        Pano("old", east(20), taken=datetime(2019, 12, 31, 15)),
        Pano("summer", east(10), taken=datetime(2023, 7, 31, 15)),
        Pano("winter", east(1), taken=datetime(2024, 1, 5, 12)),
    )
    assert (
        assess_street([TURIN], provider=provider, **{"radius": 30} | given)[0].get("photo")
        == chosen
    )


@pytest.mark.parametrize("provider", ["panoramax", "mapillary"])
def test_of_panoramas_about_as_near_the_latest_in_leaf_is_chosen(serve, by_colour, provider):
    serve(
        *(Pano(f"winter{n}", east(n / 50), taken=datetime(2025, 1, 5)) for n in range(50)),
        Pano("old", east(2), taken=datetime(2012, 7, 1)),
        Pano("chosen", east(3), taken=datetime(2023, 7, 1)),
        Pano("next", east(4), taken=datetime(2023, 7, 2)),
        Pano("too far", east(8), taken=datetime(2024, 7, 1)),
    )
    assert assess_street([TURIN], provider=provider)[0]["photo"] == "chosen"


def test_a_panorama_beyond_the_radius_is_not_used(serve, by_colour):
    serve(Pano("a", east(25)))
    assert "Widen RADIUS" in assess_street([TURIN], radius=15)[0]["note"]


@pytest.mark.parametrize("provider", PROVIDERS)
def test_panoramas_are_found_across_the_date_line_and_at_the_poles(serve, by_colour, provider):
    serve(Pano("fiji", (-16.8, -179.99995)), Pano("north", (90, 0)), Pano("south", (-90, 10)))
    fiji, north, south = assess_street([(-16.8, 179.99995), (90, 0), (-90, 10)], provider=provider)
    assert (fiji["photo"], fiji["moved_m"]) == ("fiji", 10.7)
    assert north["shade_12"] is None and south["shade_06"] is None  # the polar night
    assert 0 < north["shade_06"] < 1 and 0 < south["shade_12"] < 1


@pytest.mark.parametrize("provider", PROVIDERS)
def test_a_winter_picture_of_open_crowns_gets_a_warning(serve, by_colour, provider):
    bare = panorama(horizon(0), width=720)[0]
    bare[60:180:4] = bare[60:180, ::4] = bare[-1, 0]
    serve(Pano("a", scene=Scene(bare), taken=datetime(2024, 1, 5)))
    assert "leafless season" in assess_street([TURIN], provider=provider)[0]["note"]


@pytest.mark.parametrize(
    "told",
    [{"view:azimuth": value} for value in (None, "NaN", -1, 1e300, "north")]
    + [{"pers:yaw": "NaN"}],
)
def test_a_heading_that_cannot_be_trusted_gives_no_sun_figures(serve, by_colour, told):
    serve(Pano("a", told=told), Pano("b", east(100), told=told), Pano("sure", east(103)))
    row, other = assess_street([TURIN, east(100)])
    assert row["svf"] and row["north_from"] is None and "shade_yr" not in row
    assert "give HEADING" in row["note"] and other["photo"] == "sure"


@pytest.mark.parametrize(
    "told",
    [
        {"pers:pitch": "NaN"},
        {"pers:pitch": 80},
        {"pers:roll": 180},
        {"quality:horizontal_accuracy": 500},
        {"datetime": None},
    ],
)
def test_a_picture_with_an_impossible_description_is_passed_over(serve, by_colour, told):
    serve(Pano("odd", told=told), Pano("sound", east(12)))
    assert assess_street([TURIN])[0]["photo"] == "sound"


@pytest.mark.parametrize(("azimuth", "yaw"), [(47, 90), (317, 180), (137, 137), (137, 0)])
def test_panoramax_s_yaw_is_added_unless_it_is_a_copy_of_the_azimuth(
    serve, by_colour, azimuth, yaw
):
    serve(Pano("a", pose=(137, 0, 0), told={"view:azimuth": azimuth, "pers:yaw": yaw}))
    assert assess_street([TURIN])[0]["heading"] == 137


def test_the_range_of_a_sunless_picture_that_faces_backwards_holds_the_truth(serve, by_colour):
    serve(
        Pano("right", east(0), pose=(40, 0, 0)),
        Pano("backwards", east(100), pose=(40, 0, 0), told_heading=220, sequence="b"),
    )
    right, backwards = assess_street([east(0), east(100)], tilt=30)
    assert abs(backwards["access"] - right["access"]) > 0.03
    assert backwards["access_lo"] - 0.002 <= right["access"] <= backwards["access_hi"]


def test_a_heading_that_nothing_confirms_carries_its_doubt(serve, by_colour):
    sunny = Pano("sunny", east(100), painted(sun=sun_at(MORNING)), taken=MORNING, sequence="b")
    serve(Pano("alone"), sunny, Pano("shady", east(200), taken=MORNING, sequence="b"))
    alone, _, shady = assess_street([east(100 * n) for n in range(3)])
    assert alone["north_err"] > 90 and shady["north_err"] < 10
    assert assess_street([TURIN], provider="mapillary")[0]["north_err"] < 5


def test_remedies_are_those_that_a_street_run_has(serve, by_colour):
    tilted = Pano("a", pose=(0, 30, 0), scene=painted(horizon(0)), told={"pers:pitch": None})
    serve(tilted, Pano("b", east(100), painted(width=80)))
    rows = assess_street([TURIN, east(100)])
    assert [row["status"] for row in rows] == ["warning", "failed"]
    assert all(row["note"].endswith(". Try other dates.") for row in rows)


def test_google_s_only_panorama_is_not_bought_if_its_month_is_wrong(serve, by_colour):
    town = serve(Pano("a", taken=datetime(2024, 1, 5)))
    (row,) = assess_street([TURIN], provider="google", picture_months="5-9")
    assert "those dates and months" in row["note"] and not town.downloads


def test_a_summer_picture_is_found_behind_a_page_of_winter_ones(serve, by_colour):
    winter = (Pano(f"w{n}", east(n / 10), taken=datetime(2024, 1, 5)) for n in range(60))
    serve(*winter, Pano("summer", east(12)))
    assert assess_street([TURIN], picture_months="6")[0]["photo"] == "summer"


def test_an_overflowing_mapillary_box_is_shrunk_to_find_the_nearest(serve, by_colour, monkeypatch):
    monkeypatch.setattr(mapillary, "LIMIT", 10)
    monkeypatch.setattr(mapillary, "TRUNCATED", 9)
    serve(*(Pano(f"far{n}", east(12, n / 10)) for n in range(12)), Pano("near", east(3)))
    assert assess_street([TURIN], provider="mapillary")[0]["photo"] == "near"


@pytest.mark.parametrize("is_catalogue", [True, False])
def test_a_panorama_is_found_behind_flat_pictures_on_any_panoramax(serve, by_colour, is_catalogue):
    flat = {"pers:interior_orientation": {"field_of_view": 70}}
    town = serve(*(Pano(f"f{n}", east(n / 10), told=flat) for n in range(60)), Pano("a", east(12)))
    town.is_catalogue = is_catalogue
    assert assess_street([TURIN])[0]["photo"] == "a"
    assert ["filter" in query for _, query in town.requests] == (
        [True] if is_catalogue else [True, False, False]
    )


@pytest.mark.parametrize("status", [400, 500])
def test_a_bare_error_from_mapillary_shrinks_the_box(serve, by_colour, status):
    def too_wide(_, query):
        _, south, _, north = map(float, query.get("bbox", "0,0,0,0").split(","))
        return (status, b"") if north - south > 0.0002 else None

    serve(Pano("near", east(3))).meddle = too_wide
    assert assess_street([TURIN], provider="mapillary")[0]["photo"] == "near"


def test_a_place_that_mapillary_refuses_fails_alone(serve, by_colour):
    def west_only(_, query):
        is_east = float(query.get("bbox", "0").partition(",")[0]) > east(100)[1]
        return (400, b"") if is_east else None

    serve(Pano("a")).meddle = west_only
    refused, found = assess_street([east(500), TURIN], provider="mapillary")
    assert (refused["codes"], found["photo"]) == ("street_search_refused", "a")


def test_an_expired_mapillary_link_is_asked_for_again(serve, by_colour):
    town, expired = serve(Pano("a")), iter([(403, b"URL signature expired")])
    town.meddle = lambda path, _: next(expired, None) if "store" in path else None
    assert assess_street([TURIN], provider="mapillary")[0]["status"] == "ok"
    assert [path for path, _ in town.requests] == ["/graph/images", "/graph/a"]


def test_a_missing_zenith_is_unseen_and_not_sky(serve, by_colour):
    serve(Pano("a", scene=painted(horizon(0)), top_rows=60))  # of 360: the top 30°
    (row,) = assess_street([TURIN])
    assert (row["unseen"], row["svf"]) == pytest.approx((0.25, 0.75), abs=0.01)


@pytest.mark.parametrize("provider", ["panoramax", "mapillary"])
def test_the_sun_mends_a_heading_and_with_it_the_rest_of_the_sequence(serve, by_colour, provider):
    sunny, backwards = painted(sun=sun_at(MORNING)), {"pose": (40, 0, 0), "told_heading": 220}
    serve(
        Pano("a", east(0), sunny, taken=MORNING, **backwards),
        Pano("b", east(100), sunny, taken=MORNING + timedelta(seconds=9), **backwards),
        Pano("shady", east(200), taken=MORNING, **backwards),
        Pano("other", east(300), pose=(220, 0, 0), sequence="another"),
    )
    rows = assess_street([east(100 * n) for n in range(4)], provider=provider)
    assert [row["heading"] for row in rows] == pytest.approx([40, 40, 40, 220], abs=2)
    assert [row["north_from"] for row in rows] == ["sun", "sun", "service", "service"]
    assert [row["status"] for row in rows] == ["warning", "warning", "warning", "ok"]


def test_a_heading_that_the_sun_contradicts_in_its_sequence_is_not_used(serve, by_colour):
    backwards = {"pose": (40, 0, 0), "told_heading": 175, "taken": MORNING}
    serve(
        Pano("a", east(0), painted(sun=sun_at(MORNING)), **backwards),
        Pano("b", east(100), **backwards),
    )
    sunny, shady = assess_street([east(0), east(100)])
    assert (sunny["north_from"], shady["north_from"]) == ("sun", None) and "shade_yr" not in shady


def test_a_local_time_that_panoramax_calls_utc_is_found_out_by_the_sun(serve, by_colour):
    scene, local = painted(sun=sun_at(MORNING)), MORNING + timedelta(hours=2)
    serve(Pano("a", scene=scene, pose=(40, 0, 0), taken=local))
    (row,) = assess_street([TURIN])
    assert row["heading"] == pytest.approx(40, abs=2) and row["taken"].hour == MORNING.hour


@pytest.mark.parametrize("provider", PROVIDERS)
@pytest.mark.parametrize("fault", ["grey", "page", "cut"])
def test_what_is_not_a_whole_picture_is_never_taken_for_sky(serve, by_colour, provider, fault):
    grey = np.full((640, 640, 3), (228, 227, 223), np.uint8)
    cv2.putText(grey, "Sorry, we have no imagery here.", (150, 320), 0, 0.7, (90, 90, 90), 2)
    whole = painted().posed((0, 0, 0))
    body = {"grey": jpeg(grey), "page": b"<html>Log in</html>", "cut": whole[: len(whole) // 2]}
    town = serve(Pano("a"))
    town.meddle = lambda path, q: (200, body[fault]) if "store" in path or "pano" in q else None
    (row,) = assess_street([TURIN], provider=provider)
    assert row["status"] == "failed" and "svf" not in row and by_colour.calls == 0


def test_google_runs_only_with_the_statement(serve):
    town = serve(Pano("a"))
    with pytest.raises(SkyShadeError, match="GOOGLE_AGREEMENT"):
        assess_street([TURIN], provider="google", google_agreement=False)
    assert not town.requests


def test_google_s_bill_is_told_first_and_no_picture_is_stored(serve, by_colour, cache):
    town, told = serve(Pano("a"), Pano("b", east(100))), []
    places = [TURIN, east(5), east(100)]
    with pytest.raises(SkyShadeError, match="8 billable requests, for 2 panoramas"):
        assess_street(places, provider="google", max_requests=7)
    progress = Progress(inform=lambda text: told.append((text, town.downloads.total())))
    assess_street(places, progress, provider="google", max_requests=8)
    assert ("This run needs 8 billable requests, for 2 panoramas.", 0) in told
    assert town.downloads.total() == 8 and not [path for path in cache.rglob("*") if path.is_file()]


def test_without_any_request_allowed_google_only_quotes(serve, by_colour):
    town = serve(Pano("a"))
    with pytest.raises(SkyShadeError, match="raise it to 4 "):
        assess_street([TURIN], provider="google", max_requests=0)
    assert not town.downloads


def test_repeated_requests_count_against_google_s_cap(serve, by_colour):
    town = serve(Pano("a"))
    town.meddle = lambda _, query: (500, b"") if query.get("heading") == "180" else None
    with pytest.raises(SkyShadeError, match="MAX_REQUESTS"):
        assess_street([TURIN], provider="google", max_requests=5)
    assert sum("pano" in query for _, query in town.requests) == 5


def test_urls_are_signed_as_in_google_s_published_example(serve, by_colour, monkeypatch):
    url = "https://maps.googleapis.com/maps/api/geocode/json?address=New+York&client=clientID"
    secret = "vNIXE0xscrmjlyV-12Nj_BvUPaw="
    assert google.signed(url, secret) == f"{url}&signature=chaRF2hTJKOScPr-RQCEhZbSzIE="
    monkeypatch.setenv("SKYSHADE_GOOGLE_SECRET", secret)
    town = serve(Pano("a"))
    assess_street([TURIN], provider="google")
    targets = [query.target for _, query in town.requests]
    assert targets == [google.signed(t.partition("&signature")[0], secret) for t in targets]


def recorded(shared, name):
    return (shared / "samples/services" / name).read_bytes()


def test_a_recorded_panoramax_reply_gives_its_credits(serve, by_colour, shared):
    town, reply = serve(Pano("a")), json.loads(recorded(shared, "panoramax_search.json"))
    reply["features"][0]["assets"]["sd"]["href"] = f"{town.store_url}/store/a"
    reply["features"].insert(0, {"id": "odd", "geometry": None})
    town.meddle = lambda path, _: (200, json.dumps(reply).encode()) if "search" in path else None
    (row,) = assess_street([(48.5018, 7.7319)])
    assert (row["licence"], row["pic_date"], row["heading"]) == ("etalab-2.0", "2022-05-30", 3)
    assert row["author"] == "eurométropole de strasbourg" and row["place"] == (48.50179, 7.731916)


@pytest.mark.parametrize(
    ("name", "pitch_deg"), [("mapillary_image.json", 11.84), ("mapillary_image_2.json", 0)]
)
def test_a_recorded_rotation_gives_mapillary_s_own_bearing(shared, name, pitch_deg):
    image = json.loads(recorded(shared, name))
    pose_deg = mapillary.pose_deg(image["computed_rotation"])
    assert pose_deg[:2] == pytest.approx((image["computed_compass_angle"], pitch_deg), abs=0.01)
    assert mapillary.picture_of(image) is None  # it is no panorama


def test_recorded_mapillary_errors_are_told_apart(serve, by_colour, shared):
    town = serve(Pano("a"))
    replies = (recorded(shared, f"mapillary_error_{n}.json") for n in ("rate_limit", "token"))
    town.meddle = lambda *_: (400, next(replies))
    with pytest.raises(SkyShadeError, match="refused the token"):
        assess_street([TURIN], provider="mapillary")
    assert len(town.requests) == 2


def test_recorded_google_replies_are_read(serve, by_colour, shared):
    town = serve(Pano("vPnURflnc8AZu5NMLYRddw"))
    replies = (recorded(shared, f"google_metadata_{n}.json") for n in ("ok", "zero_results"))
    town.meddle = lambda path, _: (200, next(replies)) if "metadata" in path else None
    found, none = assess_street([(46.4143, 10.014), TURIN], radius=30, provider="google")
    assert (found["author"], found["pic_date"], found["taken"]) == ("© Google", "2014-04", None)
    assert "No coverage" in none["note"]
