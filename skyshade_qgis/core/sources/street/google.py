"""Google's Street View Static API. No picture is stored, and every billable request is counted."""

import base64
import binascii
import hmac
import math
import threading
from collections.abc import Mapping
from functools import cache
from typing import Any
from urllib.parse import quote, urlsplit

import cv2
import numpy as np

from skyshade_qgis.core.dome.directions import angles_deg, levelling
from skyshade_qgis.core.errors import PhotoError, SkyShadeError
from skyshade_qgis.core.notes import street as notes
from skyshade_qgis.core.place import Place
from skyshade_qgis.core.runtime.http import Reply, Unanswered
from skyshade_qgis.core.sources.photo.lens.panorama import Sphere
from skyshade_qgis.core.sources.street.images import image_in, pixels_of
from skyshade_qgis.core.sources.street.picture import Picture, Wish
from skyshade_qgis.core.sources.street.provider import Key, Provider, pictures_of
from skyshade_qgis.core.sources.street.session import Session, check_status, json_of

# Three tiles, even of the widest field, leave gaps above the horizon, where the winter sun is.
HEADINGS_DEG, PITCH_DEG, FOV_DEG, TILE_PX = (0, 90, 180, 270), 40, 110, 640
WIDTH_PX, HEIGHT_PX = 2160, 576  # of the frame, from the zenith to 6° below the horizon
GPANO = {"FullPanoWidthPixels": float(WIDTH_PX), "CroppedAreaImageHeightPixels": float(HEIGHT_PX)}


class Google(Provider):
    name = "google"
    key_variable = "SKYSHADE_GOOGLE_KEY"
    may_cache = False
    billed_requests = len(HEADINGS_DEG)

    def __init__(self, session: Session, key: Key | None, values: Mapping[str, Any]) -> None:
        if not values["google_agreement"]:
            raise SkyShadeError(
                "Google's standard terms restrict making data from Street View. If your own "
                "agreement allows this use, say so with GOOGLE_AGREEMENT; else choose another "
                "PROVIDER."
            )
        super().__init__(session, key, values)
        self._requests_left, self._lock = values["max_requests"], threading.Lock()

    def find(self, place: Place, wish: Wish) -> Picture | None:
        """Only the nearest panorama can be had, whatever its date."""
        query = {
            "location": f"{place.latitude:.7f},{place.longitude:.7f}",
            "radius": math.ceil(wish.radius_m),
            "source": "outdoor",
        }
        url = self._address("streetview/metadata", query)
        metadata = self._session.ask(url, _metadata, holds_key=True)
        return wish.best(pictures_of([metadata], picture_of), place)

    def download(self, picture: Picture) -> list[bytes]:
        query = {
            "pano": picture.id,
            "size": f"{TILE_PX}x{TILE_PX}",
            "fov": FOV_DEG,
            "pitch": PITCH_DEG,
            "return_error_code": "true",  # else a failure is a grey picture
        }
        urls = (self._address("streetview", query | {"heading": h}) for h in HEADINGS_DEG)
        return [self._session.ask(url, _tile, holds_key=True, charge=self._charge) for url in urls]

    @staticmethod
    def panorama(images: list[bytes], enough_px: int) -> np.ndarray:
        tiles = [pixels_of(image) for image in images]
        if any(tile.shape[0] != tile.shape[1] for tile in tiles):
            raise PhotoError(notes.ODD_TILES())
        strip = np.hstack([cv2.resize(tile, (TILE_PX, TILE_PX)) for tile in tiles])
        return cv2.remap(strip, _places_in_strip(), None, cv2.INTER_LINEAR)

    def _address(self, path: str, query: Mapping[str, object]) -> str:
        url = self._session.address(path, {**query, "key": self._key.value})
        return signed(url, self._key.signing) if self._key.signing else url

    def _charge(self) -> None:
        with self._lock:
            if self._requests_left < 1:
                raise SkyShadeError(
                    "Repeated requests have used up MAX_REQUESTS. Run the same job again to go on."
                )
            self._requests_left -= 1


def signed(url: str, secret: str) -> str:
    parts = urlsplit(url)
    try:
        raw = base64.b64decode(secret.encode(), b"-_", validate=True)
    except binascii.Error as error:
        raise SkyShadeError("Google's signing secret is damaged. Copy it again.") from error
    signature = hmac.digest(raw, f"{parts.path}?{parts.query}".encode(), "sha1")
    return f"{url}&signature={base64.urlsafe_b64encode(signature).decode()}"


def _metadata(reply: Reply) -> dict[str, Any]:
    metadata = json_of(reply)
    status = metadata.get("status")
    if status in ("OK", "ZERO_RESULTS", "NOT_FOUND"):
        return metadata
    if status == "OVER_QUERY_LIMIT":
        raise Unanswered("its quota is used up")
    if status == "REQUEST_DENIED" or reply.status in (401, 403):
        raise _bad_key()
    if status == "INVALID_REQUEST":
        raise PhotoError(notes.SEARCH_REFUSED(service="Google"))
    check_status(reply, "Google")
    raise Unanswered("it sent something other than a picture's description")


def _bad_key() -> SkyShadeError:
    return SkyShadeError(
        "Google refused the key. Check it and its signing secret, and that billing and the Street "
        "View Static API are enabled for it."
    )


def _tile(reply: Reply) -> bytes:
    if reply.status in (401, 403):
        raise _bad_key()
    return image_in(reply)


def picture_of(metadata: Any) -> Picture:
    return Picture(
        id=str(metadata["pano_id"]),
        place=Place(float(metadata["location"]["lat"]), float(metadata["location"]["lng"])),
        day=str(metadata.get("date") or ""),
        author=str(metadata.get("copyright") or ""),
        licence="Google Maps Platform terms",
        page="https://www.google.com/maps/@?api=1&map_action=pano&pano="
        + quote(str(metadata["pano_id"]), ""),
        heading_deg=0.0,  # the tiles are asked for by their bearings
        is_heading_worked_out=True,
        gpano=GPANO,
    )


@cache
def _places_in_strip() -> np.ndarray:
    """Where each pixel of the frame lies in the tiles, set side by side."""
    directions = Sphere(height_deg=360 * HEIGHT_PX / WIDTH_PX).directions(WIDTH_PX, HEIGHT_PX)
    nearest = np.rint(angles_deg(directions)[0] / 90).astype(int) % len(HEADINGS_DEG)
    focal_px = TILE_PX / 2 / math.tan(math.radians(FOV_DEG / 2))
    places = np.empty((*nearest.shape, 2), np.float32)
    for index, heading_deg in enumerate(HEADINGS_DEG):
        right, forward, up = (directions[nearest == index] @ levelling(PITCH_DEG, 0, heading_deg)).T
        in_tile = np.stack([right, -up], -1) / forward[:, None] * focal_px + (TILE_PX - 1) / 2
        places[nearest == index] = np.clip(in_tile, 0, TILE_PX - 1) + np.array([index * TILE_PX, 0])
    return places
