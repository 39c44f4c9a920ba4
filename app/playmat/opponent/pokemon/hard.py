"""The `hard` opponent: it looks for a win, and else tries its likeliest moves in samples."""

from playmat.engine.decisions import Decision
from playmat.engine.moves import Move
from playmat.engine.sampling import Sampler
from playmat.opponent.players import Thinker
from playmat.opponent.pokemon.candidates import candidates
from playmat.opponent.pokemon.contest import best_move
from playmat.opponent.pokemon.habits.insight import Insight
from playmat.opponent.pokemon.rehearsal import Rehearsal
from playmat.opponent.pokemon.winning_line import is_in_reach, looks_near, winning_move

USUAL_BUDGET = 500
_LEAST_FOR_A_SEARCH = 150
"""Below this, a search for a win would find only what trying single moves finds too."""


class HardPlayer(Thinker):
    looks = False

    def think(self, decision: Decision, view: None, sampler: Sampler) -> Move:
        if decision.kind == "prize":
            return decision.options[0]
        budget = self.budget or USUAL_BUDGET
        # The samples stay the same through a turn, so that one move follows up another.
        rehearsal = Rehearsal(sampler, 1000 * self.seed + sampler.turn, budget)
        if not sampler.turn:
            return rehearsal.habit(rehearsal.game)
        now = Insight(rehearsal.game, rehearsal.plan)
        if now.in_turn and _is_worth_searching(rehearsal, budget):
            move = winning_move(rehearsal, budget * 3 // 4)
            if move is not None:
                return move
            # The last turns matter most, so a search that fails must not starve their moves.
            rehearsal.left = max(rehearsal.left, budget * 2 // 3)
        return best_move(rehearsal, *candidates(now, rehearsal, budget))


def _is_worth_searching(rehearsal: Rehearsal, budget: int) -> bool:
    if budget >= USUAL_BUDGET:
        return is_in_reach(rehearsal.game.table, rehearsal.player, 2)
    return budget >= _LEAST_FOR_A_SEARCH and looks_near(rehearsal)
