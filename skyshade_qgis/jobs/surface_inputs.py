"""The parameters that give a job its surface model."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from skyshade_qgis.core.io.layers import Layer
from skyshade_qgis.core.months import parse_months
from skyshade_qgis.core.parameters import Kind, Parameters, option
from skyshade_qgis.jobs.host import Host

if TYPE_CHECKING:
    from skyshade_qgis.core.sources.surface.model import Surface


class _SurfaceFiles(Parameters):
    # fmt: off
    surface: Path | None = option(
        Kind.SURFACE, "Surface model (DSM)",
        "Heights that include buildings and trees. Give a raster in any CRS, a LAS or LAZ file, "
        "or a folder of tiles.", main=True)
    buildings: Layer | None = option(
        Kind.LAYER, "Buildings",
        "Building footprints. If they have heights, they can be used instead of a surface model.",
        geometry="Polygon", main=True)
    canopy: Path | None = option(
        Kind.SURFACE, "Tree heights (canopy model)",
        "The heights of the trees above the ground. These trees let half the light through when "
        "bare, and 3 % when in leaf.")
    terrain: Path | None = option(
        Kind.SURFACE, "Terrain model, for distant hills",
        "A coarse model that reaches well beyond the surface model, such as 20 km of 30 m cells.")
    building_height: str = option(
        Kind.FIELD, "Field with the buildings' heights (m)",
        "The heights are above the ground. If empty, SkyShade looks for a field called height, a "
        "number of storeys, or the fields of the Dutch 3DBAG.", "",
        of="buildings")
    surface_crs: str = option(
        Kind.TEXT, "CRS of the surface model",
        "Needed only if the model names no CRS. Write it like EPSG:28992. If empty, the CRS of "
        "the other layers is used, provided that the model then covers them.", "")
    surface_unit: str = option(
        Kind.CHOICE, "Unit of the surface model's heights",
        "If the file names no unit and its CRS is in feet, the heights are assumed to be in feet "
        "too.", "auto",
        choices={"auto": "As the file says", "m": "Metres", "ft": "Feet"})
    # fmt: on

    @property
    def has_surface(self) -> bool:
        return bool(self.surface or self.buildings)

    def _opened(self, host: Host, layers: Sequence[Layer | None], in_leaf: str = "") -> "Surface":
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
            parse_months(in_leaf, "LEAF_MONTHS") if in_leaf else None,
            Beside(layer.crs, (f.place for f in layer.features())) if layer else None,
        )
        return open_surface(inputs, host.network.settings.cache_folder, host.progress)


class _Seasons(Parameters):
    # fmt: off
    leaf_months: str = option(
        Kind.TEXT, "Months in leaf",
        "Such as 4-10, or year for evergreens. If empty, they are May to October in the north, "
        "November to April in the south, and all year in the tropics.", "")
    # fmt: on


class SurfaceOptions(_SurfaceFiles, _Seasons):
    """For the jobs that take their figures from the model."""

    def open_surface(self, host: Host, *layers: Layer | None) -> "Surface":
        return self._opened(host, layers, self.leaf_months)


SURFACE_OPTIONS: dict[str, Any] = SurfaceOptions.options  # for jobs that vary one


class SurfaceAsClue(_SurfaceFiles):
    """For the jobs that take their figures from pictures. A skyline has no seasons."""

    surface: Path | None = replace(
        SURFACE_OPTIONS["surface"],
        help="Each picture's skyline is matched to this model, which gives north and a better "
        "position, even under cloud. Give a raster, a LAS or LAZ file, or a folder of tiles.",
    )
    buildings: Layer | None = replace(SURFACE_OPTIONS["buildings"], main=False)
    canopy: Path | None = replace(
        SURFACE_OPTIONS["canopy"],
        help="The heights of the trees above the ground, if the surface model lacks the trees.",
    )

    def surface_if_given(self, host: Host, layer: Layer | None = None) -> "Surface | None":
        return self._opened(host, [layer]) if self.has_surface else None
