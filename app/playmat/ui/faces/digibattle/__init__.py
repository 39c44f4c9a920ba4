"""The faces of Digi-Battle cards."""
