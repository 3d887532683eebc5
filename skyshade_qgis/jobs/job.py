"""What a job declares, and the inputs and outputs that many have."""

import inspect
from collections.abc import Sequence
from enum import Enum
from typing import ClassVar

from skyshade_qgis.core.fields import FIELDS, Field
from skyshade_qgis.core.parameters import Kind, Option, option
from skyshade_qgis.jobs.host import Results as Results
from skyshade_qgis.jobs.host import Work

# fmt: off
PHOTOS = option(Kind.FOLDER, "Folder of photos", "Subfolders are read too.", required=True)
ASSESSED_POINTS = option(Kind.LAYER, "Assessed points", geometry="Point", required=True)
NEW_POINTS = option(
    Kind.LAYER_OUT, "Assessed points", geometry="Point", fields=FIELDS,
    style="style:style_assessed", required=True)
# fmt: on


class Group(Enum):
    """Of the Toolbox."""

    ASSESS = "Assess shade"
    DESIGN = "Design the system"
    DELIVER = "Report and export"
    PHOTOS = "Photo and lens tools"


class Job(Work):
    """A subclass's docstring is its help. Its main input is `input`, its main output `output`.

    Its module imports nothing heavy at the top: `run` imports what it needs.
    """

    name: ClassVar[str]  # of the algorithm
    command: ClassVar[str] = ""  # and of the Python function; by default `name`
    label: ClassVar[str]  # in the Toolbox
    group: ClassVar[Group]
    page: ClassVar[str]  # of the manual, without .md
    example: ClassVar[str] = ""  # the arguments of a typical call in Python
    results: ClassVar[Sequence[Field]] = ()  # what `run` returns beside the outputs
    needs_qgis: ClassVar[bool] = False  # it then has no command, and runs in the window's thread

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "name" in vars(cls) and "command" not in vars(cls):
            cls.command = cls.name
        cls.options = dict(sorted(cls.options.items(), key=lambda item: _rank(item[1])))

    @classmethod
    def help(cls) -> list[str]:
        """In paragraphs, of which the first is a summary."""
        return [
            " ".join(each.split()) for each in inspect.cleandoc(cls.__doc__ or "").split("\n\n")
        ]


def _rank(option: Option) -> tuple[bool, ...]:
    """The main input, the roof faces, other layers, settings, the main output, other outputs."""
    is_layer = option.kind in (Kind.LAYER, Kind.SURFACE, Kind.RASTER)
    is_main = option.key in ("input", "output")
    return option.is_output, not is_main, option.key != "arrays", not is_layer
