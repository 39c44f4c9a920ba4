"""The catalogue as a table that sorts by any column."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import (
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from playmat.decks.guide import Column
from playmat.decks.searching import plain_words
from playmat.engine.cards import Printing
from playmat.language import Phrase, say, tr
from playmat.ui import theme
from playmat.ui.editor.workbench import Workbench
from playmat.ui.overrides import overrides_qt

_Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_DISPLAY = int(Qt.ItemDataRole.DisplayRole)
_SELECTED = QStyle.StateFlag.State_Selected
_MIDDLE = int(Qt.AlignmentFlag.AlignVCenter)
_AT_THE_END = Qt.TextElideMode.ElideRight


@overrides_qt
class _Cards(QAbstractTableModel):
    def __init__(self, bench: Workbench) -> None:
        super().__init__()
        self.cards: Sequence[Any] = ()
        in_set_order = {card: place for place, card in enumerate(bench.game.catalogue().cards)}
        self.columns = [
            Column[Any](say("Name"), _name),
            *bench.guide.columns,
            Column[Any](
                say("Set"), lambda card: bench.printing_of(card).code, in_set_order.__getitem__
            ),
            _counting(say("Deck"), lambda card: bench.deck.copies_of(card)),
            _counting(say("Own"), bench.collection.of_card),
        ]

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.cards)

    def columnCount(self, parent: _Index = _ROOT) -> int:
        return len(self.columns)

    def data(self, index: _Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role != _DISPLAY:
            return None
        return self.columns[index.column()].text(self.cards[index.row()])

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> str | None:
        is_title = role == _DISPLAY and orientation == Qt.Orientation.Horizontal
        return str(self.columns[section].title) if is_title else None


def _name(card: Any) -> str:
    return tr("{name} · unsupported", name=card.name) if card.unsupported else str(card.name)


def _counting(title: Phrase, count: Callable[[Any], int]) -> Column[Any]:
    return Column(title, lambda card: str(count(card) or ""), count)


@overrides_qt
class _Cells(QStyledItemDelegate):
    """Qt's own asks the model seven times for each cell, which a keystroke can't wait for."""

    def __init__(self, table: QTableView) -> None:
        super().__init__(table)
        self._fitted = lru_cache(maxsize=4096)(
            lambda text, width: table.fontMetrics().elidedText(text, _AT_THE_END, width)
        )

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        cell = option.rect
        if option.state & _SELECTED:
            painter.fillRect(cell, QColor(theme.SELECTED))
        if text := index.data():
            room = cell.adjusted(4, 0, -3, 0)
            painter.setPen(QColor(theme.TEXT))
            painter.drawText(room, _MIDDLE, self._fitted(text, room.width()))


class CardTable(QTableView):
    def __init__(self, bench: Workbench, name: str) -> None:
        super().__init__()
        self._bench, self._model = bench, _Cards(bench)
        self._found: Sequence[Any] = ()
        self._places: dict[Any, int] = {}
        self.setModel(self._model)
        self.setItemDelegate(_Cells(self))
        self.setAccessibleName(name)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setMouseTracking(True)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(26)
        header = self.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        header.setHighlightSections(False)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        for column, width in enumerate((112, 94, 60, 74, 52, 48), 1):
            header.resizeSection(column, width)
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        header.setSortIndicatorShown(True)
        header.setSortIndicatorClearable(True)
        header.sortIndicatorChanged.connect(self._sort)

    @property
    def cards(self) -> Sequence[Any]:
        return self._model.cards

    def show_cards(self, cards: Sequence[Any]) -> None:
        self._found = cards
        self._model.beginResetModel()
        self._model.cards = sorted(cards, key=self._places.__getitem__) if self._places else cards
        self._model.endResetModel()

    def printing_at(self, index: _Index) -> Printing[Any] | None:
        return self._bench.printing_of(self.cards[index.row()]) if index.isValid() else None

    def _sort(self, section: int, order: Qt.SortOrder) -> None:
        """The whole catalogue is put in order once, so that a keystroke only looks places up."""
        self._places = {}
        if section >= 0:
            column = self._model.columns[section]

            def key(card: Any) -> Any:
                return column.order(card) if column.order else plain_words(column.text(card))

            descending = order == Qt.SortOrder.DescendingOrder
            ordered = sorted(self._bench.game.catalogue().cards, key=key, reverse=descending)
            self._places = {card: place for place, card in enumerate(ordered)}
        self.show_cards(self._found)
