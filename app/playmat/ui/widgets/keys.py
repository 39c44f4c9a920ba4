"""Keys, as each system names and treats them."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QAbstractItemView


def key_name(key: str) -> str:
    """As the language and the system write it: Ctrl+Z is Strg+Z in German, and ⌘Z on macOS."""
    return QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)


def on_activation(view: QAbstractItemView, act: Callable[[], object]) -> None:
    """For a double click on an item, or Enter, which on macOS Qt leaves to the dialog."""
    view.activated.connect(lambda: act())
    enter = QShortcut(view)
    enter.setKeys([QKeySequence("Return"), QKeySequence("Enter")])
    enter.setContext(Qt.ShortcutContext.WidgetShortcut)
    enter.activated.connect(lambda: view.currentIndex().isValid() and act())
