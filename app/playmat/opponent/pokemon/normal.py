"""The `normal` opponent: sound rules of thumb, by a player who knows their own list."""

from playmat.engine.decisions import Decision
from playmat.engine.moves import Move
from playmat.engine.sampling import Sampler
from playmat.opponent.players import Thinker
from playmat.opponent.pokemon.habits import habit
from playmat.opponent.pokemon.habits.deck_plan import plan_of


class NormalPlayer(Thinker):
    """It needs one sample, as a table on which to ask the rules, and has no use for a budget."""

    looks = False

    def think(self, decision: Decision, view: None, sampler: Sampler) -> Move:
        if decision.kind == "prize":
            return decision.options[0]
        game = sampler.sample(self.seed)
        return habit(game, plan_of(game.table, decision.player))
