"""Tools for building, translating and trying the project."""
