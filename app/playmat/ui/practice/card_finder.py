"""Any card of the catalogue, for the sandbox."""

from functools import partial

from PySide6.QtCore import QSize, QTimer
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QWidget

from playmat.decks.searching import CardSearch
from playmat.engine.cards import Printing
from playmat.language import tr
from playmat.ui.table.sandbox import SandboxDirector
from playmat.ui.widgets.card_grid import CardGrid
from playmat.ui.widgets.face_view import FaceView
from playmat.ui.widgets.keys import on_activation
from playmat.ui.widgets.labels import StatusLine, button, menu_text
from playmat.ui.widgets.sheets import Sheet

_CARDS_A_SLICE = 12


class CardFinder(Sheet):
    def __init__(self, parent: QWidget, director: SandboxDirector) -> None:
        super().__init__(parent, tr("Add a card"), QSize(900, 560))
        self._director, card_game, near = director, director.history.card_game, director.moment.near
        self._search = CardSearch(card_game.deck_rules, card_game.guide)
        self.typed = QLineEdit(placeholderText=tr("Search names, attacks and text"))
        self.typed.setAccessibleName(self.typed.placeholderText())
        self.grid = CardGrid(director.board, tr("Cards"), QSize(96, 132))
        self.grid.printing_of = lambda card: Printing(card, card.printings[0])
        self._close_up, self._status = FaceView(), StatusLine()
        cards = QHBoxLayout()
        cards.addWidget(self.grid, 1)
        cards.addWidget(self._close_up)
        self.column.addWidget(self.typed)
        self.column.addLayout(cards)
        self.foot.insertWidget(0, self._status, 9)
        for player in (near, 1 - near):
            text = tr("Into the hand: {player}", player=director.sandbox.names[player])
            role = "main" if player == near else ""
            self.foot.addWidget(button(menu_text(text), partial(self._add, player), role))
        self.typed.textChanged.connect(self._find)
        self.typed.returnPressed.connect(partial(self._add, near))
        on_activation(self.grid, lambda: self._add(near))
        self.grid.selectionModel().currentChanged.connect(self._show_current)
        self._reading = QTimer(self, interval=0)
        self._reading.timeout.connect(self._read_on)
        self._reading.start()
        self._find()
        self.typed.setFocus()

    def _read_on(self) -> None:
        for _ in range(_CARDS_A_SLICE):
            if self._search.is_complete:
                self._reading.stop()
                return
            self._search.read_on()

    def _find(self) -> None:
        cards = self._search.find(self.typed.text(), {})
        self.grid.show_cards(cards, [f"{card.name} {card.printings[0]}" for card in cards])
        self.grid.setCurrentIndex(self.grid.model().index(0, 0))
        self._show_current()

    def _show_current(self) -> None:
        printing = self.grid.printing_at(self.grid.currentIndex())
        self._close_up.show_face(self._director.board.whole(printing) if printing else None)

    def _add(self, player: int) -> None:
        if printing := self.grid.printing_at(self.grid.currentIndex()):
            self._director.add(printing, player)
            added = tr("{card} was added.", card=printing.card.name)
            self._status.say(self._director.glance.refusal or added)
            self.typed.selectAll()
