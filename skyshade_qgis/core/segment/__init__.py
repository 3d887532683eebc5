"""Telling sky from obstacles."""
