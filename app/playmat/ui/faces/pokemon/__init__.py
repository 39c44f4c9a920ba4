"""The faces of Pokémon cards."""
