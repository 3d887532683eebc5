import os
from pathlib import Path

import pytest

from tests.painted import Folder

SHARED = Path(__file__).resolve().parents[2] / "shared"
os.environ["SKYSHADE_OFFLINE"] = "1"


@pytest.fixture(scope="session")
def shared():
    if not SHARED.is_dir():
        pytest.skip("the shared photos and samples are not beside the checkout")
    return SHARED


@pytest.fixture(autouse=True)
def own_cache(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("SKYSHADE_CACHE", str(tmp_path_factory.mktemp("cache")))


@pytest.fixture
def folder(tmp_path):
    return Folder(tmp_path)
