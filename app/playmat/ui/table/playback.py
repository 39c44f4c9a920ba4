"""Showing a move's events one after another, slowly enough to follow."""

import math
from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from PySide6.QtCore import QObject, QTimer

from playmat.ui.table.match import Frame

_SPIN_STEPS = 14
_SPIN_STEP_MS = 32


@dataclass(frozen=True)
class Beat:
    frame: Frame
    milliseconds: int
    spin: float | None = None
    """For a coin in the air: the share of its width that shows, negative for its tails side."""


class Playback(QObject):
    """Calls `show` for each beat, and `finished` after the last."""

    def __init__(self, show: Callable[[], None], finished: Callable[[], None]) -> None:
        super().__init__()
        self.beat: Beat | None = None
        self._show, self._finished = show, finished
        self._pace = 1.0
        self._beats: deque[Beat] = deque()
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._next)

    @property
    def running(self) -> bool:
        return self._timer.isActive()

    def start(self, frames: Iterable[tuple[Frame, int]], pace: float) -> bool:
        """False where no frame is worth a pause, and so nothing was started."""
        self._pace = pace
        for frame, milliseconds in frames:
            if frame.event.kind == "coin":
                turns = (math.cos(step * 0.9) for step in range(_SPIN_STEPS))
                self._beats += (
                    Beat(frame, _SPIN_STEP_MS, math.copysign(max(0.15, abs(turn)), turn))
                    for turn in turns
                )
            if milliseconds:
                self._beats.append(Beat(frame, milliseconds))
        if not self._beats:
            return False
        self._next()
        return True

    def stop(self) -> None:
        self._timer.stop()
        self._beats.clear()
        self.beat = None

    def _next(self) -> None:
        self.beat = self._beats.popleft() if self._beats else None
        if self.beat is None:
            self._finished()
            return
        self._timer.start(round(self.beat.milliseconds * self._pace))
        self._show()
