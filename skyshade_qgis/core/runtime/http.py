"""Asking a web service, through whichever network stack the host program supplies."""

import re
import threading
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from http import HTTPStatus
from typing import Any
from urllib.parse import urlencode, urljoin, urlsplit

import tenacity

from skyshade_qgis.core.errors import WordedError
from skyshade_qgis.core.runtime.settings import Settings

USER_AGENT = "SkyShade"
TIMEOUT_S = 60
LOOPBACK_HOSTS = {"localhost", "127.0.0.1", "::1"}
FIRST_PAUSE_S = 1.0
MOST_REDIRECTS = 5
LARGEST_REPLY_BYTES = 100 * 10**6


class Unanswered(WordedError, ConnectionError):
    """Why no usable reply came. The caller adds the service's name and the remedy."""


class Barred(Unanswered):
    """An address that SkyShade does not contact, so that asking again is of no use."""


def without_login(url: str) -> str:
    return re.sub(r"^(\w+://)[^/?#]*@", r"\1", url)


@dataclass(frozen=True)
class Query:
    url: str = field(repr=False)
    headers: Mapping[str, str] = field(default_factory=dict, repr=False)
    holds_key: bool = False
    timeout_s: float = TIMEOUT_S  # of silence
    may_be_logged: bool = False  # it has no key and is no signed link

    @property
    def host(self) -> str:
        """With its port. It is all of a query that a message may name."""
        return urlsplit(without_login(self.url)).netloc

    @property
    def is_loopback(self) -> bool:
        return urlsplit(self.url).hostname in LOOPBACK_HOSTS


@dataclass(frozen=True)
class Reply:
    status: int
    body: bytes
    headers: Mapping[str, str] = field(default_factory=dict, repr=False)  # by lower-case name

    @property
    def is_busy(self) -> bool:
        return self.status == HTTPStatus.TOO_MANY_REQUESTS or self.status >= 500

    def busy(self) -> Unanswered:
        return Unanswered("it is busy, HTTP {status}", status=self.status)


# Follows no redirect, logs nothing, and gives None if no whole reply comes.
Transport = Callable[[Query], Reply | None]
_of_thread = threading.local()


def get_with_requests(query: Query) -> Reply | None:
    import requests  # only the command line needs it

    if not hasattr(_of_thread, "session"):
        _of_thread.session = requests.Session()
    session: Any = _of_thread.session
    session.trust_env = not query.is_loopback  # a proxy is another host
    try:
        with session.get(
            query.url,
            headers={"User-Agent": USER_AGENT, **query.headers},
            timeout=query.timeout_s,
            allow_redirects=False,
            stream=True,
        ) as reply:
            body = bytearray()
            for chunk in reply.iter_content(2**16):
                body += chunk
                if len(body) > LARGEST_REPLY_BYTES:
                    return None
    except (requests.RequestException, ValueError):  # their text has the URL, and so any key
        return None
    return Reply(reply.status_code, bytes(body), dict(reply.headers.lower_items()))


@dataclass(frozen=True)
class WebClient:
    settings: Settings
    transport: Transport = get_with_requests

    def address(self, service: str, path: str, query: Mapping[str, object]) -> str:
        return f"{self.settings.url(service)}/{path}?{urlencode(query, safe=',')}"

    def get(self, url: str) -> Reply:
        """A public address's reply, after backing off while the service is busy."""
        patiently = tenacity.Retrying(
            retry=tenacity.retry_if_result(lambda reply: reply.is_busy),
            wait=tenacity.wait_exponential(FIRST_PAUSE_S),
            stop=tenacity.stop_after_attempt(4),
            retry_error_callback=lambda state: state.outcome and state.outcome.result(),
        )
        return patiently(self.ask_once, Query(url, may_be_logged=True))

    def ask_once(self, query: Query) -> Reply:
        """Raises Unanswered. Redirects are followed here, so that every hop is checked."""
        for _ in range(MOST_REDIRECTS + 1):
            self.check(query)
            reply = self.transport(query)
            if reply is None:
                raise Unanswered("no reply from {host}", host=query.host)
            if not (300 <= reply.status < 400 and "location" in reply.headers):
                return reply
            query = _redirected(query, reply.headers["location"])
        raise Barred("{host} redirects without end", host=query.host)

    def check(self, query: Query) -> None:
        """Raises Barred."""
        try:
            parts = urlsplit(query.url)
        except ValueError:
            parts = urlsplit("")
        # Network stacks disagree on which host follows a backslash.
        if parts.scheme not in ("http", "https") or not parts.hostname or "\\" in parts.netloc:
            raise Barred("its address is not a web address")
        if self.settings.offline and not query.is_loopback:
            raise Barred("SkyShade is set to work offline")
        if query.holds_key and parts.scheme == "http" and not query.is_loopback:
            raise Barred("its address is not https, so others could read the key")


def _redirected(query: Query, location: str) -> Query:
    try:
        url = urljoin(query.url, location)
    except ValueError:
        url = ""
    if query.holds_key and urlsplit(url)[:2] != urlsplit(query.url)[:2]:
        raise Barred(
            "{host} redirects to another host, which may not have the key", host=query.host
        )
    return replace(query, url=url)
