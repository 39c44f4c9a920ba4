"""Choosing one side's deck: bundled, saved, from a file, or pasted.

Whatever needs the games is imported where it is used, so that the first window need not wait.
"""

import contextlib
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QComboBox,
    QFrame,
    QHBoxLayout,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from playmat.catalogue.errors import InputError
from playmat.catalogue.text_files import read_text
from playmat.decks.list_lines import MAX_LIST_BYTES
from playmat.decks.verdict import Verdict
from playmat.language import noun, tr, translated
from playmat.storage.bundled_decks import bundled_decks
from playmat.storage.saved_decks import SavedDeck, saved_decks
from playmat.storage.settings import Seat
from playmat.ui.faces.drawing import Face
from playmat.ui.overrides import overrides_qt
from playmat.ui.widgets.labels import button, label
from playmat.ui.widgets.questions import file_to_open

if TYPE_CHECKING:
    from playmat.ui.lists.paste_dialog import PasteDialog


@overrides_qt
class _Fan(QWidget):
    """A deck's three most telling cards."""

    def __init__(self) -> None:
        super().__init__()
        self.faces: list[Face] = []
        self.setMinimumHeight(80)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(1 if self.isEnabled() else 0.2)
            scale = min(self.height() / 172, self.width() / 360)
            for face, side in reversed(list(zip(self.faces, (0, -1, 1), strict=False))):
                painter.resetTransform()
                painter.translate(self.width() / 2, self.height() / 2)
                painter.scale(scale, scale)
                painter.translate(side * 114, abs(side) * 8 - 5)
                painter.rotate(side * 7)
                face.paint(painter, QRectF(-52, -72, 104, 144))


class DeckPicker(QFrame):
    changed = Signal()
    editor_wanted = Signal(SavedDeck)

    def __init__(self, game: str, seat: Seat) -> None:
        super().__init__()
        self.game, self.seat = game, seat
        self._bundled = {deck.name: deck for deck in bundled_decks() if deck.game == game}
        self._saved: dict[str, SavedDeck] = {}
        self.dialog: PasteDialog | None = None
        self.setProperty("role", "panel")
        self.heading = label(role="heading", centred=True)
        self.choices = QComboBox(maxVisibleItems=16)
        self.choices.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.choices.activated.connect(self._chosen)
        self.about = label(role="quiet", centred=True)
        self.about.setWordWrap(True)
        self.about.setFixedHeight(42)
        self.paste = button(tr("Paste a list…"), self.edit_list)
        self.edit = button(tr("Edit…"), lambda: self.editor_wanted.emit(self.chosen()))
        self._fan = _Fan()
        buttons = QHBoxLayout()
        buttons.addWidget(self.edit)
        buttons.addWidget(self.paste)
        buttons.addWidget(button(tr("Open a file…"), self._ask_for_file))
        column = QVBoxLayout(self)
        column.setContentsMargins(20, 14, 20, 18)
        for widget in (self.heading, self._fan, self.choices, self.about):
            column.addWidget(widget)
        column.addLayout(buttons)
        self._fill_choices()

    def chosen(self) -> SavedDeck:
        """The chosen deck's text, with a key only if it is one of the saved decks."""
        seat = self.seat
        if seat.saved:
            return self._saved[seat.saved]
        bundled = self._bundled.get(seat.bundled)
        if seat.file and not bundled:
            # A file that has gone leaves the copy that was kept of it.
            with contextlib.suppress(InputError):
                seat.text = read_text(Path(seat.file), MAX_LIST_BYTES)
        text = bundled.text if bundled else seat.text
        return SavedDeck(self.game, "", self.choices.currentText(), text)

    def deck(self) -> Verdict | None:
        """The chosen deck, if it can be played, be it by hand."""
        from playmat.ui.start.deck_facts import usable

        chosen = self.chosen()
        return usable(self.game, chosen.text, chosen.title)

    def mend(self) -> None:
        if self.seat.saved:
            self.editor_wanted.emit(self.chosen())
        else:
            self.edit_list()

    def choose_saved(self, key: str) -> None:
        self.seat.bundled, self.seat.saved = "", key
        self.refresh()

    def show_deck(self) -> None:
        """Loads the catalogue, so it waits until the window is up."""
        from playmat.ui.start.deck_facts import format_title, showcase

        deck = self.deck()
        self._fan.faces = [face for _, face in showcase(deck)] if deck else []
        self._fan.update()
        if deck and deck.unsupported:
            cards = noun("1 card", "{count} cards", len(deck.unsupported))
            self.about.setText(tr("Your own list, with {cards} to be played by hand.", cards=cards))
        elif not self.seat.bundled:
            self.about.setText(
                tr(
                    "Your own list, legal in {format}.",
                    format=format_title(deck),
                )
                if deck
                else tr("This list needs mending before it can be played.")
            )

    def edit_list(self, text: str | None = None) -> None:
        from playmat.ui.lists.paste_dialog import PasteDialog
        from playmat.ui.start.deck_facts import pasting_to_play

        dialog = self.dialog = PasteDialog(
            self,
            pasting_to_play(self.game),
            self.seat.name,
            self.seat.text if text is None else text,
        )
        dialog.finished.connect(lambda accepted: self._edited(dialog, bool(accepted)))
        dialog.open()

    def open_file(self, path: Path) -> None:
        try:
            text = read_text(path, MAX_LIST_BYTES)
        except InputError as error:
            self.about.setText(f"{path.name}: {error.cause}")
            return
        self.seat = Seat(name=path.stem, text=text, file=str(path.absolute()))
        self.refresh()
        if self.deck() is None:
            self.edit_list()

    def _edited(self, dialog: "PasteDialog", accepted: bool) -> None:
        """The text is kept even where it is not fit to use, so that it can be mended later."""
        seat, text = self.seat, dialog.editor.toPlainText()
        if len(text.encode(errors="replace")) <= MAX_LIST_BYTES:
            self.seat = Seat(
                "" if accepted else seat.bundled,
                "" if accepted else seat.saved,
                dialog.name.text().strip(),
                text,
                seat.file if text == seat.text else "",
            )
        self.dialog = None
        if accepted and not self.seat.name and (deck := self.deck()):
            from playmat.ui.start.deck_facts import showcase

            self.seat.name = deck.title or tr("My {card}", card=showcase(deck)[0][0])
        dialog.deleteLater()
        self.refresh()

    def _ask_for_file(self) -> None:
        if path := file_to_open(self, tr("Open a deck list"), self.seat.file):
            self.open_file(path)

    def _chosen(self) -> None:
        self.seat.bundled, self.seat.saved = self.choices.currentData()
        self.refresh()

    def refresh(self) -> None:
        self._fill_choices()
        self.show_deck()
        self.changed.emit()

    def _fill_choices(self) -> None:
        seat, decks = self.seat, self._bundled
        self._saved = {deck.key: deck for deck in saved_decks(self.game) if not deck.problem}
        if seat.saved not in self._saved:
            seat.saved = ""
            if seat.bundled not in decks and (seat.bundled or not seat.text.strip()):
                seat.bundled = next(iter(decks))
        entries = [(deck.title, ["", key]) for key, deck in self._saved.items()]
        if seat.text.strip():
            entries.append((seat.name or tr("Your own list"), ["", ""]))
        own = len(entries)
        entries += [(deck.shown_title, [name, ""]) for name, deck in decks.items()]
        self.choices.clear()
        for title, source in entries:
            self.choices.addItem(title, source)
        if seat.saved:
            seat.bundled = ""
        self.choices.setCurrentIndex(
            [each for _, each in entries].index([seat.bundled, seat.saved])
        )
        if own:
            self.choices.insertSeparator(own)
        self.about.setText(translated(decks[seat.bundled].about) if seat.bundled else "")
        self.paste.setText(tr("My pasted list…") if seat.text.strip() else tr("Paste a list…"))
