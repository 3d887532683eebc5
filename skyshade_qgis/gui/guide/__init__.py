"""The guided panel: from photos to a report, with the survey in one GeoPackage."""
