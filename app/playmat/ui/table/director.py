"""What decides the scene and answers the pointer: the game, a replay or the sandbox."""

from collections.abc import Hashable
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QObject, QRectF, QSizeF, QTimer, Signal
from PySide6.QtGui import QImage, QPainter

from playmat.engine.moves import Refusal
from playmat.ui.table.board import Board, Situation
from playmat.ui.table.chrome import LEAST_SIZE, Question, Regions
from playmat.ui.table.pieces import Action, Command, Key, Layout
from playmat.ui.table.scene import TableScene

REFUSAL_MS = 6000
_LEAST_LOG_LINES = 4


@dataclass
class Glance:
    """What the player is looking at, which is no part of the game."""

    inspected: Key | None = None
    open_pile: Hashable | None = None
    board_in_front: bool = False
    """A tray or the result has been put aside for a look at the board."""
    log_scrolled: int = 0
    refusal: str = ""
    rule: str = ""
    """The number of the rule behind the refusal."""
    remark: str = ""
    question: Question | None = None
    wants_hint: bool = False


@dataclass(frozen=True)
class Moment:
    """Which point of the game is on show, and to whom."""

    step: int
    audience: int
    near: int


class Director(QObject):
    shown = Signal()
    wanted = Signal(object)
    """With a command that is not this director's to obey."""

    situation: Situation
    """As last shown."""
    timeline_height = 0
    last_rule = ""

    def __init__(self, scene: TableScene, board: Board) -> None:
        super().__init__()
        self.scene, self.board, self.glance = scene, board, Glance()
        self.regions = Regions(LEAST_SIZE + QSizeF(0, self.timeline_height), self.timeline_height)
        self._refusal_timer = QTimer(self, singleShot=True, interval=REFUSAL_MS)
        self._refusal_timer.timeout.connect(self._drop_refusal)

    @property
    def busy(self) -> bool:
        """Whether something is being played back, which any click skips."""
        return False

    @property
    def just_watched(self) -> bool:
        """Whether the other side's move ended so lately that a click may be left over from it."""
        return False

    @property
    def moment(self) -> Moment:
        raise NotImplementedError

    def layout(self) -> Layout:
        raise NotImplementedError

    def refresh(self, *, glide: bool = True) -> None:
        self.scene.show_layout(self.layout(), glide=glide)
        self.shown.emit()

    def perform(self, action: Action) -> None:
        glance = self.glance
        glance.refusal = glance.remark = ""
        question, glance.question = glance.question, None
        match action:
            case Command("escape") if question:
                pass
            case Command("escape") if glance.open_pile is not None:
                glance.open_pile = None
            case Command("open", pile):
                glance.open_pile = None if glance.open_pile == pile else pile
            case Command("explain", Refusal(rule=rule, reason=reason)):
                self.refuse(str(reason), rule)
            case Command("explain", reason):
                self.refuse(str(reason))
            case _:
                self.obey(action)
                return
        self.refresh()

    def obey(self, action: Action) -> None:
        """Do it and show the outcome, or pass it on."""
        self.wanted.emit(action)

    def ask(self, question: Question) -> None:
        self.glance.question = question
        self.refresh()

    def remark(self, text: str) -> None:
        self.glance.remark = text
        self.refresh()

    def refuse(self, reason: str, rule: str = "") -> None:
        self.glance.refusal, self.glance.rule = reason, rule
        self.last_rule = rule or self.last_rule
        self._refusal_timer.start()

    def inspect(self, key: Key) -> None:
        """Only the inspector is repainted, since this happens whenever the pointer moves."""
        self.glance.inspected = key
        if about := self.scene.by_key[key].piece.about:
            self.scene.by_key["inspector"].show_face(about)

    def scroll_log(self, lines: int) -> None:
        length = len(getattr(self.scene.by_key["log"].face, "lines", ()))
        scrolled = min(self.glance.log_scrolled + lines, length - _LEAST_LOG_LINES)
        self.glance.log_scrolled = max(0, scrolled)
        self.refresh()

    def peek(self, held: bool) -> None:
        """Hold a face-down hand up, or let it go."""

    def objection(self, action: Action) -> str:
        """Why an action would be refused, if it would."""
        return ""

    def skip(self) -> None:
        """Go straight to the next thing that a person has to do."""

    def pause(self) -> None:
        """Another director takes over the scene, or the table is put away."""
        self._refusal_timer.stop()
        self.glance.refusal = ""

    def write_mishap(self, error: BaseException) -> Path:
        """A file that leads to what is on show."""
        raise NotImplementedError

    def recover(self) -> None:
        """After a fault: the table afresh, and a move earlier where only that can be shown."""
        self.pause()
        self.glance = Glance()
        if not self._can_be_shown() and self._step(back=True) and not self._can_be_shown():
            self._step(back=False)
        # Whatever can't be laid out leaves the last table in sight.
        self.layout()
        self.scene.clear_pieces()
        self.refresh(glide=False)

    def _step(self, *, back: bool) -> bool:
        """An undo or a redo that shows nothing. False where there is none."""
        raise NotImplementedError

    def _can_be_shown(self) -> bool:
        scrap = QImage(1, 1, QImage.Format.Format_ARGB32_Premultiplied)
        try:
            for piece in self.layout().pieces:
                with QPainter(scrap) as painter:
                    piece.face.paint(painter, QRectF(piece.rect))
        except Exception:
            return False
        return True

    def _drop_refusal(self) -> None:
        if self.glance.refusal:
            self.glance.refusal = ""
            self.refresh()
