"""The `easy` opponent: it plans one duel ahead, by rules of thumb and with no memory."""

from collections.abc import Callable
from zlib import crc32

from playmat.digibattle.digivolve_phase import PASS
from playmat.digibattle.view import View
from playmat.engine.decisions import Decision
from playmat.engine.moves import DONE, Move
from playmat.opponent.digibattle import deck_building
from playmat.opponent.digibattle.easy import discarding
from playmat.opponent.digibattle.easy.battle import Battle
from playmat.opponent.digibattle.easy.preparing import Planner, should_digivolve


class EasyPlayer:
    """Its choice follows from its seed, the decision and the view, so an undo can't confuse it."""

    looks = True

    def __init__(self, seed: int) -> None:
        self._seed = seed

    def choose(self, decision: Decision, view: View) -> Move:
        options, player = decision.options, decision.player
        if len(options) == 1:
            return options[0]
        side = view.sides[player]
        match decision.kind:
            case "discard":
                wanted = [Move("discard", card) for card in discarding.discards(view, player)]
            case "prepare":
                planner = Planner(view, player, view.card(side.duel[-1]), side.online)
                wanted = plan.moves if (plan := planner.best(side.sealed)) else []
            case "digivolve":
                return (
                    Move("digivolve", side.prepared[0]) if should_digivolve(view, player) else PASS
                )
            case "battle":
                return Battle(decision, view, discarding.keeping(view, player)).move()
            case _:
                worth = _pick_worth(decision, view)
                return max(options, key=lambda move: (worth(move.card), self._whim(view, move)))
        return next((move for move in (*wanted, DONE) if move in options), options[0])

    def _whim(self, view: View, move: Move) -> int:
        return crc32(f"{self._seed} {view.turn} {view.cards[move.card].code}".encode())


def _pick_worth(decision: Decision, view: View) -> Callable[[int], float]:
    side = view.sides[decision.player]
    if decision.kind == "draft":
        picked, pool = ([view.card(card) for card in cards] for cards in (side.offline, view.pool))
        return lambda card: deck_building.draft_worth(view.card(card), picked, pool)
    if decision.kind == "rookie":
        return lambda card: deck_building.rookie_worth(view.card(card), side.deck)
    keeping = discarding.keeping(view, decision.player)
    if decision.purpose == "target":
        return Battle(decision, view, keeping).target_worth
    return lambda card: -keeping[card]
