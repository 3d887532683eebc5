"""Whether a Dask scheduler may be used. `cluster` is imported only once it may."""

from importlib import import_module

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.runtime.http import LOOPBACK_HOSTS
from skyshade_qgis.core.runtime.settings import Settings


def check_scheduler(address: str, settings: Settings) -> None:
    host = address.rpartition("://")[2].rpartition(":")[0].strip("[]")
    if settings.offline and host not in LOOPBACK_HOSTS:
        raise SkyShadeError(
            "SkyShade is set to work offline, so it does not contact {address}.", address=address
        )
    try:
        import_module("distributed")
    except ImportError as error:
        raise SkyShadeError(
            "A scheduler needs Dask. Install it with: pip install 'skyshade[dask]'"
        ) from error
