"""The `easy` opponent."""

from playmat.engine.decisions import Decision, Move
from playmat.pokemon.view import View


class EasyPlayer:
    """Plays what it can from its hand, then attacks."""

    looks = True

    def __init__(self, seed: int) -> None:
        self.seed = seed

    def choose(self, decision: Decision, view: View) -> Move:
        if decision.kind != "turn":
            return decision.options[0]
        plays = [move for move in decision.options if move.verb == "play"]
        attacks = [move for move in decision.options if move.verb == "attack"]
        return (plays or attacks[::-1] or decision.options[::-1])[0]
