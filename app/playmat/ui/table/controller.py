"""Turns what the player asks for into moves, asks the game, and shows what comes back."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QTimer, Signal

from playmat.engine.events import NOBODY
from playmat.engine.moves import Move
from playmat.language import tr
from playmat.records.mishaps import write_mishap
from playmat.records.seats import FRIEND
from playmat.ui.preferences import Preferences
from playmat.ui.table import second_thoughts
from playmat.ui.table.boards import BOARDS
from playmat.ui.table.chrome import thinking_sign
from playmat.ui.table.director import Director, Glance, Moment
from playmat.ui.table.hints import point_out
from playmat.ui.table.match import Frame, Match, informs
from playmat.ui.table.mind import AT_ONCE, Mind
from playmat.ui.table.pieces import Action, Command, Layout, Moves
from playmat.ui.table.playback import Playback
from playmat.ui.table.presenter import Presenter
from playmat.ui.table.scene import TableScene
from playmat.ui.widgets.keys import key_name

STRAY_CLICK_MS = 600


class Controller(Director):
    """With animation off, every move and the computer's answer to it are over at once."""

    moved = Signal()
    """The game has changed, whether or not that is on show yet."""

    def __init__(
        self, scene: TableScene, match: Match, preferences: Preferences, mind: Mind
    ) -> None:
        super().__init__(scene, BOARDS[match.card_game.name])
        self.match, self._preferences, self._mind = match, preferences, mind
        self.playback = Playback(self.refresh, self.go_on)
        self.can_return = False
        """Whether an undo at the very start brings back the game that this one replaced."""
        self._presenter = Presenter(match, self.board)
        self._hurried = self._watching = False
        self._stumble: Path | None = None
        """The report of the first time that the thinking failed."""
        self._seats = (match.seating.audience, match.seating.near)
        """The audience and the near player of what is on the screen."""
        self._just_watched = QTimer(self, singleShot=True, interval=STRAY_CLICK_MS)

    @property
    def busy(self) -> bool:
        return self.playback.beat is not None

    @property
    def just_watched(self) -> bool:
        return self._just_watched.isActive()

    @property
    def standing_by(self) -> bool:
        """Whether nobody plays, although the game may go on."""
        return False

    @property
    def moment(self) -> Moment:
        return Moment(len(self.match.history.steps) - 1, *self._seats)

    def carry_on(self, *, from_the_deal: bool = False) -> None:
        """Show whatever comes before a person's next decision."""
        opening = self.match.opening() if from_the_deal else []
        self._show_frames(self.match.go_on(opening))

    def layout(self) -> Layout:
        beat, can_undo = self.playback.beat, self.match.can_undo or self.can_return
        self.situation = self._presenter.situation(self.regions, beat, *self._seats)
        layout = self._presenter.layout(self.regions, self.glance, self.situation, beat, can_undo)
        if self.glance.wants_hint and (decision := self.situation.decision):
            if move := self._hint():
                point_out(self, layout, decision, move)
            else:
                layout.pieces.append(thinking_sign(self.regions))
        return layout

    def refresh(self, *, glide: bool = True) -> None:
        beat, seating = self.playback.beat, self.match.seating
        # Nobody changes seats while a move is played back.
        seats = (beat.frame.audience, self._seats[1]) if beat else (seating.audience, seating.near)
        if self.glance.question and self.glance.question.for_both:
            seats = (NOBODY, seats[1])
        # A hand that is being covered must not be seen flying off.
        glide, self._seats = glide and seats == self._seats, seats
        super().refresh(glide=glide)

    def peek(self, held: bool) -> None:
        if self.busy or not self.match.seating.in_the_open:
            return
        if held:
            self.match.seating.uncover()
        else:
            if self.glance.refusal and self.match.seating.audience:
                # The reason names a card of that hand.
                self.glance.refusal = tr("That card can't go there now. Pick it up to see why.")
            self.match.seating.stop_peeking()
        self.refresh(glide=False)

    def objection(self, action: Action) -> str:
        if isinstance(action, Command) or not action or self.match.decision is None:
            return ""
        return str(self.match.game.why_not(action[0]) or "")

    def skip(self) -> None:
        self._hurried = True
        self.playback.stop()
        self.go_on()

    def pause(self) -> None:
        self.playback.stop()
        self._mind.stop()
        super().pause()

    def write_mishap(self, error: BaseException) -> Path:
        return write_mishap(error, self.match.history)

    def recover(self) -> None:
        """Nobody moves until a person does, or the same fault would come again at once."""
        self._hurried = self._watching = False
        self.match.recover()
        super().recover()
        if self.match.computer_to_move:
            self.ask(second_thoughts.another_try())

    def _step(self, *, back: bool) -> bool:
        if possible := self.match.can_undo if back else self.match.can_redo:
            self.match.undo() if back else self.match.redo()
        return possible

    def take_answer(self) -> None:
        """The mind has one."""
        if self._mind.stumbled:
            remarks = [tr("The computer lost its train of thought, and made a quick move.")]
            with suppress(OSError):
                self._stumble = self._stumble or write_mishap(None, self.match.history)
                remarks.append(tr("Its report is {file}.", file=self._stumble.name))
            self.glance.remark = " ".join(remarks)
        if not self.busy:
            self.go_on()

    def go_on(self) -> None:
        while self.match.computer_to_move:
            self._watching = self.scene.pace > 0
            if (move := self._computers_move()) is None:
                self.refresh()
                return
            frames = self.match.play_computer(move)
            self.moved.emit()
            if self._start_playback(frames):
                return
        if self._watching:
            self._just_watched.start()
        self._hurried = self._watching = False
        self.refresh()

    def obey(self, action: Action) -> None:
        match, glance, settings = self.match, self.glance, self._preferences.settings
        match action:
            case tuple(moves):
                self._request(moves, warn=settings.warnings)
                return
            case Command("anyway" | "never warn" as name, tuple(moves)):
                if name == "never warn":
                    settings.warnings = False
                    self._preferences.remember()
                self._request(moves, warn=False)
                return
            case Command("undo", agreed) if match.can_undo:
                self._undo(agreed=bool(agreed))
            case Command("redo") if match.can_redo:
                self.scene.haste.begin()
                match.redo()
                self.glance = Glance(glance.inspected)
                self._mind.stop()
                self.moved.emit()
                self.go_on()
                return
            case Command("hint") if match.decision:
                glance.wants_hint, glance.open_pile = True, None
                self.skip()
            case Command("escape" | "go on") if self.busy or match.computer_to_move:
                self.skip()
            case Command("escape"):
                self._put_back()
            case Command("unpick", Move() as pick):
                glance.wants_hint = False
                match.unpick(pick)
            case Command("uncover") if match.seating.covered:
                match.seating.uncover()
            case Command("concede", sure) if not match.game.over and not self.busy:
                self._concede(sure=bool(sure))
            case Command("toggle"):
                glance.board_in_front, glance.open_pile = not glance.board_in_front, None
            case _:
                self.refresh()
                super().obey(action)
                return
        self.moved.emit()
        self.refresh()

    def _computers_move(self) -> Move | None:
        return self._mind.answer(self.match.history, self.match.opponent)

    def _hint(self) -> Move | None:
        return self._mind.hint(self.match.history)

    def _request(self, moves: Moves, *, warn: bool) -> None:
        match = self.match
        if not moves or match.decision is None or self.busy:
            self.refresh()
        elif refusal := match.game.why_not(moves[0]):
            self.glance.question = second_thoughts.by_hand(match, moves[0])
            if self.glance.question is None:
                self.refuse(str(refusal), refusal.rule)
            self.refresh()
        elif warn and (warning := second_thoughts.warning(match, moves)):
            self.ask(warning)
        else:
            self.glance = Glance()
            self._mind.stop()
            match.seating.stop_peeking()
            mover = match.game.decision.player
            frames = match.play(moves)
            self.moved.emit()
            passed_on = not match.game.over and match.game.decision.player != mover
            self._watching = self.scene.pace > 0 and passed_on
            self._show_frames(frames)

    def _undo(self, *, agreed: bool) -> None:
        steps = self.match.to_undo()
        if self.match.opponent == FRIEND and not agreed:
            self.glance.question = second_thoughts.consent_to_undo(self.match, steps)
            if self.glance.question:
                self.skip()
                return
        self.playback.stop()
        self._mind.stop()
        self._hurried = self._watching = False
        self.glance = Glance(self.glance.inspected)
        self.scene.haste.begin()
        self.match.undo()
        if informs(steps):
            self.glance.remark = tr(
                "Taken back. The cards and coins that it showed will come up the same."
            )

    def _put_back(self) -> None:
        match = self.match
        if match.can_put_back:
            match.put_back()
            self.glance.board_in_front = self.glance.wants_hint = False
        elif match.decision and not match.decision.top_level and match.game.table.turn:
            self.refuse(
                tr(
                    "It is too late to put it back. Undo ({key}) still takes it back.",
                    key=key_name("Ctrl+Z"),
                )
            )

    def _concede(self, *, sure: bool) -> None:
        if sure:
            self._mind.stop()
            self.match.concede()
            remark = tr("Conceded. Undo ({key}) takes that back.", key=key_name("Ctrl+Z"))
            self.glance = Glance(remark=remark)
        else:
            self.glance.question = second_thoughts.concession(self.match)

    def _show_frames(self, frames: list[Frame]) -> None:
        if not self._start_playback(frames):
            self.go_on()

    def _start_playback(self, frames: list[Frame]) -> bool:
        if self._hurried or not self.scene.pace:
            return False
        if self.match.computer_to_move and self.match.opponent not in AT_ONCE:
            # It can think of its next answer while this one is shown.
            self._mind.answer(self.match.history, self.match.opponent)
        pauses = ((frame, self.board.pause(frame.event, frame.by_computer)) for frame in frames)
        return self.playback.start(pauses, self.scene.pace)
