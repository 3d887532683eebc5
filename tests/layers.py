"""Making and reading QGIS layers."""

from qgis.core import QgsFeature, QgsGeometry, QgsRenderContext, QgsVectorFileWriter, QgsVectorLayer

from skyshade_qgis.bridge.features import from_qgis


def rows(layer):
    names = layer.fields().names()
    return [
        dict(zip(names, map(from_qgis, f.attributes()), strict=True)) for f in layer.getFeatures()
    ]


def make_layer(definition, features):
    """`features` are tuples of WKT (or None) and attributes."""
    layer = QgsVectorLayer(definition, "input", "memory")
    for wkt, *attributes in features:
        feature = QgsFeature(layer.fields())
        feature.setGeometry(QgsGeometry.fromWkt(wkt or ""))
        feature.setAttributes(attributes)
        layer.dataProvider().addFeature(feature)
    return layer


def save_layer(layer, path, name):
    options = QgsVectorFileWriter.SaveVectorOptions()
    options.layerName = name
    QgsVectorFileWriter.writeAsVectorFormatV3(layer, str(path), layer.transformContext(), options)
    return f"{path}|layername={name}"


def symbols(layer):
    """The shape and colour of each feature's symbol, of which it must have exactly one."""
    renderer, context, drawn = layer.renderer().clone(), QgsRenderContext(), []
    context.setExpressionContext(layer.createExpressionContext())
    renderer.startRender(context, layer.fields())
    for feature in layer.getFeatures():
        context.expressionContext().setFeature(feature)
        (symbol,) = renderer.symbolsForFeature(feature, context)
        drawn.append((symbol.symbolLayer(0).properties().get("name"), symbol.color().name()))
    renderer.stopRender(context)
    return drawn
