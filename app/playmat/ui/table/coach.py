"""A lesson or a puzzle at the table: the controller, with a script and something to say."""

from playmat.catalogue.errors import InputError
from playmat.engine.moves import Move
from playmat.language import tr, translated
from playmat.learning import puzzles
from playmat.learning.lessons import Lesson, following
from playmat.learning.script import Next, Script
from playmat.storage.progress import note_finished
from playmat.ui.faces.controls import Coaching
from playmat.ui.preferences import Preferences
from playmat.ui.table import coach_chrome, game_over
from playmat.ui.table.chrome import Question
from playmat.ui.table.controller import Controller
from playmat.ui.table.match import Match
from playmat.ui.table.mind import Mind
from playmat.ui.table.pieces import Action, Command, Layout, Moves
from playmat.ui.table.scene import TableScene


class Coach(Controller):
    """A lesson allows only its own moves. A puzzle allows any, and is lost with its turn."""

    def __init__(
        self, scene: TableScene, match: Match, preferences: Preferences, mind: Mind, lesson: Lesson
    ) -> None:
        super().__init__(scene, match, preferences, mind)
        self.lesson, self._is_puzzle = lesson, lesson.shelf == "puzzles"
        self._script = Script(lesson.scenario) if lesson.scenario else None
        self._introducing = bool(lesson.coaching.intro) and len(match.history.steps) == 1
        self._noted, self._said = False, ""

    @property
    def ahead(self) -> Next | None:
        return self._script.next(self.match.history) if self._script else None

    @property
    def succeeded(self) -> bool:
        history = self.match.history
        if self._is_puzzle:
            return puzzles.verdict(history) == "solved"
        if self.lesson.is_whole_game:
            # Conceding is no move.
            return history.game.over and isinstance(history.steps[-1].deed, Move)
        return history.game.table.turn > 0 if self.lesson.deal else self.ahead is None

    @property
    def failed(self) -> bool:
        return self._is_puzzle and puzzles.verdict(self.match.history) == "lost"

    def carry_on(self, *, from_the_deal: bool = False) -> None:
        if self._introducing:
            self.refresh()
        else:
            super().carry_on(from_the_deal=from_the_deal)

    def go_on(self) -> None:
        super().go_on()
        if self.succeeded and not self._noted:
            self._noted = True
            try:
                note_finished(self.lesson.key)
            except InputError as error:
                self.remark(tr("This can't be remembered: {error}", error=error))

    def layout(self) -> Layout:
        layout, standing_by = super().layout(), self.standing_by
        if not self.busy:
            # The next step is not spoken of while the last is still being shown.
            self._said = "" if standing_by else self._coaching()
        if not self.lesson.is_whole_game:
            coach_chrome.drop_buttons(layout, "sandbox")
        if self._said:
            coach_chrome.coach(layout, Coaching(translated(self.lesson.name), self._said))
        if standing_by and not self.busy:
            panel, glance = self._panel(), self.glance
            put_aside = glance.board_in_front and not self._introducing
            coach_chrome.cover(layout, self.regions, None if put_aside else panel)
            if not (glance.refusal or glance.remark):
                coach_chrome.notify(layout, panel.title)
        return layout

    def obey(self, action: Action) -> None:
        whole_game = self.lesson.is_whole_game
        match action:
            case Command("begin" | "escape") if self._introducing:
                self._introducing = self.glance.board_in_front = False
                self.carry_on(from_the_deal=True)
            case Command("hint") if self.standing_by:
                self.refresh()
            case Command("hint") if self._script and not self._scripted_move():
                self.remark(tr("Hints follow one solution, and you have left it. Undo goes back."))
            case Command("sandbox" | "concede" | "opponent") if not whole_game or self._introducing:
                self.remark(tr("That is for a game of your own."))
            case Command("deal") if not whole_game:
                super().obey(Command("lesson", self.lesson))
            case _:
                super().obey(action)

    @property
    def standing_by(self) -> bool:
        """Before the first move or after the last, nobody plays."""
        return self._introducing or self.succeeded or self.failed

    def _request(self, moves: Moves, *, warn: bool) -> None:
        decision = self.match.decision
        if self.standing_by:
            self.glance.board_in_front = False
            self.refresh()
        elif self._is_puzzle or not (moves and decision and decision.allows(moves[0])):
            super()._request(moves, warn=False)
        elif self._keeps_to_the_script(moves):
            super()._request(moves, warn=warn and self.lesson.is_whole_game)
        else:
            self.glance.wants_hint = True
            self.refuse(
                tr("That is allowed, but this lesson wants another move. Look for the ring.")
            )
            self.refresh()

    def _keeps_to_the_script(self, moves: Moves) -> bool:
        if self._script is None:
            return True
        history = self.match.history
        trial = history.branch(len(history.steps), history.terms)
        for move in moves:
            listed = trial.game.decision.twins.get(move.card, move.card)
            ahead = self._script.next(trial)
            if ahead is None or Move(move.verb, listed, move.spot, move.value) not in ahead.moves:
                return False
            trial.answer(move)
        return True

    def _scripted_move(self) -> Move | None:
        ahead = self.ahead
        return ahead.moves[0] if ahead and ahead.moves else None

    def _computers_move(self) -> Move | None:
        if self.standing_by:
            return None
        return self._scripted_move() or super()._computers_move()

    def _hint(self) -> Move | None:
        return self._scripted_move() or super()._hint()

    def _coaching(self) -> str:
        deal, decision = self.lesson.deal, self.match.decision
        if self._is_puzzle and self.lesson.game == "digibattle":
            return tr("Win the game in this duel. Undo and Hint are free.")
        if self._is_puzzle:
            return tr("Win the game in this turn. Undo and Hint are free.")
        if deal and decision:
            return translated(deal.coach.get(decision.purpose) or deal.coach.get(decision.kind, ""))
        return translated(ahead.coach) if (ahead := self.ahead) else ""

    def _panel(self) -> Question:
        lesson, match, name = self.lesson, self.match, translated(self.lesson.name)
        again, back = Command("lesson", lesson), (tr("Back to the list"), Command("learn", lesson))
        board = (tr("See the board"), Command("toggle"))
        if self._introducing:
            return Question(
                name, translated(lesson.coaching.intro), [(tr("Begin"), Command("begin"))]
            )
        if self.failed:
            buttons = [(tr("Try again"), again), (tr("Undo"), Command("undo")), board, back]
            return Question(tr("Not this time"), tr("There is a sure win here."), buttons)
        onward = tr("Next puzzle") if self._is_puzzle else tr("Next lesson")
        first = [(onward, Command("lesson", later))] if (later := following(lesson)) else []
        title = tr("Solved!") if self._is_puzzle else tr("Well done!")
        text = translated(lesson.coaching.outro) or name
        if lesson.is_whole_game and (result := match.game.result):
            title = game_over.title(match, result)
            text = f"{match.card_game.rules.explain(result, match.names)}\n{text}"
        return Question(title, text, [*first, back, board, (tr("Once more"), again)])
