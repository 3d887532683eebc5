"""A run that was stopped goes on where it was, and never with a stale result."""

import os
import shutil
import sqlite3
from contextlib import ExitStack, closing

import pytest

from skyshade_qgis.core.angles import Angles
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.runtime import journal
from skyshade_qgis.core.runtime.http import WebClient
from skyshade_qgis.core.runtime.progress import Cancelled, Progress
from skyshade_qgis.core.runtime.resources import resource
from skyshade_qgis.core.runtime.settings import Settings
from skyshade_qgis.core.sources.photo import runs as jobs
from skyshade_qgis.jobs.assess import AssessPhotos
from tests.jobs import assess
from tests.painted import garden, gpano, horizon, panorama, save
from tests.street.running import assess_street
from tests.street.trials import street_of


@pytest.fixture
def photos(folder, by_colour):
    for name in "abc":
        folder.add(f"{name}.png", panorama(garden, width=360), xmp=gpano(), direction=30)
    return folder.photos


def interrupted(photos, **given):
    """Every photo is observed, but the output cannot be written."""
    values = vars(AssessPhotos()) | {"fov": 180, **given}
    with pytest.raises(OSError, match="full"), ExitStack() as writing:
        network = WebClient(Settings())
        requests = jobs.folder_requests(photos, values, lambda _: Angles(), Progress())
        list(jobs.photo_points(requests, values, network, Progress(), writing))
        raise OSError("the disk is full")


def test_finished_photos_are_not_observed_again_until_the_output_is_written(
    photos, by_colour, cache
):
    before = sorted(photos.parent.rglob("*"))
    interrupted(photos)
    assert sorted(photos.parent.rglob("*")) == before
    resumed = assess(photos, tilt=20)
    assert by_colour.calls == 3 and not list((cache / "resume").iterdir())
    assert assess(photos, tilt=20) == resumed and by_colour.calls == 6


def test_a_photo_that_changed_is_observed_again_even_with_its_old_time(photos, by_colour):
    interrupted(photos)
    old = (photos / "b.png").stat()
    save(photos / "b.png", panorama(horizon(30), width=360)[0], xmp=gpano())
    os.utime(photos / "b.png", ns=(old.st_atime_ns, old.st_mtime_ns))
    assert assess(photos)["b.png"]["svf"] == pytest.approx(0.75, abs=0.01)
    assert by_colour.calls == 4


def test_a_mask_that_changed_is_read_again(photos, folder):
    interrupted(photos, masks=folder.masks)
    save(folder.masks / "b.png", panorama(horizon(30), width=360)[1])
    assert assess(folder)["b.png"]["svf"] == pytest.approx(0.75, abs=0.01)


@pytest.mark.parametrize(
    "changed", [{"quality": "fast"}, {"camera_pitch": 5}, {"fov": 190}, {"timezone": "+02:00"}]
)
def test_other_settings_reuse_nothing(photos, by_colour, changed):
    interrupted(photos)
    assess(photos, **changed)
    assert by_colour.calls == 6


def test_a_model_that_changed_reuses_nothing(photos, by_colour, tmp_path):
    (model := tmp_path / "model").mkdir()
    shutil.copy(resource("models") / "settings.json", model)
    interrupted(photos, model=model)
    (model / "settings.json").write_text("retrained")
    assess(photos, model=model)
    assert by_colour.calls == 6


def test_a_damaged_journal_is_started_afresh(photos, by_colour, cache):
    interrupted(photos)
    (path,) = (cache / "resume").iterdir()
    path.write_bytes(b"junk" * 2000)
    assert {row["status"] for row in assess(photos).values()} == {"ok"}


def test_two_runs_at_once_do_not_disturb_each_other(cache):
    warnings = []
    with journal.resuming(cache, "job", Progress()) as first:
        first.save({"a": 1})
        with journal.resuming(cache, "job", Progress(warn=warnings.append)) as second:
            second.save({"a": 2})
            assert second.load("a", int) == 2
        assert first.load("a", int) == 1 and len(warnings) == 1


def test_abandoned_runs_are_dropped_oldest_first_but_not_one_in_use(cache, monkeypatch):
    def abandon(name):
        with pytest.raises(Cancelled), journal.resuming(cache, name, Progress()) as held:
            held.save({"dome": bytes(100_000)})
            raise Cancelled

    monkeypatch.setattr(journal, "LARGEST_BYTES", 150_000)
    with journal.resuming(cache, "busy", Progress()):
        for age_s, name in zip((30, 20, 10), ("old", "newer", "newest"), strict=True):
            abandon(name)
            (path,) = (cache / "resume").glob(f"{name}-*.sqlite")
            os.utime(path, (path.stat().st_mtime - age_s,) * 2)
        os.utime(next((cache / "resume").glob("busy*.sqlite")), (0, 0))
        abandon("last")
        left = {path.name.partition("-")[0] for path in (cache / "resume").iterdir()}
    assert left == {"busy", "newest", "last"}


def test_a_cancelled_street_run_buys_no_finished_panorama_twice(serve, by_colour):
    town = serve(*(panos := street_of(6)))
    places, shares = [pano.place for pano in panos], [0]
    with pytest.raises(Cancelled):
        progress = Progress(shares.append, lambda: shares[-1] > 0.95)
        assess_street(places, progress, provider="google")
    rows = assess_street(places, provider="google", max_requests=0)
    assert [row["photo"] for row in rows] == [pano.id for pano in panos]
    assert (by_colour.calls, town.downloads.total()) == (6, 24)


def test_a_panorama_whose_entry_is_damaged_is_done_again(serve, by_colour, cache):
    serve(*(panos := street_of(3)))
    places, shares = [pano.place for pano in panos], [0]
    with pytest.raises(Cancelled):
        assess_street(places, Progress(shares.append, lambda: shares[-1] > 0.95))
    with closing(sqlite3.connect(next((cache / "resume").iterdir()))) as database, database:
        database.execute(
            "UPDATE entries SET value = CAST(substr(value, 1, length(value) / 2) || zeroblob(8)"
            " || substr(value, length(value) / 2 + 9) AS BLOB)"
        )
    assert [row["status"] for row in assess_street(places)] == ["ok"] * 3


def test_a_lost_network_stops_the_run_and_the_next_one_goes_on(serve, by_colour):
    town = serve(*(panos := street_of(60)))
    places = [pano.place for pano in panos]
    town.meddle = lambda *_: (503, b"") if by_colour.calls >= 3 else None
    with pytest.raises(SkyShadeError, match="it resumes"):
        assess_street(places)
    town.meddle = lambda *_: None
    assert {row["status"] for row in assess_street(places)} == {"ok"} and by_colour.calls == 60


def test_a_few_failed_downloads_get_rows_and_only_they_are_done_again(serve, by_colour):
    town = serve(*(panos := street_of(4)))
    places = [pano.place for pano in panos]
    town.meddle = lambda path, _: (500, b"") if path.endswith("p2") else None
    assert [row["status"] for row in assess_street(places)] == ["ok", "ok", "failed", "ok"]
    town.meddle = lambda *_: None
    assert {row["status"] for row in assess_street(places)} == {"ok"} and by_colour.calls == 4
