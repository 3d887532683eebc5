"""The interface's text in the user's language."""

from qgis.PyQt.QtCore import QCoreApplication


def tr(text: str) -> str:
    """Give it a plain literal, and `format` the result."""
    return QCoreApplication.translate("SkyShade", text)
