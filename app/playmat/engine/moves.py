"""The answer to a decision, and the reason against one."""

from typing import Final

from msgspec import Struct

from playmat.language import Phrase

NOTHING: Final = -1
"""Stands where a move, an event or a view has no card or spot, or hides which card it is."""


class Move(Struct, frozen=True, gc=False):
    """One answer. `card` is a card's id; `spot` is a place in play, numbered by the game."""

    verb: str
    card: int = NOTHING
    spot: int = NOTHING
    value: int | str = ""


DONE = Move("done")
YES = Move("yes")
NO = Move("no")


class Refusal(Struct, frozen=True):
    """Why a move is not allowed: the number of the rule, and the reason in words."""

    rule: str
    reason: Phrase

    def __str__(self) -> str:
        return str(self.reason)
