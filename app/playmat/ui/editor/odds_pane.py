"""The deck's exact odds, as small charts."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import (
    QHBoxLayout,
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableWidget,
    QTableWidgetItem,
    QVBoxLayout,
    QWidget,
)

from playmat.decks.odds import Odds, least_size, mulligan_chance, odds, percent
from playmat.language import noun, tr
from playmat.ui import theme
from playmat.ui.editor.workbench import Workbench
from playmat.ui.faces.drawing import CENTRE, RIGHT, box, write
from playmat.ui.overrides import overrides_qt
from playmat.ui.widgets.labels import Stepper, label

_CHANCE = Qt.ItemDataRole.UserRole
_BARS = 11


@overrides_qt
class OddsPane(QWidget):
    def __init__(self, bench: Workbench) -> None:
        super().__init__()
        self._bench, self._has_prizes = bench, bench.guide.opening.prizes > 0
        self.summary = label()
        title = tr("By turn") if self._has_prizes else tr("Further cards")
        self.turn = Stepper(title, 30, least=1)
        self.turn.number.setValue(3)
        self.turn.setFixedWidth(120)
        self.mulligans = _MulliganChart()
        self.table = QTableWidget(0, 5 if self._has_prizes else 3)
        self.table.setAccessibleName(tr("Odds for each card"))
        self.table.setItemDelegate(_Bars(self.table))
        self.table.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.table.setSelectionMode(QTableWidget.SelectionMode.NoSelection)
        self.table.setShowGrid(False)
        self.table.setWordWrap(False)
        self.table.setTabKeyNavigation(False)
        self.table.verticalHeader().hide()
        self.table.verticalHeader().setDefaultSectionSize(24)
        self.table.horizontalHeader().setDefaultSectionSize(113 if self._has_prizes else 190)
        self.table.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        head, column = QHBoxLayout(), QVBoxLayout(self)
        head.addWidget(self.summary, 1)
        head.addWidget(label(title, "small"))
        head.addWidget(self.turn)
        column.setContentsMargins(0, 6, 0, 0)
        column.addLayout(head)
        column.addWidget(self.mulligans)
        column.addWidget(self.table, 1)
        self.turn.number.valueChanged.connect(self._fill)
        bench.changed.connect(self._fill)

    def showEvent(self, event: QShowEvent) -> None:
        self._fill()

    def _fill(self) -> None:
        if not self.isVisible():
            return
        verdict, opening = self._bench.verdict, self._bench.guide.opening
        can_deal = verdict.size >= least_size(opening)
        self.mulligans.setVisible(can_deal and self._has_prizes)
        if not can_deal:
            self.summary.setText(tr("Odds need at least {count} cards.", count=least_size(opening)))
            self._fill_table(Odds(0, 0, 0, self.turn.number.value(), ()))
            return
        found = odds(verdict.entries, opening, self.turn.number.value())
        self._fill_table(found)
        if not self._has_prizes:
            self.summary.setText(
                tr("Your Rookie is chosen first, then you draw {count}.", count=opening.hand)
            )
            return
        summary = noun(
            "Mulligan: {chance}, with 1 Basic in {size} cards.",
            "Mulligan: {chance}, with {count} Basics in {size} cards.",
            found.starters,
            chance=percent(found.mulligan),
            size=found.size,
        )
        self.summary.setText(str(summary))
        first = max(0, min(found.starters - _BARS // 2, found.size - _BARS + 1))
        self.mulligans.show_chances(
            {n: mulligan_chance(n, found.size, opening) for n in range(first, first + _BARS)},
            found.starters,
        )

    def _fill_table(self, found: Odds) -> None:
        later = tr("By turn {turn}", turn=found.draws)
        later = later if self._has_prizes else tr("After {count} more", count=found.draws)
        titles = [tr("Card"), tr("Opening hand"), later, tr("All prized"), tr("Only starter")]
        self.table.setHorizontalHeaderLabels(titles[: self.table.columnCount()])
        self.table.setRowCount(len(found.cards))
        in_order = sorted(found.cards, key=lambda card: -card.in_opening_hand)
        for row, card in enumerate(in_order):
            self.table.setItem(row, 0, QTableWidgetItem(f"{card.count}  {card.name}"))
            chances = (card.in_opening_hand, card.after_draws, card.all_prized, card.only_starter)
            for column, chance in enumerate(chances[: self.table.columnCount() - 1], 1):
                item = QTableWidgetItem("" if chance is None else percent(chance))
                item.setData(_CHANCE, chance)
                self.table.setItem(row, column, item)


@overrides_qt
class _Bars(QStyledItemDelegate):
    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        rect, chance = QRectF(option.rect).adjusted(4, 3, -4, -3), index.data(_CHANCE)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if chance is None:
            write(painter, rect, index.data() or "", 13, theme.TEXT, least=12)
            return
        box(painter, rect, 4, theme.RAISED)
        box(painter, QRectF(rect.left(), rect.top(), rect.width() * chance, 18), 4, theme.BAR)
        write(painter, rect.adjusted(0, 0, -5, 0), index.data(), 12, theme.TEXT, align=RIGHT)


@overrides_qt
class _MulliganChart(QWidget):
    """The chance of a mulligan with a few Basics more or fewer."""

    def __init__(self) -> None:
        super().__init__()
        self.chances: dict[int, float] = {}
        self._own = 0
        self.setFixedHeight(112)
        self.setAccessibleName(tr("Mulligans by the number of Basics"))

    def show_chances(self, chances: dict[int, float], own: int) -> None:
        self.chances, self._own = chances, own
        self.setAccessibleDescription(", ".join(f"{n}: {percent(p)}" for n, p in chances.items()))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        step, floor = (self.width() - 56) / _BARS, self.height() - 20
        tallest = max([*self.chances.values(), 0.01])
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            write(painter, QRectF(0, floor, 54, 20), tr("Basics"), 12, theme.QUIET)
            for place, (basics, chance) in enumerate(self.chances.items()):
                is_own, height = basics == self._own, (floor - 18) * chance / tallest
                bar = QRectF(56 + place * step + 5, floor - height, step - 10, height)
                box(painter, bar, 3, theme.GOLD if is_own else theme.BAR)
                colour = theme.TEXT if is_own else theme.QUIET
                for text, top in ((percent(chance), bar.top() - 18), (str(basics), floor + 1)):
                    room = QRectF(bar.left() - 5, top, step, 18)
                    write(painter, room, text, 12, colour, bold=is_own, align=CENTRE)
