"""SkyShade: sky view factor and monthly solar shading from photos of the sky."""
