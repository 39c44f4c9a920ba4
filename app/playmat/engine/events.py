"""What happened, as data. The game words it, and the table animates it."""

from typing import Final

from msgspec import Struct, structs

from playmat.engine.moves import NOTHING

NOBODY: Final = 0
EVERYONE: Final = 0b11


def only(player: int) -> int:
    """The audience of one player. An audience is a bit for each player in it."""
    return 1 << player


class Event(Struct, frozen=True, gc=False, omit_defaults=True):
    """One thing that happened. Only `cards` can be secret, and `seen_by` says who saw them."""

    kind: str
    player: int
    cards: tuple[int, ...] = ()
    seen_by: int = EVERYONE
    source: str = ""
    destination: str = ""
    subject: int = NOTHING
    """The face-up card in play that the event is about."""
    spot: int = NOTHING
    amount: int = 0
    name: str = ""
    steps: tuple[tuple[str, int], ...] = ()
    """How `amount` was worked out."""
    informs: bool = False
    """Whether somebody learned a hidden card or a coin, which putting a card back can't undo."""

    def seen(self, audience: int) -> "Event":
        """The event as these players saw it."""
        if self.seen_by == EVERYONE or self.seen_by & audience:
            return self
        return structs.replace(self, cards=(NOTHING,) * len(self.cards))
