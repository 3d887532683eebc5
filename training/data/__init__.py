"""Square upward views with their masks: making, splitting and augmenting them."""
