"""The network: recipes, checkpoints and the training loop."""
