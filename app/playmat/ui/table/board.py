"""What a game gives the table: its layout, its faces and the pace of its events."""

from collections.abc import Callable, Container, Hashable, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from PySide6.QtCore import QRectF

from playmat.engine.cards import Printing
from playmat.engine.decisions import Decision
from playmat.engine.endings import Result
from playmat.engine.events import Event
from playmat.engine.moves import Move
from playmat.engine.sandbox import Place
from playmat.engine.table import Options
from playmat.ui.faces.drawing import Face
from playmat.ui.faces.emblems import Emblem
from playmat.ui.table.pieces import Action, Key, Layout, Mark, Piece


@dataclass(frozen=True)
class Situation:
    """All that a board may use: what the people at the screen can see."""

    view: Any
    area: QRectF
    near: int
    names: tuple[str, str]
    shared_screen: bool
    """Whether people play both sides, so that "you" would be unclear."""
    latest: str
    """The last line of the log."""
    decision: Decision | None = None
    """None while nobody at the screen can act."""
    event: Event | None = None
    """The event being played back, if one is."""
    next_decision: Callable[[Move], Decision | None] = lambda move: None
    can_put_back: bool = False
    may_peek: bool = False
    """Whether the near hand is face down but for while its player holds it up."""
    recall: Callable[[Container[str]], str] = lambda kinds: ""
    """The log's line for the latest event of one of these kinds."""
    last_move: Event | None = None
    """The latest event that put cards in a hand, for showing where they came from."""


@dataclass(frozen=True)
class TrayCard:
    printing: Printing[Any]
    cards: tuple[int, ...]
    """The copies in this stack."""
    click: Action | None = None
    mark: Mark = Mark.NONE
    picked: tuple[Move, ...] = ()
    """The picks already made from this stack."""


@dataclass(frozen=True)
class Tray:
    """Cards laid out over the board, to look at or to pick from."""

    title: str
    cards: Sequence[TrayCard]
    buttons: Sequence[tuple[str, Action]] = ()
    """From right to left."""
    main_button: str = ""


@dataclass
class Spread:
    """A board's answer to a situation."""

    layout: Layout
    heading: str
    advice: str = ""
    chips: list[tuple[str, bool]] = field(default_factory=list)
    """For the top bar, such as the phases of a turn; each is lit or not."""
    tray: Tray | None = None
    refusal_place: QRectF | None = None
    """Where a refusal hides no card."""
    featured: Face | None = None
    """For the inspector, until the pointer is on something."""


class Board(Protocol):
    def spread(self, situation: Situation) -> Spread: ...

    def pile(self, situation: Situation, key: Hashable) -> Tray | None:
        """The cards of a pile that a piece's `open` command named."""

    def tile(self, printing: Printing[Any], copies: int = 1) -> Face: ...

    def whole(self, printing: Printing[Any]) -> Face: ...

    def emblem(self, printing: Printing[Any]) -> Emblem: ...

    def place_of(self, situation: Situation, key: Key) -> Place | None:
        """For the sandbox: where a card goes that is dropped on this piece."""

    def is_pile(self, place: Place) -> bool:
        """Whether one piece stands for all of its cards, of which only the top one is in reach."""

    def spoken(self, situation: Situation, piece: Piece) -> str:
        """For a screen reader: what a card or a zone is, and where. Empty for anything else."""

    def pause(self, event: Event, by_computer: bool) -> int:
        """How many milliseconds an event stays on show; 0 passes it over."""

    def sequels(self, result: Result, options: Options) -> list[tuple[str, Options]]:
        """Games other than a rematch that can follow this result."""

    def showcase(self, deck: Sequence[Printing[Any]]) -> list[Printing[Any]]:
        """The three cards that say most about a deck, the most telling first."""
