"""The registry: each card game by name."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from playmat.catalogue.index import Catalogue
from playmat.decks.deck_rules import DeckRules
from playmat.pokemon.catalogue import catalogue as pokemon_catalogue
from playmat.pokemon.deck_rules import PokemonDeckRules


@dataclass(frozen=True)
class CardGame:
    """Everything that the rest of playmat needs from one game."""

    name: str
    title: str
    catalogue: Callable[[], Catalogue[Any]]
    deck_rules: DeckRules[Any]


GAMES = {
    game.name: game
    for game in [
        CardGame(
            name="pokemon",
            title="Pokémon",
            catalogue=pokemon_catalogue,
            deck_rules=PokemonDeckRules(pokemon_catalogue),
        )
    ]
}
