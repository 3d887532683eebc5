"""A town's panoramas, served on loopback by the three services' documented protocols.

The pictures are posed with none of the product's geometry.
"""

import json
import math
import random
import re
import threading
import time
from collections import Counter
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cache, lru_cache

import cv2
import numpy as np
import pyproj

from tests.painted import TURIN, garden, panorama
from tests.servers import serving

KEY = "MLY|planted0key0never0to0be0seen"
METRES_PER_DEG = 111_195


def east(metres, north_m=0, origin=TURIN):
    latitude, longitude = origin
    bearing_deg, distance_m = math.degrees(math.atan2(metres, north_m)), math.hypot(metres, north_m)
    return pyproj.Geod(ellps="WGS84").fwd(longitude, latitude, bearing_deg, distance_m)[1::-1]


def on_globe_m(places):
    latitude, longitude = np.radians(places).T
    unit = (
        np.cos(latitude) * np.cos(longitude),
        np.cos(latitude) * np.sin(longitude),
        np.sin(latitude),
    )
    return np.stack(unit, -1) * math.degrees(METRES_PER_DEG)


def jpeg(rgb):
    return cv2.imencode(".jpg", np.ascontiguousarray(rgb[..., ::-1]))[1].tobytes()


def to_world(heading, pitch, roll):
    """GPano: east, north, up = Rz(-heading) Rx(pitch) Ry(roll) (right, forward, up)."""
    turns = np.radians([[0, 0, -heading], [pitch, 0, 0], [0, roll, 0]])
    z, x, y = (cv2.Rodrigues(turn)[0] for turn in turns)
    return z @ x @ y


class Scene:
    """A level panorama with north at its centre, seen by other cameras."""

    def __init__(self, level):
        self.level = level
        self.posed, self.tile = lru_cache(8)(self._posed), lru_cache(8)(self._tile)

    def _look(self, rays):
        x, y, z = np.moveaxis(rays, -1, 0)
        height, width = self.level.shape[:2]
        column = (0.5 + np.arctan2(x, y) / (2 * np.pi)) * width - 0.5
        row = np.clip((0.5 - np.arctan2(z, np.hypot(x, y)) / np.pi) * height - 0.5, 0, height - 1)
        at = np.float32(column), np.float32(row)
        return cv2.remap(self.level, *at, cv2.INTER_CUBIC, borderMode=cv2.BORDER_WRAP)

    def _posed(self, pose, top_rows=0):
        height, width = self.level.shape[:2]
        across = ((np.arange(width) + 0.5) / width - 0.5) * 2 * np.pi
        up = (0.5 - (np.arange(top_rows, height) + 0.5) / height) * np.pi
        a, e = np.meshgrid(across, up)
        rays = np.stack([np.cos(e) * np.sin(a), np.cos(e) * np.cos(a), np.sin(e)], -1)
        return jpeg(self._look(rays @ to_world(*pose).T))

    def _tile(self, heading, pitch, fov, side):
        axis = ((np.arange(side) + 0.5) / side * 2 - 1) * math.tan(math.radians(fov / 2))
        right, down = np.meshgrid(axis, axis)
        rays = np.stack([right, np.ones_like(right), -down], -1)
        return jpeg(self._look(rays @ to_world(heading, pitch, 0).T))


@cache
def painted(scene=garden, sun=None, width=720):
    return Scene(panorama(scene, sun=sun, width=width)[0])


@dataclass
class Pano:
    id: str
    place: tuple = TURIN
    scene: Scene = None
    pose: tuple = (0, 0, 0)  # heading, pitch and roll
    told_heading: float = None  # if the service is wrong about it
    taken: datetime = datetime(2024, 6, 1, 9)
    sequence: str = "drive"
    top_rows: int = 0  # cropped away
    told: dict = field(default_factory=dict)  # other properties of its Panoramax item

    def __post_init__(self):
        self.scene = self.scene or painted()

    @property
    def told_pose(self):
        return self.pose if self.told_heading is None else (self.told_heading, *self.pose[1:])

    @property
    def point(self):
        return {"type": "Point", "coordinates": self.place[::-1]}


def _json(body, status=200):
    return status, json.dumps(body).encode()


class Town:
    """`meddle(path, query)` may give a reply in place of the true one."""

    def __init__(self, panos):
        self.panos = {pano.id: pano for pano in panos}
        self._places_m = on_globe_m(np.reshape([pano.place for pano in panos], (-1, 2)))
        self.meddle, self.latency_s = lambda path, query: None, 0
        self.is_catalogue = True  # else Panoramax is a single instance
        self.downloads, self._lock = Counter(), threading.Lock()

    @property
    def environment(self):
        return {
            "SKYSHADE_PANORAMAX_URL": f"{self.url}/api",
            "SKYSHADE_MAPILLARY_URL": f"{self.url}/graph",
            "SKYSHADE_GOOGLE_URL": f"{self.url}/maps/api",
            "SKYSHADE_MAPILLARY_TOKEN": KEY,
            "SKYSHADE_GOOGLE_KEY": KEY,
        }

    @contextmanager
    def online(self):
        """The pictures have a host of their own."""
        with serving(self._answer) as api, serving(self._answer) as store:
            (self.url, self.requests), (self.store_url, self.store_requests) = api, store
            yield self

    def _answer(self, path, query):
        time.sleep(self.latency_s)
        return self.meddle(path, query) or self.true_reply(path, query)

    def true_reply(self, path, query):
        name = path.rpartition("/")[2]
        if path.startswith("/store/"):
            pano = self._count(name)
            return 200, pano.scene.posed(pano.pose, pano.top_rows)
        if path.startswith("/graph/"):
            return self._mapillary(name, query)
        if path.startswith("/maps/api/streetview"):
            return self._google(name, query)
        return self._panoramax(query) if path == "/api/search" else (404, b"")

    def _count(self, name):
        with self._lock:
            self.downloads[name] += 1
        return self.panos[name]

    def _near(self, place, nearest_m, farthest_m):
        apart_m = np.linalg.norm(self._places_m - on_globe_m(place), axis=1)
        near = np.flatnonzero((nearest_m <= apart_m) & (apart_m <= farthest_m))
        panos = list(self.panos.values())
        return [panos[at] for at in sorted(near, key=apart_m.__getitem__)]

    def _panoramax(self, query):
        """An instance filters by semantic tags alone, and refuses what it cannot parse."""
        patterns = {
            "place_position": r"-?\d+(\.\d+)?,-?\d+(\.\d+)?",
            "place_distance": r"\d+-\d+",
            "limit": r"[1-9]\d{0,3}|10000",
            "datetime": r"([\d-]+T[\d:]+Z|\.\.)/([\d-]+T[\d:]+Z|\.\.)",
            "filter": "field_of_view=360" if self.is_catalogue else r'"?semantics.*',
        }
        for name in query.keys() & patterns:
            if not re.fullmatch(patterns[name], query[name]):
                return _json({"message": f"Unsupported {name} parameter", "status": 400}, 400)
        longitude, latitude = map(float, query["place_position"].split(","))
        ring_m = map(int, query.get("place_distance", "3-15").split("-"))
        found = _dated(
            self._near((latitude, longitude), *ring_m), *query.get("datetime", "/").split("/")
        )
        if "filter" in query:
            found = [pano for pano in found if "pers:interior_orientation" not in pano.told]
        return _json({"features": [*map(self._item, found[: int(query.get("limit", 10))])]})

    def _item(self, pano):
        heading, pitch, roll = pano.told_pose
        optics = {"field_of_view": 360}
        if pano.top_rows:
            size = pano.scene.level.shape[1::-1]
            optics |= {"sensor_array_dimensions": size, "visible_area": [0, pano.top_rows, 0, 0]}
        return {
            "id": pano.id,
            "collection": pano.sequence,
            "geometry": pano.point,
            "assets": {"sd": {"href": f"{self.store_url}/store/{pano.id}"}},
            "providers": [{"name": "Ada", "roles": ["producer"]}],
            "properties": {
                "datetime": f"{pano.taken.isoformat()}+00:00",
                "license": "CC-BY-SA-4.0",
                "view:azimuth": round(heading),
                "pers:pitch": pitch,
                "pers:roll": roll,
                "pers:interior_orientation": optics,
                **pano.told,
            },
        }

    def _mapillary(self, name, query):
        if query.headers.get("Authorization") != f"OAuth {KEY}":
            return _json({"error": {"message": "Invalid OAuth 2.0 Access Token", "code": 190}}, 400)
        asked = query["fields"].split(",")
        if name != "images":
            return _json(self._image(self.panos[name], asked))
        west, south, east, north = map(float, query["bbox"].split(","))
        if max(east - west, north - south) >= 0.01:
            return _json({"error": {"message": "Bounding box too large", "code": 100}}, 400)
        if not 1 <= int(query["limit"]) <= 2000:
            return _json({"error": {"message": "Invalid limit", "code": 100}}, 400)
        inside = [
            pano
            for pano in self.panos.values()
            if south <= pano.place[0] <= north and west <= pano.place[1] <= east
        ]
        found = _dated(inside, query.get("start_captured_at"), query.get("end_captured_at"))
        return _json({"data": [self._image(p, asked) for p in found[: int(query["limit"])]]})

    def _image(self, pano, asked):
        to_camera = np.array([[1, 0, 0], [0, 0, -1], [0, 1, 0]]) @ to_world(*pano.told_pose).T
        known = {
            "is_pano": True,
            "camera_type": "spherical",
            "captured_at": round(pano.taken.replace(tzinfo=UTC).timestamp() * 1000),
            "creator": {"username": "Ada"},
            "sequence": pano.sequence,
            "computed_geometry": pano.point,
            "compass_angle": (pano.told_pose[0] + 25) % 360,  # the raw one is worse
            "computed_rotation": cv2.Rodrigues(to_camera)[0].ravel().tolist(),
            "thumb_2048_url": f"{self.store_url}/store/{pano.id}",
        }
        return {"id": pano.id} | {name: known[name] for name in asked if name in known}

    def _google(self, name, query):
        if name == "streetview":
            if query.get("key") != KEY:
                return 403, b"The provided API key is invalid."
            view = [float(query[angle]) for angle in ("heading", "pitch", "fov")]
            side = min(640, int(query["size"].partition("x")[0]))
            return 200, self._count(query["pano"]).scene.tile(*view, side)
        if query.get("key") != KEY:
            return _json({"status": "REQUEST_DENIED", "error_message": query.target})
        place = tuple(map(float, query["location"].split(",")))
        for pano in self._near(place, 0, int(query.get("radius", 50))):
            return _json(
                {
                    "status": "OK",
                    "pano_id": pano.id,
                    "location": dict(zip(("lat", "lng"), pano.place, strict=True)),
                    "date": f"{pano.taken:%Y-%m}",
                    "copyright": "Ada",
                }
            )
        return _json({"status": "ZERO_RESULTS"})

    def misbehave(self, share, stall_s):
        """A share of the replies are 429s, 500s, stalls and cut bodies. Counts them."""
        chance, faults = random.Random(0), Counter()

        def meddle(path, query):
            if chance.random() >= share:
                return None
            fault = chance.choice(["429", "500", "stall", "cut"])
            faults[fault] += 1
            if fault == "stall":
                time.sleep(stall_s)
            if fault != "cut":
                return {"429": 429}.get(fault, 500), b"later"
            status, body = self.true_reply(path, query)
            self.downloads.subtract([path.rpartition("/")[2]] * path.startswith("/store/"))
            return status, body[: len(body) // 2], {"Content-Length": len(body)}

        self.meddle = meddle
        return faults


def _dated(panos, first, last):
    first, last = (end if end and end != ".." else None for end in (first, last))
    return [p for p in panos if (first or "0") <= f"{p.taken.isoformat()}Z" <= (last or "9")]
