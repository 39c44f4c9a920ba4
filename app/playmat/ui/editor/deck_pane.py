"""The deck, by section, with a count and a − and + for each printing."""

from typing import Any

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from playmat.decks.deck_list import Loose
from playmat.decks.exporting import by_section
from playmat.engine.cards import Printing
from playmat.language import tr
from playmat.ui import theme
from playmat.ui.editor.card_keys import ENTER, obey_key
from playmat.ui.editor.workbench import Workbench
from playmat.ui.faces.drawing import CENTRE, RIGHT, box, text_width, write
from playmat.ui.faces.emblems import paint_badge
from playmat.ui.lists.mend_dialog import MendDialog
from playmat.ui.overrides import overrides_qt
from playmat.ui.widgets.keys import key_name

Row = str | Loose | Printing[Any]
"""A heading, a line whose card is not known, or a card."""
_Index = QModelIndex | QPersistentModelIndex
_ROW = 23
_STEP = 23


@overrides_qt
class DeckPane(QListWidget):
    def __init__(self, bench: Workbench) -> None:
        super().__init__()
        self.bench = bench
        self.rows: list[Row] = []
        self.faulty: set[Printing[Any]] = set()
        self.setAccessibleName(tr("The deck"))
        self.setItemDelegate(_Rows(self))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.currentRowChanged.connect(self._point_at)
        self.pressed.connect(lambda index: self._point_at(index.row()))
        bench.changed.connect(self._fill)
        self._fill()

    def printing_at(self, index: _Index) -> Printing[Any] | None:
        row = self.rows[index.row()] if index.isValid() else None
        return row if isinstance(row, Printing) else None

    def step_buttons(self, rect: QRectF) -> tuple[QRectF, QRectF]:
        """Where a row's − and + are."""
        plus = QRectF(rect.right() - _STEP, rect.top() + 2, _STEP - 3, rect.height() - 4)
        return plus.translated(-_STEP, 0), plus

    def keyPressEvent(self, event: QKeyEvent) -> None:
        row = self.rows[self.currentRow()] if self.currentRow() >= 0 else None
        if isinstance(row, Loose) and event.key() in ENTER:
            self._mend(row)
        elif isinstance(row, Loose) and event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Minus):
            self.bench.change(self.bench.deck.without(row))
        elif not (isinstance(row, Printing) and obey_key(self.bench, row, event)):
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        self._step(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        index = self.indexAt(event.position().toPoint())
        if self._step(event) or not index.isValid():
            return
        if isinstance(row := self.rows[index.row()], Loose):
            self._mend(row)
        elif isinstance(row, Printing):
            self.bench.add(row, -1)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.rows:
            hint = tr(
                "Drag cards here, or double-click them.\n\nOr paste a list with {key}.",
                key=key_name("Ctrl+V"),
            )
            with QPainter(self.viewport()) as painter:
                room = QRectF(self.viewport().rect()).adjusted(24, 0, -24, 0)
                write(painter, room, hint, 15, theme.QUIET, align=CENTRE)

    def _step(self, event: QMouseEvent) -> bool:
        index = self.indexAt(event.position().toPoint())
        if not index.isValid() or event.button() != Qt.MouseButton.LeftButton:
            return False
        minus, plus = self.step_buttons(QRectF(self.visualRect(index)))
        step = plus.contains(event.position()) - minus.contains(event.position())
        row = self.rows[index.row()]
        if step and isinstance(row, Printing):
            self.bench.add(row, step)
        elif step > 0 and isinstance(row, Loose):
            self._mend(row)
        elif step and isinstance(row, Loose):
            self.bench.change(self.bench.deck.without(row))
        return bool(step)

    def _mend(self, line: Loose) -> None:
        bench = self.bench

        def put_in(printing: Printing[Any]) -> None:
            bench.change(bench.deck.without(line).adding(printing, max(1, line.copies)))

        MendDialog(self, bench.deck.game, bench.deck.format, line, put_in).open()

    def _point_at(self, row: int) -> None:
        if self.hasFocus() and (printing := self.printing_at(self.model().index(row, 0))):
            self.bench.pointed_at.emit(printing)

    def _fill(self) -> None:
        deck, guide, verdict = self.bench.deck, self.bench.guide, self.bench.verdict
        before, place, scrolled = self.rows, self.currentRow(), self.verticalScrollBar().value()
        rows: list[Row] = [tr("Lines to mend"), *deck.loose] if deck.loose else []
        for key, cards in by_section(deck, guide).items():
            total = sum(copies for _, copies in cards)
            rows.append(tr("{section} · {count}", section=guide.sections[key], count=total))
            rows += [printing for printing, _ in cards]
        lines = {line for remark in verdict.problems for line in remark.lines}
        self.faulty = {e.printing for e in verdict.entries if e.printing and e.line in lines}
        self.blockSignals(True)
        self.clear()
        self.rows = rows
        for row in rows:
            item = QListWidgetItem(self._spoken(row), self)
            if isinstance(row, str):
                item.setFlags(Qt.ItemFlag.NoItemFlags)
        if place >= 0 and rows:
            place = (
                rows.index(before[place]) if before[place] in rows else min(place, len(rows) - 1)
            )
            self.setCurrentRow(place + isinstance(rows[place], str))
        self.blockSignals(False)
        self.doItemsLayout()
        self.verticalScrollBar().setValue(scrolled)
        if len(added := [row for row in rows if row not in before and type(row) is not str]) == 1:
            self.scrollToItem(self.item(rows.index(added[0])))

    def _spoken(self, row: Row) -> str:
        if isinstance(row, Loose):
            return tr("Line {number}: {text}", number=row.line, text=row.written)
        return row if isinstance(row, str) else f"{self.bench.deck.copies(row)} {row}"


@overrides_qt
class _Rows(QStyledItemDelegate):
    def __init__(self, pane: DeckPane) -> None:
        super().__init__(pane)
        self._pane = pane

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        return QSize(200, _ROW)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        pane, rect = self._pane, QRectF(option.rect)
        row = pane.rows[index.row()]
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if isinstance(row, str):
            write(painter, rect.adjusted(6, 4, 0, 0), row.upper(), 12, theme.ACCENT, bold=True)
            return
        if option.state & QStyle.StateFlag.State_Selected:
            box(painter, rect, 5, theme.SELECTED if pane.hasFocus() else theme.RAISED)
        minus, plus = pane.step_buttons(rect)
        text = QRectF(rect.left() + 52, rect.top(), minus.left() - rect.left() - 56, _ROW)
        if isinstance(row, Loose):
            copies, name, aside = row.copies, row.written, tr("line {number}", number=row.line)
            colour, signs = theme.ROSE, "×…"
        else:
            copies, aside, signs = pane.bench.deck.copies(row), row.code, "−+"
            name, colour = row.card.name, theme.ROSE if row in pane.faulty else theme.TEXT
        sign = QPointF(rect.left() + 39, rect.center().y())
        if isinstance(row, Printing) and row not in pane.faulty:
            paint_badge(painter, pane.bench.board.emblem(row), sign, 8)
        else:
            ring = QRectF(sign.x() - 8, sign.y() - 8, 16, 16)
            box(painter, ring, 8, theme.RED)
            write(painter, ring, "!", 13, "white", bold=True, align=CENTRE)
        count = QRectF(rect.left(), rect.top(), 25, _ROW)
        write(painter, count, str(copies or ""), 14, colour, bold=True, align=RIGHT)
        unsupported = isinstance(row, Printing) and row.card.unsupported
        aside = tr("unsupported") if unsupported else aside
        write(painter, text, aside, 11, theme.ACCENT if unsupported else theme.QUIET, align=RIGHT)
        write(
            painter, text.adjusted(0, 0, -text_width(aside, 11) - 6, 0), name, 14, colour, least=12
        )
        for place, label in zip((minus, plus), signs, strict=True):
            box(painter, place, 5, theme.RAISED)
            write(painter, place, label, 14, theme.TEXT, bold=True, align=CENTRE)
