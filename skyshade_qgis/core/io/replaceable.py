"""The refusal to write over a file that SkyShade did not make."""

from pathlib import Path

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.notes import runs as notes


def not_a_result(path: Path) -> SkyShadeError:
    return SkyShadeError(notes.NOT_A_RESULT(path=str(path)))
