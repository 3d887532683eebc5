"""Asking a web service, through whichever network stack the host program supplies."""

from collections.abc import Callable
from dataclasses import dataclass
from http import HTTPStatus
from urllib.parse import urlencode, urlsplit

import tenacity

from skyshade_qgis.core.settings import Settings

USER_AGENT = "SkyShade"
TIMEOUT_S = 60
LOOPBACK_HOSTS = {"localhost", "127.0.0.1", "::1"}
FIRST_PAUSE_S = 1.0


@dataclass(frozen=True)
class Reply:
    status: int
    body: bytes

    @property
    def is_busy(self) -> bool:
        return self.status == HTTPStatus.TOO_MANY_REQUESTS or self.status >= 500


# Gets a URL, and raises ConnectionError if no whole reply comes.
Transport = Callable[[str], Reply]


def get_with_requests(url: str) -> Reply:
    import requests  # only the command line needs it

    try:
        reply = requests.get(url, headers={"User-Agent": USER_AGENT}, timeout=TIMEOUT_S)
    except requests.RequestException as error:
        raise ConnectionError(f"no reply from {urlsplit(url).hostname}") from error
    return Reply(reply.status_code, reply.content)


@dataclass(frozen=True)
class Network:
    settings: Settings
    transport: Transport = get_with_requests

    def address(self, service: str, path: str, query: dict[str, object]) -> str:
        return f"{self.settings.url(service)}/{path}?{urlencode(query, safe=',')}"

    def get(self, url: str) -> Reply:
        """The reply, after backing off while the service is busy."""
        if self.settings.offline and urlsplit(url).hostname not in LOOPBACK_HOSTS:
            raise ConnectionError("SkyShade is set to work offline")
        patiently = tenacity.Retrying(
            retry=tenacity.retry_if_result(lambda reply: reply.is_busy),
            wait=tenacity.wait_exponential(FIRST_PAUSE_S),
            stop=tenacity.stop_after_attempt(4),
            retry_error_callback=lambda state: state.outcome and state.outcome.result(),
        )
        return patiently(self.transport, url)
