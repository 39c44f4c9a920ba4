"""The widget that shows the table, scaled to the window, and takes the mouse and the keys."""

from dataclasses import replace

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, QRectF, QSizeF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QHelpEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPixmapCache,
    QResizeEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QFrame, QGraphicsView, QToolTip

from playmat.engine.moves import DONE
from playmat.language import tr
from playmat.ui.collector import keep_for_good
from playmat.ui.faces.drawing import felt
from playmat.ui.overrides import overrides_qt
from playmat.ui.preferences import Preferences
from playmat.ui.table.chrome import LEAST_SIZE, Regions
from playmat.ui.table.director import Director
from playmat.ui.table.focus import Focus
from playmat.ui.table.keys import MENU_COMMANDS, REPLAY_KEYS
from playmat.ui.table.pieces import Command, Piece
from playmat.ui.table.pointer import Pointer
from playmat.ui.table.replay import Replay
from playmat.ui.table.scene import TableScene
from playmat.ui.table.screen_reader import ScreenReader
from playmat.ui.table.sitting import Sitting
from playmat.ui.table.spoken import card_of
from playmat.ui.widgets.tooltips import TERMS_WIDTH, terms_tooltip

KEY_REPEAT_MS = 60
PIXMAP_CACHE_KB = 128 * 1024
"""With Qt's 10 MB the cached faces push each other out, and every frame repaints them."""

_PACES = {"normal": 1.0, "fast": 0.4, "off": 0.0}
_ARROWS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}
_LOG_PAGE = 6
_EDGE = 40
_TIP_FRAME = 28


@overrides_qt
class TableView(QGraphicsView):
    """Shows whatever its `sitting` is given to play or open."""

    changed = Signal()
    pointed_at = Signal()
    """The table has changed, or another piece is under the pointer or the keyboard."""

    pointer: Pointer
    focus: Focus
    reader: ScreenReader

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        QPixmapCache.setCacheLimit(PIXMAP_CACHE_KB)
        self._scene, self._settings = TableScene(), preferences.settings
        self._scene.pace = _PACES[self._settings.animation]
        self.sitting = Sitting(self._scene, preferences)
        self.sitting.directed.connect(self._follow_director)
        self._handlers: dict[Director, tuple[Pointer, Focus, ScreenReader]] = {}
        self.setScene(self._scene)
        self.setAccessibleName(tr("The table. Tab finds what you can do, and F1 lists the keys."))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.TextAntialiasing)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheBackground)
        self.setInteractive(False)
        self.setAcceptDrops(False)
        self.viewport().setMouseTracking(True)
        self._wheel = 0
        # Not every system marks a held key's repeats, and one must not show the next player's hand.
        self._letting_go = QTimer(self, singleShot=True, interval=KEY_REPEAT_MS)
        self._letting_go.timeout.connect(lambda: self.director.peek(held=False))

    @property
    def director(self) -> Director:
        return self.sitting.director

    @property
    def is_set(self) -> bool:
        """Whether it has been given something to show."""
        return bool(self._handlers)

    @property
    def zoomed(self) -> bool:
        return self._settings.text_size > 100

    def command(self, command: Command) -> None:
        if not (self.pointer.put_down() and command.name == "escape"):
            self.director.perform(command)

    def put_away(self) -> None:
        """For good. Its paintings go now, and not whenever the collector comes to them."""
        self.sitting.close()
        self._scene.clear_pieces()

    def restyle(self) -> None:
        """The theme, the pace, the size of text or the cards' pictures have changed."""
        self._scene.pace = _PACES[self._settings.animation]
        self._scene.clear_pieces()
        self._fit()
        self.director.refresh(glide=False)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.is_set and self._fit():
            self.director.refresh(glide=False)
            self.pointer.put_down()
        super().resizeEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        self._scene.haste.frame_shown()

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        felt(painter, self.director.regions.board.adjusted(-40, -40, 40, 40))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.focus.hide()
        if event.button() == Qt.MouseButton.LeftButton:
            self.pointer.press(self._point(event))
        elif not self.pointer.put_down():
            piece = self.pointer.actionable(self._point(event))
            if piece and isinstance(piece.click, Command) and piece.click.name == "card menu":
                self.command(piece.click)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.pointer.press(self._point(event), again=True)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point, inspected = self._point(event), self.director.glance.inspected
        self.pointer.move(point)
        if self.director.glance.inspected != inspected:
            self.pointed_at.emit()
        if not event.buttons():
            shape = (
                Qt.CursorShape.PointingHandCursor
                if self.pointer.actionable(point)
                else Qt.CursorShape.ArrowCursor
            )
            self.viewport().setCursor(shape)
        elif self.zoomed:
            self.ensureVisible(QRectF(point, point), _EDGE, _EDGE)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.pointer.release(self._point(event))

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self._scene.by_key["log"].piece.rect.contains(
            self.mapToScene(event.position().toPoint())
        ):
            lines, self._wheel = divmod(self._wheel + event.angleDelta().y(), 60)
            if lines:
                self.director.scroll_log(lines)
        elif self.zoomed:
            super().wheelEvent(event)

    def event(self, event: QEvent) -> bool:
        """Tab stays on the table."""
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            self.keyPressEvent(event)
            return True
        return super().event(event)

    def viewportEvent(self, event: QEvent) -> bool:
        """A card's terms are explained beside its close-up, and hide neither it nor the log."""
        if not (isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip):
            return super().viewportEvent(event)
        items, under = self._scene.by_key, self._scene.under(self.mapToScene(event.pos()))
        piece = next((each for each in under if each.about or each.key == "inspector"), None)
        if piece and piece.key == "inspector":
            piece = replace(piece, about=items["inspector"].face)
        if piece and (tip := terms_tooltip(card_of(piece))):
            area = self.mapFromScene(piece.rect).boundingRect()
            corner = event.pos() if self.zoomed else self._beside_the_close_up(area)
            QToolTip.showText(self.viewport().mapToGlobal(corner), tip, self.viewport(), area)
        return True

    def _beside_the_close_up(self, pointed_at: QRect) -> QPoint:
        """Or lower, where it would cover the card that is pointed at."""
        corner = self.mapFromScene(self.director.regions.board.topRight())
        room = QRect(corner - QPoint(TERMS_WIDTH + _TIP_FRAME, 0), corner + QPoint(0, TERMS_WIDTH))
        return QPoint(
            room.left(), pointed_at.bottom() if room.intersects(pointed_at) else room.top()
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        plain = event.keyCombination().toCombined() & ~Qt.KeyboardModifier.KeypadModifier.value
        key, director = QKeySequence(plain).toString(), self.director
        if command := next((each for each in MENU_COMMANDS.values() if key in each.keys), None):
            self.command(Command(command.command))
        elif isinstance(director, Replay) and key in REPLAY_KEYS:
            self.command(Command(REPLAY_KEYS[key]))
        elif key.removeprefix("Shift+") in _ARROWS:
            self.focus.step(*_ARROWS[key.removeprefix("Shift+")])
        elif key.endswith(("Tab", "Backtab")):
            self.focus.tab(1 if key == "Tab" else -1)
        elif key in ("PgUp", "PgDown"):
            director.scroll_log(_LOG_PAGE if key == "PgUp" else -_LOG_PAGE)
        elif key == "P":
            if not event.isAutoRepeat() and not self._letting_go.isActive():
                director.peek(held=True)
            self._letting_go.stop()
        elif not event.isAutoRepeat():
            self._single_key(key)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_P:
            self._letting_go.start()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        """The release of a key or a button may never come now."""
        focused = QApplication.focusWidget()
        if self.is_set and not (focused and self.isAncestorOf(focused)):
            self.pointer.put_down()
            self.director.peek(held=False)

    def _single_key(self, key: str) -> None:
        """Those that a held key must not repeat."""
        if key in ("Return", "Enter"):
            self.focus.activate()
        elif key in ("Esc", "Space"):
            self.command(Command("escape" if key == "Esc" or self.director.busy else "toggle"))
        elif key == "I":
            self.reader.read_aloud()
        elif key == "E" and (ending := next(filter(_ends_a_turn, self.focus.choices()), None)):
            self.focus.go_to(ending)
            self.focus.activate(on_purpose=True)

    def _follow_director(self) -> None:
        director = self.director
        if self.is_set:
            self.focus.hide()
            self.reader.clear()
        kept = (director, self.sitting.controller)
        self._handlers = {each: made for each, made in self._handlers.items() if each in kept}
        if director not in self._handlers:
            pointer = Pointer(director)
            focus = Focus(director, pointer)
            reader = ScreenReader(self, director, focus, self.sitting.history.card_game)
            self._handlers[director] = (pointer, focus, reader)
            focus.moved.connect(self._show_focus)
            director.shown.connect(self._show_question)
        self.pointer, self.focus, self.reader = self._handlers[director]
        keep_for_good(self.sitting.history.terms.game)
        self._fit()

    def _fit(self) -> bool:
        """Scale the table to the window, and beyond it for large text. True if it has changed."""
        size, director = QSizeF(self.size()), self.director
        least = LEAST_SIZE + QSizeF(0, director.timeline_height)
        scale = max(0.1, min(size.width() / least.width(), size.height() / least.height()))
        before, director.regions = (
            (director.regions, self.transform()),
            Regions((size / scale).expandedTo(least), director.timeline_height),
        )
        bars = (
            Qt.ScrollBarPolicy.ScrollBarAlwaysOn
            if self.zoomed
            else Qt.ScrollBarPolicy.ScrollBarAlwaysOff
        )
        self.setHorizontalScrollBarPolicy(bars)
        self.setVerticalScrollBarPolicy(bars)
        self.setSceneRect(QRectF(QPointF(), director.regions.size))
        scale *= self._settings.text_size / 100
        self.setTransform(QTransform.fromScale(scale, scale))
        self.resetCachedContent()
        return before != (director.regions, self.transform())

    def _show_focus(self) -> None:
        if self.zoomed and (piece := self.focus.piece) and not piece.beacon:
            dialog = self._scene.by_key.get("dialog")
            self.ensureVisible((dialog.piece if dialog else piece).rect, _EDGE, _EDGE)
        self.pointed_at.emit()

    def _show_question(self) -> None:
        items = self._scene.by_key
        if self.zoomed and self.focus.piece is None:
            for key in {"dialog", "question"} & items.keys():
                self.ensureVisible(items[key].piece.rect, 0, 0)
        self.changed.emit()
        self.pointed_at.emit()

    def _point(self, event: QMouseEvent) -> QPointF:
        return self.viewportTransform().inverted()[0].map(event.position())


def _ends_a_turn(piece: Piece) -> bool:
    moves = piece.click if isinstance(piece.click, tuple) else ()
    return len(moves) == 1 and (moves[0] == DONE or moves[0].verb in ("end", "pass"))
