"""Long runs in real processes: killed midway, and spread over Dask."""

import math

import pytest

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.runtime import threads as batch
from skyshade_qgis.core.sources.photo import request
from skyshade_qgis.core.sources.street import job
from tests.jobs import assess
from tests.painted import garden, gpano, panorama
from tests.street import trials
from tests.street.running import STAND_IN, dask_cluster

COUNT = 120


def test_every_point_comes_exactly_once_despite_faults_and_a_kill(tmp_path):
    trial = trials.killed_midway(tmp_path, COUNT)
    assert [(r["n"], r["photo"]) for r in trial.rows] == [(str(n), f"p{n}") for n in range(COUNT)]
    svfs = [math.cos(math.radians(height_deg)) ** 2 for height_deg in trials.HEIGHTS_DEG]
    assert [float(row["svf"]) for row in trial.rows] == pytest.approx(svfs * (COUNT // 4), abs=0.01)
    assert len(trial.faults) == 4
    in_hand = job.DOWNLOADERS + 2 * batch.worker_count()
    assert trial.served_after <= COUNT - trial.served_before + in_hand
    assert not list(tmp_path.glob(".*"))


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    with dask_cluster(tmp_path_factory.mktemp("dask"), "--preload", STAND_IN) as cluster:
        yield cluster


def test_photos_on_dask_give_the_local_rows(cluster, folder, by_colour):
    for heading in (0, 90, 180):
        folder.add(f"{heading}.jpg", panorama(garden, heading, width=360), xmp=gpano())
    spread = assess(folder.photos, heading=10, scheduler=cluster[0])
    assert by_colour.calls == 0 and spread == assess(folder.photos, heading=10)


def test_a_worker_with_another_model_is_refused(cluster, folder, monkeypatch):
    folder.add("a.jpg", panorama(garden, width=360), xmp=gpano())
    monkeypatch.setattr(request, "file_digest", lambda path: "this machine's own")
    with pytest.raises(SkyShadeError, match="another model"):
        assess(folder.photos, scheduler=cluster[0])


def test_streets_on_dask_give_the_local_layer_although_a_worker_is_killed(cluster, tmp_path):
    address, (doomed, _) = cluster
    local, spread = trials.with_a_worker_killed(tmp_path, 60, address, doomed)
    assert spread == local and [row["status"] for row in local] == ["ok"] * 60
    assert doomed.wait() != 0
