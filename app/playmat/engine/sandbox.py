"""Changing a table by hand, with the rules off."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple

from playmat.engine.cards import Printing
from playmat.engine.game import TableT
from playmat.engine.moves import NOTHING
from playmat.engine.zones import Zone
from playmat.language import Phrase, say

MAX_CARDS = 200
"""For each player."""


class Place(NamedTuple):
    """A zone by its name. `deck_bottom` is the other end of `deck`."""

    player: int
    zone: str
    spot: int = NOTHING


class Impossible(Exception):
    """Says why a card can't lie somewhere even with the rules off."""


@dataclass(frozen=True)
class Dial:
    """Something to set: a truth, a number or one of `choices`. Without a value, something to do."""

    title: Phrase
    set: Callable[[Any], object]
    value: bool | int | str | None = None
    choices: Mapping[str, Phrase] | None = None
    range: range = range(1000)


class Sandbox(ABC, Generic[TableT]):
    """Works on a table that no game is using."""

    def __init__(self, table: TableT, names: Sequence[str]) -> None:
        self.table, self.names = table, names

    @abstractmethod
    def places(self, player: int) -> dict[Place, Phrase]:
        """Everywhere on one side that a card can be put."""

    @abstractmethod
    def put(self, cards: Sequence[int], place: Place) -> None: ...

    @abstractmethod
    def dials(self) -> list[Dial]:
        """What belongs to the game as a whole."""

    def reminders(self) -> list[Phrase]:
        """What has been set, and shows nowhere on the board."""
        return []

    def dials_of(self, card: int) -> list[Dial]:
        return []

    @abstractmethod
    def gaps(self) -> list[Phrase]:
        """What is lacking before the table can be written as a position at all."""

    def tidy(self) -> None:
        """Called after any change."""
        self.table.events = []

    def cards_at(self, place: Place) -> list[int]:
        """The top card first."""
        return self.pile(place)[::-1]

    def pile(self, place: Place) -> Zone:
        name = place.zone.removesuffix("_bottom")
        zones = self.table.zones()
        return next(zone for owner, zone in zones if (owner, zone.name) == (place.player, name))

    def add(self, printing: Printing[Any], player: int) -> int:
        """A new card, in the hand."""
        table = self.table
        if sum(len(zone) for owner, zone in table.zones() if owner == player) >= MAX_CARDS:
            raise Impossible(say("A player can have at most {count} cards.", count=MAX_CARDS))
        table.reprint([*table.printings, printing])
        table.owners = [*table.owners, player]
        self.pile(Place(player, "hand")).append(len(table.owners) - 1)
        return len(table.owners) - 1

    def remove(self, cards: Sequence[int]) -> None:
        for _, zone in list(self.table.zones()):
            zone[:] = [card for card in zone if card not in cards]

    def _move(self, cards: Sequence[int], place: Place, zone: Zone) -> None:
        self.remove(cards)
        for card in cards:
            self.table.give(card, place.player)
        if place.zone.endswith("_bottom"):
            zone[:0] = cards[::-1]
        else:
            zone += cards[::-1]

    def _player_dial(self, title: Phrase, player: int, act: Callable[[int], object]) -> Dial:
        choices = {str(each): say("{name}", name=name) for each, name in enumerate(self.names)}
        return Dial(title, lambda chosen: act(int(chosen)), str(player), choices)
