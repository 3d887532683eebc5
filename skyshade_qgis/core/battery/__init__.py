"""The charge of an off-grid system's battery, hour by hour."""
