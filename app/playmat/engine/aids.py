"""What a game gives the aids for practice: warnings, workings and moves written down."""

from collections.abc import Sequence
from typing import Any, Generic, NamedTuple, Protocol

from msgspec import Struct

from playmat.engine.cards import Printing
from playmat.engine.decisions import Decision
from playmat.engine.events import Event
from playmat.engine.game import TableT
from playmat.engine.moves import Move
from playmat.engine.table import Options
from playmat.language import Phrase


class Played(NamedTuple, Generic[TableT]):
    """An answer, with the table as it was asked."""

    table: TableT
    decision: Decision
    move: Move


class Working(Struct, frozen=True):
    """A sum, step by step: each cause with the total after it, where it has one."""

    title: Phrase
    steps: Sequence[tuple[Phrase, int | None]]


class Aids(Protocol[TableT]):
    @property
    def deck(self) -> str:
        """The name of the zone that cards are drawn from."""

    @property
    def first_blow_title(self) -> Phrase: ...

    def first_blow(self, events: Sequence[Event], player: int) -> int | None:
        """In which of their own turns a player got going, as by a first attack, if they did."""

    def turn_title(self, turn: int, player: str) -> str: ...

    def starting(self, player: int) -> Options:
        """The options under which this player goes first."""

    def forgone(self, table: TableT, decision: Decision, move: Move) -> list[Phrase]:
        """What the player could still do for free, and would give up by this move."""

    def workings(
        self,
        before: TableT | None,
        events: Sequence[Event],
        printings: Sequence[Printing[Any]],
        names: Sequence[str],
    ) -> list[Working]:
        """How the damage or the powers of one whole move came about."""

    def write_moves(self, start: TableT, played: Sequence[Played[TableT]]) -> list[dict[str, Any]]:
        """As a scenario has them. `start` may be rearranged, where a file can't say a pick."""
