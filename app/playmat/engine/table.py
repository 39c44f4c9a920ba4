"""The state that every game shares. All cards are moved, shown and shuffled here."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Generic, NoReturn, Self

from playmat.engine.cards import CardT, Printing
from playmat.engine.chance import Chance
from playmat.engine.decisions import Decision
from playmat.engine.endings import GameOver, Result
from playmat.engine.events import EVERYONE, NOBODY, Event
from playmat.engine.moves import NOTHING
from playmat.engine.zones import Zone

Options = Mapping[str, bool | int | str]
"""The named options that a game is played under."""


class Table(Generic[CardT]):
    """The cards and chance of one game. Each game adds its zones in a subclass."""

    __slots__ = (
        "cards",
        "chance",
        "events",
        "listed",
        "options",
        "owners",
        "printings",
        "result",
        "turn",
        "watcher",
    )

    def __init__(self, chance: Chance, options: Options) -> None:
        self.printings: list[Printing[CardT]] = []
        self.cards: list[CardT] = []
        self.owners: list[int] = []
        self.chance = chance
        self.options = options
        self.turn = 0
        self.result: Result | None = None
        self.events: list[Event] = []
        self.watcher: Callable[[Event], None] | None = None
        self.listed: Decision | None = None
        """Only while a copy starts: its first decision, which the rules need not work out again."""

    def copy(self) -> Self:
        """Subclasses add their own state. The card lists are shared: replace, never alter."""
        twin = type(self).__new__(type(self))
        twin.printings, twin.cards, twin.owners = self.printings, self.cards, self.owners
        twin.chance = self.chance.copy()
        twin.options, twin.turn, twin.result = self.options, self.turn, self.result
        twin.events, twin.watcher, twin.listed = [], None, None
        return twin

    def twin(self) -> Self:
        """A quicker copy, for the rules alone to change: it may share zones, and what is known."""
        return self.copy()

    def loosen(self) -> None:
        """Leave it free to be altered: share no zone with a twin, and forget what is known."""

    def zones(self) -> Iterable[tuple[int, Zone]]:
        """Every zone, with its owner."""
        raise NotImplementedError

    def turned_up(self) -> Sequence[int]:
        """The cards that lie face up in a zone that is face down."""
        return ()

    def add_card(self, printing: Printing[CardT], owner: int) -> int:
        """Bring a card into the game before it starts, and give its id."""
        self.printings.append(printing)
        self.cards.append(printing.card)
        self.owners.append(owner)
        return len(self.cards) - 1

    def add_deck(self, deck: Sequence[Printing[CardT]], owner: int) -> list[int]:
        """Ids are dealt at random, or one card's id would tell of its neighbours in the list."""
        order = list(range(len(deck)))
        self.chance.shuffle(owner, order)
        first, printings = len(self.cards), [deck[index] for index in order]
        self.printings += printings
        self.cards += [printing.card for printing in printings]
        self.owners += [owner] * len(deck)
        return list(range(first, len(self.cards)))

    def give(self, card: int, player: int) -> None:
        """Change a card's owner, as in a draft."""
        self.owners = [*self.owners[:card], player, *self.owners[card + 1 :]]

    def reprint(self, printings: list[Printing[CardT]]) -> None:
        """Change which card each id is, as when hidden cards are dealt anew."""
        self.printings, self.cards = printings, [printing.card for printing in printings]

    def replace(self, card: int, printing: Printing[CardT]) -> None:
        """Make one hidden card another."""
        self.reprint([*self.printings[:card], printing, *self.printings[card + 1 :]])

    def exchange(self, one: int, other: int) -> None:
        """Let two hidden cards change places, with each id staying where it is."""
        printings = self.printings[:]
        printings[one], printings[other] = printings[other], printings[one]
        self.reprint(printings)

    def zone_to_reorder(self, card: int) -> Zone | None:
        return next((zone for _, zone in self.zones() if card in zone), None)

    def lay_first(self, card: int, twins: Mapping[int, int]) -> None:
        """Let a card trade places with the first of its equals in its zone.

        Which of them is taken then changes no later shuffle.
        """
        if card in twins:
            listed = twins[card]
        elif card in twins.values():
            listed = card
        else:
            return
        if zone := self.zone_to_reorder(card):
            first = zone.index(listed) if listed in zone else len(zone)
            for twin in twins:
                if twins[twin] == listed and twin in zone[:first]:
                    first = zone.index(twin)
            if zone[first] != card:
                zone[zone.index(card)], zone[first] = zone[first], card

    def emit(self, event: Event) -> None:
        self.events.append(event)
        if self.watcher is not None:
            self.watcher(event)

    def move(
        self,
        cards: Sequence[int],
        source: Zone,
        destination: Zone,
        kind: str = "moved",
        seen_by: int = NOBODY,
        bottom: bool = False,
        subject: int = NOTHING,
        spot: int = NOTHING,
    ) -> None:
        """Move one owner's cards. They are seen by whoever sees either zone, and by `seen_by`."""
        if not cards:
            return
        moved = tuple(cards)
        for card in moved:
            # `remove` searches from the bottom, and most cards are drawn from the top.
            if source[-1] == card:
                del source[-1]
            else:
                source.remove(card)
        if bottom:
            destination[:0] = moved
            place = destination.name + "_bottom"
        else:
            destination += moved
            place = destination.name
        if source.is_watched or destination.is_watched:
            self.moved(source, destination)
        owner = self.owners[moved[0]]
        before = source.audience[owner]
        seen_by |= before | destination.audience[owner]
        informs = not before and seen_by != NOBODY
        event = Event(
            kind, owner, moved, seen_by, source.name, place, subject, spot, 0, "", (), informs
        )
        self.events.append(event)
        if self.watcher is not None:
            self.watcher(event)

    def moved(self, source: Zone, destination: Zone) -> None:
        """Called after cards have moved to or from a watched zone, before anyone hears of it."""

    def show(self, player: int, cards: Sequence[int], source: Zone, audience: int) -> None:
        """Let an audience see cards that stay where they are."""
        kind = "revealed" if audience == EVERYONE else "looked"
        self.emit(Event(kind, player, tuple(cards), audience, source.name, informs=True))

    def shuffle(self, player: int, zone: Zone) -> None:
        self.chance.shuffle(player, zone)
        self.emit(Event("shuffled", player, source=zone.name))

    def flip(self, player: int, reason: str = "") -> bool:
        """Flip a coin in sight of both players. True for heads."""
        heads = self.chance.flip(player)
        self.emit(Event("coin", player, amount=int(heads), name=reason, informs=True))
        return heads

    def finish(self, result: Result) -> NoReturn:
        self.result = result
        self.emit(Event("game_over", NOTHING if result.winner is None else result.winner))
        raise GameOver
