"""A sitting: one game after another, each saved as it goes, with its replay and its sandbox."""

from collections.abc import Mapping

from PySide6.QtCore import QObject, Signal

from playmat.catalogue.errors import InputError
from playmat.engine.events import EVERYONE, only
from playmat.language import tr
from playmat.learning.lessons import Lesson
from playmat.opponent.players import ask, make_player
from playmat.records import series
from playmat.records.autosave import Autosave
from playmat.records.history import History, Placing
from playmat.records.reading import resume
from playmat.records.seats import BOTH_SIDES, FRIEND
from playmat.ui.preferences import Preferences
from playmat.ui.table.chrome import Question
from playmat.ui.table.coach import Coach
from playmat.ui.table.controller import Controller
from playmat.ui.table.director import Director, Moment
from playmat.ui.table.match import Match
from playmat.ui.table.mind import Mind
from playmat.ui.table.pieces import Command
from playmat.ui.table.replay import Replay
from playmat.ui.table.sandbox import SandboxDirector
from playmat.ui.table.scene import TableScene
from playmat.ui.table.second_thoughts import consent_to_look


class Sitting(QObject):
    """`controller` is None while there is only a replay, of a game that is over."""

    directed = Signal()
    """Another director has taken over."""
    wanted = Signal(object)
    """With a command for the window."""

    director: Director
    history: History

    def __init__(self, scene: TableScene, preferences: Preferences) -> None:
        super().__init__()
        self.controller: Controller | None = None
        self._scene, self._preferences = scene, preferences
        self._autosave: Autosave | None = None
        self._abandoned: tuple[Match, Autosave] | None = None
        self._saving_fails = False
        self.mind = Mind(self)
        self.mind.answered.connect(self._pass_answer_on)

    def play(self, match: Match, autosave: Autosave | None = None) -> None:
        controller, self._autosave = self.show(match), autosave or Autosave(match.history)
        controller.can_return = self._abandoned is not None
        controller.moved.connect(self._save)
        controller.carry_on(from_the_deal=len(match.history.steps) == 1)

    def show(self, match: Match) -> Controller:
        """As it stands, without a move or a file."""
        return self._seat(Controller(self._scene, match, self._preferences, self.mind))

    def teach(self, lesson: Lesson, so_far: History | None = None) -> None:
        """Only a lesson that is a whole game is saved."""
        match = Match(so_far or lesson.begin())
        coach = Coach(self._scene, match, self._preferences, self.mind, lesson)
        self._seat(coach)
        self._autosave = self._autosave if so_far else None
        if lesson.is_whole_game:
            self._autosave = self._autosave or Autosave(match.history)
            coach.moved.connect(self._save)
        coach.carry_on(from_the_deal=so_far is None)

    def sit_down_again(self) -> None:
        """So that all that is said of the game is worded anew."""
        if isinstance(self.controller, Coach):
            self.teach(self.controller.lesson, self.controller.match.history)
        elif self.controller:
            self.close()
            self.play(Match(self.controller.match.history), self._autosave)
        else:
            self.open(self.history, only_watch=True)

    def replay(self, history: History, audience: int, near: int) -> Replay:
        self.history, replay = history, Replay(self._scene, history, audience, near)
        replay.wanted.connect(self._obey)
        self._direct(replay)
        replay.refresh(glide=False)
        return replay

    def open(
        self, history: History, autosave: Autosave | None = None, *, only_watch: bool = False
    ) -> None:
        """A game that is over opens as a replay. InputError where another can't go on."""
        if history.result or only_watch:
            self.replay(history, EVERYONE, history.terms.seat)
            return
        corrected = resume(history)
        self.play(Match(history), autosave)
        if corrected:
            self.director.remark(
                tr("A card has been corrected since. Play goes on from the last whole move.")
            )

    def recover(self) -> None:
        """After a fault. A replay or the sandbox stays open."""
        self.director.recover()
        if self.director is self.controller:
            self._save()

    def close(self) -> None:
        """Whatever is possible in the sandbox is kept."""
        if isinstance(self.director, SandboxDirector):
            self._rules_on(self.director)
        if self._saving_fails:
            self._save()
        self.director.pause()
        self.mind.worker.close()

    def _pass_answer_on(self) -> None:
        if self.director is self.controller:
            self.controller.take_answer()

    def _seat(self, controller: Controller) -> Controller:
        self.history, self.controller = controller.match.history, controller
        controller.wanted.connect(self._obey)
        self._direct(controller)
        return controller

    def _direct(self, director: Director) -> None:
        if before := getattr(self, "director", None):
            before.pause()
        self.director = director
        self.directed.emit()

    def _save(self, draft: History | None = None) -> None:
        try:
            if self._autosave:
                self._autosave.save(draft)
        except OSError as error:
            if not self._saving_fails:
                why = tr("This game can't be saved as you play ({why}).", why=error.strerror)
                self.wanted.emit(Command("tell", why))
            self._saving_fails = True
        else:
            self._saving_fails = False

    def _obey(self, command: Command) -> None:
        director, terms, result = self.director, self.history.terms, self.history.result
        playing = director is self.controller
        hiding = playing and terms.opponent == FRIEND and not result
        match command:
            case Command("replay" | "sandbox" as name, None) if hiding:
                director.skip()
                director.ask(consent_to_look(name))
            case Command("deal", extra):
                self._follow_with(History(terms.again(extra if isinstance(extra, Mapping) else {})))
            case Command("next game", starter) if result:
                first = starter if isinstance(starter, int) else None
                self._follow_with(History(series.next_game(terms, result, first)))
            case Command("undo") if playing and self._abandoned:
                (match, autosave), self._abandoned = self._abandoned, None
                self.play(match, autosave)
            case Command("replay") if playing:
                near = director.moment.near
                self.replay(
                    self.history,
                    EVERYONE if result or terms.opponent == BOTH_SIDES else only(near),
                    near,
                )
            case Command("replay at", int(place)):
                self.replay(self.history, EVERYONE, director.moment.near).go_to(place)
            case Command("review") if not result:
                director.remark(tr("Winning chances are shown once the game is over."))
            case Command("replay" | "close replay") if isinstance(director, Replay):
                self._back_to_the_game()
            case Command("play from here" | "sandbox") if isinstance(director, Replay):
                self._take_over(director.moment, terms.opponent)
                if command.name == "sandbox" and self.director is self.controller:
                    self._rules_off()
            case Command("opponent", str(opponent)) if playing and not result:
                self._take_over(director.moment, opponent)
            case Command("sandbox") if isinstance(director, SandboxDirector):
                self._rules_on(director)
            case Command("sandbox"):
                self._rules_off()
            case Command("drop changes"):
                self._save()
                self._back_to_the_game()
            case _:
                self.wanted.emit(command)

    def _follow_with(self, history: History) -> None:
        # One key ends a game, so one key brings it back.
        if self.controller and self._autosave and self.controller.match.can_undo:
            self._abandoned = (self.controller.match, self._autosave)
        self.play(Match(history))

    def _back_to_the_game(self) -> None:
        if self.controller is None:
            self.director.pause()
            self.wanted.emit(Command("menu"))
            return
        self._direct(self.controller)
        self._scene.clear_pieces()
        self.controller.carry_on()

    def _take_over(self, moment: Moment, opponent: str) -> None:
        """A game of its own, so that the one that it comes from stays as it was played."""
        terms, names = self.history.terms, self.history.terms.names
        keeps_names = opponent in (FRIEND, BOTH_SIDES) and not terms.against_computer
        terms = terms.anew(
            opponent=opponent,
            seat=moment.near,
            names=names if keeps_names else ("", ""),
            practice=True,
            best_of=1,
            winners=(),
        )
        length = moment.step + (not self.history.steps[moment.step].result)
        try:
            branch = self.history.branch(length, terms)
            resume(branch)
            self._follow_with(branch)
        except InputError as error:
            self.director.refuse(tr("Play can't go on from here: {why}", why=error.cause))
            self.director.refresh()

    def _rules_off(self) -> None:
        controller, history = self.controller, self.history
        assert controller
        controller.skip()
        match, remark = controller.match, ""
        if not history.steps[-1].turn:
            if history.result:
                return
            self._finish_set_up(match)
            remark = tr("The set-up was finished for you. The rules are off.")
        last = len(history.steps) - 1
        step = history.checkpoint(last - bool(history.result))
        if step < last:
            remark = tr("The rules are off, from before the last move.")
        seating = match.seating
        audience = seating.audience or only(seating.near)
        sandbox = SandboxDirector(self._scene, history, Moment(step, audience, seating.near))
        sandbox.wanted.connect(self._obey)
        sandbox.edited.connect(self._save_the_sandbox)
        self._direct(sandbox)
        sandbox.remark(remark)

    def _save_the_sandbox(self) -> None:
        """As the game would be with the rules on. The file keeps the last possible position."""
        sandbox, draft = self.director, None
        if isinstance(sandbox, SandboxDirector) and sandbox.changed:
            draft = self.history.branch(sandbox.moment.step + 1, self.history.terms)
            try:
                draft.place(Placing(sandbox.position()))
            except InputError:
                return
        self._save(draft)

    def _finish_set_up(self, match: Match) -> None:
        helper = make_player(match.card_game.name, "easy", match.terms.seed)
        while not (match.game.over or match.game.decision.top_level):
            move = ask(helper, match.game)
            if match.computer_to_move:
                match.play_computer(move)
            else:
                match.play([move])

    def _rules_on(self, sandbox: SandboxDirector) -> None:
        assert self.controller
        if sandbox.changed:
            try:
                self.controller.match.place(sandbox.position(), sandbox.moment.step + 1)
            except InputError as error:
                sandbox.ask(_impossible(error))
                return
        self._save()
        self._back_to_the_game()


def _impossible(error: InputError) -> Question:
    cause = error.cause[:1].upper() + error.cause[1:].rstrip(".")
    return Question(
        tr("This position is impossible"),
        f"{cause}.",
        [(tr("Mend it"), Command("escape")), (tr("Drop my changes"), Command("drop changes"))],
    )
