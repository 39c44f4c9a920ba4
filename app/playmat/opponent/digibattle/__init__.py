"""Computer players of Digi-Battle."""
