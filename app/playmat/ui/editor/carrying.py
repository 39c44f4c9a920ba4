"""Dragging a card from one view to another, with its face under the pointer."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QEvent, QModelIndex, QObject, QPoint, QSize, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QAbstractItemView, QApplication, QLabel, QWidget

from playmat.engine.cards import Printing
from playmat.ui.overrides import overrides_qt
from playmat.ui.table.board import Board
from playmat.ui.widgets.card_grid import face_picture


@overrides_qt
class Carrier(QObject):
    """`on_drop` hears of a card that was taken from the view and let go over the target."""

    def __init__(
        self,
        view: QAbstractItemView,
        printing_at: Callable[[QModelIndex], Printing[Any] | None],
        board: Board,
        target: QWidget,
        on_drop: Callable[[Printing[Any]], object],
    ) -> None:
        super().__init__(view)
        self._view, self._printing_at, self._board = view, printing_at, board
        self._target, self._on_drop = target, on_drop
        self._taken: tuple[Printing[Any], QPoint] | None = None
        self._ghost: QLabel | None = None
        view.viewport().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QMouseEvent):
            return False
        point = event.position().toPoint()
        if event.type() == QEvent.Type.MouseMove:
            return self._carry(point)
        carried = self._taken[0] if self._taken and self._ghost else None
        self._let_go()
        if event.button() != Qt.MouseButton.LeftButton:
            return False
        if event.type() == QEvent.Type.MouseButtonPress:
            printing = self._printing_at(self._view.indexAt(point))
            self._taken = (printing, point) if printing else None
        elif carried and self._is_over_target(point):
            self._on_drop(carried)
        return False

    def _carry(self, point: QPoint) -> bool:
        if self._taken is None:
            return False
        printing, origin = self._taken
        window = self._view.window()
        if self._ghost is None:
            if (point - origin).manhattanLength() < QApplication.startDragDistance():
                return True
            self._ghost = QLabel(window)
            self._ghost.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
            ratio = window.devicePixelRatioF()
            self._ghost.setPixmap(face_picture(self._board, printing, QSize(104, 146), ratio))
            self._ghost.adjustSize()
            self._ghost.show()
            self._light_target(True)
        self._ghost.move(self._view.viewport().mapTo(window, point) - self._ghost.rect().center())
        return True

    def _is_over_target(self, point: QPoint) -> bool:
        place = self._target.mapFromGlobal(self._view.viewport().mapToGlobal(point))
        return self._target.rect().contains(place)

    def _let_go(self) -> None:
        if self._ghost:
            self._ghost.hide()
            self._ghost.deleteLater()
            self._light_target(False)
        self._taken = self._ghost = None

    def _light_target(self, lit: bool) -> None:
        self._target.setProperty("target", lit)
        self._target.style().polish(self._target)
        # In PySide6 6.8 an item view hides this `update` behind its own.
        QWidget.update(self._target)
