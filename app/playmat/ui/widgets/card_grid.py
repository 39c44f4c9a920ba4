"""Card faces in a scrolling grid."""

import time
from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import (
    QModelIndex,
    QPersistentModelIndex,
    QRect,
    QRectF,
    QSize,
    QStringListModel,
    Qt,
    QTimer,
)
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap, QPixmapCache, QResizeEvent
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from playmat.engine.cards import Printing
from playmat.ui import theme
from playmat.ui.card_pictures.gallery import gallery
from playmat.ui.faces.drawing import CENTRE, box, pill, write
from playmat.ui.overrides import overrides_qt
from playmat.ui.table.board import Board

_MARGIN = 6
_CAPTION = 15
_NEXT_FRAME_MS = 8
_DRAWING_SECONDS = 0.003
"""New faces are drawn for this long in a frame and the rest in the next: typing never waits."""


@overrides_qt
class CardGrid(QListView):
    def __init__(self, board: Board, name: str, tile: QSize, *, captions: bool = True) -> None:
        super().__init__()
        self.board, self.tile, self.captions = board, tile, captions
        self.cards: Sequence[Any] = ()
        self.printing_of: Callable[[Any], Printing[Any]] = lambda printing: printing
        self.caption: Callable[[Printing[Any]], str] = lambda printing: printing.code
        self.badge: Callable[[Printing[Any]], int] = lambda printing: 0
        self._drawing_left = 0.0
        # A model written in Python would be called for each of thousands of rows in every layout.
        self._names = QStringListModel(self)
        self.setModel(self._names)
        self.setItemDelegate(_Tiles(self))
        self.setAccessibleName(name)
        self.setProperty("role", "cards")
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setUniformItemSizes(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMouseTracking(True)
        self.again = QTimer(self, singleShot=True, interval=_NEXT_FRAME_MS)
        self.again.timeout.connect(self.viewport().update)

    @property
    def cell(self) -> QSize:
        return self.tile + QSize(2 * _MARGIN, 2 * _MARGIN + _CAPTION * self.captions)

    def show_cards(self, cards: Sequence[Any], names: Sequence[str]) -> None:
        self.cards = cards
        self._names.setStringList(names)

    def show_printings(self, printings: Sequence[Printing[Any]]) -> None:
        self.show_cards(printings, [str(printing) for printing in printings])

    def printing_at(self, index: QModelIndex | QPersistentModelIndex) -> Printing[Any] | None:
        return self.printing_of(self.cards[index.row()]) if index.isValid() else None

    def use_tile(self, tile: QSize) -> None:
        if tile != self.tile:
            self.tile = tile
            self._spread_columns()
            self.reset()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._spread_columns()
        super().resizeEvent(event)

    def _spread_columns(self) -> None:
        room = self.width() - 28
        columns = max(1, room // self.cell.width())
        self.setGridSize(QSize(max(self.cell.width(), room // columns), self.cell.height()))
        self.verticalScrollBar().setSingleStep(24)

    def paintEvent(self, event: QPaintEvent) -> None:
        self._drawing_left = _DRAWING_SECONDS
        super().paintEvent(event)

    def picture(self, printing: Printing[Any]) -> QPixmap | None:
        """The face with its margin; None where this frame has no time left to draw it."""
        ratio, pixmap = self.devicePixelRatioF(), QPixmap()
        stamp = gallery().stamp(self.board.tile(printing))
        key = f"{printing} {self.tile.toTuple()} {ratio} {stamp}"
        if QPixmapCache.find(key, pixmap):
            return pixmap
        if self._drawing_left <= 0:
            return None
        began = time.perf_counter()
        pixmap = face_picture(self.board, printing, self.tile, ratio)
        self._drawing_left -= time.perf_counter() - began
        QPixmapCache.insert(key, pixmap)
        return pixmap


def face_picture(board: Board, printing: Printing[Any], tile: QSize, ratio: float) -> QPixmap:
    pixmap = QPixmap((tile + QSize(2 * _MARGIN, 2 * _MARGIN)) * ratio)
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        board.tile(printing).paint(painter, QRectF(_MARGIN, _MARGIN, tile.width(), tile.height()))
    return pixmap


@overrides_qt
class _Tiles(QStyledItemDelegate):
    def __init__(self, grid: CardGrid) -> None:
        super().__init__(grid)
        self._grid = grid

    def sizeHint(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> QSize:
        return self._grid.cell

    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        grid, cell = self._grid, QRect(option.rect)
        printing = grid.printing_at(index)
        assert printing
        face = QRectF(cell.left() + _MARGIN, cell.top() + _MARGIN, *grid.tile.toTuple())
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if picture := grid.picture(printing):
            painter.drawPixmap(cell.topLeft(), picture)
        else:
            box(painter, face, 7, theme.PAPER)
            grid.again.start()
        if option.state & QStyle.StateFlag.State_Selected:
            colour = theme.ACCENT if grid.hasFocus() else theme.OUTLINE
            box(painter, face.adjusted(-3, -3, 3, 3), 9, None, colour, 3)
        if grid.captions:
            below = QRectF(face.left() - 4, face.bottom() + 4, face.width() + 8, _CAPTION)
            write(painter, below, grid.caption(printing), 11, theme.QUIET, align=CENTRE, least=10)
        if copies := grid.badge(printing):
            badge = QRectF(face.right() - 27, face.top() + 42, 32, 22)
            pill(painter, badge, f"×{copies}", theme.GOLD, theme.INK, 14, theme.INK)
