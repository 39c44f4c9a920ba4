"""`hard`'s moves within a duel: each is made in the same samples, and `normal` plays on."""

from functools import partial
from math import sqrt
from typing import Any

from playmat.digibattle.cards import Card
from playmat.digibattle.state import DigiTable
from playmat.digibattle.view import View
from playmat.engine.decisions import Decision
from playmat.engine.game import Game
from playmat.engine.moves import Move
from playmat.engine.sampling import Sampler
from playmat.opponent.digibattle import normal
from playmat.opponent.digibattle.card_sense import is_for_battle
from playmat.opponent.digibattle.chances import winning_chance
from playmat.opponent.digibattle.hard.foresight import PASSED_OVER

_MOST_SAMPLES = 40
_FEWEST_TO_DROP = 4
_CLEARLY, _PROBABLY = 2.0, 0.7
"""In standard errors: to drop a move, and to prefer one to the rule of thumb's."""
_LUCK = 0.08
"""A swing that the samples are taken to have missed, so that a few of them prove little."""


def best_move(
    decision: Decision, view: View, sampler: Sampler, usual: Move, seed: int, budget: int
) -> Move:
    player, playouts = decision.player, _Playouts()
    chances: dict[Move, list[float]] = {move: [] for move in (usual, *decision.options)}
    # Once they have passed, their hand can't change this duel.
    settled = view.phase == "battle" and view.sides[1 - player].done
    for number in range(1 if settled else _MOST_SAMPLES):
        sample = sampler.sample(seed + number)
        if view.turn > 1:
            sample.edit(partial(_keep_options, player=1 - player))
        for move, results in chances.items():
            results.append(winning_chance(playouts.after(sample, move), player))
        if number + 1 >= _FEWEST_TO_DROP:
            best = max(chances.values(), key=sum)
            chances = {
                move: results
                for move, results in chances.items()
                if _sure_gain(best, results, _CLEARLY) <= 0
            }
        if playouts.decisions >= budget or len(chances) == 1:
            break
    doubt = 0 if settled or usual not in chances else _PROBABLY
    mark = chances.get(usual) or next(iter(chances.values()))
    return max(chances, key=lambda move: move != usual and _sure_gain(chances[move], mark, doubt))


def _sure_gain(one: list[float], other: list[float], errors: float) -> float:
    """By how much the first results are better, less so many standard errors."""
    gains = [mine - theirs for mine, theirs in zip(one, other, strict=True)]
    mean = sum(gains) / len(gains)
    spread = _LUCK**2 + sum((gain - mean) ** 2 for gain in gains)
    return mean - errors * sqrt(spread) / len(gains)


class _Playouts:
    """Counts the decisions of one search, and judges each battle position in it only once."""

    def __init__(self) -> None:
        self.decisions = 0
        self._played: dict[object, Card | None] = {}

    def after(self, sample: Game[DigiTable, View], move: Move) -> DigiTable:
        game = sample.copy()
        game.answer(move)
        self.decisions += 1
        while not game.over and game.table.phase != "discard":
            game.answer(self._answer(game.table, game.decision))
            self.decisions += 1
        return game.table

    def _answer(self, table: DigiTable, decision: Decision) -> Move:
        if decision.kind != "battle" or len(decision.options) == 1:
            return normal.answer(table, decision)
        cards = table.cards
        moves = {
            cards[move.card] if move.verb == "play" else None: move for move in decision.options
        }
        position = (
            decision.player,
            frozenset(moves),
            *((cards[side.duel[-1]], side.done, side.points) for side in table.sides),
            *((cards[card], table.owners[card]) for card in table.play_order),
        )
        if position not in self._played:
            move = normal.answer(table, decision)
            self._played[position] = cards[move.card] if move.verb == "play" else None
            self.decisions += len(moves) - 1  # It has tried each of the cards.
        return moves[self._played[position]]


def _keep_options(table: Any, player: int) -> None:
    """Players keep their options, so more are in hand than an even deal would put there."""
    side = table.sides[player]
    others = [card for card in side.hand if not is_for_battle(table.cards[card])]
    for card in side.online.top(PASSED_OVER):
        if others and is_for_battle(table.cards[card]):
            table.exchange(card, others.pop())
