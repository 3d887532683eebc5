"""From the user's points and lines to the places at which panoramas are sought."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise
from typing import Any, NamedTuple

from skyshade_qgis.core.place import Place, turn_deg
from skyshade_qgis.core.survey.angles import Angles
from skyshade_qgis.street.provider import place_in

NO_PLACE = "The feature has no point or line on the Earth. Check it and its coordinate system."


class Feature(NamedTuple):
    geometry: Mapping[str, Any] | None  # GeoJSON, in WGS 84
    angles: Angles
    attributes: Any  # handed back with each of its rows


class Stop(NamedTuple):
    feature: Feature
    place: Place | None
    along_m: float | None = None


def stops_of(features: Iterable[Feature], spacing_m: float) -> Iterator[Stop]:
    """At least one for each feature, so that none vanishes."""
    for feature in features:
        is_placed = False
        for place, along_m in _places(feature.geometry, spacing_m):
            is_placed = True
            yield Stop(feature, place, along_m)
        if not is_placed:
            yield Stop(feature, None)


def _places(
    geometry: Mapping[str, Any] | None, spacing_m: float
) -> Iterator[tuple[Place, float | None]]:
    kind = geometry["type"] if geometry else ""
    if not geometry or kind.removeprefix("Multi") not in ("Point", "LineString"):
        return
    parts = geometry["coordinates"] if kind.startswith("Multi") else [geometry["coordinates"]]
    for part in filter(None, parts):
        is_point = kind.endswith("Point")
        vertices = [place_in({"coordinates": xy}) for xy in ([part] if is_point else part)]
        if all(vertex.is_on_earth and any(vertex) for vertex in vertices):
            yield vertices[0], None if is_point else 0.0
            yield from _along(vertices, spacing_m)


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
