"""From domes and skies to decisions: arrays, obstacles, maps and layouts."""
