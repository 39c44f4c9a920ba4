"""`normal`'s battle: the run of options that gains most, each card at the price of keeping it."""

from playmat.digibattle import power
from playmat.digibattle.cards import Card
from playmat.digibattle.digivolve_phase import PASS
from playmat.digibattle.state import DigiTable
from playmat.digibattle.vocabulary.words import Scope, script
from playmat.engine.decisions import Decision
from playmat.engine.moves import NOTHING, Move
from playmat.opponent.digibattle.battle_plays import plays
from playmat.opponent.digibattle.card_sense import bonus, is_for_battle
from playmat.opponent.digibattle.duel_sense import GAME, Fighter, duel_worth, holding_chance, stake
from playmat.opponent.digibattle.normal.discarding import keeping
from playmat.opponent.digibattle.normal.preparing import Preparation
from playmat.opponent.digibattle.seat import Cards, front_of, seat_of
from playmat.opponent.digibattle.standing import RULES_OF_THUMB, price, stack_terms, worth

_MOST_TRIES = 60
_THEIR_STACK = (0, 15, 60, 20)
"""By level, what it is worth to put their Digimon back to its Rookie."""


class Fight:
    """Reads the player's own side and what is face up of the other's, so any table will do."""

    def __init__(self, table: DigiTable, player: int) -> None:
        self._table, self._me = table, player
        seat = self._seat = seat_of(table, player)
        self._keeping = keeping(seat, Preparation(None, None))
        self._stack = self._stack_worth(seat.front.digimon) - self._stack_worth(seat.front.rookie)

    def move(self, decision: Decision) -> Move:
        move = Move("play", self._best_run(self._table)[1])
        return move if move in decision.options else PASS

    def keeping(self, card: int) -> float:
        return self._keeping[self._table.cards[card]]

    def target_worth(self, source: int, target: int) -> float:
        table = self._table.copy()
        for effect in script(table.cards[source]).effects:
            if effect.targets(scope := Scope(table, self._me, source)):
                effect.act(scope, target)
        return self._best_run(table)[0]

    def should_digivolve(self) -> bool:
        """For the second player, who has seen what the first became."""
        table, front = self._table, self._seat.front
        side, other = table.sides[self._me], front_of(table, 1 - self._me)
        theirs = Fighter(other.digimon, other.rookie, None, other.port, other.need)
        options = tuple(card for card in self._seat.hand if is_for_battle(card))
        new = table.cards[side.prepared[0]]
        takes_hand = any(table.cards[card].cost.hand == "all" for card in side.prepared_option)
        beaten = self._stack_worth(front.rookie)

        def duel(digimon: Card, held: Cards, points: int) -> float:
            standing = self._stack_worth(digimon)
            mine = Fighter(
                digimon, front.rookie, held, front.port, front.need, points, standing, beaten
            )
            return duel_worth(mine, theirs, RULES_OF_THUMB["force_fx"], first=False)

        digivolved = duel(new, () if takes_hand else options, bonus(new))
        return digivolved >= duel(front.digimon, options, 0)

    def _stack_worth(self, digimon: Card) -> float:
        seat = self._seat
        return worth(stack_terms(digimon, seat.front.rookie, seat.hand, seat), RULES_OF_THUMB)

    def _best_run(self, start: DigiTable) -> tuple[float, int]:
        """What the best run is worth, and its first card. Only cards that help are followed up."""
        passing, ahead = self._if_passing(start)
        best, tries = (passing, NOTHING), 0
        runs, seen = [(start, NOTHING, 0.0, passing, ahead)], set()
        for table, first, spent, before, was_ahead in runs:
            hand = sorted(table.sides[self._me].hand, key=self.keeping)
            for card, after, stopped in plays(table, self._me, hand):
                opening = card if first == NOTHING else first
                cost = spent + price(table.cards[card], self._seat.deck, RULES_OF_THUMB)
                gained, ahead = (
                    (self._result(after, None), 0) if stopped else self._if_passing(after)
                )
                if gained - cost > best[0]:
                    best = gained - cost, opening
                likeness = (frozenset(after.play_order), ahead)
                if not stopped and (ahead > was_ahead or gained > before) and likeness not in seen:
                    seen.add(likeness)
                    runs.append((after, opening, cost, gained, ahead))
                if (tries := tries + 1) >= _MOST_TRIES:
                    return best
        return best

    def _if_passing(self, table: DigiTable) -> tuple[float, int]:
        """What a pass is worth, and the lead that it would be made with."""
        me, other = self._me, table.sides[1 - self._me]
        theirs = power.power(table, 1 - me)
        ahead = power.power(table, me).total - theirs.total
        if table.sides[me].points >= table.named.target_score:
            return 2 * GAME, ahead
        if ahead < 0:
            return self._result(table, 1 - me), ahead
        if other.done or not other.hand:
            return self._result(table, me if ahead else None), ahead
        strongest = max(attack for _, attack in table.digimon(1 - me).attacks.values())
        chance = holding_chance(ahead, strongest - theirs.base)
        return chance * self._result(table, me) + (1 - chance) * self._result(table, 1 - me), ahead

    def _result(self, table: DigiTable, winner: int | None) -> float:
        me, front = self._me, self._seat.front
        need = [table.named.target_score - side.points for side in table.sides]
        total = float(front.need - need[me])
        if winner == me:
            points = power.points_for_a_win(table, me)
            total += stake(points, need[me])
            if points >= need[me]:
                return total + max(0, self._stack)  # What would be left standing no longer counts.
        else:
            total -= _THEIR_STACK[table.digimon(1 - me).rank]
        if winner == 1 - me:
            total -= stake(power.points_for_a_win(table, 1 - me), need[1 - me])
        elif table.digimon(me) is front.digimon:
            total += self._stack
        return total
