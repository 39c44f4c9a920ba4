"""The catalogue: a search field, filters, and the cards found as a grid or a table."""

import time
from functools import cache
from typing import Any

from PySide6.QtCore import QEvent, QModelIndex, QObject, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QGridLayout,
    QHBoxLayout,
    QLineEdit,
    QStackedWidget,
    QVBoxLayout,
    QWidget,
)

from playmat.decks.searching import CardSearch
from playmat.engine.cards import Printing
from playmat.games import GAMES
from playmat.language import noun, tr, translations_in_use
from playmat.ui.collector import keep_for_good
from playmat.ui.editor.card_keys import ENTER, obey_key
from playmat.ui.editor.card_table import CardTable
from playmat.ui.editor.workbench import Workbench
from playmat.ui.overrides import overrides_qt
from playmat.ui.widgets.card_grid import CardGrid
from playmat.ui.widgets.labels import ButtonRow, button, choice_box, label

_READING_SECONDS = 0.002
_FILTER_COLUMNS = 4


@cache
def _search_of(game: str, translations: object) -> CardSearch[Any]:
    """Kept for each language, since it holds the cards' texts."""
    return CardSearch(GAMES[game].deck_rules, GAMES[game].guide)


def index_cards(game: str) -> None:
    """Ahead of the first look, which is at the cards of the game's first format."""
    first_format = GAMES[game].deck_rules.first_format
    search = _search_of(game, translations_in_use())
    search.find("", {"format": first_format} if "format" in search.facets else {})
    keep_for_good(search)


@overrides_qt
class CataloguePane(QWidget):
    list_pasted = Signal(str)

    def __init__(self, bench: Workbench) -> None:
        super().__init__()
        self._bench, self.index = bench, _search_of(bench.game.name, translations_in_use())
        self.search = QLineEdit(clearButtonEnabled=True, maxLength=200)
        self.search.setPlaceholderText(tr("Search names, attacks and text"))
        self.search.setAccessibleName(self.search.placeholderText())
        self.count = label(role="small")
        self.layouts = ButtonRow(
            "", {"grid": tr("Grid"), "table": tr("Table")}, "grid", self._choose_layout
        )
        self.filters: dict[str, QComboBox] = {}
        for key, facet in self.index.facets.items():
            values = {value: str(text) for value, text in facet.values.items()}
            self.filters[key] = choice_box(str(facet.anything), {"": str(facet.anything), **values})
        self.owned = QCheckBox(tr("Cards I own"))
        self.grid = CardGrid(bench.board, tr("Cards found"), QSize(104, 146))
        self.grid.printing_of, self.grid.caption = self._printing_of, self._caption
        self.grid.badge = lambda printing: bench.deck.copies_of(printing.card)
        self.table = CardTable(bench, tr("Cards found"))
        self.widen = button("", self._drop_filters, "small")
        self._views = QStackedWidget()
        self._lay_out()
        self._format = ""
        self._reader = QTimer(self, interval=1)
        self._connect()
        self._follow_deck()

    @property
    def view(self) -> CardGrid | CardTable:
        return self.grid if self._views.currentWidget() is self.grid else self.table

    def _lay_out(self) -> None:
        head, filters, column = QHBoxLayout(), QGridLayout(), QVBoxLayout(self)
        head.addWidget(self.search, 1)
        head.addWidget(self.count)
        head.addWidget(self.layouts)
        filters.setSpacing(4)
        for place, widget in enumerate([*self.filters.values(), self.owned]):
            filters.addWidget(widget, *divmod(place, _FILTER_COLUMNS))
            filters.setColumnStretch(place % _FILTER_COLUMNS, 1)
        self._views.addWidget(self.grid)
        self._views.addWidget(self.table)
        column.setContentsMargins(0, 6, 0, 0)
        column.addLayout(head)
        column.addLayout(filters)
        column.addWidget(self.widen)
        column.addWidget(self._views, 1)

    def _connect(self) -> None:
        self.search.textChanged.connect(self.look_up)
        self.search.installEventFilter(self)
        self.owned.toggled.connect(self.look_up)
        for box in self.filters.values():
            box.currentIndexChanged.connect(self.look_up)
        for view in (self.grid, self.table):
            view.installEventFilter(self)
            view.selectionModel().currentChanged.connect(self._point_at)
            view.pressed.connect(self._point_at)
            view.doubleClicked.connect(self._add)
        self._bench.changed.connect(self._follow_deck)
        self._bench.collection_changed.connect(self._follow_collection)
        self._reader.timeout.connect(self._read_on)
        self._reader.start()

    def look_up(self) -> None:
        chosen = {key: box.currentData() for key, box in self.filters.items() if box.currentData()}
        cards = self.index.find(self.search.text(), chosen)
        if self.owned.isChecked():
            cards = list(filter(self._bench.collection.of_card, cards))
        cards = self._named_first(cards)
        self._offer_widening(0 if cards else len(self.index.find(self.search.text(), {})))
        if self.view is self.grid:
            self.grid.show_cards(cards, [card.name for card in cards])
        else:
            self.table.show_cards(cards)
        self.view.setCurrentIndex(self.view.model().index(0, 0))
        found = str(noun("1 card", "{count} cards", len(cards)))
        is_whole = self.index.is_complete or not self.search.text()
        self.count.setText(found if is_whole else tr("{cards} so far", cards=found))

    def _named_first(self, cards: list[Any]) -> list[Any]:
        """So that Enter on "fire energy" adds today's Basic Fire Energy, and not that of 1999."""
        named = self._bench.game.catalogue().named(self.search.text())
        first = [card for card in reversed(named) if card in cards]
        return first + [card for card in cards if card not in first] if first else cards

    def _offer_widening(self, hidden: int) -> None:
        offer = noun(
            "The filters hide 1 card. Show it", "The filters hide {count} cards. Show them", hidden
        )
        self.widen.setText(str(offer))
        self.widen.setVisible(hidden > 0)

    def _drop_filters(self) -> None:
        for box in self.filters.values():
            box.setCurrentIndex(0)
        self.owned.setChecked(False)
        self.search.setFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() == QEvent.Type.KeyRelease:
            return False
        if event.type() == QEvent.Type.ShortcutOverride:
            # Undo is the deck's, even while the search field has the keys.
            return event.matches(QKeySequence.StandardKey.Undo) or event.matches(
                QKeySequence.StandardKey.Redo
            )
        return self._key_in_search(event) if watched is self.search else self._key_in_view(event)

    def _key_in_search(self, event: QKeyEvent) -> bool:
        if event.matches(QKeySequence.StandardKey.Paste):
            pasted = QGuiApplication.clipboard().text()
            if is_list := len(pasted.strip().splitlines()) > 1:
                self.list_pasted.emit(pasted)
            return is_list
        if event.key() == Qt.Key.Key_Down:
            self.view.setFocus()
        elif event.key() == Qt.Key.Key_Escape and self.search.text():
            self.search.clear()
        elif event.key() in ENTER:
            if printing := self.view.printing_at(self.view.currentIndex()):
                obey_key(self._bench, printing, event)
            self.search.selectAll()
        else:
            return False
        return True

    def _key_in_view(self, event: QKeyEvent) -> bool:
        printing = self.view.printing_at(self.view.currentIndex())
        if printing and obey_key(self._bench, printing, event):
            return True
        if event.text().isalpha():
            self.search.setFocus()
            self.search.setText(event.text())
            return True
        return False

    def _printing_of(self, card: Any) -> Printing[Any]:
        """Under a set's filter, a card is shown and added as that set printed it."""
        printing, card_set = self._bench.printing_of(card), self.filters["set"].currentData()
        set_of = self._bench.game.deck_rules.set_of
        if card_set and set_of(printing.code) != card_set:
            code = next(code for code in card.printings if set_of(code) == card_set)
            return Printing(card, code)
        return printing

    def _caption(self, printing: Printing[Any]) -> str:
        if printing.card.unsupported:
            return tr("{code} · unsupported", code=printing.code)
        if owned := self._bench.collection.of_card(printing.card):
            return tr("{code} · own {count}", code=printing.code, count=owned)
        return printing.code

    def _choose_layout(self, layout: str) -> None:
        self._views.setCurrentWidget(self.grid if layout == "grid" else self.table)
        self.look_up()

    def _point_at(self, index: QModelIndex) -> None:
        if printing := self.view.printing_at(index):
            self._bench.pointed_at.emit(printing)

    def _add(self, index: QModelIndex) -> None:
        if printing := self.view.printing_at(index):
            self._bench.add(printing)

    def _follow_deck(self) -> None:
        if self._format != self._bench.deck.format:
            self._format = self._bench.deck.format
            if box := self.filters.get("format"):
                box.setCurrentIndex(box.findData(self._format))
            else:
                self.look_up()
        self.view.viewport().update()

    def _follow_collection(self) -> None:
        if self.owned.isChecked():
            self._look_up_again()
        self.view.viewport().update()

    def _look_up_again(self) -> None:
        """Without losing the card that the keys are on."""
        current = self.view.printing_at(self.view.currentIndex())
        self.look_up()
        if current and current.card in self.view.cards:
            row = self.view.cards.index(current.card)
            self.view.setCurrentIndex(self.view.model().index(row, 0))

    def _read_on(self) -> None:
        until = time.perf_counter() + _READING_SECONDS
        while not self.index.is_complete and time.perf_counter() < until:
            self.index.read_on()
        if self.index.is_complete:
            self._reader.stop()
            if self.search.text():
                self._look_up_again()
