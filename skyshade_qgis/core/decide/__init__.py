"""From assessed points to decisions: arrays, obstacles and what-ifs."""
