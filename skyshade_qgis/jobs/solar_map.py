"""The job that maps the light on every spot of a roof."""

from pathlib import Path

from skyshade_qgis.core import options
from skyshade_qgis.core.io.layers import Record
from skyshade_qgis.core.parameters import Kind, option
from skyshade_qgis.core.results.output import LayerOutput
from skyshade_qgis.core.siting.fields import GAP_BAND, MAP_BANDS, NEXT_PHOTO_FIELDS
from skyshade_qgis.jobs.host import Host
from skyshade_qgis.jobs.job import Group
from skyshade_qgis.jobs.roof_options import RoofJob


class SolarMap(RoofJob):
    """Maps the solar access, yield and monthly shade of every spot on a roof, garden or field, from
    a few photos taken on it or from a surface model.

    Five photos are enough for a roof face: one near each corner and one in the middle. Photos say
    little about things within 4 m, so draw chimneys, vents and dormers, and give their height.

    The further a spot is from the photos, the wider its range of solar access. A second output can
    show where one more photo would help most.

    With a surface model and no roof faces, the whole model is mapped. Each cell then has its own
    slope, unless you give a tilt and azimuth. If you cancel a large map, run it again and it
    carries on.

    With both photos and a surface model, grown or felled trees and new buildings come from the
    photos, and street panoramas count too. The band dsm_gap shows where the model is out of date.
    """

    name = "solarmap"
    label = "Roof map"
    group = Group.DESIGN
    page = "roof-map"
    example = 'points, arrays="roof.gpkg", output="map.tif"'

    # fmt: off
    month: int | None = option(
        Kind.NUMBER, "Month to show (1 to 12)",
        "If empty, the map shows the year's solar access. The file holds every month either way.",
        limits=(1, 12), decimals=0, main=True)
    scheduler: str | None = options.SCHEDULER
    output: Path = option(
        Kind.RASTER_OUT, "Roof map", "A GeoTIFF with a band for each figure.",
        fields=[*MAP_BANDS, GAP_BAND], style="roof_styles:style_map", suffix=".tif",
        required=True)
    next_photo: LayerOutput | None = option(
        Kind.LAYER_OUT, "Where one more photo helps most", "One point on each roof face.",
        fields=NEXT_PHOTO_FIELDS, geometry="Point", style="roof_styles:style_next_photo")
    # fmt: on

    def check(self) -> None:
        if self.arrays or self.keep_out or not self.has_surface:
            super().check()

    def run(self, host: Host) -> None:
        if self.arrays:
            self._map_faces(host)
        else:
            self._map_every_cell(host)

    def _map_every_cell(self, host: Host) -> None:
        from skyshade_qgis.core.siting.surface_map import write_surface_map
        from skyshade_qgis.core.sources.surface.mending import Mending

        calculator, surface = host.calculator(self), self.open_surface(host, self.input)
        progress, gaps_at = host.progress, None
        if self.input:
            points = [point for point, _ in self.named_points(host)]
            _, mending = Mending.by(surface, points, self.camera_height, progress.part(0, 0.3))
            surface, gaps_at, progress = mending.surface, mending.gaps, progress.part(0.3, 1)
        run = host.network.settings, progress, self.month, self.scheduler, gaps_at
        write_surface_map(surface, self.racks(), calculator, self.output, *run)

    def _map_faces(self, host: Host) -> None:
        from skyshade_qgis.core.siting.roof_map import write_map

        next_photos = write_map(self.roofs(host), self.output, host.progress, self.month)
        if self.next_photo:
            self.next_photo.write(Record(row, shape=place) for place, row in next_photos)
