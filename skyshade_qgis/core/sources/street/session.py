"""Asking a picture service politely: paced, patient, and stopping as one."""

import math
import threading
import time
from collections import Counter
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any, TypeVar

import msgspec
import tenacity

from skyshade_qgis.core.errors import PhotoError, SkyShadeError
from skyshade_qgis.core.io.text import number
from skyshade_qgis.core.notes import Note
from skyshade_qgis.core.notes import street as notes
from skyshade_qgis.core.runtime.http import Barred, Query, Reply, Unanswered, WebClient
from skyshade_qgis.core.runtime.progress import Cancelled, Progress

Answer = TypeVar("Answer")
TIMEOUT_S = 15
ATTEMPTS, FIRST_PAUSE_S, LONGEST_PAUSE_S = 7, 0.4, 120
OUTAGE_AFTER = 8  # requests in a row, each given up
POLL_S = 0.1


class Unreachable(PhotoError):
    """A failure that another run may not meet."""


class Session:
    """Serves any number of threads. Messages name hosts only, for a URL may hold a key."""

    def __init__(self, network: WebClient, service: str, rate: float, progress: Progress) -> None:
        self._network, self._service, self._gap_s = network, service, 1 / rate
        self._is_cancelled = progress.is_cancelled
        self._lock, self._halt = threading.Lock(), threading.Event()
        self._cause: Note | None = None
        self._free_at_s: dict[str, float] = {}
        self._given_up: Counter[str] = Counter()
        self.root = network.settings.url(service)
        try:
            network.check(Query(self.root))
        except Barred as error:
            raise self._barred(error) from error

    def address(self, path: str, query: Mapping[str, object]) -> str:
        given = {name: value for name, value in query.items() if value is not None}
        return self._network.address(self._service, path, given)

    def ask(
        self,
        url: str,
        read: Callable[[Reply], Answer],
        headers: Mapping[str, str] | None = None,
        holds_key: bool = False,
        charge: Callable[[], None] = lambda: None,
    ) -> Answer:
        """`read` raises Unanswered to have it asked again. `charge` precedes each attempt.

        A PhotoError concerns one point. Any other SkyShadeError stops every thread.
        """
        query = Query(url, headers or {}, holds_key, TIMEOUT_S)
        patiently = tenacity.Retrying(
            retry=tenacity.retry_if_exception(lambda error: type(error) is Unanswered),
            wait=tenacity.wait_exponential(FIRST_PAUSE_S) + tenacity.wait_random(0, FIRST_PAUSE_S),
            stop=tenacity.stop_after_attempt(ATTEMPTS),
            sleep=self._pause,
            reraise=True,
        )
        try:
            try:
                self._network.check(query)
                return patiently(self._attempt, query, read, charge)
            except Unanswered as error:
                raise self._verdict(query, error) from error
        except PhotoError:
            raise
        except SkyShadeError as error:
            self.stop(error.note)
            raise

    def stop(self, cause: Note | None = None) -> None:
        self._cause = self._cause or cause
        self._halt.set()

    def _attempt(
        self, query: Query, read: Callable[[Reply], Answer], charge: Callable[[], None]
    ) -> Answer:
        if self._given_up[query.host] >= OUTAGE_AFTER:
            raise Barred("{host} is down", host=query.host)
        self._wait_for_turn(query.host)
        charge()
        reply = self._network.ask_once(query)
        if reply.is_busy and (wait_s := number(reply.headers.get("retry-after", ""))) > 0:
            with self._lock:  # everyone waits
                resume_s = time.monotonic() + min(wait_s, LONGEST_PAUSE_S)
                self._free_at_s[query.host] = max(self._free_at_s[query.host], resume_s)
        answer = read(reply)
        self._given_up[query.host] = 0
        return answer

    def _verdict(self, query: Query, error: Unanswered) -> SkyShadeError:
        """Pictures lie on many hosts: only the loss of the service itself ends the run."""
        is_service = query.url.startswith(f"{self.root}/")
        if not isinstance(error, Barred):
            with self._lock:
                self._given_up[query.host] += 1
        if is_service and self._given_up[query.host] >= OUTAGE_AFTER:
            return SkyShadeError(
                "{service} cannot be reached ({cause}). Check the connection and run the same job "
                "again: it resumes.",
                service=self._service.title(),
                cause=error.note,
            )
        if isinstance(error, Barred) and query.holds_key:
            return self._barred(error)
        return Unreachable(notes.DOWNLOAD_FAILED(cause=error.note))

    def _barred(self, error: Barred) -> SkyShadeError:
        return SkyShadeError(
            "{service} is not contacted: {cause}. Check SkyShade's settings.",
            service=self._service.title(),
            cause=error.note,
        )

    def _wait_for_turn(self, host: str) -> None:
        wait_s = 0.0
        while True:
            self._pause(wait_s)
            with self._lock:
                now_s = time.monotonic()
                if (wait_s := self._free_at_s.get(host, -math.inf) - now_s) <= 0:
                    self._free_at_s[host] = now_s + self._gap_s
                    return

    def _pause(self, seconds: float) -> None:
        end_s = time.monotonic() + seconds
        while not (self._halt.is_set() or self._is_cancelled()):
            if (left_s := end_s - time.monotonic()) <= 0:
                return
            self._halt.wait(min(left_s, POLL_S))
        raise SkyShadeError(self._cause) if self._cause else Cancelled


def json_of(reply: Reply) -> dict[str, Any]:
    """Empty for anything but a JSON object."""
    with suppress(msgspec.DecodeError, UnicodeError):
        return msgspec.json.decode(reply.body, type=dict[str, Any])
    return {}


def check_status(reply: Reply, service: str) -> None:
    """Of an answer by the service itself. Its own words are left out, as they may echo a key."""
    if reply.is_busy or reply.status == 408:
        raise reply.busy()
    if reply.status != 200:
        raise SkyShadeError(
            "{service} refused the request (HTTP {status}). Check its address in SkyShade's "
            "settings, and any key.",
            service=service,
            status=reply.status,
        )


def listed(reply: Reply, name: str, service: str) -> list[Any]:
    check_status(reply, service)
    if not isinstance(items := json_of(reply).get(name), list):
        raise Unanswered("it sent something other than a list of pictures")
    return items
