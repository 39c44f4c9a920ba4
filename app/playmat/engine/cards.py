"""The little that the engine knows about a card."""

from typing import Generic, Protocol, TypeVar

from msgspec import Struct


class Card(Protocol):
    """A distinct card of any game. Cards that play alike are one object."""

    @property
    def name(self) -> str: ...

    @property
    def printings(self) -> tuple[str, ...]: ...

    @property
    def unsupported(self) -> bool: ...


CardT = TypeVar("CardT", bound=Card)


class Printing(Struct, Generic[CardT], frozen=True):
    """A card as printed in one set, with a code such as `TWM 130`."""

    card: CardT
    code: str

    def __str__(self) -> str:
        return f"{self.card.name} {self.code}"
