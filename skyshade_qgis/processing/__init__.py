"""The Processing provider: thin algorithms over the core."""
