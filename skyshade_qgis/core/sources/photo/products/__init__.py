"""Files that are made from photos: masks, fisheye views, training pairs and lens files."""
