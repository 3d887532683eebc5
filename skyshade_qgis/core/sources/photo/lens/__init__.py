"""Where each direction falls in a picture."""
