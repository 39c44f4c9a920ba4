"""Mending one line of a list: retyping it, or choosing among the cards that it may mean."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCheckBox, QDialog, QHBoxLayout, QLineEdit, QVBoxLayout, QWidget

from playmat.catalogue.errors import InputError
from playmat.decks.deck_list import DeckList, Loose
from playmat.decks.list_lines import MAX_LINE_LENGTH
from playmat.decks.matching import likely_cards
from playmat.decks.verdict import Entry
from playmat.engine.cards import Printing
from playmat.games import GAMES
from playmat.language import tr
from playmat.storage.deck_library import judge_list
from playmat.storage.stand_ins import remember_stand_in
from playmat.ui.card_pictures.close_up import CloseUpAction
from playmat.ui.overrides import overrides_qt
from playmat.ui.table.boards import BOARDS
from playmat.ui.widgets.card_grid import CardGrid
from playmat.ui.widgets.face_view import FaceView
from playmat.ui.widgets.labels import button, label


def _caption(printing: Printing[Any]) -> str:
    code = printing.code
    return tr("{code} · unsupported", code=code) if printing.card.unsupported else code


@overrides_qt
class MendDialog(QDialog):
    def __init__(
        self,
        parent: QWidget,
        game: str,
        format: str,
        line: Loose,
        on_choice: Callable[[Printing[Any]], object],
    ) -> None:
        super().__init__(parent)
        self._game, self._format, self._on_choice = game, format, on_choice
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Mend line {number}", number=line.line))
        self.resize(880, 560)
        self.text = QLineEdit(line.written, maxLength=MAX_LINE_LENGTH // 2)
        self.text.setAccessibleName(tr("The line"))
        self.trouble = label(role="problem")
        self.trouble.setWordWrap(True)
        self.cards = CardGrid(BOARDS[game], tr("Cards that it may mean"), QSize(104, 146))
        self.cards.caption = _caption
        self._whole = FaceView()
        self._written = self._entry(line.written)
        self.remember = QCheckBox(tr("Remember this choice for that printing"))
        self.remember.setChecked(True)
        self.use = button(tr("Use this card"), self._use, "main")
        self.use.setDefault(True)
        self._lay_out()
        CloseUpAction(self)
        self.text.textChanged.connect(self._offer)
        self.cards.selectionModel().currentChanged.connect(self._show_chosen)
        self.cards.doubleClicked.connect(self._use)
        self._offer()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Down:
            self.cards.setFocus()
        else:
            super().keyPressEvent(event)

    def _lay_out(self) -> None:
        middle, foot, column = QHBoxLayout(), QHBoxLayout(), QVBoxLayout(self)
        middle.addWidget(self.cards, 1)
        middle.addWidget(self._whole)
        foot.addWidget(self.remember)
        foot.addStretch()
        foot.addWidget(button(tr("Cancel"), self.reject))
        foot.addWidget(self.use)
        column.addWidget(self.text)
        column.addWidget(self.trouble)
        column.addLayout(middle, 1)
        column.addLayout(foot)

    def _entry(self, written: str) -> Entry[Any] | None:
        deck = DeckList(self._game, self._format, loose=(Loose(written.strip(), 1, 1),))
        return judge_list(deck).entries[0] if written.strip() else None

    def _offer(self) -> None:
        entry, rules = self._entry(self.text.text()), GAMES[self._game].deck_rules
        if entry is None:
            offered = []
        elif entry.printing:
            offered = [entry.printing]
        else:
            offered = likely_cards(entry, rules, self._format)
        trouble = str((entry and entry.trouble) or "")
        if entry and trouble and entry.candidates and not entry.code:
            # The reader's own words list every code, which the cards below show better.
            trouble = tr("Several cards have this name. Choose one.")
        self.trouble.setText(trouble)
        self.cards.show_printings(offered)
        self.cards.setCurrentIndex(self.cards.model().index(0, 0))
        self._show_chosen()

    def _show_chosen(self) -> None:
        chosen, written = self.cards.printing_at(self.cards.currentIndex()), self._written
        self._whole.show_face(BOARDS[self._game].whole(chosen) if chosen else None)
        self.use.setEnabled(chosen is not None)
        catalogue = GAMES[self._game].catalogue()
        is_unknown_printing = written and written.code and not catalogue.printing(written.code)
        self.remember.setVisible(
            bool(is_unknown_printing and written and chosen and chosen.card in written.candidates)
        )

    def _use(self) -> None:
        chosen = self.cards.printing_at(self.cards.currentIndex())
        if chosen is None:
            return
        if self._written and self.remember.isChecked() and not self.remember.isHidden():
            try:
                remember_stand_in(self._written.spelling, chosen.code)
            except InputError as error:
                self.trouble.setText(str(error))
                self.remember.setChecked(False)
                return
        self.accept()
        self._on_choice(chosen)
