"""The Digi-Battle board."""
