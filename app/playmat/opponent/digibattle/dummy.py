"""An opponent that only passes, for trying out a deck."""

from playmat.digibattle.digivolve_phase import PASS
from playmat.digibattle.view import View
from playmat.engine.decisions import Decision
from playmat.engine.moves import DONE, Move
from playmat.opponent.digibattle.easy import EasyPlayer


class DummyPlayer:
    """Takes the first Rookie and the first card of a draft, and declines all else.

    Only to get out of a tie, which could come back for ever, does it change cards as `easy` would.
    """

    looks = True

    def __init__(self, seed: int) -> None:
        self._easy = EasyPlayer(seed)

    def choose(self, decision: Decision, view: View) -> Move:
        if decision.kind in ("discard", "prepare", "digivolve") and _is_tied(view):
            return self._easy.choose(decision, view)
        declining = (move for move in (PASS, DONE) if move in decision.options)
        return next(declining, decision.options[0])


def _is_tied(view: View) -> bool:
    one, other = (side.power for side in view.sides)
    return view.turn > 0 and one is not None and other is not None and one.total == other.total
