"""Panoramax, through the STAC search of its catalogue or of one instance."""

import math
from datetime import UTC, datetime
from typing import Any
from urllib.parse import quote

from skyshade_qgis.core.photo import clock
from skyshade_qgis.core.place import Place
from skyshade_qgis.street.images import image_in
from skyshade_qgis.street.picture import Picture, Wish
from skyshade_qgis.street.provider import Provider, float_or_none, pictures_of, place_in
from skyshade_qgis.street.session import listed

FEW, MANY = 40, 1000  # items of some 5 kB each
YAW_NOTE = "The picture has a yaw beside its heading, which is not applied. Check north."


class Panoramax(Provider):
    name = "panoramax"
    rate = 25

    def find(self, place: Place, wish: Wish) -> Picture | None:
        items = self._search(place, wish, wish.radius_m, FEW)
        best = wish.best(pictures_of(items, self._picture), place)
        if len(items) >= FEW:  # a nearer one, or one of the right month, may have been left out
            radius_m = place.distance_m(best.place) if best else wish.radius_m
            items += self._search(place, wish, radius_m, MANY)
            best = wish.best(pictures_of(items, self._picture), place)
        return best

    def download(self, picture: Picture) -> list[bytes]:
        return [self._session.ask(picture.link, image_in)]

    def _search(self, place: Place, wish: Wish, radius_m: float, limit: int) -> list[Any]:
        first, last = wish.interval
        query = {
            "place_position": f"{place.longitude:.7f},{place.latitude:.7f}",
            "place_distance": f"0-{max(1, math.ceil(radius_m))}",  # the default drops the nearest
            "filter": "field_of_view=360",
            "datetime": f"{first or '..'}/{last or '..'}" if first or last else None,
            "limit": limit,
        }
        url = self._session.address("search", query)
        return self._session.ask(url, lambda reply: listed(reply, "features", "Panoramax"))

    def _picture(self, item: Any) -> Picture | None:
        said, place = item["properties"], place_in(item["geometry"])
        optics = said["pers:interior_orientation"]
        if optics.get("field_of_view") != 360:  # older instances ignore the filter
            return None
        stated = datetime.fromisoformat(said["datetime"])
        producers = [
            p["name"] for p in item.get("providers") or [] if "producer" in p.get("roles", [])
        ]
        licences = [link["href"] for link in item.get("links") or [] if link["rel"] == "license"]
        return Picture(
            id=str(item["id"]),
            place=place,
            day=f"{stated:%Y-%m-%d}",
            author=str(next(iter(producers), None) or said.get("geovisio:producer") or ""),
            licence=str(said.get("license") or next(iter(licences), "")),
            page=f"{self.root}/pictures/{quote(str(item['id']), safe='')}",
            heading_deg=float_or_none(said.get("view:azimuth")),
            gpano={
                "PosePitchDegrees": float(said.get("pers:pitch") or 0),
                "PoseRollDegrees": float(said.get("pers:roll") or 0),
                **_crop(optics),
            },
            readings=_readings(stated, place),
            sequence=str(item.get("collection") or ""),
            link=str((item["assets"].get("sd") or item["assets"]["hd"])["href"]),
            revision=str(said.get("updated") or ""),
            gps_error_m=float_or_none(said.get("quality:horizontal_accuracy")),
            north_note=YAW_NOTE * bool(said.get("pers:yaw")),
        )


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


def _readings(stated: datetime, place: Place) -> list[clock.Reading]:
    """A time that says UTC is often the local one."""
    if stated.utcoffset():
        return [clock.Reading(clock.STATED, stated.astimezone(UTC))]
    as_utc = stated.replace(tzinfo=UTC)
    as_local = stated.replace(tzinfo=clock.civil_zone(place)).astimezone(UTC)
    rivals = [clock.Reading(clock.LIKELY, as_local)] * (as_local != as_utc)
    return [clock.Reading(clock.STATED, as_utc), *rivals]
