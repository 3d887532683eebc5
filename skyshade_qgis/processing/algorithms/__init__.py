"""Each module here lists its ALGORITHMS. They import the core only when they run."""
