"""The one window, which shows the start screen or the table.

Whatever needs the games is imported where it is used, so that the first window need not wait.
"""

import os
import signal
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QEvent, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QDialog, QMainWindow, QStackedWidget

from playmat.catalogue.errors import InputError
from playmat.language import tr
from playmat.storage.saved_decks import SavedDeck
from playmat.ui.application import application, speak, use_theme
from playmat.ui.menus import Menus
from playmat.ui.overrides import overrides_qt
from playmat.ui.preferences import Preferences
from playmat.ui.recovery import Recovery
from playmat.ui.start.screen import StartScreen
from playmat.ui.start.welcome import Welcome
from playmat.ui.table.plan import Plan
from playmat.ui.widgets import questions
from playmat.ui.widgets.drops import dropped

if TYPE_CHECKING:
    from playmat.learning.lessons import Lesson
    from playmat.records.reading import Opened
    from playmat.ui.editor.dialog import DeckEditor
    from playmat.ui.table.page import TablePage
    from playmat.ui.table.view import TableView

LEAST_WIDTH = 1280
_SETTLING_MS = 2000
_FIRST_LOOK_MS = 400


@overrides_qt
class Window(QMainWindow):
    def __init__(self, preferences: Preferences | None = None) -> None:
        super().__init__()
        self.preferences = preferences or Preferences()
        self.page: TablePage | None = None
        self.editor: DeckEditor | None = None
        self.recovery = Recovery(self)
        self.pages = QStackedWidget()
        self.pages.setMinimumSize(480, 320)
        self._settling = QTimer(self, singleShot=True, interval=_SETTLING_MS)
        self._settling.timeout.connect(self._remember_place)
        self.setCentralWidget(self.pages)
        self.setWindowTitle("playmat")
        self.setAcceptDrops(True)
        use_theme(self.preferences.settings.theme)
        self._furnish()
        QTimer.singleShot(_FIRST_LOOK_MS, self, self._get_the_editor_ready)

    def _get_the_editor_ready(self) -> None:
        """While the user reads the first page. At the table the pause would be felt."""
        if self.isVisible() and self.pages.currentWidget() is not self.page:
            from playmat.ui.editor.dialog import DeckEditor

            DeckEditor.get_ready(self.preferences.settings.game)

    def _furnish(self) -> None:
        """Make all that holds words, in the language of the settings."""
        speak(self.preferences.settings.language)
        self.start, self.welcome = StartScreen(self.preferences), Welcome()
        self.start.game_wanted.connect(self.deal)
        self.start.resume_wanted.connect(self._show_table)
        self.start.file_wanted.connect(self.open_file)
        self.start.games_wanted.connect(self.show_games)
        self.start.lessons_wanted.connect(self.show_lessons)
        self.start.editor_wanted.connect(self.edit_deck)
        self.welcome.chosen.connect(self._welcomed)
        self.menus = Menus(self)
        for page in (self.start, self.welcome):
            self.pages.addWidget(page)
        self.pages.setCurrentWidget(
            self.start if self.preferences.settings.welcomed else self.welcome
        )
        (self.start.play if self.preferences.settings.welcomed else self.welcome).setFocus()

    def _welcomed(self, choice: str) -> None:
        self.preferences.settings.welcomed = True
        self.preferences.remember()
        self.pages.setCurrentWidget(self.start)
        self.start.play.setFocus()
        if choice == "learn":
            self.show_lessons()
        elif choice == "build":
            self.edit_deck(None)

    def _change_language(self) -> None:
        at_the_table = self.pages.currentWidget() is self.page
        for old in (self.start, self.welcome, *self.findChildren(QDialog)):
            self.pages.removeWidget(old)
            old.deleteLater()
        self._furnish()
        if self.table:
            self.table.sitting.sit_down_again()
            (self._show_table if at_the_table else self._show_start)()

    @property
    def table(self) -> "TableView | None":
        return self.page.view if self.page else None

    def command(self, name: str, argument: object = None) -> None:
        from playmat.ui.table.pieces import Command

        if self.table:
            self.table.command(Command(name, argument))

    def change_setting(self, key: str, value: object) -> None:
        setattr(self.preferences.settings, key, value)
        if (why := self.preferences.remember()) and self.pages.currentWidget() is not self.start:
            questions.tell(self, why)
        use_theme(self.preferences.settings.theme)
        if key == "language":
            # The menu that asks is among the things that are made anew.
            QTimer.singleShot(0, self, self._change_language)
        if self.table:
            self.table.restyle()
        if key == "text_size":
            questions.tell(
                self,
                tr("The table has the new size. Menus and dialogs get it at the next start."),
            )

    def deal(self, plan: Plan) -> None:
        from playmat.ui.table.match import Match

        self._seat(lambda table: table.sitting.play(Match.deal(plan)))

    def ask_for_file(self) -> None:
        if path := questions.file_to_open(self, tr("Open a saved game, a position or a deck")):
            self.open_file(path)

    def open_file(self, path: Path) -> None:
        from playmat.records.game_files import open_game_file

        try:
            opened = open_game_file(path)
        except InputError as error:
            questions.tell(self, str(error))
            return
        if opened:
            self.show_game(opened, path)
        else:
            self.edit_deck(None).import_file(path)

    def show_game(self, opened: "Opened", path: Path) -> None:
        """Only an autosave that was read whole is written to again."""
        from playmat.records.autosave import Autosave, games_folder

        own = not opened.damage and path.absolute().parent == games_folder().absolute()
        autosave = Autosave(opened.history, path, opened.content) if own else None
        try:
            self._seat(lambda table: table.sitting.open(opened.history, autosave))
        except InputError as error:
            questions.tell(self, str(error.at(file=str(path))))
            return
        if opened.damage:
            questions.tell(
                self, tr("{problem}. The game is open up to that line.", problem=opened.damage)
            )
        elif opened.failures:
            questions.tell(self, f"{path.name}, {opened.failures[0]}")

    def show_games(self) -> None:
        from playmat.ui.practice.games_dialog import GamesDialog

        GamesDialog(self, self.open_file).open()

    def show_lessons(self, last: "Lesson | None" = None) -> None:
        from playmat.ui.learning.lessons_dialog import LessonsDialog

        game, shelf = (
            (last.game, last.shelf) if last else (self.preferences.settings.game, "lessons")
        )
        LessonsDialog(self, game, shelf, self.begin_lesson).open()

    def begin_lesson(self, lesson: "Lesson") -> None:
        if lesson.build:
            from playmat.ui.learning.building import BuildingCoach

            BuildingCoach(self.edit_deck(None), lesson, self.begin_lesson)
        else:
            self._seat(lambda table: table.sitting.teach(lesson))

    def show_rules(self) -> None:
        """At the table, the rule behind the last refusal."""
        from playmat.ui.learning.rules_viewer import show_rules

        if self.page is self.pages.currentWidget():
            self.command("rule")
        else:
            show_rules(self, self.preferences.settings.game)

    def edit_deck(self, chosen: SavedDeck | None) -> "DeckEditor":
        from playmat.ui.editor.dialog import DeckEditor

        game = chosen.game if chosen else self.preferences.settings.game
        editor = self.editor = DeckEditor(self, self.preferences, game)
        editor.finished.connect(self._editor_closed)
        editor.play_wanted.connect(self.start.play_saved_deck)
        editor.open()
        if chosen:
            editor.open_stored(chosen)
        return editor

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(dropped(event) is not None)

    def dropEvent(self, event: QDropEvent) -> None:
        if isinstance(thing := dropped(event), Path):
            self.open_file(thing)
        else:
            self.edit_deck(None).dropEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.table:
            self.table.sitting.close()
        self._remember_place()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Move, QEvent.Type.Resize) and event.spontaneous():
            self._settling.start()
        return super().event(event)

    def _remember_place(self) -> None:
        self.preferences.settings.window = bytes(self.saveGeometry().toBase64().data()).decode()
        self.preferences.remember()

    def show_on_screen(self) -> None:
        """As it was last; or most of a large screen, and all of a small one."""
        remembered = QByteArray.fromBase64(self.preferences.settings.window.encode())
        roomy = QSize(16, 9).scaled(
            self.screen().availableSize() * 0.88, Qt.AspectRatioMode.KeepAspectRatio
        )
        if self.restoreGeometry(remembered):
            self.show()
        elif roomy.width() >= LEAST_WIDTH:
            self.resize(roomy)
            self.show()
        else:
            self.resize(self.screen().availableSize())
            self.showMaximized()

    def _editor_closed(self) -> None:
        if self.editor:
            self.editor.deleteLater()
        self.editor = None
        self.start.refresh_decks()

    def _seat(self, begin: "Callable[[TableView], object]") -> None:
        from playmat.ui.table.page import TablePage

        page = TablePage(self.preferences)
        try:
            begin(page.view)
        except Exception as error:
            if page.view.is_set and not isinstance(error, InputError):
                # It is this game that must be rolled back and reported.
                self._take_up(page)
            raise
        self._take_up(page)

    def _take_up(self, page: "TablePage") -> None:
        if not self.preferences.settings.welcomed:
            self.preferences.settings.welcomed = True
            self.preferences.remember()
        if self.page is not None:
            self.page.view.put_away()
            self.pages.removeWidget(self.page)
            self.page.deleteLater()
        self.page = page
        page.menu_wanted.connect(self._show_start)
        page.lesson_wanted.connect(self.begin_lesson)
        page.lessons_wanted.connect(self.show_lessons)
        self.pages.addWidget(page)
        self._show_table()

    def _show_table(self) -> None:
        if self.page is not None:
            self.pages.setCurrentWidget(self.page)
            self.page.setFocus()
            self.menus.follow(at_the_table=True)

    def _show_start(self) -> None:
        self.start.offer_the_open_game()
        self.pages.setCurrentWidget(self.start)
        self.start.play.setFocus()
        self.menus.follow(at_the_table=False)


def run(begin: Callable[[Window], object] = lambda window: None) -> int:
    """Open the window, on the start screen or on whatever `begin` shows, until it is closed."""
    preferences = Preferences()
    if preferences.settings.text_size != 100:
        # Qt reads this once, as it starts, and then scales every widget with its text.
        os.environ.setdefault("QT_SCALE_FACTOR", str(preferences.settings.text_size / 100))
    app = application()
    window = Window(preferences)
    sys.excepthook = window.recovery.survive
    window.show_on_screen()
    try:
        begin(window)
    except Exception as error:
        window.recovery.survive(type(error), error, error.__traceback__)
    # Qt's loop gives Python no chance to raise KeyboardInterrupt.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    return app.exec()
