"""From the user's points and lines to the places at which panoramas are sought."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise
from typing import Any, NamedTuple

from skyshade_qgis.core.angles import Angles
from skyshade_qgis.core.place import Place, turn_deg
from skyshade_qgis.core.sources.street.picture import place_at


class Feature(NamedTuple):
    geometry: Mapping[str, Any] | None  # GeoJSON, in WGS 84
    angles: Angles
    attributes: Any  # handed back with each of its rows


class Stop(NamedTuple):
    feature: Feature
    place: Place | None
    along_m: float | None = None


def stops_of(features: Iterable[Feature], spacing_m: float) -> Iterator[Stop]:
    """At least one for each feature and each of its parts, so that none vanishes."""
    for feature in features:
        for kind, coordinates in list(_parts(feature.geometry)) or [("", [])]:
            vertices = {"Point": [coordinates], "LineString": coordinates}.get(kind, [])
            places = [place_at(vertex) for vertex in vertices]
            if not (places and all(place.is_on_earth and any(place) for place in places)):
                yield Stop(feature, None)
                continue
            yield Stop(feature, places[0], None if kind == "Point" else 0.0)
            yield from (Stop(feature, *found) for found in _along(places, spacing_m))


def _parts(geometry: Mapping[str, Any] | None) -> Iterator[tuple[str, Any]]:
    """The kind and the coordinates of each part that is not empty."""
    if not geometry:
        return
    for member in geometry.get("geometries") or ():
        yield from _parts(member)
    kind, coordinates = geometry["type"], geometry.get("coordinates") or []
    for part in filter(None, coordinates if kind.startswith("Multi") else [coordinates]):
        yield kind.removeprefix("Multi"), part


def _along(vertices: list[Place], spacing_m: float) -> Iterator[tuple[Place, float]]:
    start_m, count = 0.0, 1
    for here, there in pairwise(vertices):
        length_m = here.distance_m(there)
        while count * spacing_m <= start_m + length_m:
            yield _between(here, there, (count * spacing_m - start_m) / length_m), count * spacing_m
            count += 1
        start_m += length_m


def _between(here: Place, there: Place, share: float) -> Place:
    return Place(
        here.latitude + share * (there.latitude - here.latitude),
        turn_deg(here.longitude + share * turn_deg(there.longitude - here.longitude)),
    )
