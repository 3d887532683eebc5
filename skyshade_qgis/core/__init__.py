"""Everything that needs no map. Never imports qgis."""
