"""Changing a layer of the project on the user's behalf."""

from collections.abc import Iterator
from contextlib import contextmanager

from qgis.core import QgsVectorLayer

from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.translation import tr


@contextmanager
def editing(layer: QgsVectorLayer, title: str) -> Iterator[None]:
    """One step of the layer's edit buffer, committed at once unless the user is editing anyway."""
    was_editing = layer.isEditable()
    if not (was_editing or layer.startEditing()):
        raise SkyShadeError(tr("The layer cannot be edited. Save a copy of it as a GeoPackage."))
    layer.beginEditCommand(title)
    try:
        yield
    except Exception:
        layer.destroyEditCommand()
        raise
    else:
        layer.endEditCommand()
        if not (was_editing or layer.commitChanges()):
            raise refusal(layer)
    finally:
        if layer.isEditable() and not was_editing:
            layer.rollBack()
        layer.triggerRepaint()


@contextmanager
def saving(layer: QgsVectorLayer, title: str) -> Iterator[None]:
    """As `editing`, but held back only by edits of the user's that are not saved yet."""
    had_edits = layer.isModified()
    with editing(layer, title):
        yield
    if layer.isModified() and not had_edits and not layer.commitChanges(stopEditing=False):
        raise refusal(layer)


def refusal(layer: QgsVectorLayer) -> SkyShadeError:
    cause = " ".join(" ".join(layer.commitErrors()).split())
    return SkyShadeError(tr("The layer did not take the change. {cause}").format(cause=cause))
