"""The street job: points and lines to assessed points. Processing and the command line call it."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, closing
from itertools import islice
from typing import NamedTuple

from skyshade_qgis.core.calculator import Calculator
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.fields import Row
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.runtime.http import WebClient
from skyshade_qgis.core.runtime.journal import digest, resuming
from skyshade_qgis.core.runtime.progress import Progress
from skyshade_qgis.core.runtime.threads import Result, in_threads
from skyshade_qgis.core.sources.photo.reader import PhotoReader
from skyshade_qgis.core.sources.photo.request import PhotoSettings
from skyshade_qgis.core.sources.photo.runs import Values
from skyshade_qgis.core.sources.photo.workers import workers_for
from skyshade_qgis.core.sources.street.google import Google
from skyshade_qgis.core.sources.street.images import Cache
from skyshade_qgis.core.sources.street.ledger import Ledger
from skyshade_qgis.core.sources.street.mapillary import Mapillary
from skyshade_qgis.core.sources.street.panoramax import Panoramax
from skyshade_qgis.core.sources.street.picture import Wish
from skyshade_qgis.core.sources.street.provider import Key
from skyshade_qgis.core.sources.street.session import Session
from skyshade_qgis.core.sources.street.stops import Feature, Stop, stops_of
from skyshade_qgis.core.sources.surface.model import Surface

PROVIDERS = {provider.name: provider for provider in (Panoramax, Mapillary, Google)}
DOWNLOADERS = 16  # threads, beside those that wait for a worker
SEARCHERS = 32  # threads, while nothing else can be done
AHEAD = 500  # points that may pass a stalled one
MOST_POINTS = 2_000_000


class Source(NamedTuple):
    name: str  # a run of the same name resumes
    features: Callable[[], Iterable[Feature]]  # called once for each pass


class Point(NamedTuple):
    place: Place | None  # the camera's, or else the one asked for
    row: Row
    feature: Feature


class StreetJob:
    """Checks the options at once. Without a `key`, the environment's is used."""

    def __init__(
        self, values: Values, network: WebClient, progress: Progress, key: Key | None = None
    ) -> None:
        kind = PROVIDERS[values["provider"]]
        rate = kind.rate if values["rate"] is None else values["rate"]
        self._values, self._progress, self._wish = values, progress, Wish.from_options(values)
        self._session = Session(network, kind.name, rate, progress)
        self._provider = kind(self._session, key, values)
        self._photo_settings = PhotoSettings(
            quality=values["quality"], model_folder=values["model"]
        )
        self._calculator = Calculator.from_options(values, network, progress)
        self._workers = workers_for(values, network.settings, progress)
        self._cache_folder = network.settings.cache_folder

    def points(
        self, source: Source, writing: ExitStack, surface: Surface | None = None
    ) -> Iterator[Point]:
        """In the input's order, once all are observed: one picture's sun can mend another's north.

        The run can be resumed until `writing` closes without error.
        """

        def stops() -> Iterator[Stop]:
            return stops_of(source.features(), self._values["spacing"])

        count = self._count(stops())
        name = digest(source.name, self._provider.root, self._photo_settings.fingerprint())
        journal = writing.enter_context(resuming(self._cache_folder, name, self._progress))
        cache = Cache(self._cache_folder / "pictures")
        ledger = Ledger(self._provider, self._wish, journal, self._workers, cache)
        self._read_pictures(ledger, stops, count)
        if journal.is_needed_again:
            self._progress.warn("Some downloads failed. Run the same job again to retry them.")
        for stop in self._progress.part(0.95, 1).over(stops(), count):
            place, row = ledger.point(stop, self._calculator, self._values["keep_bare"], surface)
            yield Point(place, row, stop.feature)

    def _count(self, stops: Iterable[Stop]) -> int:
        quietly = Progress(is_cancelled=self._progress.is_cancelled)
        count = sum(1 for _ in quietly.over(islice(stops, MOST_POINTS + 1), MOST_POINTS))
        if count > MOST_POINTS:
            raise SkyShadeError(
                "The input gives over {most_points} points. Raise SPACING, or split the layer.",
                most_points=MOST_POINTS,
            )
        self._progress.inform(
            self._progress.voice.worded("Looking for panoramas at {count} points.", count=count)
        )
        return count

    def _read_pictures(
        self, ledger: Ledger, stops: Callable[[], Iterator[Stop]], count: int
    ) -> None:
        def map_(work: Callable[[Stop], Result], threads: int) -> Iterator[Result]:
            results = in_threads(work, stops(), threads, AHEAD, self._interrupt)
            return pools.enter_context(closing(results))

        with self._workers.reading(self._photo_settings, count), ExitStack() as pools:
            self._workers.run(_load_model, None)  # a bad one stops the run before any request
            if self._provider.key_variable:
                for stop in islice(stops(), 1):  # so that a bad key is sent only once
                    ledger.search(stop)
            if self._provider.billed_requests:
                found = self._progress.part(0, 0.05).over(map_(ledger.search, SEARCHERS), count)
                self._check_bill(sum(ledger.is_first(p, "bill") for p in found if p))
            done = map_(ledger.read, DOWNLOADERS + self._workers.width)
            deque(self._progress.part(0.05, 0.95).over(done, count), maxlen=0)

    def _interrupt(self) -> None:
        self._session.stop()
        if not self._provider.billed_requests:  # what has been paid for is finished
            self._workers.stop()

    def _check_bill(self, pictures: int) -> None:
        requests, most = pictures * self._provider.billed_requests, self._values["max_requests"]
        bill = self._progress.voice.worded(
            "This run needs {requests} billable requests, for {pictures} panoramas.",
            requests=requests,
            pictures=pictures,
        )
        if requests > most:
            raise SkyShadeError(
                "{bill} MAX_REQUESTS is {most:.0f}, so none was made. To buy them, raise it to "
                "{requests} and a few more, since repeated requests count too.",
                bill=bill,
                most=most,
                requests=requests,
            )
        self._progress.inform(bill)


def _load_model(reader: PhotoReader, _: None) -> str:
    return reader.segmenter.name
