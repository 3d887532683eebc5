"""The job that prepares a survey for a phone."""

from pathlib import Path
from typing import TYPE_CHECKING

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.io.files import check_writable
from skyshade_qgis.core.parameters import Kind, option
from skyshade_qgis.jobs.host import Host
from skyshade_qgis.jobs.job import Group, Job
from skyshade_qgis.jobs.on_faces import read_faces

if TYPE_CHECKING:
    from skyshade_qgis.bridge.layers import QgisLayer


class FieldProject(Job):
    """Writes a project for QField or Mergin Maps, with a form for each photo of the sky.

    The form asks for the photo, the direction of its top edge, and the roof face with its pitch and
    direction. Copy the folder to the phone. Back in the office, run Assess photo layer on the
    project's layer of photos. It finds the form's fields by itself.
    """

    name = "fieldproject"
    label = "Project for QField and Mergin Maps"
    group = Group.ASSESS
    page = "field-guide"
    needs_qgis = True

    # fmt: off
    arrays: "QgisLayer | None" = option(
        Kind.LAYER, "Roof faces",
        "If you have traced them already, the phone's map shows them and the form offers their "
        "names.", geometry="Polygon", main=True)
    output: Path = option(Kind.FOLDER_OUT, "Folder of the project", required=True)
    # fmt: on

    def run(self, host: Host) -> None:
        from skyshade_qgis.gui.field_project import DATA, PROJECT, write_field_project

        if any((self.output / name).exists() for name in (DATA, PROJECT)):
            raise SkyShadeError(
                "{output} already holds a survey. Choose a new folder.", output=self.output
            )
        names = [face.name for face in read_faces(self.arrays)]
        check_writable(self.output / PROJECT)
        self.output.mkdir(parents=True, exist_ok=True)
        write_field_project(self.output, self.arrays.copy() if self.arrays else None, names)
