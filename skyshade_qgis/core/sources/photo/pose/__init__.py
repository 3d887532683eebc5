"""Which way a camera faced and leant."""
