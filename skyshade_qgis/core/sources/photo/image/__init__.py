"""Reading photos: pixels, geotags and pose."""
