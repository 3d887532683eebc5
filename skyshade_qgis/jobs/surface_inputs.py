"""The parameters that give a job its surface model."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from skyshade_qgis.core.io.layers import Layer
from skyshade_qgis.core.months import parse_months
from skyshade_qgis.core.parameters import Kind, Parameters, option
from skyshade_qgis.jobs.host import Host

if TYPE_CHECKING:
    from skyshade_qgis.core.sources.surface.model import Surface


class SurfaceOptions(Parameters):
    # fmt: off
    surface: Path | None = option(
        Kind.SURFACE, "Surface model (DSM)",
        "Heights with buildings and trees: a raster in any CRS, a LAS or LAZ file, or a folder of "
        "tiles.", main=True)
    buildings: Layer | None = option(
        Kind.LAYER, "Buildings", "Footprints. With heights, they do instead of a surface model.",
        geometry="Polygon", main=True)
    canopy: Path | None = option(
        Kind.SURFACE, "Heights of tree crowns",
        "Above the ground. These crowns let half the light through when bare, and 3 % in leaf.")
    terrain: Path | None = option(
        Kind.SURFACE, "Terrain model, for distant hills",
        "A coarse model that reaches well beyond the surface model, such as 20 km of 30 m cells.")
    building_height: str = option(
        Kind.FIELD, "Field with the buildings' heights (m)",
        "Above the ground. Empty: height, a number of storeys, or the heights of 3DBAG.", "",
        of="buildings")
    surface_crs: str = option(
        Kind.TEXT, "CRS of a surface model that names none",
        "Such as EPSG:28992. Empty: that of the other layers, if the model then covers them.", "")
    surface_unit: str = option(
        Kind.CHOICE, "Unit of the surface model's heights",
        "If the file names none, a model in feet is taken to have its heights in feet.", "auto",
        choices={"auto": "As the file says", "m": "Metres", "ft": "Feet"})
    leaf_months: str = option(
        Kind.TEXT, "Months in leaf",
        "Such as 4-10, or year for evergreens. Empty: 5-10 in the north, 11-4 in the south, all "
        "year in the tropics.", "")
    # fmt: on

    @property
    def has_surface(self) -> bool:
        return bool(self.surface or self.buildings)

    def open_surface(self, host: Host, *layers: Layer | None) -> "Surface":
        """A model that names no CRS may take that of the first of `layers`, or of the buildings."""
        from skyshade_qgis.core.sources.surface.opening import Beside, SurfaceInputs, open_surface

        layer = next(filter(None, (*layers, self.buildings)), None)
        inputs = SurfaceInputs(
            self.surface,
            self.canopy,
            self.terrain,
            ((f.shape, f.row) for f in self.buildings.features()) if self.buildings else None,
            self.building_height,
            self.surface_crs,
            "" if self.surface_unit == "auto" else self.surface_unit,
            parse_months(self.leaf_months, "LEAF_MONTHS") if self.leaf_months else None,
            Beside(layer.crs, (f.place for f in layer.features())) if layer else None,
        )
        return open_surface(inputs, host.network.settings.cache_folder, host.progress)


class SurfaceAsClue(SurfaceOptions):
    """For the jobs that take their figures from pictures."""

    surface: Path | None = replace(
        SurfaceOptions.options["surface"],
        help="Each picture's skyline is matched to it, which gives north and a better position, "
        "even under cloud. A raster, a LAS or LAZ file, or a folder of tiles.",
    )
    buildings: Layer | None = replace(SurfaceOptions.options["buildings"], main=False)
    canopy: Path | None = replace(
        SurfaceOptions.options["canopy"], help="Above the ground, if the surface model lacks them."
    )
    # A skyline is the same in every month.
    leaf_months: str = replace(
        SurfaceOptions.options["leaf_months"], in_qgis=False, outside_qgis=False
    )

    def surface_if_given(self, host: Host, layer: Layer | None = None) -> "Surface | None":
        return self.open_surface(host, layer) if self.has_surface else None
