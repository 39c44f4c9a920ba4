"""Sample hands."""

from random import Random

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from playmat.decks.odds import SampleHand, deal_hand, least_size
from playmat.language import noun, tr
from playmat.ui.editor.workbench import Workbench
from playmat.ui.overrides import overrides_qt
from playmat.ui.widgets.card_grid import CardGrid
from playmat.ui.widgets.labels import button, label

_DRAWS = 7
_LARGE_TILE = QSize(104, 146)
_ROOM_FOR_LARGE_TILES = QSize(842, 780)


@overrides_qt
class HandPane(QWidget):
    def __init__(self, bench: Workbench) -> None:
        super().__init__()
        self._bench, self._chance = bench, Random()
        self.summary = label()
        self.deal_button = button(tr("Deal a hand"), self.deal, "main")
        head, column = QHBoxLayout(), QVBoxLayout(self)
        head.addWidget(self.summary, 1)
        head.addWidget(self.deal_button)
        column.setContentsMargins(0, 6, 0, 0)
        column.addLayout(head)
        opening = bench.guide.opening
        self._small_tile = QSize(74, 132 if opening.prizes else 96)
        titles = {
            "starter": tr("Starts") if opening.starter_is_chosen else "",
            "hand": tr("Hand"),
            "draws": tr("Next draws"),
            "prizes": tr("Prize cards") if opening.prizes else "",
        }
        self.rows: dict[str, CardGrid] = {}
        for part, title in titles.items():
            if title:
                grid = self.rows[part] = CardGrid(
                    bench.board, title, self._small_tile, captions=False
                )
                grid.selectionModel().currentChanged.connect(
                    lambda index, _, grid=grid: bench.pointed_at.emit(grid.printing_at(index))
                )
                column.addWidget(label(title.upper(), "heading"))
                column.addWidget(grid, 2 if part == "hand" and opening.hand > _DRAWS else 1)
        bench.changed.connect(self.deal)

    def resizeEvent(self, event: QResizeEvent) -> None:
        is_roomy = self.size().expandedTo(_ROOM_FOR_LARGE_TILES) == self.size()
        for grid in self.rows.values():
            grid.use_tile(_LARGE_TILE if is_roomy else self._small_tile)

    def showEvent(self, event: QShowEvent) -> None:
        self.deal()

    def deal(self) -> None:
        if not self.isVisible():
            return
        opening, deck = self._bench.guide.opening, self._bench.verdict.printings()
        sample = SampleHand(0, [], [], [], [])
        can_deal = len(deck) >= least_size(opening) and any(opening.can_start(p.card) for p in deck)
        if can_deal:
            sample = deal_hand(deck, opening, _DRAWS, self._chance)
            said = noun("After 1 mulligan.", "After {count} mulligans.", sample.mulligans)
            self.summary.setText(str(said) if sample.mulligans else "")
        else:
            self.summary.setText(
                tr("A hand needs {count} cards, and one to start with.", count=least_size(opening))
            )
        self.deal_button.setEnabled(can_deal)
        for part, grid in self.rows.items():
            grid.show_printings(getattr(sample, part))
