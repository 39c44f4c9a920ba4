"""Positions and scenarios: reading, writing and running them."""
