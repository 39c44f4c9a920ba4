"""Computer players by game and level. A player gets a view, or a sampler too, never the game."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from importlib import import_module
from importlib.util import find_spec
from random import Random
from typing import Any, Protocol

from playmat.catalogue.errors import InputError, unknown
from playmat.engine.decisions import Decision
from playmat.engine.game import Game
from playmat.engine.moves import Move
from playmat.engine.sampling import Sampler
from playmat.games import GAMES
from playmat.language import tr
from playmat.opponent.guessing import cards_on_show, guess_list

MAX_BUDGET = 10_000_000


class Chooser(Protocol):
    @property
    def looks(self) -> bool:
        """Whether it needs a view, which takes far longer to build than a move takes to make."""

    def choose(self, decision: Decision, view: Any) -> Move:
        """One of the decision's options. `view` is None for a player that doesn't look."""


class Thinker(ABC):
    """Tries moves out in samples. Its answer follows from its seed, budget and arguments alone."""

    looks = True
    """False where a sample tells it all that a view would. Its `view` is then None."""

    def __init__(self, seed: int, budget: int | None = None) -> None:
        """`budget` is how many decisions it may simulate for one answer; None for its usual."""
        self.seed, self.budget = seed, budget

    @abstractmethod
    def think(self, decision: Decision, view: Any, sampler: Sampler) -> Move:
        """One of the decision's options, of which there are several."""


Player = Chooser | Thinker


class RandomPlayer:
    """Every option is as likely. Blind to the board, it needs a generator to keep from looping."""

    looks = False

    def __init__(self, seed: int) -> None:
        # Of a generator's methods, only this one is promised to stay the same in every Python.
        self._random = Random(f"random player {seed}").random

    def choose(self, decision: Decision, view: None) -> Move:
        return decision.options[int(self._random() * len(decision.options))]


def _module(game: str, level: str) -> str:
    return f"playmat.opponent.{game}.{level}"


LEVELS: Mapping[str, tuple[str, ...]] = {
    game: (
        "random",
        *(each for each in ("dummy", "easy", "normal", "hard") if find_spec(_module(game, each))),
    )
    for game in GAMES
}
"""The levels that can play each game. `normal` is the class `NormalPlayer` of `GAME.normal`."""


def make_player(game_name: str, level: str, seed: int) -> Player:
    """A level that thinks may be given a budget, as in `hard:500`."""
    name, colon, budget = level.partition(":")
    if name not in LEVELS[game_name]:
        cause, levels = unknown("player", name, LEVELS[game_name]), ", ".join(LEVELS[game_name])
        listed = tr("{cause}; choose from {levels}", cause=cause, levels=levels)
        raise InputError(cause if cause.endswith("?") else listed)
    kind: Any = RandomPlayer
    if name != "random":
        kind = getattr(import_module(_module(game_name, name)), f"{name.title()}Player")
    if colon and not (
        issubclass(kind, Thinker)
        and budget.isdecimal()
        and len(budget) < 9
        and 0 < int(budget) <= MAX_BUDGET
    ):
        raise InputError(tr("only hard takes a budget, from 1 to {most}", most=f"{MAX_BUDGET:,}"))
    player: Player = kind(seed, int(budget)) if colon else kind(seed)
    return player


def ask(player: Player, game: Game[Any, Any]) -> Move:
    """The player's answer to the open decision, from nothing but what its seat may know."""
    decision = game.decision
    # Asking an abstract class about an instance takes longer than a random choice does.
    if type(player) is RandomPlayer:
        return player.choose(decision, None)
    if not isinstance(player, Thinker):
        return player.choose(decision, game.view(decision.player) if player.looks else None)
    if len(decision.options) == 1:
        return decision.options[0]
    view = game.view(decision.player) if player.looks else None
    return player.think(decision, view, fair_sampler(game))


def fair_sampler(game: Game[Any, Any]) -> Sampler:
    """For the deciding player, who does not know the other's list."""
    table, viewer = game.table, game.decision.player
    name = next(name for name, each in GAMES.items() if type(each.rules) is type(game.rules))
    own = [
        table.printings[card] for owner, zone in table.zones() if owner == viewer for card in zone
    ]
    return Sampler(game, guess_list(name, cards_on_show(table, viewer), own))
