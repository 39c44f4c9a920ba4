"""The Pokémon cards that playmat knows."""

from functools import cache

from playmat.catalogue.card_files import load_card_sets
from playmat.catalogue.folders import bundled
from playmat.catalogue.index import Catalogue
from playmat.pokemon.cards import Card, other_names


@cache
def catalogue() -> Catalogue[Card]:
    return Catalogue(load_card_sets(bundled("cards", "pokemon"), Card), other_names)
