"""The Pokémon board."""
