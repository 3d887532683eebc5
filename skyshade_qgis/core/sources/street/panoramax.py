"""Panoramax, through the STAC search of its catalogue or of one instance."""

import math
from datetime import UTC, datetime
from typing import Any
from urllib.parse import quote

from skyshade_qgis.core.place import Place, turn_deg
from skyshade_qgis.core.runtime.http import Reply, without_login
from skyshade_qgis.core.sources.photo.image import clock
from skyshade_qgis.core.sources.photo.pose.compass import COPIED_DEG
from skyshade_qgis.core.sources.street.images import image_in
from skyshade_qgis.core.sources.street.picture import Picture, Wish, place_at
from skyshade_qgis.core.sources.street.provider import Provider, pictures_of, stated
from skyshade_qgis.core.sources.street.session import listed

FEW, MANY = 40, 1000  # items of some 5 kB each


class Panoramax(Provider):
    name = "panoramax"
    rate = 25
    _takes_filter = True  # the federated catalogue does; a single instance answers 400

    def find(self, place: Place, wish: Wish) -> Picture | None:
        items = self._search(place, wish, wish.radius_m, FEW)
        best = wish.best(pictures_of(items, self._picture), place)
        if len(items) >= FEW:  # a better one may have been left out
            radius_m = wish.reach_m(place.distance_m(best.place)) if best else wish.radius_m
            items += self._search(place, wish, radius_m, MANY)
            best = wish.best(pictures_of(items, self._picture), place)
        return best

    def download(self, picture: Picture) -> list[bytes]:
        return [self._session.ask(picture.link, image_in)]

    def _search(self, place: Place, wish: Wish, radius_m: float, limit: int) -> list[Any]:
        first, last = wish.interval
        query = {
            "place_position": f"{place.longitude:.7f},{place.latitude:.7f}",
            "place_distance": f"0-{math.ceil(radius_m)}",  # the default drops the nearest
            "datetime": f"{first or '..'}/{last or '..'}" if first or last else None,
            "limit": limit,
        }
        if self._takes_filter:
            url = self._session.address("search", query | {"filter": "field_of_view=360"})
            if (items := self._session.ask(url, _items_unless_refused)) is not None:
                return items
        items = self._session.ask(self._session.address("search", query), _items)
        self._takes_filter = False
        return items

    def _picture(self, item: Any) -> Picture | None:
        said, place = item["properties"], place_at(item["geometry"]["coordinates"])
        optics = said["pers:interior_orientation"]
        if optics.get("field_of_view") != 360:  # an instance lists flat pictures too
            return None
        taken = datetime.fromisoformat(said["datetime"])
        producers = [
            p["name"] for p in item.get("providers") or [] if "producer" in p.get("roles", [])
        ]
        licences = [link["href"] for link in item.get("links") or [] if link["rel"] == "license"]
        return Picture(
            id=str(item["id"]),
            place=place,
            day=f"{taken:%Y-%m-%d}",
            author=str(next(iter(producers), None) or said.get("geovisio:producer") or ""),
            licence=str(said.get("license") or next(iter(licences), "")),
            page=f"{without_login(self.root)}/pictures/{quote(str(item['id']), safe='')}",
            heading_deg=_heading_deg(said),
            gpano={
                "PosePitchDegrees": float(said.get("pers:pitch") or 0),
                "PoseRollDegrees": float(said.get("pers:roll") or 0),
                **_crop(optics),
            },
            readings=_readings(taken, place),
            sequence=str(item.get("collection") or ""),
            link=str((item["assets"].get("sd") or item["assets"]["hd"])["href"]),
            revision=str(said.get("updated") or ""),
            gps_error_m=stated(said.get("quality:horizontal_accuracy"), math.inf),
        )


def _items(reply: Reply) -> list[Any]:
    return listed(reply, "features", "Panoramax")


def _items_unless_refused(reply: Reply) -> list[Any] | None:
    return None if reply.status == 400 else _items(reply)


def _heading_deg(said: dict[str, Any]) -> float | None:
    """The azimuth is the way of travel, and the yaw turns the picture's middle from it.

    But the yaw is read from GPano's heading, to which many a camera only copies its azimuth.
    """
    azimuth_deg, yaw_deg = stated(said.get("view:azimuth"), 360), float(said.get("pers:yaw") or 0)
    if azimuth_deg is None or abs(turn_deg(yaw_deg - azimuth_deg)) <= COPIED_DEG:
        return azimuth_deg
    return stated((azimuth_deg + yaw_deg) % 360, 360)


def _crop(optics: dict[str, Any]) -> dict[str, float]:
    if not any(optics.get("visible_area") or ()):
        return {}
    width, height = map(float, optics["sensor_array_dimensions"])
    left, top, right, bottom = map(float, optics["visible_area"])
    return {
        "FullPanoWidthPixels": width,
        "FullPanoHeightPixels": height,
        "CroppedAreaLeftPixels": left,
        "CroppedAreaTopPixels": top,
        "CroppedAreaImageWidthPixels": width - left - right,
        "CroppedAreaImageHeightPixels": height - top - bottom,
    }


def _readings(taken: datetime, place: Place) -> list[clock.ClockReading]:
    """A time that says UTC is often the local one."""
    if taken.utcoffset():
        return [clock.ClockReading(clock.STATED, taken.astimezone(UTC))]
    as_utc = taken.replace(tzinfo=UTC)
    as_local = taken.replace(tzinfo=clock.civil_zone(place)).astimezone(UTC)
    rivals = [clock.ClockReading(clock.LIKELY, as_local)] * (as_local != as_utc)
    return [clock.ClockReading(clock.STATED, as_utc), *rivals]
