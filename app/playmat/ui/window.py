"""The one window, which shows the start screen or the table."""

import signal
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QStackedWidget

from playmat.ui.application import application
from playmat.ui.start.screen import StartScreen
from playmat.ui.table.plan import Plan

if TYPE_CHECKING:
    from playmat.ui.table.view import TableView

LEAST_WIDTH = 1280


class Window(QStackedWidget):
    def __init__(self, *, animated: bool = True) -> None:
        super().__init__()
        self._animated = animated
        self.table: TableView | None = None
        self.start = StartScreen()
        self.start.game_wanted.connect(self.deal)
        self.start.resume_wanted.connect(self._show_table)
        self.addWidget(self.start)
        self.setWindowTitle("playmat")

    def deal(self, plan: Plan) -> None:
        # Imported here so that the start screen need not wait for the table's code.
        from playmat.ui.table.match import Match
        from playmat.ui.table.view import TableView

        if self.table is not None:
            self.table.controller.playback.stop()
            self.removeWidget(self.table)
            self.table.deleteLater()
        self.table = TableView(Match.deal(plan), plan, animated=self._animated)
        self.table.controller.menu_wanted.connect(self._show_start)
        self.addWidget(self.table)
        self._show_table()

    def _show_table(self) -> None:
        if self.table is not None:
            self.setCurrentWidget(self.table)
            self.table.setFocus()

    def _show_start(self) -> None:
        self.start.resume.show()
        self.setCurrentWidget(self.start)
        self.start.play.setFocus()

    def show_on_screen(self) -> None:
        """Most of a large screen, and all of a small one, where the frame needs room too."""
        roomy = QSize(16, 9).scaled(
            self.screen().availableSize() * 0.88, Qt.AspectRatioMode.KeepAspectRatio
        )
        if roomy.width() >= LEAST_WIDTH:
            self.resize(roomy)
            self.show()
        else:
            self.resize(self.screen().availableSize())
            self.showMaximized()


def run(plan: Plan | None = None) -> int:
    """Open the window, on the start screen or straight on a game, until it is closed."""
    app = application()
    window = Window()
    if plan is not None:
        window.deal(plan)
    window.show_on_screen()
    # Qt's loop gives Python no chance to raise KeyboardInterrupt.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    return app.exec()
