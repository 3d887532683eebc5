"""Between QGIS and the core: features, settings and the network."""
