"""A game is a stream of decisions, each answered by one move."""

from collections.abc import Generator, Mapping, Sequence
from typing import Any

from msgspec import structs

from playmat.engine.copyable import Copyable
from playmat.engine.moves import NOTHING, Move
from playmat.language import Phrase


class Decision(Copyable, gc=False):
    """Who decides, why, and every legal answer. The rules `await` it to get the move."""

    player: int
    kind: str
    prompt: Phrase
    options: list[Move]
    purpose: str = ""
    """What becomes of the pick, in the game's own words, for computer players to judge by."""
    private: bool = False
    """Whether the options rest on cards that the other player can't see."""
    twins: Mapping[int, int] = {}
    """Equal cards fold into one option; this maps each of the others to the one that is listed."""
    shown: Sequence[int] = ()
    """Cards that the player has in sight for this decision, such as a whole searched deck."""
    picked: Sequence[Move] = ()
    """The earlier picks of the same choice."""
    left: int = 1
    """How many more picks this choice allows."""
    source: int = NOTHING
    """The card that asks."""
    details: Mapping[Move, Any] = {}
    """What the game has worked out about an option, such as an attack's expected damage."""
    top_level: bool = False
    """Whether nothing is half done, so that the table alone holds the whole game."""
    in_the_open: bool = False
    """Private, but brief enough that players at one screen need not look away for it."""

    def __await__(self) -> Generator["Decision", Move, Move]:
        return (yield self)

    def allows(self, move: Move) -> bool:
        if move.card in self.twins:
            move = structs.replace(move, card=self.twins[move.card])
        return move in self.options

    @property
    def forced(self) -> bool:
        """Whether both players can tell that there is one answer; only then may it be skipped."""
        return len(self.options) == 1 and not self.private
