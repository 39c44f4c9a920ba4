"""The cards that an audience can see, gathered while a view is built."""

from collections.abc import Sequence
from typing import Generic

from playmat.engine.cards import CardT
from playmat.engine.moves import NOTHING
from playmat.engine.table import Table
from playmat.engine.zones import Zone

Ids = tuple[int, ...]
"""Card ids, with NOTHING for each card that can't be seen."""


class Sight(Generic[CardT]):
    """`cards` starts as those that a decision has `shown`, and gains each zone that is seen."""

    def __init__(self, table: Table[CardT], audience: int, shown: Sequence[int]) -> None:
        self._printings, self._audience = table.printings, audience
        self.cards = {card: self._printings[card] for card in shown}

    def of(self, owner: int, zone: Zone) -> Ids:
        if zone and not zone.seen_by(owner, self._audience):
            return (NOTHING,) * len(zone)
        cards, printings = self.cards, self._printings
        for card in zone:
            cards[card] = printings[card]
        return tuple(zone)
