"""What is on the table, as plain values. The scene is rebuilt from a list of these."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from enum import Enum, IntEnum, auto
from typing import TypedDict

from PySide6.QtCore import QRectF

from playmat.engine.moves import Move
from playmat.ui.faces.drawing import Face

Key = Hashable


@dataclass(frozen=True)
class Command:
    """Something for the table itself to do, such as `undo` or `open` a pile."""

    name: str
    argument: object = None


Moves = tuple[Move, ...]
"""A move, perhaps with the picks that follow it. The game decides whether it is allowed."""
Action = Moves | Command


class Mark(Enum):
    NONE = auto()
    PLAYABLE = auto()
    TARGET = auto()
    AIMED = auto()
    PICKED = auto()
    DIM = auto()


class Layer(IntEnum):
    AREA = 0
    SLOT = 1
    CARD = 2
    MARKER = 3
    CHROME = 4
    TRAY = 6
    CUE = 9
    COVER = 12
    HELD = 20


@dataclass(frozen=True)
class Drag:
    """What dropping a piece asks for. Both are worked out only once the piece is picked up."""

    targets: Callable[[], Mapping[Key, Action]]
    """The legal places to drop it, which light up."""
    request: Callable[[Key | None], Action]
    """What a drop anywhere else would mean, so that the game can say why not; or nothing."""
    hint: str = ""
    hint_with_targets: str = ""
    """In place of the hint, where the piece can also go straight onto a target."""
    careful: bool = False
    """A click only picks the piece up, even where there is just one place for it."""
    lifts_tray: bool = False
    """It lies in a tray, which must get out of the way."""


class Handling(TypedDict, total=False):
    """The fields of a piece that make it answer to the mouse."""

    mark: Mark
    click: Action
    drag: Drag


@dataclass(frozen=True)
class Piece:
    key: Key
    rect: QRectF
    face: Face
    z: float = Layer.CARD
    angle: float = 0
    mark: Mark = Mark.NONE
    cards: tuple[int, ...] = ()
    """The cards in it, by which it is seen to come from or go to another piece."""
    about: Face | None = None
    """What the inspector shows while the pointer is on it."""
    click: Action | None = None
    drag: Drag | None = None
    takes_drops: bool = False
    beacon: tuple[Key, Face] | None = None
    """For a large area: the smaller piece that lights up in its place, and with what face."""
    home: bool = False
    """Dropping a card here just puts it back."""
    solid: bool = False
    """It hides what is under it from the pointer."""
    rides: Key | None = None
    """The piece that it lies on, and is carried along with."""
    final: bool = False
    """It ends a turn, so a click left over from the other side's must not land on it."""
    peeks: bool = False
    """Pressing it turns the hand face up, for as long as the button is held."""
    movable: bool = True
    """False for a piece that is picked up by a click alone, such as a button."""
    slides: bool = False
    """Pressing it or dragging along it asks to `slide` to that share of its width."""
    name: str = ""
    """For a screen reader, where its face does not say what it is."""


@dataclass
class Layout:
    pieces: list[Piece] = field(default_factory=list)
    source: QRectF | None = None
    """Where cards that were in no piece come from."""
    destination: QRectF | None = None
    """Where cards that are now in no piece go to."""
