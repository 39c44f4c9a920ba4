"""The table: a scene of pieces, laid out by a game's board and driven by a controller."""
