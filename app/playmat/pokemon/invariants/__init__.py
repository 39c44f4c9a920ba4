"""The referee of `simulate --check`."""

from playmat.pokemon.invariants.referee import PokemonReferee

__all__ = ["PokemonReferee"]
