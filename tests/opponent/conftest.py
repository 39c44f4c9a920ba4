import pytest

from playmat.opponent.matches import Pairing
from playmat.storage.deck_library import playable_deck


@pytest.fixture
def pairing():
    def of(first, second, players=("random", "random"), **options):
        decks = tuple(tuple(map(str, playable_deck(deck).printings())) for deck in (first, second))
        return Pairing(playable_deck(first).game, decks, players, options)

    return of
