"""The user's own sky masks."""
