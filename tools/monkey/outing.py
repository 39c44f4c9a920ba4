"""One run of the monkey: game after game in one window, each gesture followed by the checks."""

from collections import Counter, deque
from collections.abc import Iterator
from itertools import cycle, product
from pathlib import Path
from random import Random
from unittest.mock import patch

from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication, QDialog, QWidget

from playmat.decks.deck_list import DeckList
from playmat.games import GAMES
from playmat.learning.lessons import lessons
from playmat.records.lines import SUFFIX, whole_file
from playmat.records.seats import BOTH_SIDES, DUMMY, FRIEND
from playmat.storage.deck_library import playable_deck
from playmat.ui.application import application, speak, use_theme
from playmat.ui.start.game_choices import CHOICES
from playmat.ui.table.controller import Controller
from playmat.ui.window import Window
from tools.monkey import checks, purpose, whims
from tools.monkey.enclosure import Fault, Watch
from tools.monkey.hands import Hands, in_front, let_time_pass
from tools.monkey.plans import some_plan

OPPONENTS = ("easy", FRIEND, BOTH_SIDES, "normal", "easy", DUMMY)
LESSON, EDITOR = "lesson", "editor"
_MOST_GESTURES_A_GAME = 1200
_MOST_GESTURES_IN_THE_WAY = 60
_THINKING_MS = 60


class Outing:
    def __init__(self, watch: Watch, seed: int, opponents: tuple[str, ...] = ()) -> None:
        self.tally: Counter[str] = Counter()
        self.trail: deque[str] = deque(maxlen=25)
        self._watch, self._whim = watch, Random(seed)
        pairings = list(product(opponents or (*OPPONENTS, LESSON, EDITOR), GAMES))
        self._pairings = cycle(self._whim.sample(pairings, len(pairings)))
        self._left = self._in_the_way = 0
        self._ended: set[str] = set()
        self._read_out = False
        self._reader = patch.object(QAccessible, "isActive", lambda: self._read_out)
        self._reader.start()
        self.window = self._open_window()

    def run(self, gestures: int) -> None:
        Hands.made.clear()
        while Hands.made.total() < gestures:
            if self._left <= 0 and not in_front():
                self._begin_a_game()
            circumstances, before = list(self._circumstances()), Hands.made.copy()
            self.trail.append("…")
            self.trail[-1] = self._gesture()
            made = Hands.made - before
            self.tally += made + Counter(dict.fromkeys(circumstances, made.total()))
            self._left -= 1
            let_time_pass()
            self._watch.check()
            self._check()

    def keep_evidence(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        (in_front() or self.window).grab().save(str(folder / "screen.png"))
        if table := self.window.table:
            (folder / f"game{SUFFIX}").write_bytes(whole_file(table.sitting.history))

    def close(self) -> None:
        self._discard_window()
        self._reader.stop()
        use_theme("dark")
        speak("en")

    def _open_window(self) -> Window:
        application()
        window = Window()
        window.resize(1280, 720)
        window.show()
        return window

    def _discard_window(self) -> None:
        self.window.close()
        self.window.deleteLater()
        let_time_pass()

    def _begin_a_game(self) -> None:
        whim, settings = self._whim, self.window.preferences.settings
        opponent, game = next(self._pairings)
        settings.animation = ("fast", "normal", "off")[self.tally["games begun"] % 3]
        self.tally["games begun"] += 1
        settings.warnings = whim.random() < 0.5
        settings.text_size = 150 if whim.random() < 0.1 else 100
        self._read_out = whim.random() < 0.06
        if self.window.table:
            self.window.table.restyle()
            self.window.table.pointed_at.emit()
        self._left = _MOST_GESTURES_A_GAME
        if opponent == LESSON:
            every = [*lessons("lessons", game), *lessons("puzzles", game)]
            self.window.begin_lesson(lesson := whim.choice(every))
            self._left //= 8
            self.trail.append(f"BEGIN {lesson.key}")
        elif opponent == EDITOR:
            editor = self.window.edit_deck(None)
            editor.open_deck(DeckList.of(playable_deck(CHOICES[game].decks[0])))
            self._left //= 6
            self.trail.append(f"EDIT a deck of {game}")
        else:
            self.window.deal(plan := some_plan(whim, game, opponent))
            self.trail.append(f"DEAL {game} against {opponent}, {plan.options}")
        let_time_pass()

    def _circumstances(self) -> Iterator[str]:
        yield "gestures"
        table = self.window.table
        if in_front() or self.window.pages.currentWidget() is not self.window.page:
            yield "off the table"
        elif isinstance(table.director, Controller):
            yield f"in {table.sitting.history.terms.game}"
            yield f"against {table.sitting.history.terms.opponent}"
            if table.director.busy or table.director.scene.gliding:
                yield "during an animation"
            if table.sitting.mind.thinking:
                yield "while the computer thinks"
        else:
            yield "in a replay or the sandbox"

    def _gesture(self) -> str:
        whim, window = self._whim, self.window
        if screen := in_front():
            if self._left > 0 and whim.random() < (0.98 if screen is window.editor else 0.9):
                self._in_the_way = 0
                return whims.among_widgets(whim, screen)
            return self._note_obstacle(purpose.leave(whim, screen))
        if beside := self._dialog_beside_the_table():
            act = whims.among_widgets if whim.random() < 0.7 else purpose.leave
            return act(whim, beside)
        if window.pages.currentWidget() is not window.page:
            if window.pages.currentWidget() is window.start and whim.random() < 0.4:
                return purpose.leave(whim, window.start)
            self._left = min(self._left, 30) if window.page is None else self._left
            return whims.among_widgets(whim, window.pages.currentWidget())
        is_playing = isinstance(window.table.director, Controller)
        if whim.random() < (0.3 if is_playing else 0.06):
            return self._get_on()
        self._in_the_way = 0
        return whims.on_the_table(whim, window.table)

    def _dialog_beside_the_table(self) -> QWidget | None:
        if self._whim.random() > 0.1:
            return None
        open_ones = (each for each in QApplication.topLevelWidgets() if each.isVisible())
        return next((each for each in open_ones if isinstance(each, QDialog)), None)

    def _get_on(self) -> str:
        """Without a whim between them, so that a way that never clears is found out."""
        table, done = self.window.table, []
        self._in_the_way = 0
        while step := purpose.clear_the_way(self._whim, table):
            done.append(self._note_obstacle(step))
            let_time_pass()
            if in_front() or self.window.pages.currentWidget() is not self.window.page:
                return "; ".join(done)
        self._watch.check()
        table.director.scene.come_to_rest()
        controller = table.sitting.controller
        if controller.match.game.over or controller.standing_by:
            self._left = min(self._left, 12)
        elif controller.match.computer_to_move:
            let_time_pass(_THINKING_MS)
        else:
            self.trail[-1] = "; ".join([*done, "…"])
            done.append(purpose.make_a_move(self._whim, table))
            self.tally["purposeful moves"] += 1
        return "; ".join(done) or "wait"

    def _note_obstacle(self, step: str) -> str:
        self._in_the_way += 1
        if self._in_the_way > _MOST_GESTURES_IN_THE_WAY:
            raise Fault(f"stuck: {step} leads nowhere")
        return step

    def _check(self) -> None:
        if not self.window.isVisible():
            self.tally["restarts"] += 1
            self._discard_window()
            self.window = self._open_window()
        if (table := self.window.table) is None:
            return
        checks.check_liveness(table)
        if self._whim.random() < (0.05 if table.director.scene.gliding else 0.25):
            checks.check_scene(table)
            self.tally["scenes checked"] += 1
        history = table.sitting.history
        if history.result and history.terms.id not in self._ended:
            self._ended.add(history.terms.id)
            self.tally[f"{history.terms.game} games ended"] += 1
