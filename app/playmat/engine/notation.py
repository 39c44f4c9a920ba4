"""How a game's positions, moves and picks are written in files."""

from collections.abc import Mapping
from typing import Any, Literal, Protocol

from playmat.engine.decisions import Decision
from playmat.engine.game import TableT
from playmat.engine.moves import Move

PLAYERS = ("p1", "p2")
PlayerName = Literal["p1", "p2"]


class Notation(Protocol[TableT]):
    """Each reader raises InputError for what it can't understand."""

    def read_position(self, written: Mapping[str, Any]) -> TableT:
        """The table, from the keys of a position that are the game's own."""

    def read_still(self, written: Mapping[str, Any]) -> TableT:
        """As `read_position`, but only to look at: it may be over, or impossible today."""

    def write_position(self, table: TableT) -> dict[str, Any]:
        """The whole state at a top-level decision."""

    def give_floor(self, table: TableT, written: Mapping[str, Any]) -> bool:
        """Where both players choose at once, let this move's player go next; tell if it did."""

    def read_moves(
        self, table: TableT, decision: Decision | None, written: Mapping[str, Any]
    ) -> list[Move]:
        """The moves meant, legal or not. LookupError says that a spot named is empty."""

    def names(self, table: TableT, decision: Decision, option: Move, pick: int | str) -> bool:
        """Whether a pick in a scenario stands for this option."""

    def answered_by(self, decision: Decision) -> Literal["pick", "order"] | None:
        """Which of a move's lists answers this decision, if any."""

    def default(self, decision: Decision) -> Move | None:
        """The answer to give where a scenario gives none."""

    def look_up(self, table: TableT, path: str) -> object:
        """The value at a path such as `p1.active.damage`; LookupError where nothing is there."""

    def ignored(self, table: TableT) -> list[str]:
        """The cards in play whose text is not supported, and so does nothing."""
