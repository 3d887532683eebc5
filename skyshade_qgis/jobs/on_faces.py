"""The roof faces of the jobs that work on single points."""

from dataclasses import replace
from typing import TYPE_CHECKING

from skyshade_qgis.core.io.layers import Layer
from skyshade_qgis.core.parameters import Kind, Parameters, option

if TYPE_CHECKING:
    from skyshade_qgis.core.calculator import Calculator
    from skyshade_qgis.core.siting.faces import Face
    from skyshade_qgis.core.siting.on_face import FaceFinder


class OnFaces(Parameters):
    arrays: Layer | None = option(
        Kind.LAYER,
        "Roof faces",
        "Polygons with the fields tilt and azimuth. A point takes the tilt and azimuth of the "
        "roof face that it lies on, or within 5 m of. If the point has a field called face, the "
        "roof face of that name is used.",
        geometry="Polygon",
        main=True,
    )

    def finder(self) -> "FaceFinder":
        """The job's own TILT and AZIMUTH, as for racks, go before the faces'."""
        from skyshade_qgis.core.siting.on_face import FaceFinder

        given = [angle for angle in ("tilt", "azimuth") if getattr(self, angle, None)]
        return FaceFinder(read_faces(self.arrays), given_angles=given)

    def on_faces(self, calculator: "Calculator") -> "Calculator":
        """One that first gives each point its face's plane."""
        return (
            replace(calculator, on_its_face=self.finder().on_its_face)
            if self.arrays
            else calculator
        )


def read_faces(arrays: Layer | None) -> list["Face"]:
    from skyshade_qgis.core.siting import faces

    features = arrays.features() if arrays else ()
    return faces.read_faces((each.shape, each.row) for each in features)
