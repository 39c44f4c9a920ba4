"""The files that playmat keeps for the user."""
