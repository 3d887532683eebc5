"""One file for each algorithm. They import the core only when they run."""
