"""Mapillary's API v4. The token goes in a header, and only to the API."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from datetime import UTC, datetime
from itertools import chain
from typing import Any
from urllib.parse import quote

from scipy.spatial.transform import Rotation

from skyshade_qgis.core.errors import PhotoError, SkyShadeError
from skyshade_qgis.core.ground import boxes_around
from skyshade_qgis.core.notes import street as notes
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.runtime.http import Reply, Unanswered
from skyshade_qgis.core.sources.photo.image import clock
from skyshade_qgis.core.sources.street.images import Gone, image_in
from skyshade_qgis.core.sources.street.picture import Picture, Wish, place_at
from skyshade_qgis.core.sources.street.provider import Provider, pictures_of, stated
from skyshade_qgis.core.sources.street.session import (
    Answer,
    Unreachable,
    check_status,
    json_of,
    listed,
)

LINK = "thumb_2048_url"
ASKED = (
    f"id,camera_type,is_pano,captured_at,creator,sequence,{LINK},geometry,computed_geometry,"
    "compass_angle,computed_compass_angle,computed_rotation"
)
LIMIT, TRUNCATED = 2000, 1900  # a full reply can fall a little short of the limit
LONGEST_SIDE_DEG, SMALLEST_RADIUS_M = 0.0098, 2
BAD_KEY, RATE_LIMIT, TOO_MUCH, NOT_FOUND = 190, 4, 1, 33  # error codes; the last is a subcode
# From our camera's axes (right, forward, up) to Mapillary's (right, down, forward).
_TO_THEIR_CAMERA = Rotation.from_euler("X", 90, degrees=True)
Items = list[Any] | None  # None where the service would not list them


class Mapillary(Provider):
    name = "mapillary"
    key_variable = "SKYSHADE_MAPILLARY_TOKEN"

    def find(self, place: Place, wish: Wish) -> Picture | None:
        """Results come in no order, so a box that overflows is shrunk until it does not.

        An overflow may come as a full list, as an error that says so, or as a bare 400 or 500.
        """
        found: list[Picture] = []
        radius_m = wish.radius_m
        while True:
            replies = [self._search(box, wish, _items_if_any) for box in _boxes(place, radius_m)]
            found += pictures_of(chain(*filter(None, replies)), picture_of)
            if _is_whole(replies) or radius_m <= SMALLEST_RADIUS_M:
                break
            radius_m /= 2
        if (best := wish.best(found, place)) or (radius_m == wish.radius_m and _is_whole(replies)):
            return best
        # Nothing lies near. Ask for all of it again, in case it was a passing fault that refused.
        replies = [self._search(box, wish, _items) for box in _boxes(place, wish.radius_m)]
        if not _is_whole(replies):
            raise PhotoError(notes.TOO_MANY())
        return wish.best(pictures_of(chain(*filter(None, replies)), picture_of), place)

    def download(self, picture: Picture) -> list[bytes]:
        if picture.link:
            with suppress(Gone):  # links expire
                return [self._session.ask(picture.link, image_in)]
        link = self._ask(quote(picture.id, ""), {"fields": LINK}, _link)
        return [self._session.ask(link, image_in)]

    def _search(self, box: str, wish: Wish, read: Callable[[Reply], Items]) -> Items:
        first, last = wish.interval
        query = {
            "bbox": box,
            "is_pano": "true",
            "start_captured_at": first,
            "end_captured_at": last,
            "fields": ASKED,
            "limit": LIMIT,
        }
        return self._ask("images", query, read)

    def _ask(self, path: str, query: Mapping[str, Any], read: Callable[[Reply], Answer]) -> Answer:
        url, header = self._session.address(path, query), f"OAuth {self._key.value}"
        return self._session.ask(
            url, lambda reply: read(_checked(reply)), {"Authorization": header}, holds_key=True
        )


def _boxes(place: Place, radius_m: float) -> Iterator[str]:
    """Near the poles a box is narrowed, for the service limits its sides in degrees."""
    for west, south, east, north in boxes_around(place, radius_m):
        excess_deg = max(east - west - LONGEST_SIDE_DEG, 0) / 2
        yield ",".join(f"{at:.7f}" for at in (west + excess_deg, south, east - excess_deg, north))


def _is_whole(replies: list[Items]) -> bool:
    return all(items is not None and len(items) < TRUNCATED for items in replies)


def _items_if_any(reply: Reply) -> Items:
    return None if reply.status in (400, 500) else _items(reply)


def _items(reply: Reply) -> Items:
    """A refusal concerns this place alone: the same query works a street further on."""
    if _error_in(reply).get("code") == TOO_MUCH and "reduce" in str(_error_in(reply)):
        return None
    if reply.status == 400:
        raise Unreachable(notes.SEARCH_REFUSED(service="Mapillary"))
    return listed(reply, "data", "Mapillary")


def _error_in(reply: Reply) -> dict[str, Any]:
    error = json_of(reply).get("error") if len(reply.body) < 5000 else None
    return error if isinstance(error, dict) else {}


def _checked(reply: Reply) -> Reply:
    """An error's code says more than its HTTP status."""
    error = _error_in(reply)
    if error.get("code") == BAD_KEY or reply.status == 401:
        raise SkyShadeError("Mapillary refused the token. Copy the client token again.")
    if error.get("code") == RATE_LIMIT or error.get("is_transient"):
        raise Unanswered("its rate limit is reached")
    if error.get("error_subcode") == NOT_FOUND:
        raise Gone(notes.GONE(status=reply.status))
    return reply


def _link(reply: Reply) -> str:
    if reply.status not in (400, 404):
        check_status(reply, "Mapillary")
    if not (link := json_of(reply).get(LINK)):
        raise Gone(notes.GONE(status=reply.status))
    return str(link)


def pose_deg(rotation: list[float]) -> tuple[float, float, float]:
    """Heading, pitch and roll, as GPano has them, of an axis-angle rotation from the world."""
    to_level = Rotation.from_rotvec(rotation).inv() * _TO_THEIR_CAMERA
    turn_deg, pitch_deg, roll_deg = map(float, to_level.as_euler("ZXY", degrees=True))
    return -turn_deg % 360, pitch_deg, roll_deg


def picture_of(item: Any) -> Picture | None:
    if not item.get("is_pano", item.get("camera_type") in ("spherical", "equirectangular")):
        return None
    heading_deg = stated(item.get("computed_compass_angle", item.get("compass_angle")), 360)
    pitch_deg = roll_deg = 0.0
    if rotation := item.get("computed_rotation"):
        heading_deg, pitch_deg, roll_deg = pose_deg(rotation)
    at_ms = item.get("captured_at")
    taken = datetime.fromtimestamp(at_ms / 1000, UTC) if at_ms else None
    return Picture(
        id=str(item["id"]),
        place=place_at((item.get("computed_geometry") or item["geometry"])["coordinates"]),
        day=f"{taken:%Y-%m-%d}" if taken else "",
        author=str((item.get("creator") or {}).get("username") or ""),
        licence="CC-BY-SA-4.0",
        page=f"https://www.mapillary.com/app/?pKey={quote(str(item['id']), '')}",
        heading_deg=heading_deg,
        is_heading_worked_out=bool(rotation),
        gpano={"PosePitchDegrees": pitch_deg, "PoseRollDegrees": roll_deg},
        readings=[clock.ClockReading(clock.STATED, taken)] if taken else [],
        sequence=str(item.get("sequence") or ""),
        link=str(item.get(LINK) or ""),
        notes=() if rotation else (notes.UNLEVELLED(),),
    )
