"""The refusal to write over a file that SkyShade did not make."""

from pathlib import Path

from skyshade_qgis.core.errors import SkyShadeError


def not_a_result(path: Path) -> SkyShadeError:
    return SkyShadeError(f"{path} holds something other than results. Choose another name.")
