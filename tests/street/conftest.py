from contextlib import ExitStack

import pytest

from skyshade_qgis.core.runtime.settings import Settings
from tests.street import stand_in
from tests.street.services import Town


@pytest.fixture
def by_colour(monkeypatch):
    stand_in.install(monkeypatch.setattr)
    return stand_in.ByColour


@pytest.fixture
def serve(monkeypatch):
    """Puts a town of panoramas online, in place of the three services."""
    with ExitStack() as stack:

        def serve(*panos):
            town = stack.enter_context(Town(panos).online())
            for name, value in town.environment.items():
                monkeypatch.setenv(name, value)
            return town

        yield serve


@pytest.fixture
def cache(own_cache):
    return Settings().cache_folder
