"""A monkey on the real window: `python -m tools.monkey 50000`."""
