"""What makes domes: photos, street panoramas, horizon files and surface models."""
