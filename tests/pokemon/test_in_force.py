"""The index of what is in force outlasts some changes of the board, and must never go stale."""

from itertools import pairwise
from random import Random

import pytest

from playmat.engine.game import Game
from playmat.engine.moves import Move
from playmat.games import GAMES
from playmat.pokemon.catalogue import catalogue
from playmat.pokemon.in_force import in_force
from playmat.scenario import files
from tests.pokemon.test_mixed_decks import mixed_deck
from tools.strength import tournament_decks


def contents(table):
    index = in_force(table)
    return index.modifiers, index.triggers, index.bears_on, index.has_locks


def play_and_compare(decks, seed):
    """It goes on in a copy now and then, which shares the index of its original."""
    random = Random(seed)
    game = Game.start(GAMES["pokemon"].rules, decks, seed)
    while not game.over:
        assert contents(game.table) == contents(game.table.copy())
        if random.random() < 0.1:
            game = game.copy()
        game.answer(random.choice(game.decision.options))


@pytest.mark.parametrize("seed", range(30))
def test_the_index_is_always_what_a_fresh_one_would_be(seed):
    random = Random(seed)
    play_and_compare([list(map(catalogue().find, mixed_deck(random))) for _ in range(2)], seed)


def test_so_it_is_with_the_tournament_decks():
    decks = [list(map(catalogue().find, cards)) for _, cards in tournament_decks("pokemon")]
    for seed, pair in enumerate(pairwise(decks)):
        play_and_compare(pair, seed)


def test_evolving_ends_a_timed_effect_in_a_game_that_is_never_copied():
    [position] = files.parse("""
playmat: 1
game: pokemon
p1: {active: {card: Yveltal MEG 88, attached: [Darkness Energy]}}
p2:
  active: {card: Pikachu ASC 55, attached: [Lightning Energy]}
  bench: [Snorlax SSP 144]
  hand: [Raichu ASC 56]
""")
    table = position.table
    game = Game(GAMES["pokemon"].rules, table)
    side = table.sides[1]
    raichu, retreat = side.hand[0], Move("retreat", spot=side.bench[0].spot)
    game.answer(Move("attack", value="Clutch"))
    assert game.why_not(retreat).rule == "P110"
    game.answer(Move("play", raichu, side.active.spot))
    assert game.why_not(retreat) is None
