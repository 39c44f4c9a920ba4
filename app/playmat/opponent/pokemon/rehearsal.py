"""Trying moves in samples, within a budget of simulated decisions."""

from functools import cached_property
from typing import NamedTuple

from playmat.engine.events import Event
from playmat.engine.moves import Move
from playmat.engine.sampling import Sampler
from playmat.opponent.pokemon.chances import chance
from playmat.opponent.pokemon.features import Plans
from playmat.opponent.pokemon.habits import habit
from playmat.opponent.pokemon.habits.blows import PokemonGame
from playmat.opponent.pokemon.habits.deck_plan import guessed_plan, plan_of

_LONGEST_TURN = 120


class Outcome(NamedTuple):
    chance: float
    took_luck: bool
    """Whether a coin or a card off the top of the deck had a say."""


class Trial(NamedTuple):
    move: Move
    without: Move | None = None
    """A habit that is then left out for the rest of the turn."""


class Rehearsal:
    """For one decision. Every move is tried in the same samples, so that luck cancels out."""

    def __init__(self, sampler: Sampler, seed: int, budget: int) -> None:
        self._sampler, self._seed, self.left = sampler, seed, budget
        self._samples: list[PokemonGame] = []
        self.game = self.sample(0)
        self.player = self.game.decision.player
        self.plan = plan_of(self.game.table, self.player)

    @cached_property
    def plans(self) -> Plans:
        theirs = guessed_plan(self.game.table, 1 - self.player)
        return (theirs, self.plan) if self.player else (self.plan, theirs)

    def sample(self, number: int) -> PokemonGame:
        while len(self._samples) <= number:
            self._samples.append(self._sampler.sample(1000 * self._seed + len(self._samples)))
        return self._samples[number]

    def after(self, game: PokemonGame, move: Move) -> PokemonGame:
        self.left -= 1
        twin = game.copy()
        twin.answer(move)
        return twin

    def habit(self, game: PokemonGame, judged: dict[Move, float] | None = None) -> Move:
        player = game.decision.player
        if player == self.player:
            return habit(game, self.plan, judged)
        return habit(game, plan_of(game.table, player))

    def outcome(self, trial: Trial, number: int) -> Outcome:
        """The winning chance once the habits have played on to the other player's turn."""
        game, took_luck, move = self.sample(number).copy(), False, trial.move
        left_out = {trial.without: -1.0} if trial.without else {}
        judged = dict(left_out)
        self.left -= 1
        for _ in range(_LONGEST_TURN):
            events = game.answer(move)
            took_luck = took_luck or any(map(self._is_luck, events))
            if game.over or (game.decision.top_level and game.table.player != self.player):
                break
            if any(event.destination == "hand" for event in events) or move.verb == "retreat":
                judged = dict(left_out)
            self.left -= len(game.decision.options) > 1 and game.decision.kind != "prize"
            move = self.habit(game, judged)
        return Outcome(chance(game.table, self.player, self.plans), took_luck)

    def _is_luck(self, event: Event) -> bool:
        if not event.informs or event.player != self.player or event.source == "prizes":
            return False
        is_a_search = event.kind == "looked" and len(event.cards) > 8
        return event.kind in ("coin", "drew", "looked") and not is_a_search
