"""The index of what is in force outlasts some changes of the board, and must never go stale."""

from random import Random

import pytest

from playmat.engine.game import Game
from playmat.games import GAMES
from playmat.pokemon.catalogue import catalogue
from playmat.pokemon.in_force import in_force
from tests.pokemon.test_mixed_decks import mixed_deck


def contents(table):
    index = in_force(table)
    return {
        key: [(text, scope.card, scope.pokemon and scope.pokemon.spot) for text, scope in entries]
        for key, entries in (index.modifiers | index.triggers).items()
    }


@pytest.mark.parametrize("seed", range(30))
def test_the_index_is_always_what_a_fresh_one_would_be(seed):
    random = Random(seed)
    decks = [[catalogue().find(code) for code in mixed_deck(random)] for _ in range(2)]
    game = Game.start(GAMES["pokemon"].rules, decks, seed)
    while not game.over:
        assert contents(game.table) == contents(game.table.copy())
        game.answer(random.choice(game.decision.options))
