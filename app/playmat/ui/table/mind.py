"""The computer's moves and hints, which are thought out in another process."""

from PySide6.QtCore import QObject, QTimer, Signal

from playmat.engine.moves import Move
from playmat.opponent.players import LEVELS, ask, make_player
from playmat.opponent.worker import think
from playmat.records.history import History, Step
from playmat.ui.worker import Worker

PATIENCE_MS = 60_000
AT_ONCE = ("random", "dummy", "easy")


class Mind(QObject):
    """Where the process fails, `easy` answers in its place and `stumbled` is set."""

    answered = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.worker = Worker(self)
        self.worker.done.connect(self._take_answer)
        self.stumbled = False
        self._asked: tuple[Step, str] | None = None
        self._answer: Move | None = None
        self._history: History
        self._patience = QTimer(self, singleShot=True, interval=PATIENCE_MS)
        self._patience.timeout.connect(self._give_up)

    @property
    def thinking(self) -> bool:
        return self.worker.busy

    def answer(self, history: History, level: str) -> Move | None:
        """None while it thinks. Ask again after `answered`."""
        game, terms = history.game, history.terms
        if len(game.decision.options) == 1:
            return game.decision.options[0]
        if level in AT_ONCE:
            return ask(make_player(terms.game, level, terms.seed), game)
        if self._asked != (history.steps[-1], level):
            self._asked, self._answer, self._history = (history.steps[-1], level), None, history
            self.worker.call(think, terms.game, level, terms.seed, game)
            self._patience.start()
        return self._answer

    def hint(self, history: History) -> Move | None:
        return self.answer(history, LEVELS[history.terms.game][-1])

    def stop(self) -> None:
        self._asked = None
        self._patience.stop()
        self.worker.cancel()

    def _give_up(self) -> None:
        self.worker.cancel()
        self._take_answer(None)

    def _take_answer(self, move: Move | None) -> None:
        self._patience.stop()
        history = self._history
        if self._asked is None or self._asked[0] is not history.steps[-1]:
            self._asked = None
            return
        self.stumbled = move is None or not history.game.decision.allows(move)
        self._answer = self.answer(history, "easy") if self.stumbled else move
        self.answered.emit()
