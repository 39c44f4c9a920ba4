"""An opponent that only passes, for trying out a deck."""

from playmat.digibattle.digivolve_phase import PASS
from playmat.engine.decisions import DONE, Decision, Move


class DummyPlayer:
    """Takes the first Rookie and the first card of a draft, and declines all else."""

    looks = False

    def __init__(self, seed: int) -> None:
        """Takes a seed like every player, and leaves nothing to chance."""

    def choose(self, decision: Decision, view: None) -> Move:
        declining = (move for move in (PASS, DONE) if move in decision.options)
        return next(declining, decision.options[0])
