"""Writing a job's layer: which columns it gets, what it may replace, and how."""
