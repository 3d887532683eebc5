"""Each module here lists its COMMANDS. They import the core only when they run."""
