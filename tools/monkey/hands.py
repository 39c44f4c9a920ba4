"""The mouse and the keys. They come in as the system's do, so a dialog blocks what is behind it."""

from collections import Counter
from typing import ClassVar

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeySequence, QWindow
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton


def let_time_pass(milliseconds: int = 0) -> None:
    if milliseconds:
        QTest.qWait(milliseconds)
    QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def in_front() -> QWidget | None:
    """The open menu or dialog that takes all input, if there is one."""
    return QApplication.activePopupWidget() or QApplication.activeModalWidget()


class Hands:
    """At one top-level widget, which any gesture may close."""

    made: ClassVar[Counter[str]] = Counter()
    """Whole gestures so far, by their kind. Waiting and pointing are none."""

    def __init__(self, widget: QWidget) -> None:
        self._widget = widget.window()
        self._handle = self._widget.windowHandle()
        if not (self._widget.isActiveWindow() or QApplication.activePopupWidget()):
            self._widget.activateWindow()
            QApplication.processEvents()

    def move(self, point: QPoint) -> None:
        QTest.mouseMove(self._window(), point)

    def press(self, point: QPoint, button: Qt.MouseButton = LEFT) -> None:
        QTest.mousePress(self._window(), button, pos=point)

    def release(self, point: QPoint, button: Qt.MouseButton = LEFT) -> None:
        QTest.mouseRelease(self._window(), button, pos=point)

    def click(self, point: QPoint, button: Qt.MouseButton = LEFT) -> None:
        self.made["clicks"] += 1
        self.move(point)
        self.press(point, button)
        self.release(point, button)

    def double_click(self, point: QPoint, button: Qt.MouseButton = LEFT) -> None:
        self.made["clicks"] += 1
        QTest.mouseDClick(self._window(), button, pos=point)

    def lift(self, point: QPoint) -> None:
        self.move(point)
        self.press(point)
        self.move(point + QPoint(9, -14))

    def drop(self, point: QPoint) -> None:
        self.made["drags"] += 1
        self.move(point)
        self.release(point)

    def scroll(self, point: QPoint, notches: int) -> None:
        self.made["scrolls"] += 1
        QTest.wheelEvent(self._window(), point, QPoint(0, 120 * notches))

    def key(self, name: str, action: QTest.KeyAction = QTest.KeyAction.Click) -> None:
        """Such as `Ctrl+Z`."""
        self.made["undos" if name == "Ctrl+Z" else "keys"] += action != QTest.KeyAction.Release
        both = QKeySequence(name)[0]
        QTest.keyEvent(action, self._window(), both.key(), both.keyboardModifiers())

    def resize(self, width: int, height: int) -> None:
        self.made["resizes"] += 1
        self._widget.resize(width, height)
        let_time_pass()

    def _window(self) -> QWindow:
        """Where the gesture's window has gone, the rest of it lands on another."""
        open_windows = [each for each in QApplication.topLevelWindows() if each.isVisible()]
        return self._handle if self._handle in open_windows else open_windows[0]
