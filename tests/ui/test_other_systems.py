"""What is done for Windows and macOS, as far as it can be seen on any system."""

import runpy
import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QListWidget, QMessageBox

from playmat.ui.practice.games_dialog import GamesDialog
from playmat.ui.table import keys
from playmat.ui.widgets.keys import on_activation


def test_no_command_has_a_key_that_macos_keeps_for_itself(monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    commands = runpy.run_path(keys.__file__)["MENU_COMMANDS"]
    used = [key for command in commands.values() for key in command.keys]
    assert commands["hint"].keys == ("Ctrl+Shift+H",) and len(set(used)) == len(used)
    assert not {"Ctrl+H", "Ctrl+M", "Ctrl+Q", "Ctrl+W", "Ctrl+Space", "Ctrl+Tab"} & set(used)


def test_only_quit_moves_to_the_application_menu(open_window):
    actions = open_window().menuBar().findChildren(QAction)
    moved = [each.text() for each in actions if each.menuRole() != QAction.MenuRole.NoRole]
    assert list(filter(None, moved)) == ["&Quit"]


def test_enter_opens_an_item_once_even_where_its_list_ignores_the_key(open_window):
    class AsOnMacos(QListWidget):
        def keyPressEvent(self, event):
            event.ignore()

    dialog, opened = GamesDialog(open_window(), print), []
    dialog.open()
    QTest.qWaitForWindowActive(dialog)
    for listing in (QListWidget(), AsOnMacos()):
        dialog.column.addWidget(listing)
        on_activation(listing, lambda listing=listing: opened.append(type(listing)))
        listing.addItem("an item")
        listing.setCurrentRow(0)
        listing.show()
        listing.setFocus()
        QTest.keyClick(dialog.windowHandle(), Qt.Key.Key_Return)
    assert opened == [QListWidget, AsOnMacos]


def test_a_fault_is_told_and_kept_without_a_console(open_window, monkeypatch, qtbot):
    window = open_window()
    with monkeypatch.context() as as_under_pythonw:
        for stream in ("stdout", "stderr"):
            as_under_pythonw.setattr(sys, stream, None)
        window.recovery.survive(KeyError, KeyError("lost"), None)
    qtbot.waitUntil(lambda: window.findChild(QMessageBox) is not None)
    assert window.findChild(QMessageBox).text().endswith(".txt")
