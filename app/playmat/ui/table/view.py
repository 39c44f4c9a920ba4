"""The widget that shows the table, scaled to the window, and takes the mouse and the keys."""

from PySide6.QtCore import QPointF, QRect, QRectF, QSizeF, Qt, QTimer
from PySide6.QtGui import (
    QFocusEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPixmapCache,
    QResizeEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QFrame, QGraphicsView

from playmat.ui.faces.drawing import felt
from playmat.ui.table.chrome import LEAST_SIZE
from playmat.ui.table.controller import Controller
from playmat.ui.table.match import Match
from playmat.ui.table.pieces import Command
from playmat.ui.table.plan import Plan
from playmat.ui.table.pointer import Pointer
from playmat.ui.table.scene import TableScene

KEY_REPEAT_MS = 60
PIXMAP_CACHE_KB = 128 * 1024
"""With Qt's 10 MB the cached faces push each other out, and every frame repaints them."""


class TableView(QGraphicsView):
    def __init__(self, match: Match, plan: Plan | None = None, *, animated: bool = True) -> None:
        super().__init__()
        QPixmapCache.setCacheLimit(PIXMAP_CACHE_KB)
        self.controller = Controller(TableScene(), match, plan, animated=animated)
        self.pointer = Pointer(self.controller)
        self.setScene(self.controller.scene)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.TextAntialiasing)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheBackground)
        self.setInteractive(False)
        self.viewport().setMouseTracking(True)
        self._wheel = 0
        # Not every system marks a held key's repeats, and one must not show the next player's hand.
        self._letting_go = QTimer(self, singleShot=True, interval=KEY_REPEAT_MS)
        self._letting_go.timeout.connect(lambda: self.controller.peek(held=False))

    def resizeEvent(self, event: QResizeEvent) -> None:
        size = QSizeF(self.size())
        scale = max(
            0.1, min(size.width() / LEAST_SIZE.width(), size.height() / LEAST_SIZE.height())
        )
        logical = (size / scale).expandedTo(LEAST_SIZE)
        self.setSceneRect(QRectF(QPointF(), logical))
        self.setTransform(QTransform.fromScale(scale, scale))
        self.resetCachedContent()
        self.pointer.put_down()
        self.controller.resize(logical)
        super().resizeEvent(event)

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        felt(painter, self.controller.regions.board.adjusted(-40, -40, 40, 40))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.pointer.press(self._point(event))
        else:
            self.pointer.put_down()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.pointer.press(self._point(event), again=True)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = self._point(event)
        self.pointer.move(point)
        if not event.buttons():
            shape = (
                Qt.CursorShape.PointingHandCursor
                if self.pointer.actionable(point)
                else Qt.CursorShape.ArrowCursor
            )
            self.viewport().setCursor(shape)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.pointer.release(self._point(event))

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self.controller.regions.side_bar.contains(self.mapToScene(event.position().toPoint())):
            lines, self._wheel = divmod(self._wheel + event.angleDelta().y(), 60)
            if lines:
                self.controller.scroll_log(lines)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key == Qt.Key.Key_P:
            if not event.isAutoRepeat() and not self._letting_go.isActive():
                self.controller.peek(held=True)
            self._letting_go.stop()
        if event.matches(QKeySequence.StandardKey.Undo):
            command = "undo"
        elif key == Qt.Key.Key_Space:
            command = "escape" if self.controller.busy else "toggle"
        elif key in (Qt.Key.Key_Escape, Qt.Key.Key_F2):
            command = "escape" if key == Qt.Key.Key_Escape else "deal"
        else:
            return
        if not (self.pointer.put_down() and command == "escape"):
            self.controller.perform(Command(command))

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_P:
            self._letting_go.start()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        """The release of a key or a button may never come now."""
        self.pointer.put_down()
        self.controller.peek(held=False)

    def _point(self, event: QMouseEvent) -> QPointF:
        return self.viewportTransform().inverted()[0].map(event.position())
