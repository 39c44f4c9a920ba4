"""The `hard` opponent: it tries its choices in samples, and judges them by learned weights."""

from msgspec.structs import replace

from playmat.digibattle.state import DigiTable
from playmat.digibattle.view import View
from playmat.engine.decisions import Decision
from playmat.engine.moves import Move
from playmat.engine.sampling import Sampler
from playmat.opponent.digibattle import normal
from playmat.opponent.digibattle.hard import foresight, playouts
from playmat.opponent.digibattle.hard.foresight import Outlook
from playmat.opponent.digibattle.seat import in_order, seat_of
from playmat.opponent.digibattle.sketch import own_sketch
from playmat.opponent.players import Thinker

USUAL_BUDGET = 1_000


class HardPlayer(Thinker):
    def think(self, decision: Decision, view: View, sampler: Sampler) -> Move:
        table = own_sketch(view, decision.player)
        if decision.kind == "discard":
            unwanted = foresight.best_discards(self._outlook(table, decision.player, sampler))
            return normal.next_move(table, decision, [("discard", card) for card in unwanted])
        if decision.kind == "prepare":
            ranking = foresight.ranked_preparations(self._outlook(table, decision.player, sampler))
            return normal.next_to_lay(table, decision, ranking)
        usual = normal.answer(table, decision)
        # A sample of a drafted game's set-up replays the whole draft, which is too slow.
        if (view.options.draft and not view.turn) or decision.purpose in ("discard", "partner"):
            return usual
        seed = self._first_seed(view.turn)
        return playouts.best_move(decision, view, sampler, usual, seed, self.budget or USUAL_BUDGET)

    def _first_seed(self, turn: int) -> int:
        return (self.seed * 1_000 + turn) * 1_000

    def _outlook(self, table: DigiTable, player: int, sampler: Sampler) -> Outlook:
        seed = self._first_seed(table.turn)
        theirs = seat_of(sampler.sample(seed).table, 1 - player)
        unseen = replace(theirs, hand=(), online=in_order(theirs.hand + theirs.online))
        budget = self.budget or USUAL_BUDGET
        return Outlook(seed, budget, seat_of(table, player), unseen, len(theirs.hand))
