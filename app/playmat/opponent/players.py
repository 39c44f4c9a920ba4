"""Computer players by game and level. A player gets a decision and a view, never the game."""

from collections.abc import Callable, Mapping
from random import Random
from typing import Any, Protocol

from playmat.catalogue.errors import InputError, unknown
from playmat.engine.decisions import Decision, Move
from playmat.engine.game import Game
from playmat.language import tr
from playmat.opponent.digibattle import dummy as digibattle_dummy
from playmat.opponent.digibattle import easy as digibattle_easy
from playmat.opponent.pokemon import dummy as pokemon_dummy
from playmat.opponent.pokemon import easy as pokemon_easy


class Player(Protocol):
    @property
    def looks(self) -> bool:
        """Whether it needs a view, which takes far longer to build than a move takes to make."""

    def choose(self, decision: Decision, view: Any) -> Move:
        """One of the decision's options. `view` is None for a player that doesn't look."""


class RandomPlayer:
    """Every option is as likely. Blind to the board, it needs a generator to keep from looping."""

    looks = False

    def __init__(self, seed: int) -> None:
        # Of a generator's methods, only this one is promised to stay the same in every Python.
        self._random = Random(f"random player {seed}").random

    def choose(self, decision: Decision, view: None) -> Move:
        return decision.options[int(self._random() * len(decision.options))]


_PLAYERS: Mapping[str, Mapping[str, Callable[[int], Player]]] = {
    "pokemon": {
        "random": RandomPlayer,
        "dummy": pokemon_dummy.DummyPlayer,
        "easy": pokemon_easy.EasyPlayer,
    },
    "digibattle": {
        "random": RandomPlayer,
        "dummy": digibattle_dummy.DummyPlayer,
        "easy": digibattle_easy.EasyPlayer,
    },
}
_PLANNED = ("normal", "hard")

LEVELS: Mapping[str, tuple[str, ...]] = {game: tuple(levels) for game, levels in _PLAYERS.items()}
"""The levels that can play each game."""


def make_player(game_name: str, level: str, seed: int) -> Player:
    if level in LEVELS[game_name]:
        return _PLAYERS[game_name][level](seed)
    if level in _PLANNED:
        cause = tr('the "{level}" opponent doesn\'t exist yet', level=level)
    else:
        cause = unknown("player", level, LEVELS[game_name])
    if cause.endswith("?"):
        raise InputError(cause)
    levels = ", ".join(LEVELS[game_name])
    raise InputError(tr("{cause}; choose from {levels}", cause=cause, levels=levels))


def ask(player: Player, game: Game[Any, Any]) -> Move:
    """The player's answer to the open decision, from nothing but what its seat may know."""
    decision = game.decision
    return player.choose(decision, game.view(decision.player) if player.looks else None)
