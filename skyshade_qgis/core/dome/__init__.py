"""The share of open sky in each direction around one spot. Every source ends in domes."""
