"""Computer players for Pokémon."""
