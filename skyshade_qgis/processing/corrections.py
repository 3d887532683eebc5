"""Keeping a run from replacing a layer whose corrections exist nowhere else."""

from collections.abc import Iterable

from qgis.core import Qgis, QgsFeatureRequest, QgsFeatureSource, QgsVectorLayer

from skyshade_qgis.bridge.features import from_qgis
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.translation import tr


def refuse_to_lose_corrections(
    replaced: QgsVectorLayer, inputs: Iterable[QgsFeatureSource]
) -> None:
    """A correction that an input holds too is only a copy, as when Recalculate is run again."""
    if not (lost := _corrections(replaced)):
        return
    kept = {name for source in inputs for name in _corrections(source)}
    if count := sum(name not in kept for name in lost):
        text = tr(
            "The output {layer} holds corrections made by hand, at {count} of its points, which "
            "this run would lose. Choose another output, or use Recalculate for new figures."
        )
        raise SkyShadeError(text.format(layer=replaced.name(), count=count))


def _corrections(source: QgsFeatureSource) -> list[str]:
    fields = source.fields()
    if (at := fields.lookupField("dome")) < 0:
        return []
    from skyshade_qgis.core.sources.photo.editing.correction import corrections_in

    request = QgsFeatureRequest().setFlags(Qgis.FeatureRequestFlag.NoGeometry)
    if fields.lookupField("edited") >= 0:
        request.setFilterExpression('"edited" = 1')
    domes = (from_qgis(feature[at]) for feature in source.getFeatures(request))
    return corrections_in(dome for dome in domes if isinstance(dome, bytes))
