"""The job that assesses points from a surface model."""

from dataclasses import replace
from itertools import tee

from skyshade_qgis.core import options
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.io.layers import Layer, Record
from skyshade_qgis.core.parameters import Kind, option
from skyshade_qgis.core.results.output import LayerOutput
from skyshade_qgis.jobs.host import Host
from skyshade_qgis.jobs.job import NEW_POINTS, Group, Job
from skyshade_qgis.jobs.on_faces import OnFaces
from skyshade_qgis.jobs.surface_inputs import SurfaceOptions


class AssessSurface(Job, SurfaceOptions, OnFaces, options.SunOptions):
    """Assesses points from a surface model instead of photos, for a site that nobody has visited.

    The model may be a raster in any CRS, a folder of tiles or a point cloud. Building footprints
    with heights will do too. The points can then be used like those from photos: in the Inspector,
    and for obstacles, batteries, exports and reports.

    A model shows the site as it was on the day of the flight, so trees may have grown since. It
    should reach 100 m beyond the points.
    """

    name = "assesssurface"
    label = "Assess points from a surface model"
    group = Group.ASSESS
    page = "surface"
    example = '"spots.gpkg", surface="dsm.tif", height=2'

    # fmt: off
    input: Layer = option(Kind.LAYER, "Points", geometry="Point", required=True)
    height: float = option(
        Kind.NUMBER, "Height above the surface (m)",
        "How high each point is above the roof or the ground.",
        0.2, limits=(0, 1000), main=True)
    output: LayerOutput = replace(NEW_POINTS, carries="input")
    # fmt: on

    def check(self) -> None:
        if not self.has_surface:
            raise SkyShadeError("Give SURFACE, or BUILDINGS with their heights.")
        if self.input.geometry == "LineString":
            raise SkyShadeError(
                "The shade changes along a line, so INPUT must be points. Make them first, with "
                "Points along geometry."
            )

    def run(self, host: Host) -> None:
        from skyshade_qgis.core.sources.surface.assess import Spot, assess_spots
        from skyshade_qgis.core.stored_point import FACE_FIELD

        calculator = self.on_faces(host.calculator(self))
        angles_of = host.angles_of(self, self.input)
        surface, (ahead, behind) = self.open_surface(host, self.input), tee(self.input.features())
        spots = (Spot(each.place, angles_of(each), each.row.get(FACE_FIELD)) for each in ahead)
        count = self.input.count
        rows = assess_spots(surface, spots, count, self.height, calculator, host.progress)
        self.output.write(Record(row, feature) for row, feature in zip(rows, behind, strict=True))
