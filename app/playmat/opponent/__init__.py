"""Computer players, and matchups between them."""
