"""The window's menu bar."""

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QTimer
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from playmat.catalogue.errors import InputError
from playmat.language import tr
from playmat.records.seats import BOTH_SIDES, DUMMY, FRIEND
from playmat.storage import desktop_entry
from playmat.storage.languages import languages
from playmat.storage.settings import TEXT_SIZES
from playmat.ui.table.keys import MENU_COMMANDS
from playmat.ui.widgets import questions

if TYPE_CHECKING:
    from playmat.ui.window import Window


class Menus:
    def __init__(self, window: "Window") -> None:
        self._window, self._preferences = window, window.preferences
        self.at_the_table: dict[str, QAction] = {}
        """By their commands. They are greyed on the start screen."""
        bar = QMenuBar()
        window.setMenuBar(bar)
        self._fill_game(bar.addMenu(tr("&Game")))
        self._fill_practice(bar.addMenu(tr("&Practice")))
        decks = bar.addMenu(tr("&Decks"))
        decks.addAction(tr("Deck &editor"), "Ctrl+E", lambda: window.edit_deck(None))
        self._fill_settings(bar.addMenu(tr("&Settings")))
        helping = bar.addMenu(tr("&Help"))
        helping.addAction(tr("&Lessons and puzzles…"), lambda: window.show_lessons())
        helping.addAction(tr("&Rules"), "F3", window.show_rules)
        helping.addAction(tr("&Keys"), "F1", self._show_keys)
        # macOS would move any entry whose translation starts like "Options" or "About".
        for action in bar.findChildren(QAction):
            if action.menuRole() == QAction.MenuRole.TextHeuristicRole:
                action.setMenuRole(QAction.MenuRole.NoRole)
        self.follow(at_the_table=False)

    def follow(self, *, at_the_table: bool) -> None:
        for action in self.at_the_table.values():
            action.setEnabled(at_the_table)

    def _commands(self, menu: QMenu, *commands: str) -> None:
        for command in commands:
            shortcut = MENU_COMMANDS[command]
            action = menu.addAction(str(shortcut.title), partial(self._window.command, command))
            action.setShortcuts([QKeySequence(key) for key in shortcut.keys])
            self.at_the_table[command] = action
        menu.addSeparator()

    def _fill_game(self, menu: QMenu) -> None:
        window = self._window
        self._commands(menu, "deal", "concede", "menu")
        menu.addAction(tr("&Open…"), "Ctrl+O", window.ask_for_file)
        menu.addAction(tr("&Recent games and record…"), "Ctrl+G", window.show_games)
        self._commands(menu, "save game")
        menu.addAction(tr("&Quit"), "Ctrl+Q", window.close).setMenuRole(QAction.MenuRole.QuitRole)

    def _fill_practice(self, menu: QMenu) -> None:
        self._commands(menu, "undo", "redo", "hint")
        against = QMenu(tr("Play on &against"), menu)
        for opponent, text in (
            ("easy", tr("Easy computer")),
            ("normal", tr("Normal computer")),
            ("hard", tr("Hard computer")),
            (FRIEND, tr("A friend at this screen")),
            (BOTH_SIDES, tr("Myself, with open hands")),
            (DUMMY, tr("A dummy that passes")),
        ):
            against.addAction(text, partial(self._window.command, "opponent", opponent))
        self.at_the_table["opponent"] = menu.addMenu(against)
        self._commands(menu, "replay", "sandbox")
        self._commands(menu, "unseen cards", "workings", "review", "copy log")
        self._commands(menu, "save position", "report")

    def _fill_settings(self, menu: QMenu) -> None:
        settings = self._preferences.settings
        self._one_of(menu, tr("&Language"), "language", {"": tr("As the system")} | languages())
        self._one_of(menu, tr("T&heme"), "theme", {"dark": tr("&Dark"), "light": tr("&Light")})
        self._one_of(menu, tr("Text &size"), "text_size", {size: f"{size}%" for size in TEXT_SIZES})
        paces = {"normal": tr("&Normal"), "fast": tr("&Fast"), "off": tr("&Off")}
        self._one_of(menu, tr("&Animation"), "animation", paces)
        warn = menu.addAction(tr("&Warn me before I waste a turn"))
        warn.setCheckable(True)
        warn.triggered.connect(lambda: self._window.change_setting("warnings", warn.isChecked()))
        menu.aboutToShow.connect(lambda: warn.setChecked(settings.warnings))
        warn.setChecked(settings.warnings)
        menu.addSeparator()
        menu.addAction(tr("Card &pictures…"), self._show_pictures)
        QTimer.singleShot(0, menu, partial(self._add_close_up, menu, menu.addSeparator()))
        if desktop_entry.is_supported():
            entry = menu.addAction(tr("Show playmat in the desktop's &menu"))
            entry.setCheckable(True)
            entry.triggered.connect(self._set_desktop_entry)
            menu.aboutToShow.connect(lambda: entry.setChecked(desktop_entry.has_desktop_entry()))

    def _add_close_up(self, menu: QMenu, before: QAction) -> None:
        """Once the window is up, which need not wait for the pictures' code."""
        from playmat.ui.card_pictures.close_up import CloseUpAction

        menu.insertAction(before, CloseUpAction(menu))

    def _one_of(self, menu: QMenu, title: str, key: str, choices: Mapping[Any, str]) -> None:
        submenu = menu.addMenu(title)
        group = QActionGroup(submenu)
        for value, text in choices.items():
            action = submenu.addAction(text, partial(self._window.change_setting, key, value))
            group.addAction(action).setCheckable(True)
            action.setChecked(value == getattr(self._preferences.settings, key))

    def _set_desktop_entry(self, wanted: bool) -> None:
        act = desktop_entry.add_desktop_entry if wanted else desktop_entry.remove_desktop_entry
        try:
            questions.tell(self._window, act())
        except InputError as error:
            questions.tell(self._window, str(error))

    def _show_pictures(self) -> None:
        from playmat.ui.card_pictures.dialog import open_pictures_dialog

        open_pictures_dialog(self._window)

    def _show_keys(self) -> None:
        from playmat.ui.practice.keys_dialog import KeysDialog

        KeysDialog(self._window).open()
