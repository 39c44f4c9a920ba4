"""Games that agree with what one player can see, for a computer player to think with."""

from collections import Counter
from collections.abc import Sequence
from itertools import cycle, islice
from typing import Any

from msgspec import Struct

from playmat.engine.cards import Printing
from playmat.engine.chance import Chance
from playmat.engine.events import only
from playmat.engine.game import Game, Rules
from playmat.engine.table import Table


class Sampler:
    """Deals the cards hidden from the deciding player anew. It can be pickled.

    Their own unseen cards are what their list leaves. The other player's come from `their_deck`,
    a guess at that list, and never from the true cards.
    """

    def __init__(self, game: Game[Any, Any], their_deck: Sequence[Printing[Any]]) -> None:
        self._game = game.copy()
        self._in_sight = game.in_sight()
        self._their_deck = tuple(their_deck)
        self.turn = game.table.turn

    def sample(self, seed: int) -> Game[Any, Any]:
        # A half-done effect is replayed with the true cards, and only then are they changed.
        game = self._game.copy()
        game.edit(_Redeal(game.rules, game.decision.player, self._in_sight, self._their_deck, seed))
        return game


class _Redeal(Struct, frozen=True):
    """Ids stay where they are, since a half-done effect may hold them; what they are changes."""

    rules: Rules[Any, Any]
    viewer: int
    shown: frozenset[int]
    their_deck: tuple[Printing[Any], ...]
    seed: int

    def __call__(self, table: Table[Any]) -> None:
        table.chance = Chance(self.seed)
        before, printings = table.printings, table.printings[:]
        for player in (self.viewer, 1 - self.viewer):
            seen, unseen = self._sort_out(table, player)
            if player == self.viewer:
                pool = [printings[card] for card in unseen]
            else:
                pool = self._guess([printings[card] for card in seen], len(unseen))
            pool.sort(key=lambda printing: printing.code)
            order = list(range(len(pool)))
            table.chance.shuffle(player, order)
            for card, index in zip(unseen, order[: len(unseen)], strict=True):
                printings[card] = pool[index]
        table.reprint(printings)
        self.rules.mend_sample(table, self.viewer, before)

    def _sort_out(self, table: Table[Any], player: int) -> tuple[list[int], list[int]]:
        seen: list[int] = []
        unseen: list[int] = []
        known = self.shown.union(table.turned_up())
        for owner, zone in table.zones():
            if owner != player:
                continue
            if zone.seen_by(owner, only(self.viewer)):
                seen += zone
                continue
            if zone and self.shown.issuperset(zone) and set(zone).isdisjoint(table.turned_up()):
                # A search shows which cards a deck holds, but not their order.
                zone.sort(key=lambda card: (table.printings[card].code, card))
                table.chance.shuffle(player, zone)
            seen += [card for card in zone if card in known]
            unseen += [card for card in zone if card not in known]
        return seen, unseen

    def _guess(self, seen: list[Printing[Any]], count: int) -> list[Printing[Any]]:
        """The guessed list without the cards seen; where that is too few, the list over again."""
        if count and not self.their_deck:
            raise ValueError("hidden cards can't be guessed from an empty list")
        accounted = Counter(printing.code for printing in seen)
        deck, left = sorted(self.their_deck, key=lambda printing: printing.code), []
        for printing in deck:
            accounted[printing.code] -= 1
            if accounted[printing.code] < 0:
                left.append(printing)
        return left + list(islice(cycle(deck), max(0, count - len(left))))
