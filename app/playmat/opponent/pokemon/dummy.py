"""An opponent that only passes, for trying out a deck."""

from playmat.engine.decisions import Decision
from playmat.engine.moves import DONE, NO, Move
from playmat.pokemon.legal import END_TURN


class DummyPlayer:
    """Declines all that it may, but benches its Basic Pokémon at set-up so that a game lasts."""

    looks = False

    def __init__(self, seed: int) -> None:
        """Takes a seed like every player, and leaves nothing to chance."""

    def choose(self, decision: Decision, view: None) -> Move:
        if decision.kind != "set_up":
            for declining in (END_TURN, DONE, NO):
                if declining in decision.options:
                    return declining
        return decision.options[0]
