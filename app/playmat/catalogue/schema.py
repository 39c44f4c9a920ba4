"""What a game says about its own cards."""

from typing import Any, Protocol

from playmat.engine.cards import CardT


class CardSchema(Protocol[CardT]):
    @property
    def card_type(self) -> type[CardT]:
        """The record that each card of a card file is read into."""

    def check(self, card: CardT, written: Any) -> None:
        """Raise InputError where the card's words, as its file has them, are wrong."""

    def facts(self, card: CardT) -> dict[str, Any]:
        """The game's own JSON fields for a card."""

    def sheet(self, card: CardT) -> str:
        """The whole card as plain text."""
