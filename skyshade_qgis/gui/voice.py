"""Notes and errors as QGIS shows them."""

import re
from collections.abc import Mapping

from qgis.core import QgsApplication

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.io.files import legible
from skyshade_qgis.core.notes.voice import Voice
from skyshade_qgis.translation import tr

UNIT = re.compile(r" \([^)]*\)$")
ASSESSING = ("skyshade:assesslayer", "skyshade:assessphotos")  # a point's notes name their options
TRANSLATED = Voice(tr)  # for words that name no option


def voice_with(labels: Mapping[str, str]) -> Voice:
    """In QGIS's window an option goes by its label. Scripts outside it know only its name."""
    is_window = QgsApplication.platform() == "desktop"
    quoted = {name: f"“{UNIT.sub('', label)}”" for name, label in labels.items()}
    return Voice(lambda text: tr(legible(text)), quoted if is_window else {})


def panel_voice() -> Voice:
    """For the Inspector and the guide, which have no options of their own."""
    algorithms = filter(None, map(QgsApplication.processingRegistry().algorithmById, ASSESSING))
    parameters = (each for algorithm in algorithms for each in algorithm.parameterDefinitions())
    return voice_with({each.name(): each.description() for each in parameters})


def explained(error: SkyShadeError) -> str:
    return legible(panel_voice().say(error.note))
