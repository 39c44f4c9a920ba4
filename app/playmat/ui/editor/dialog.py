"""The deck editor's window: its buttons and keys, and whatever opens, saves or closes a deck."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication, QKeySequence, QShortcut
from PySide6.QtWidgets import QDialog, QHBoxLayout, QMenu, QScrollArea, QVBoxLayout, QWidget

from playmat.catalogue.errors import InputError
from playmat.catalogue.text_files import read_text
from playmat.decks.deck_list import DeckList
from playmat.decks.list_lines import MAX_LIST_BYTES
from playmat.decks.verdict import Remark, Verdict
from playmat.games import GAMES
from playmat.language import noun, tr
from playmat.storage.deck_library import judge_list, judge_text, of_another_game
from playmat.storage.saved_decks import SavedDeck
from playmat.ui.card_pictures.close_up import CloseUpAction
from playmat.ui.editor.catalogue_pane import index_cards
from playmat.ui.editor.desk import Desk
from playmat.ui.editor.exports import ExportMenu
from playmat.ui.editor.library_pane import both_decks_kept, read_for_editing
from playmat.ui.editor.workbench import Workbench
from playmat.ui.lists.paste_dialog import PasteDialog, Purpose
from playmat.ui.overrides import overrides_qt
from playmat.ui.preferences import Preferences
from playmat.ui.widgets import questions
from playmat.ui.widgets.drops import dropped
from playmat.ui.widgets.keys import key_name
from playmat.ui.widgets.labels import ButtonRow, StatusLine, button

_Key = QKeySequence.StandardKey
_LEAST_SIZE = QSize(1180, 620)


def _keys_hint() -> str:
    return tr("Enter adds a card, Shift+Enter its line, + and − change the count, 0 to 9 set it.")


def _opened(deck: DeckList) -> str:
    return str(noun("Opened a deck of 1 card.", "Opened a deck of {count} cards.", deck.size))


@overrides_qt
class DeckEditor(QDialog):
    play_wanted = Signal(str, str)
    """The game and the key of a saved deck."""

    def __init__(self, parent: QWidget, preferences: Preferences, game: str) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self._preferences = preferences
        self.setAcceptDrops(True)
        self.resize(parent.window().size())
        titles = {name: each.title for name, each in GAMES.items()}
        self.games = ButtonRow("", titles, game, self._switch_game)
        self.status = StatusLine()
        self.buttons = {
            "new": button(tr("New"), self.new_deck),
            "import": button(tr("Import"), lambda: None),
            "export": button(tr("Export"), lambda: None),
            "undo": button(tr("Undo"), lambda: self.bench.undo()),
            "redo": button(tr("Redo"), lambda: self.bench.redo()),
            "save": button(tr("Save"), self.save),
            "test": button(tr("Test this deck"), self.test),
            "play": button(tr("Play this deck"), self.play, "main"),
            "close": button(tr("Close"), self.reject),
        }
        self.buttons["import"].setMenu(self._import_menu())
        self._column = self._lay_out()
        self._set_up(game)
        self._bind_keys()

    @staticmethod
    def get_ready(game: str) -> None:
        """The slow part of a first opening, ahead of it."""
        index_cards(game)

    def _lay_out(self) -> QVBoxLayout:
        sheet, bar = QWidget(), QHBoxLayout()
        bar.addWidget(self.games)
        bar.addSpacing(16)
        for name, each in self.buttons.items():
            if name in ("undo", "save"):
                bar.addStretch()
            bar.addWidget(each)
        column = QVBoxLayout(sheet)
        column.setContentsMargins(12, 8, 12, 4)
        column.addLayout(bar)
        column.addWidget(self.status)
        for each in (*self.buttons.values(), *self.games.buttons.values()):
            each.setProperty("tight", True)
        sheet.setMinimumSize(_LEAST_SIZE.expandedTo(QSize(bar.minimumSize().width() + 24, 0)))
        scroller, frame = QScrollArea(widgetResizable=True), QVBoxLayout(self)
        scroller.setWidget(sheet)
        scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        frame.setContentsMargins(0, 0, 0, 0)
        frame.setSpacing(0)
        frame.addWidget(scroller, 1)
        self._frame = frame
        return column

    def add_banner(self, banner: QWidget) -> None:
        """Above all that may scroll."""
        self._frame.insertWidget(0, banner)

    def _import_menu(self) -> QMenu:
        menu = QMenu(self)
        menu.addAction(tr("The list on the clipboard") + "\t" + key_name("Ctrl+V"), self.paste)
        menu.addAction(tr("Type or paste a list…"), lambda: self.type_list(""))
        menu.addAction(tr("A file…") + "\t" + key_name("Ctrl+O"), self._ask_for_file)
        menu.addSeparator()
        menu.addAction(tr("Add a list to my collection…"), self.paste_collection)
        menu.addAction(tr("Add this deck to my collection"), lambda: self._collect(self.bench.deck))
        return menu

    def _bind_keys(self) -> None:
        keys: list[tuple[QKeySequence.StandardKey | str, Callable[[], object]]] = [
            (_Key.New, self.new_deck),
            (_Key.Open, self._ask_for_file),
            (_Key.Paste, self.paste),
            (_Key.Save, self.save),
            (_Key.Undo, lambda: self.bench.undo()),
            (_Key.Redo, lambda: self.bench.redo()),
            (_Key.Find, lambda: self.desk.search()),
            ("Ctrl+D", lambda: self.desk.go_to_deck()),
            ("F2", lambda: self.desk.heading.title.setFocus(Qt.FocusReason.ShortcutFocusReason)),
            ("F5", self.play),
            ("F6", self.test),
        ]
        for key, act in keys:
            shortcut = QShortcut(self)
            shortcut.setKeys([QKeySequence(key)] if isinstance(key, str) else key)
            shortcut.activated.connect(act)
        CloseUpAction(self)

    def _set_up(self, game: str) -> None:
        self.bench = Workbench(GAMES[game])
        self.desk = Desk(self.bench, self._preferences)
        self._column.insertWidget(1, self.desk, 1)
        self.buttons["export"].setMenu(ExportMenu(self.desk, self.bench))
        self.games.buttons[game].setChecked(True)
        self.bench.changed.connect(self._follow)
        self.bench.said.connect(self.status.say)
        self.desk.library.deck_wanted.connect(self.open_deck)
        self.desk.catalogue.list_pasted.connect(self.import_text)
        self.status.setText(_keys_hint())
        self._follow()
        self.desk.search()

    def _follow(self) -> None:
        bench = self.bench
        self.buttons["undo"].setEnabled(bench.can_undo)
        self.buttons["redo"].setEnabled(bench.can_redo)
        self.buttons["export"].setEnabled(bool(bench.deck.cards))
        title = tr("Deck editor · unsaved changes") if bench.has_changes else tr("Deck editor")
        self.setWindowTitle(title)

    def new_deck(self) -> None:
        self.open_deck(self.bench.empty_deck())

    def open_deck(
        self,
        deck: DeckList,
        source: SavedDeck | None = None,
        *,
        notes: Sequence[Remark] = (),
        stored: bool = True,
    ) -> None:
        def begin() -> None:
            if deck.game != self.bench.game.name:
                self.desk.hide()
                self.desk.deleteLater()
                self._set_up(deck.game)
            self.bench.begin(deck, source, notes=notes, stored=stored)
            self.desk.start_afresh()
            self.status.say(_opened(deck) if deck.size or deck.loose else _keys_hint())

        try:
            # A list that is just within the limits may be past them as a deck file.
            judge_list(deck)
        except InputError as error:
            questions.tell(self, tr("The deck {cause}.", cause=error.cause))
        else:
            self._after_saving(begin)

    def open_stored(self, deck: SavedDeck) -> None:
        try:
            self.open_deck(read_for_editing(deck), deck)
        except InputError:
            self.type_list(deck.text)

    def _switch_game(self, game: str) -> None:
        self.games.buttons[self.bench.game.name].setChecked(True)
        if game != self.bench.game.name:
            self.open_deck(DeckList(game, GAMES[game].deck_rules.first_format))

    def paste(self) -> None:
        self.import_text(QGuiApplication.clipboard().text())

    def import_text(self, text: str, name: str = "") -> None:
        try:
            self._import(judge_text(text, name, likeliest=self.bench.game.name))
        except InputError:
            # That dialog says what is wrong, and keeps the text to be mended.
            self.type_list(text[: 2 * MAX_LIST_BYTES])

    def import_file(self, path: Path) -> None:
        try:
            self.import_text(read_text(path, MAX_LIST_BYTES), path.stem)
        except InputError as error:
            questions.tell(self, str(error))

    def _ask_for_file(self) -> None:
        if path := questions.file_to_open(self, tr("Open a deck list")):
            self.import_file(path)

    def type_list(self, text: str) -> None:
        purpose = Purpose(
            tr("Import a list"),
            tr("Import"),
            lambda deck: deck.problems,
            lambda deck: True,
            game=self.bench.game.name,
        )
        self._ask_for_list(purpose, text, self._import)

    def _import(self, verdict: Verdict) -> None:
        self.open_deck(DeckList.of(verdict), notes=verdict.notes, stored=False)

    def paste_collection(self) -> None:
        def unknown(cards: Verdict) -> list[Remark]:
            return [Remark(e.trouble, (e.line,)) for e in cards.entries if e.trouble]

        game = self.bench.game.name
        purpose = Purpose(
            tr("Cards that I own"),
            tr("Add to my collection"),
            lambda cards: of_another_game(game, cards) or unknown(cards),
            lambda cards: cards.game == game,
            named=False,
            game=game,
        )
        self._ask_for_list(purpose, "", lambda cards: self._collect(DeckList.of(cards)))

    def _ask_for_list(self, purpose: Purpose, text: str, use: Callable[[Verdict], None]) -> None:
        dialog = PasteDialog(self, purpose, text=text)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

        def accepted() -> None:
            assert dialog.verdict
            use(replace(dialog.verdict, title=dialog.name.text().strip() or dialog.verdict.title))

        dialog.accepted.connect(accepted)
        dialog.open()

    def _collect(self, cards: DeckList) -> None:
        try:
            self.bench.collection.add(cards)
        except InputError as error:
            questions.tell(self, str(error))
            return
        self.bench.collection_changed.emit()
        said = noun(
            "Added 1 card to your collection.",
            "Added {count} cards to your collection.",
            cards.size,
        )
        self.status.say(str(said))

    def save(self) -> bool:
        key = self.bench.key
        try:
            self.bench.save()
        except InputError as error:
            questions.tell(self, str(error))
            return False
        self.desk.library.fill(self.bench.key)
        self.status.say(tr('Saved "{name}".', name=self.bench.deck.title))
        if key and key != self.bench.key:
            # Not over the editor, which may be about to close.
            questions.tell(self.parentWidget() or self, both_decks_kept(self.bench.deck))
        return True

    def test(self) -> None:
        from playmat.ui.trials.dialog import TrialDialog

        verdict = self.bench.verdict
        problems = [
            *self.bench.problems(),
            *(str(each.cause) for each in verdict.unsupported_problems),
        ]
        if problems:
            causes = "\n".join(problems[:6])
            questions.tell(self, tr("This deck can't be tested yet.\n\n{why}", why=causes))
        else:
            TrialDialog(self, self._preferences, verdict).open()

    def play(self) -> None:
        problems = self.bench.problems()[:6]
        if problems:
            causes = "\n".join(problems)
            questions.tell(self, tr("This deck can't be played yet.\n\n{why}", why=causes))
        elif self.save():
            self.accept()
            self.play_wanted.emit(self.bench.game.name, self.bench.key)

    def reject(self) -> None:
        self._after_saving(super().reject)

    def _after_saving(self, act: Callable[[], None]) -> None:
        def save_first() -> None:
            if self.save():
                act()

        if not self.bench.has_changes:
            act()
            return
        questions.ask(
            self,
            tr('Save the changes to "{name}"?', name=self.bench.deck.title)
            if self.bench.deck.title.strip()
            else tr("Save the deck that you were building?"),
            {tr("Save"): save_first, tr("Don't save"): act},
        )

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(dropped(event) is not None)

    def dropEvent(self, event: QDropEvent) -> None:
        if isinstance(thing := dropped(event), Path):
            self.import_file(thing)
        elif thing:
            self.import_text(thing)
