"""Finding the image circle of a fisheye photo."""
