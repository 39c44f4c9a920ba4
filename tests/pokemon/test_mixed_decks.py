"""Random decks of all supported cards, so that cards outside the bundled decks meet each other."""

from random import Random

import pytest

from playmat.opponent.matches import Pairing, play_match
from playmat.pokemon.catalogue import catalogue
from playmat.pokemon.word_search import words_of

# Prism Energy pays for whatever Basic Pokémon the deck happens to have.
ENERGY = ["BLK 86"] * 10 + [f"SVE {number}" for number in range(1, 9)]


def evolution_line(card):
    """The card and a supported card for each earlier stage; nothing where one is missing."""
    if not card.stage:
        return [card]
    earlier = [each for each in catalogue().named(card.evolves_from) if not each.unsupported]
    below = evolution_line(earlier[0]) if earlier else []
    return below and [card, *below]


def mixed_deck(random):
    with_text = [card for card in catalogue().cards if words_of(card)]
    pokemon = [card for card in with_text if card.kind == "pokemon"]
    others = [card for card in with_text if card.kind != "pokemon"]
    cards = []
    while len(cards) < 20:
        cards += evolution_line(random.choice(pokemon)) * 2
    cards += random.choices(others, k=60 - len(ENERGY) - len(cards))
    return (*(card.printings[0] for card in cards), *ENERGY)


@pytest.mark.parametrize("seed", range(8))
def test_a_game_of_mixed_decks_keeps_every_invariant(seed):
    random = Random(seed)
    pairing = Pairing("pokemon", (mixed_deck(random), mixed_deck(random)), ("random", "easy"))
    match = play_match(pairing, seed, check=True)
    assert (match.fault, match.cause) == (None, "")
