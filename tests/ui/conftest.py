import pytest
from PySide6.QtCore import QEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from playmat.storage.settings import Settings
from playmat.ui.application import application, speak, use_theme
from playmat.ui.faces import drawing
from playmat.ui.faces.paintings import PAINTINGS
from playmat.ui.preferences import Preferences
from playmat.ui.table.view import TableView
from playmat.ui.window import Window
from tests.ui.seat import match_at
from tests.ui.seats import seat_at


@pytest.fixture
def sit(qtbot, home):
    """Takes a seat at a match, or at a position written in YAML."""

    def sit(
        match, opponent="dummy", *, game="pokemon", animated=False, size=(1280, 720), **settings
    ):
        application()
        settings = {"animation": "normal" if animated else "off", "warnings": False} | settings
        table = TableView(Preferences(Settings(**settings)))
        table.sitting.play(match_at(match, opponent, game) if isinstance(match, str) else match)
        qtbot.addWidget(table)
        table.resize(*size)
        table.show()
        return seat_at(table)

    return sit


@pytest.fixture
def open_window(qtbot, home):
    windows = []

    def open_window():
        application()
        window = Window()
        window.preferences.settings.animation = "off"
        window.pages.setCurrentWidget(window.start)
        window.resize(1280, 720)
        window.show()
        window.activateWindow()
        QTest.qWaitForWindowActive(window)
        windows.append(window)
        return window

    yield open_window
    for window in windows:
        window.hide()
        window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    use_theme("dark")
    speak("en")


@pytest.fixture
def cut_short(monkeypatch):
    """The texts that were painted with something cut off."""
    texts, fitted = set(), drawing.fitted

    def watched(text, *room):
        size, lines = fitted(text, *room)
        if "".join("".join(lines).split()) != "".join(text.split()):
            texts.add(text)
        return size, lines

    monkeypatch.setattr(drawing, "fitted", watched)
    PAINTINGS.forget()
    return texts
