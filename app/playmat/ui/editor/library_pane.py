"""The saved and the bundled decks."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QListWidget, QListWidgetItem, QVBoxLayout, QWidget

from playmat.catalogue.errors import InputError
from playmat.decks.deck_list import DeckList
from playmat.decks.list_lines import MAX_TITLE
from playmat.language import tr, translated
from playmat.storage.bundled_decks import BundledDeck, bundled_decks
from playmat.storage.deck_library import judge_stored
from playmat.storage.saved_decks import (
    SavedDeck,
    delete_deck,
    restore_deck,
    save_deck,
    saved_decks,
)
from playmat.ui import theme
from playmat.ui.editor.workbench import Workbench
from playmat.ui.overrides import overrides_qt
from playmat.ui.widgets.keys import on_activation
from playmat.ui.widgets.labels import button
from playmat.ui.widgets.questions import ask_for_text, tell


def read_for_editing(stored: SavedDeck | BundledDeck) -> DeckList:
    """A bundled deck gets its title and description in the user's language."""
    deck = DeckList.of(judge_stored(stored))
    if any(stored.text == each.text for each in bundled_decks()):
        return replace(deck, title=translated(deck.title), about=translated(deck.about))
    return deck


def both_decks_kept(deck: DeckList) -> str:
    return tr(
        'The file of "{name}" was changed elsewhere meanwhile, so this is saved as another deck.',
        name=deck.title,
    )


@overrides_qt
class LibraryPane(QWidget):
    deck_wanted = Signal(object, object)
    """A deck to edit, and its file as it was read if it is the user's own."""

    def __init__(self, bench: Workbench) -> None:
        super().__init__()
        self._bench = bench
        self._rows: list[SavedDeck | BundledDeck | None] = []
        self._deleted: list[str] = []
        self.decks = QListWidget()
        self.decks.setAccessibleName(tr("Decks"))
        self.decks.setWordWrap(True)
        self.buttons = {
            "open": button(tr("Open"), lambda: self._attempt(self._open), "main"),
            "rename": button(tr("Rename…"), lambda: self._attempt(self._rename)),
            "duplicate": button(tr("Duplicate"), lambda: self._attempt(self._duplicate)),
            "delete": button(tr("Delete"), lambda: self._attempt(self._delete)),
            "restore": button(tr("Undo delete"), lambda: self._attempt(self._restore)),
        }
        row, column = QHBoxLayout(), QVBoxLayout(self)
        for each in self.buttons.values():
            row.addWidget(each)
        column.setContentsMargins(0, 6, 0, 0)
        column.addWidget(self.decks, 1)
        column.addLayout(row)
        on_activation(self.decks, self.buttons["open"].click)
        self.decks.currentRowChanged.connect(self._enable)

    def showEvent(self, event: QShowEvent) -> None:
        self.fill(self._bench.key)

    def fill(self, key: str) -> None:
        """With the deck of this key chosen."""
        game = self._bench.game.name
        own, bundled = saved_decks(game), [each for each in bundled_decks() if each.game == game]
        self.decks.clear()
        self._rows = [None, *own, None, *bundled]
        headings = iter([tr("My decks") if own else tr("No saved decks yet"), tr("Bundled decks")])
        for deck in self._rows:
            item = QListWidgetItem(deck.title if deck else next(headings).upper(), self.decks)
            if isinstance(deck, BundledDeck):
                item.setText(deck.shown_title)
            elif deck is None:
                item.setFlags(Qt.ItemFlag.NoItemFlags)
                item.setFont(theme.font(12, True))
                item.setForeground(QColor(theme.ACCENT))
            elif isinstance(deck, SavedDeck) and deck.problem:
                item.setText(tr("Can't be read: {problem}", problem=deck.problem))
                item.setForeground(QColor(theme.ROSE))
        keys = [deck.key for deck in own]
        self.decks.setCurrentRow(1 + keys.index(key) if key in keys else 1 if own else 2)

    @property
    def _chosen(self) -> SavedDeck | BundledDeck | None:
        return self._rows[self.decks.currentRow()] if self.decks.currentRow() >= 0 else None

    @property
    def _key(self) -> str:
        return self._chosen.key if isinstance(self._chosen, SavedDeck) else ""

    def _read(self) -> DeckList:
        assert self._chosen
        return read_for_editing(self._chosen)

    def _enable(self) -> None:
        readable, own = bool(self._chosen and self._chosen.text), bool(self._key)
        allowed = (readable, readable and own, readable, own, bool(self._deleted))
        for each, enabled in zip(self.buttons.values(), allowed, strict=True):
            each.setEnabled(enabled)

    def _attempt(self, act: Callable[[], None]) -> None:
        try:
            act()
        except InputError as error:
            tell(self, str(error))

    def _open(self) -> None:
        self.deck_wanted.emit(self._read(), self._chosen if self._key else None)

    def _rename(self) -> None:
        deck, stored = self._read(), self._chosen
        assert isinstance(stored, SavedDeck)

        def rename(title: str) -> None:
            renamed = replace(deck, title=title.strip()[:MAX_TITLE] or deck.title)
            key = save_deck(renamed, stored.key, stored.text)
            if key != stored.key:
                tell(self, both_decks_kept(renamed))
            elif key == self._bench.key:
                self._bench.renamed_on_disk(stored, renamed)
            self.fill(key)

        ask_for_text(self, tr("New name"), deck.title, lambda t: self._attempt(lambda: rename(t)))

    def _duplicate(self) -> None:
        deck = self._read()
        self.fill(save_deck(replace(deck, title=tr("{name} (copy)", name=deck.title))))

    def _delete(self) -> None:
        assert self._chosen
        key, title = self._key, self._chosen.title
        self._deleted.append(delete_deck(self._bench.game.name, key))
        if key == self._bench.key:
            self._bench.deleted_on_disk()
        self.fill("")
        self._bench.said.emit(tr('Deleted "{name}". Undo delete brings it back.', name=title))

    def _restore(self) -> None:
        self.fill(restore_deck(self._bench.game.name, self._deleted[-1]))
        self._deleted.pop()
