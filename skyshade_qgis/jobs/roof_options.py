"""What the roof map and the layout both start from."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from skyshade_qgis.core import options
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.io.layers import Layer
from skyshade_qgis.core.parameters import Kind, option
from skyshade_qgis.jobs.host import Host
from skyshade_qgis.jobs.job import ASSESSED_POINTS, Job
from skyshade_qgis.jobs.surface_inputs import SURFACE_OPTIONS, SurfaceOptions

if TYPE_CHECKING:
    from skyshade_qgis.core.point import Failure, PlaneChoice, Point
    from skyshade_qgis.core.siting.faces import Drawn
    from skyshade_qgis.core.siting.roofs import Roofs

_STORED: dict[str, Any] = options.StoredSiteOptions.options


class RoofJob(Job, SurfaceOptions):
    # fmt: off
    input: Layer | None = replace(
        ASSESSED_POINTS, help=
        "The points of photos that were taken on the roof faces. Each must lie where its photo "
        "was taken.",
        required=False, main=True)
    arrays: Layer | None = option(
        Kind.LAYER, "Roof faces, gardens or fields",
        "Polygons with the fields tilt and azimuth. A level one needs only a tilt of 0.",
        geometry="Polygon", main=True)
    keep_out: Layer | None = option(
        Kind.LAYER, "Chimneys, dormers and areas to keep free",
        "Polygons that panels must stay off. If they have a field called height, in metres above "
        "the roof, they also cast shade.",
        geometry="Polygon", main=True)
    tilt: str | None = option(
        Kind.TEXT, "Tilt of racks (°)", "If empty, the panels lie flat on each roof face.",
        main=True)
    azimuth: str | None = option(
        Kind.TEXT, "Azimuth of racks (°)",
        "Clockwise from true north. If empty, the racks face the same way as the roof face or, on "
        "a level one, towards the equator.",
        main=True)
    camera_height: float = option(
        Kind.NUMBER, "Height of the camera (m)",
        "How high above the roof the photos were taken, for points that do not say. Hand-held "
        "photos are about 1.5 m up.", 0.2,
        limits=(0, 20))
    buildings: Layer | None = replace(SURFACE_OPTIONS["buildings"], main=False)
    weather: str = _STORED["weather"]
    weather_file: Path | None = _STORED["weather_file"]
    albedo: float | None = _STORED["albedo"]
    # fmt: on

    def check(self) -> None:
        if not self.input and not self.has_surface:
            raise SkyShadeError("Give INPUT or SURFACE, or both.")
        if not self.arrays:
            raise SkyShadeError(
                "ARRAYS is missing. Draw the roof faces as polygons, or get them from a surface "
                "model with Find and rank roof faces."
            )

    def racks(self) -> "PlaneChoice":
        from skyshade_qgis.core.angles import Angles
        from skyshade_qgis.core.point import PlaneChoice

        given = Angles.parse(tilt=self.tilt, azimuth=self.azimuth).checked()
        return PlaneChoice(given.tilt, given.azimuth)

    def roofs(self, host: Host) -> "Roofs":
        from skyshade_qgis.core.siting.from_both import BothSource
        from skyshade_qgis.core.siting.from_photos import PhotoSource
        from skyshade_qgis.core.siting.from_surface import SurfaceSource
        from skyshade_qgis.core.siting.keep_out import KeepOut
        from skyshade_qgis.core.siting.roofs import Roofs, Skipped, usable_faces

        racks, skipped, progress = self.racks(), Skipped(), host.progress
        faces = usable_faces(shapes_and_rows(self.arrays), racks, skipped, progress)
        keep_out = KeepOut(shapes_on_earth(self.keep_out), faces)
        if note := keep_out.note:
            progress.warn(progress.voice.say(note))
        if not self.input:
            source = SurfaceSource(self.open_surface(host, self.arrays))
            return Roofs(faces, source, keep_out, host.calculator(self), racks, skipped)
        given = self.named_points(host), faces, keep_out, self.camera_height
        if self.has_surface:
            both = BothSource(self.open_surface(host, self.arrays), *given, progress.part(0, 0))
            calculator, places = both.photos.as_assessed(host.calculator(self)), both.photos.places
            gap_at = both.mending.gap_at
            return Roofs(faces, both, keep_out, calculator, racks, skipped, places, gap_at)
        photos = PhotoSource(*given)
        if photos.note:
            progress.warn(progress.voice.say(photos.note))
        calculator = photos.as_assessed(host.calculator(self))
        return Roofs(faces, photos, keep_out, calculator, racks, skipped, photos.places)

    def named_points(self, host: Host) -> "Iterator[tuple[Point | Failure, object]]":
        """Those of INPUT, each with the name of its face or None."""
        from skyshade_qgis.core.stored_point import FACE_FIELD, read_point

        features = self.input.assessed().features() if self.input else ()
        for each in host.progress.part(0, 0).over(features, 1):
            yield read_point(each.row, each.place), each.row.get(FACE_FIELD)


def shapes_and_rows(layer: Layer | None) -> "list[Drawn]":
    return [(each.shape, each.row) for each in layer.features()] if layer else []


def shapes_on_earth(layer: Layer | None) -> "list[Drawn]":
    """For shapes that count only where they are near: in a wrong CRS none would be missed."""
    if layer and any(each.own_shape and not each.place for each in layer.features()):
        raise SkyShadeError(
            "{path} lies off the Earth in its CRS. Assign it the right one.", path=layer.title
        )
    return shapes_and_rows(layer)
