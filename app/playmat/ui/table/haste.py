"""Answering an undo or a jump at once, even where it brings many cards never painted before."""

import math
import time

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QGraphicsItem

_ALLOWED_SECONDS = 0.02
_NEXT_FRAME_MS = 8


class Haste(QObject):
    """New cards that are reached too late lie blank for one frame."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._deadline = math.inf
        self._put_off: list[QGraphicsItem] = []
        self._next_frame = QTimer(self, singleShot=True, interval=_NEXT_FRAME_MS)
        self._next_frame.timeout.connect(self.catch_up)

    def begin(self) -> None:
        self.catch_up()
        self._deadline = time.perf_counter() + _ALLOWED_SECONDS

    @property
    def is_late(self) -> bool:
        return time.perf_counter() > self._deadline

    def put_off(self, item: QGraphicsItem) -> None:
        self._put_off.append(item)

    def frame_shown(self) -> None:
        self._deadline = math.inf
        if self._put_off:
            self._next_frame.start()

    def catch_up(self) -> None:
        while self._put_off:
            self._put_off.pop().update()
