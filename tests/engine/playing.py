"""Games of any kind in the registry, for the conformance suite to play."""

import pytest

from playmat.engine.game import Game
from playmat.games import GAMES
from playmat.opponent.players import ask, make_player
from playmat.storage.bundled_decks import bundled_decks
from playmat.storage.deck_library import playable_deck

DECKS = {game: [deck.name for deck in bundled_decks() if deck.game == game] for game in GAMES}

every_game = pytest.mark.parametrize("name", GAMES)


def deck(name, number):
    return playable_deck(DECKS[name][number % len(DECKS[name])]).printings()


def start(name, seed):
    return Game.start(GAMES[name].rules, [deck(name, seed), deck(name, seed + 1)], seed)


def random_moves(name, game, seed, limit=10_000):
    """The next move, for the caller to make, until the game is over."""
    player = make_player(name, "random", seed)
    for _ in range(limit):
        if not game.over:
            yield ask(player, game)
