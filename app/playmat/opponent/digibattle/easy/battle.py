"""`easy`'s battle: the cheapest run of options that turns or secures the duel, if worth it."""

from collections.abc import Iterator, Mapping

from playmat.digibattle import piles, power
from playmat.digibattle.digivolve_phase import PASS
from playmat.digibattle.state import DigiTable
from playmat.digibattle.view import View
from playmat.digibattle.vocabulary.outcomes import Mill
from playmat.digibattle.vocabulary.words import Scope, script
from playmat.engine.decisions import Decision
from playmat.engine.moves import NOTHING, Move
from playmat.opponent.digibattle.battle_plays import plays, power_lead
from playmat.opponent.digibattle.card_sense import LEVEL_WORTH
from playmat.opponent.digibattle.sketch import sketch

_CARD_PRICE = 20
_GAME = 2_000
_SAFE_LEAD = 200
"""Few hands can make up this much power."""
_LONGEST_RUN = 5
_MOST_TRIES = 600
"""Bounds the search where a hand is all options. Short runs are tried first."""


class Battle:
    """`keeping` is what each card in hand is worth; costs are paid with the least."""

    def __init__(self, decision: Decision, view: View, keeping: Mapping[int, float]) -> None:
        self._decision, self._me, self._keeping = decision, decision.player, keeping
        self._table = sketch(view)

    def move(self) -> Move:
        first = self._best_run(self._table)[1]
        return move if (move := Move("play", first)) in self._decision.options else PASS

    def target_worth(self, target: int) -> float:
        table, source = self._table.copy(), self._decision.source
        for effect in script(table.cards[source]).effects:
            if effect.targets(scope := Scope(table, self._me, source)):
                effect.act(scope, target)
        return self._best_run(table)[0]

    def _best_run(self, start: DigiTable) -> tuple[float, int]:
        """What the best run of plays is worth, and its first card."""
        best, tries = (self._if_passing(start), NOTHING), 0
        runs = [(start, NOTHING)]
        for length in range(1, _LONGEST_RUN + 1):
            longer: dict[object, tuple[DigiTable, int]] = {}
            for table, first in runs:
                for card, after, stopped in self._plays(table):
                    opening = card if first == NOTHING else first
                    worth = self._standing(after, None) if stopped else self._if_passing(after)
                    if (worth := worth - _CARD_PRICE * length) > best[0]:
                        best = worth, opening
                    if not stopped:
                        longer.setdefault(self._likeness(after), (after, opening))
                    if (tries := tries + 1) >= _MOST_TRIES:
                        return best
            runs = list(longer.values())
        return best

    def _likeness(self, table: DigiTable) -> object:
        """Runs that differ only in an order that changes no sum are followed once."""
        fighting = [side.duel[-1] for side in table.sides]
        hand = table.sides[self._me].hand
        return (*fighting, frozenset(table.play_order), frozenset(hand), self._lead(table))

    def _plays(self, table: DigiTable) -> Iterator[tuple[int, DigiTable, bool]]:
        hand = sorted(table.sides[self._me].hand, key=self._keeping.__getitem__)
        return plays(table, self._me, hand)

    def _lead(self, table: DigiTable) -> int:
        return power_lead(table, self._me)

    def _if_passing(self, table: DigiTable) -> float:
        """A pass is final, so a small lead is in danger for as long as they may still play."""
        lead, them = self._lead(table), table.sides[1 - self._me]
        if table.sides[self._me].points >= table.named.target_score:
            return 2 * _GAME
        if lead < 0:
            return self._standing(table, 1 - self._me)
        as_it_stands = self._standing(table, self._me if lead else None)
        if them.done or not them.hand or lead >= _SAFE_LEAD:
            return as_it_stands
        danger = (1 - lead / _SAFE_LEAD) / 2
        return (1 - danger) * as_it_stands + danger * self._standing(table, 1 - self._me)

    def _standing(self, table: DigiTable, winner: int | None) -> float:
        """How far ahead the duel's end leaves this player, in points and in digivolutions."""
        worths = []
        for player, side in enumerate(table.sides):
            points = side.points + (
                power.points_for_a_win(table, player) if player == winner else 0
            )
            online = len(side.online)
            if player == winner:
                online -= sum(
                    effect.count
                    for effect, _ in power.effects(table, "lose", 1 - player)
                    if isinstance(effect, Mill)
                )
            survives = winner != 1 - player and len(side.hand) + max(0, online) >= piles.HAND_SIZE
            stack = LEVEL_WORTH * table.digimon(player).rank * survives
            worths.append(_GAME if points >= table.named.target_score else points + stack)
        if _GAME in worths:
            return _GAME if worths[self._me] == _GAME else -_GAME
        return worths[self._me] - worths[1 - self._me]
