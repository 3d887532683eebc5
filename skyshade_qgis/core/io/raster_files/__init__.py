"""The two ways to a raster file: QGIS's own GDAL, and rasterio."""
