"""The rules that say what the game and its cards are."""

from typing import get_args

from playmat.engine.game import Game
from playmat.pokemon.catalogue import catalogue
from playmat.pokemon.energy_types import Type
from playmat.pokemon.rules import PokemonRules

NINE_TYPES = {
    "grass",
    "fire",
    "water",
    "lightning",
    "psychic",
    "fighting",
    "darkness",
    "metal",
    "fairy",
}


def test_p1_two_players_each_play_their_own_deck():
    decks = [[catalogue().find(name)] * 60 for name in ("Dreepy TWM 128", "Budew PRE 4")]
    table = Game.start(PokemonRules(), decks, seed=1).table
    assert [
        {(table.cards[card].name, table.owners[card]) for card in side.deck} for side in table.sides
    ] == [{("Dreepy", 0)}, {("Budew", 1)}]


def test_p2_a_card_is_a_pokemon_an_energy_or_a_trainer():
    for card in catalogue().cards:
        assert len(card.traits & {"pokemon", "energy", "trainer"}) == 1, card


def test_p3_a_pokemon_has_one_stage_and_evolves_from_the_stage_below():
    for card in catalogue().cards:
        if card.kind == "pokemon":
            assert len(card.traits & {"basic", "stage1", "stage2"}) == 1, card
            assert bool(card.evolves_from) == ("basic" not in card.traits), card
    line = [catalogue().find(f"TWM {number}").card for number in (128, 129, 130)]
    assert [(card.stage, card.evolves_from) for card in line] == [
        (0, ""),
        (1, "Dreepy"),
        (2, "Drakloak"),
    ]


def test_p4_there_are_eleven_types_and_no_basic_dragon_or_colorless_energy():
    assert set(get_args(Type)) == NINE_TYPES | {"dragon", "colorless"}
    basic = {card.types[0] for card in catalogue().cards if card.kind == "basic_energy"}
    # No set in the catalogue prints Fairy Energy.
    assert NINE_TYPES - {"fairy"} <= basic <= NINE_TYPES


def test_p6_every_printing_plays_with_the_same_text():
    for old, new in [("PAL 172", "MEG 114"), ("SVI 191", "MEG 125"), ("SVI 176", "POR 76")]:
        assert catalogue().find(old).card is catalogue().find(new).card


def test_p46_a_trainer_is_of_exactly_one_of_four_kinds():
    for card in catalogue().cards:
        kinds = card.traits & {"item", "supporter", "stadium", "tool"}
        assert len(kinds) == ("trainer" in card.traits), card
