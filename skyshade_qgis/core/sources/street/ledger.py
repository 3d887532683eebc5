"""Each place's picture and each picture's sky: worked out once, and kept in the run's journal."""

import threading
from dataclasses import dataclass, replace
from typing import NamedTuple

from skyshade_qgis.core.calculator import Calculator
from skyshade_qgis.core.errors import PhotoError
from skyshade_qgis.core.fields import Row
from skyshade_qgis.core.notes import Note, photos, reading
from skyshade_qgis.core.notes.street import INPUT_CHANGED, OFF_EARTH, RESULT_LOST
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.runtime.journal import Journal, Value, digest
from skyshade_qgis.core.sources.photo.assess import NO_REQUEST, Spot
from skyshade_qgis.core.sources.photo.camera import Photo
from skyshade_qgis.core.sources.photo.frame_mask import PackedMask
from skyshade_qgis.core.sources.photo.image.tags import Tags
from skyshade_qgis.core.sources.photo.pose.clues import Clues
from skyshade_qgis.core.sources.photo.reader import PhotoReader, PhotoResult, keep_mask
from skyshade_qgis.core.sources.photo.request import Request
from skyshade_qgis.core.sources.photo.workers import Workers
from skyshade_qgis.core.sources.street.images import Cache
from skyshade_qgis.core.sources.street.north import Sequences
from skyshade_qgis.core.sources.street.picture import Picture, Wish
from skyshade_qgis.core.sources.street.provider import Provider
from skyshade_qgis.core.sources.street.session import Unreachable
from skyshade_qgis.core.sources.street.stops import Stop
from skyshade_qgis.core.sources.street.vehicles import Vehicles
from skyshade_qgis.core.sources.surface.model import Surface

PASSING = "passing "  # the prefix of entries that hold for this run only


@dataclass(frozen=True)
class _Search:
    picture: Picture | None = None
    failure: Note | None = None


_Sighting = PhotoResult[PackedMask]


class _Download(NamedTuple):
    provider: type[Provider]  # not an instance, which holds the key
    picture: Picture
    images: list[bytes]


def _sight(reader: PhotoReader, download: _Download) -> _Sighting:
    """On any worker."""
    provider, picture, images = download
    tags = Tags(
        projection="equirectangular",
        gpano=picture.gpano,
        gps_error_m=picture.gps_error_m,
        clock=picture.earliest,  # for the season, where a service gives no time
    )
    clues = Clues(tags, picture.place, picture.readings, service_heading=picture.compass)
    result = reader.complete(
        PhotoResult(NO_REQUEST, clues, notes=picture.notes),
        lambda side_px: Photo(provider.panorama(images, side_px), 1, tags),
        keep_mask,
    )
    if result.failure:  # the remedies for the user's own photos are of no use here
        result.failure = _for_street(result.failure)
    return result


def _for_street(failure: Note) -> Note:
    skyless = photos.BLACK, photos.NIGHT, photos.NIGHT_BY_CLOCK, photos.INDOORS
    if failure.code in {wording.code for wording in skyless}:
        return reading.STREET_WITHOUT_SKY()
    return failure if failure.code.startswith("street_") else reading.STREET_UNUSABLE()


class Ledger:
    """Serves any number of threads, and holds nothing in memory for a point."""

    def __init__(
        self, provider: Provider, wish: Wish, journal: Journal, workers: Workers, cache: Cache
    ) -> None:
        self._provider, self._wish, self._journal = provider, wish, journal
        self._workers, self._cache, self._claiming = workers, cache, threading.Lock()
        self._sequences = Sequences(journal)
        self._vehicles = Vehicles(journal)
        journal.forget(PASSING)

    def search(self, stop: Stop) -> Picture | None:
        if stop.place is None:
            return None
        name = self._search_name(stop.place)
        if not (search := self._load(name, _Search)):
            try:
                picture = self._provider.find(stop.place, self._wish)
                search = _Search(picture, None if picture else self._wish.unmet)
            except PhotoError as error:
                search, name = _Search(failure=error.note), self._name_for(error, name)
            self._journal.save({name: search})
        return search.picture

    def is_first(self, picture: Picture, purpose: str) -> bool:
        """True once in a run for each picture whose sky is not yet known."""
        name = _sky_name(picture)
        claim = f"{PASSING}{purpose} {name}"
        with self._claiming:
            if claim in self._journal or self._journal.load(name, _Sighting) is not None:
                return False
            self._journal.save({claim: True})
        return True

    def read(self, stop: Stop) -> None:
        if not (picture := self.search(stop)) or not self.is_first(picture, "observe"):
            return
        name = _sky_name(picture)
        try:
            download = _Download(type(self._provider), picture, self._images(picture))
        except PhotoError as error:
            failed = _Sighting(NO_REQUEST, failure=error.note)
            self._journal.save({self._name_for(error, name): failed})
            return
        sighting = self._workers.run(_sight, download)
        entries = self._sequences.entries(picture, sighting) | self._vehicles.entries(picture, name)
        self._journal.save({name: sighting, **entries})

    def point(
        self, stop: Stop, calculator: Calculator, keep_bare: bool, surface: Surface | None
    ) -> tuple[Place | None, Row]:
        """Where the result stands, and its row, once every stop has been observed."""
        row: Row = {"provider": self._provider.name, "along_m": stop.along_m}
        if stop.place is None:
            return None, row | calculator.voice.failed(OFF_EARTH())
        search = self._load(self._search_name(stop.place), _Search)
        if search is None or not (picture := search.picture):
            cause = search and search.failure
            return stop.place, row | calculator.voice.failed(cause or INPUT_CHANGED())
        point = self._spot(picture, stop, keep_bare, surface).point
        row, place = row | calculator.row(point), point.place or picture.place
        return place, row | {
            "photo": picture.id,
            "pic_date": picture.day or None,
            "author": picture.author or None,
            "licence": picture.licence or None,
            "pic_url": picture.page,
            "moved_m": round(stop.place.distance_m(place), 1),
        }

    def _spot(self, picture: Picture, stop: Stop, keep_bare: bool, surface: Surface | None) -> Spot:
        lost = _Sighting(NO_REQUEST, failure=RESULT_LOST())
        sighting = self._load(_sky_name(picture), _Sighting) or lost
        result = replace(sighting, request=Request(picture.id, None, stop.feature.angles))
        result, mask = self._vehicles.cleared(picture, result)
        pose = self._sequences.pose(picture, sighting, mask, surface)
        spot = Spot.of(result, pose, mask, keep_bare)
        return replace(spot, dome=spot.dome and spot.dome.described(source="street"))

    def _images(self, picture: Picture) -> list[bytes]:
        if not self._provider.may_cache:
            return self._provider.download(picture)
        name = digest(self._provider.root, picture.id, picture.day, picture.revision)
        return [self._cache.get(name, lambda: self._provider.download(picture)[0])]

    def _load(self, name: str, kind: type[Value]) -> Value | None:
        return self._journal.load(name, kind) or self._journal.load(PASSING + name, kind)

    def _name_for(self, error: PhotoError, name: str) -> str:
        """What was out of reach is tried again by the next run, which then needs the rest."""
        if not isinstance(error, Unreachable):
            return name
        self._journal.is_needed_again = True
        return PASSING + name

    def _search_name(self, place: Place) -> str:
        return f"search {digest(place, self._wish)}"


def _sky_name(picture: Picture) -> str:
    return f"sky {digest(picture.id, picture.day, picture.revision, picture.gpano)}"
