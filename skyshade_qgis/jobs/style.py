"""The job that draws a layer in one of the ready styles."""

from typing import TYPE_CHECKING

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.fields import Field
from skyshade_qgis.core.io.layers import Layer
from skyshade_qgis.core.parameters import Kind, option
from skyshade_qgis.jobs.host import Host
from skyshade_qgis.jobs.job import ASSESSED_POINTS, Group, Job, Results

if TYPE_CHECKING:
    from skyshade_qgis.bridge.layers import QgisLayer


class Style(Job):
    """Draws assessed points in one of the ready styles, with map tips and a tidy form.

    The colours always stand for the same values, so any two maps can be compared. The layer looks
    the same for a colleague who does not have the plugin.
    """

    name = "style"
    label = "Style assessed points"
    group = Group.DELIVER
    page = "styles"
    needs_qgis = True
    results = (Field("output", Layer, "", "Assessed points", "The input itself"),)

    # fmt: off
    input: "QgisLayer" = ASSESSED_POINTS
    style: str = option(
        Kind.CHOICE, "Style", "What the map shows.", "access", main=True,
        choices={"access": "Solar access", "tsrf": "TSRF", "svf": "Sky view factor",
                 "yield": "PV yield", "month": "One month's shade", "bars": "Monthly bars",
                 "quality": "Quality of the points",
                 "stale": "Disagreement with the surface model"})
    month: int = option(
        Kind.NUMBER, "Month",
        "The month for the style “One month's shade”. 1 is January.", 12, main=True,
        limits=(1, 12), decimals=0)
    save: bool = option(
        Kind.FLAG, "Save it in the GeoPackage",
        "The layer then opens with this style in any project.", True)
    # fmt: on

    def run(self, host: Host) -> Results:
        from skyshade_qgis.gui.points import is_assessed
        from skyshade_qgis.gui.style import apply_style

        layer = self.input.map_layer
        if not is_assessed(layer):
            raise SkyShadeError("Run Assess photos, or add a layer that it has made.")
        apply_style(layer, self.style, self.month)
        if self.save and layer.storageType() == "GPKG" and layer.supportsEditing():
            save = getattr(layer, "saveStyleToDatabaseV2", layer.saveStyleToDatabase)  # since 3.44
            save("SkyShade", "", True, "")
        elif self.save:
            host.progress.warn(
                "The layer is not in a writable GeoPackage, so its style is kept only in the "
                "project."
            )
        return {"output": layer.id()}
