"""A year's hourly weather, from a file or a service."""
