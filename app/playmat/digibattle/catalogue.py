"""The Digi-Battle cards that playmat knows."""

from functools import cache

from playmat.catalogue.card_files import load_card_sets
from playmat.catalogue.folders import bundled
from playmat.catalogue.index import Catalogue
from playmat.digibattle.cards import Card


@cache
def catalogue() -> Catalogue[Card]:
    return Catalogue(load_card_sets(bundled("cards", "digibattle"), Card), _other_names)


def _other_names(card: Card) -> tuple[str, ...]:
    return (card.name.replace("&", "and"),)
