"""The `easy` opponent: rules of thumb, one move at a time, with no plan and no memory."""

from zlib import crc32

from playmat.engine.decisions import Decision
from playmat.engine.moves import DONE, NO, Move
from playmat.opponent.pokemon.picks import score_pick
from playmat.opponent.pokemon.situation import Situation
from playmat.opponent.pokemon.turn_moves import rank_turn
from playmat.pokemon.view import View


class EasyPlayer:
    """Its choice follows from its seed, the decision and the view, so an undo can't confuse it."""

    looks = True

    def __init__(self, seed: int) -> None:
        self._seed = seed

    def choose(self, decision: Decision, view: View) -> Move:
        if len(decision.options) == 1:
            return decision.options[0]
        now = Situation(decision, view)

        def tie_break(move: Move) -> tuple[bool, int]:
            named = (self._seed, view.turn, now.card(move.card).name, move.spot, move.value)
            return move in (DONE, NO), crc32(repr(named).encode())

        if decision.kind == "turn":
            ranks = rank_turn(now)
            return max(decision.options, key=lambda move: (ranks[move], tie_break(move)))
        return max(decision.options, key=lambda move: (score_pick(now, move), tie_break(move)))
