"""What users look at."""
