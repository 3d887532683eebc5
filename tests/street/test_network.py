"""Keys, the offline setting, pacing and failing services."""

import os
import time
import traceback
from contextlib import suppress
from types import SimpleNamespace

import pytest

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.runtime.http import Barred, Query, Reply, WebClient
from skyshade_qgis.core.runtime.progress import Cancelled, Progress
from skyshade_qgis.core.runtime.settings import Settings
from skyshade_qgis.core.sources.street import images, session
from skyshade_qgis.core.sources.street.provider import Key
from tests.painted import TURIN
from tests.street.running import assess_street
from tests.street.services import KEY, Pano, east, painted

SECRET_PART = KEY.partition("|")[2]  # it reads the same in a URL
KEYED = ["mapillary", "google"]
ELSEWHERE = "https://pictures.invalid/a.jpg"  # only ever given to a transport that is a stub


@pytest.mark.parametrize("provider", KEYED)
@pytest.mark.parametrize("fault", [None, 400, 403, 500, "cut", "redirect"])
def test_a_planted_key_reaches_nothing_but_the_service(serve, by_colour, cache, provider, fault):
    town, said = serve(Pano("a")), []

    def echo(path, query):
        request = f"{query.target} {query.headers}".encode()
        if fault == "redirect":
            return 302, b"", {"Location": town.store_url + query.target}
        return (200, request, {"Content-Length": 9999}) if fault == "cut" else (fault, request)

    town.meddle = echo if fault else town.meddle
    progress = Progress(inform=said.append, warn=said.append)
    try:
        said += map(repr, assess_street([TURIN], progress, provider=provider))
    except SkyShadeError as error:
        said += traceback.format_exception(error)
    said += [f"{path}{path.is_file() and path.read_bytes()}" for path in cache.rglob("*")]
    said += [f"{query.target}{query.headers}" for _, query in town.store_requests]
    first = town.requests[0][1]
    assert SECRET_PART in f"{first.target}{first.headers}" and SECRET_PART not in str(said)


@pytest.mark.parametrize("provider", KEYED)
def test_a_bad_key_stops_the_run_after_one_request(serve, by_colour, monkeypatch, provider):
    town = serve(Pano("a"))
    monkeypatch.setenv("SKYSHADE_MAPILLARY_TOKEN", "wrong")
    monkeypatch.setenv("SKYSHADE_GOOGLE_KEY", "wrong")
    with pytest.raises(SkyShadeError, match="refused the"):
        assess_street([east(n) for n in range(50)], provider=provider)
    assert len(town.requests) == 1


def test_a_missing_key_is_named(serve, monkeypatch):
    serve()
    monkeypatch.delenv("SKYSHADE_MAPILLARY_TOKEN")
    with pytest.raises(SkyShadeError, match="set SKYSHADE_MAPILLARY_TOKEN"):
        assess_street([TURIN], provider="mapillary")


def test_a_picture_s_link_may_redirect(serve, by_colour):
    town = serve(Pano("a"))
    moved = 307, b"", {"Location": f"{town.url}/store/a?moved=1"}
    town.meddle = lambda path, query: moved if "store" in path and not query else None
    assert assess_street([TURIN])[0]["status"] == "ok"


@pytest.mark.parametrize(
    "location", [ELSEWHERE, "https://pictures.invalid\\@127.0.0.1/", "file:///a.jpg", "http://[/"]
)
def test_offline_no_link_or_redirect_leaves_loopback(location):
    asked = []
    stub = lambda query: asked.append(query.url) or Reply(302, b"", {"location": location})  # noqa: E731
    network = WebClient(Settings(work_offline=True), stub)
    for url in (location, "http://127.0.0.1/link"):
        with pytest.raises(Barred):
            network.ask_once(Query(url))
    assert asked == ["http://127.0.0.1/link"]


def test_a_key_does_not_leave_this_machine_unencrypted():
    network = WebClient(SimpleNamespace(offline=False), pytest.fail)
    with pytest.raises(Barred, match="not https"):
        network.ask_once(Query(ELSEWHERE.replace("https", "http"), holds_key=True))


def test_the_login_of_a_private_instance_stays_out_of_the_layer(serve, by_colour, monkeypatch):
    town = serve(Pano("a"))
    monkeypatch.setenv("SKYSHADE_PANORAMAX_URL", f"{town.url}/api".replace("//", "//me:hush@"))
    assert assess_street([TURIN])[0]["pic_url"] == f"{town.url}/api/pictures/a"


def test_a_password_of_another_kind_of_configuration_is_no_key():
    assert Key.from_entries({"username": "me", "password": "of the database"}) == Key()


def test_offline_a_public_service_is_refused_at_once():
    network = WebClient(Settings(True, {"panoramax": ELSEWHERE}), pytest.fail)
    with pytest.raises(SkyShadeError, match="work offline"):
        session.Session(network, "panoramax", 1, Progress())


def test_requests_are_paced_and_all_obey_retry_after(serve, by_colour):
    town, times_s = serve(), []

    def meddle(*_):
        times_s.append(time.monotonic())
        return (429, b"", {"Retry-After": 1}) if len(times_s) == 1 else None

    town.meddle, start_s = meddle, time.monotonic()
    rows = assess_street([east(n) for n in range(6)], rate=10)
    assert all("No coverage" in row["note"] for row in rows)
    assert len(times_s) == 7 and times_s[-1] - start_s >= 1  # the retry, at least, has waited
    assert times_s[5] - start_s >= 0.5


def test_a_stalled_download_is_given_up_and_asked_for_again(serve, by_colour, monkeypatch):
    monkeypatch.setattr(session, "TIMEOUT_S", 0.3)
    town, stalls_s = serve(Pano("a")), iter([1])
    town.meddle = lambda path, _: time.sleep(next(stalls_s, 0) if "store" in path else 0)
    assert assess_street([TURIN])[0]["status"] == "ok" and len(town.store_requests) >= 2


def test_a_cancel_is_heard_during_a_long_wait(serve, by_colour):
    town = serve()
    town.meddle = lambda *_: (429, b"", {"Retry-After": 10**6})
    with pytest.raises(Cancelled):
        assess_street([TURIN], Progress(is_cancelled=lambda: bool(town.requests)))
    assert len(town.requests) == 1


def test_a_second_run_segments_again_from_cached_pictures(serve, by_colour):
    town = serve(Pano("a"))
    assert assess_street([TURIN]) == assess_street([TURIN])
    assert (by_colour.calls, town.downloads["a"]) == (2, 1)


def test_the_cache_keeps_only_the_latest_pictures_and_no_damaged_one(tmp_path, monkeypatch):
    picture = painted().posed((0, 0, 0))
    monkeypatch.setattr(images, "CACHE_BYTES", 4 * len(picture))
    cache = images.Cache(tmp_path)
    for n in range(10):
        cache.get(str(n), lambda: picture)
        with suppress(FileNotFoundError):
            os.utime(tmp_path / f"{n}.picture", (time.time() - 100 + n,) * 2)
    assert sorted(path.stem for path in tmp_path.iterdir()) == ["7", "8", "9"]
    whole = (tmp_path / "9.picture").read_bytes()
    assert cache.get("9", pytest.fail) == picture
    for damaged in (whole[:500], whole[:2000] + bytes(200) + whole[2200:]):
        (tmp_path / "9.picture").write_bytes(damaged)
        assert cache.get("9", lambda: picture) == picture
