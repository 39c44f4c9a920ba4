"""What keeps the monkey from the user's files and the network, and hears of every exception."""

import os
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from random import Random
from unittest.mock import patch

from PySide6.QtCore import QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QFileDialog

from playmat.catalogue.folders import user_data

STRAY_CLICK_MS = 30
"""In place of the table's 600, which a monkey would spend most of its time waiting for."""
_HARMLESS = ("This plugin does not support", "outside target window", "XDG_RUNTIME_DIR")


class Fault(Exception):
    """Something that the window must never do."""


class Watch:
    """Exceptions that Qt's loop, a thread or the collector would swallow, and Qt's warnings."""

    def __init__(self) -> None:
        self._errors: list[BaseException] = []

    def check(self) -> None:
        if errors := self._errors:
            self._errors = []
            raise Fault(f"an exception: {errors[0]!r}") from errors[0]

    def hear(self, error: BaseException) -> None:
        self._errors.append(error)

    def hear_qt(self, kind: QtMsgType, _: object, text: str) -> None:
        is_remark = kind in (QtMsgType.QtDebugMsg, QtMsgType.QtInfoMsg)
        if not is_remark and not any(each in text for each in _HARMLESS):
            self.hear(RuntimeWarning(text))


@contextmanager
def enclosure(folder: Path, seed: int) -> Iterator[Watch]:
    """File dialogs answer at once, with a file that the window has written or may write."""
    watch, whim, exports = Watch(), Random(f"enclosure {seed}"), folder / "exports"
    exports.mkdir()

    def any_file(*_: object) -> tuple[str, str]:
        files = sorted(path for top in (exports, user_data()) for path in top.rglob("*.*"))
        return str(whim.choice(files) if files else ""), ""

    def new_file(parent: object, title: str, suggested: str, *_: object) -> tuple[str, str]:
        return str(exports / Path(suggested).name), ""

    environment = {
        "PLAYMAT_HOME": str(folder),
        "XDG_DATA_HOME": str(folder / "desktop"),
        "PLAYMAT_PICTURE_SERVER": "",
    }
    with ExitStack() as stack:
        for change in (
            patch.dict(os.environ, environment),
            patch.object(sys, "excepthook", lambda kind, error, trace: watch.hear(error)),
            patch.object(sys, "unraisablehook", lambda told: watch.hear(told.exc_value)),
            patch.object(threading, "excepthook", lambda told: watch.hear(told.exc_value)),
            patch.object(QFileDialog, "getOpenFileName", any_file),
            patch.object(QFileDialog, "getSaveFileName", new_file),
            patch.object(QFileDialog, "getExistingDirectory", lambda *_: str(exports)),
            patch("playmat.records.terms.fresh_seed", lambda: whim.randrange(10**6)),
            patch("playmat.ui.table.match.fresh_seed", lambda: whim.randrange(10**6)),
            patch("playmat.ui.table.controller.STRAY_CLICK_MS", STRAY_CLICK_MS),
        ):
            stack.enter_context(change)
        stack.callback(qInstallMessageHandler, qInstallMessageHandler(watch.hear_qt))
        yield watch
