"""What the window does about an exception that nothing has caught."""

import traceback
from contextlib import suppress
from functools import partial
from pathlib import Path
from types import TracebackType
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication

from playmat.language import tr
from playmat.ui.widgets import questions

if TYPE_CHECKING:
    from playmat.ui.table.sitting import Sitting
    from playmat.ui.window import Window

ECHO_MS = 1000
"""A fault in a painting or a timer comes again by itself. This soon, it is not told again."""


class Recovery(QObject):
    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self._window = window
        self._telling = False
        self._told: set[tuple[str, int | None]] = set()
        self._left_at: object = None
        self._echo = QTimer(self, singleShot=True, interval=ECHO_MS)
        self._echo.timeout.connect(self._told.clear)

    def survive(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        """In place of `sys.excepthook`. It may come during a paint, so all that shows must wait."""
        lines = [(each.f_code.co_filename, line) for each, line in traceback.walk_tb(trace)]
        origin, sitting = lines[-1] if lines else ("", None), self._sitting_concerned()
        is_new = origin not in self._told
        self._told.add(origin)
        if is_new:
            traceback.print_exception(error)
        if self._telling:
            return
        if not (is_new or (sitting and self._has_moved(sitting))):
            self._echo.start()
            return
        self._telling, report = True, None
        self._echo.stop()
        # Now, before a timer plays on and the report no longer shows how it came about.
        with suppress(Exception):
            report = _write_report(sitting, error)
        if sitting:
            sitting.director.pause()
        QTimer.singleShot(0, self, partial(self._recover, sitting, kind.__name__, report))

    def _sitting_concerned(self) -> "Sitting | None":
        """Behind the start screen, the computer finishes its turn."""
        window = self._window
        if window.table is None:
            return None
        sitting = window.table.sitting
        controller = sitting.controller
        plays_on = controller and (controller.busy or controller.match.computer_to_move)
        at_the_table = window.pages.currentWidget() is window.page
        return sitting if at_the_table or plays_on or sitting.history.failed else None

    def _has_moved(self, sitting: "Sitting") -> bool:
        return bool(sitting.history.failed) or sitting.history.steps[-1] is not self._left_at

    def _recover(self, sitting: "Sitting | None", error: str, report: Path | None) -> None:
        said = [tr("Something went wrong in playmat ({error}).", error=error)]
        if sitting:
            with suppress(Exception):
                sitting.recover()
                if sitting.director is sitting.controller:
                    said.append(tr("The game is back at your last move."))
            self._left_at = sitting.history.steps[-1]
        if report:
            said.append(tr("This file shows how it came about: {file}", file=report))
        # On macOS a message for the window would wait until the dialog over it is closed.
        box = questions.tell(QApplication.activeModalWidget() or self._window, "\n\n".join(said))
        box.destroyed.connect(self._listen_again)

    def _listen_again(self) -> None:
        self._telling = False
        self._echo.start()


def _write_report(sitting: "Sitting | None", error: BaseException) -> Path:
    from playmat.records.mishaps import write_mishap

    return sitting.director.write_mishap(error) if sitting else write_mishap(error)
