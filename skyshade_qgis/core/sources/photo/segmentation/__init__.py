"""Which pixels of an upward view are sky: a network, then boosted trees where it is unsure."""
