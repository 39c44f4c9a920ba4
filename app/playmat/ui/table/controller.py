"""Turns what the player asks for into moves, asks the game, and shows what comes back."""

from collections.abc import Mapping
from dataclasses import replace

from PySide6.QtCore import QObject, QSizeF, QTimer, Signal

from playmat.engine.decisions import Move
from playmat.language import tr
from playmat.ui.table.boards import BOARDS
from playmat.ui.table.chrome import LEAST_SIZE, Regions
from playmat.ui.table.match import Frame, Match
from playmat.ui.table.pieces import Action, Command, Key, Moves
from playmat.ui.table.plan import Plan
from playmat.ui.table.playback import Playback
from playmat.ui.table.presenter import Glance, Presenter
from playmat.ui.table.scene import TableScene

REFUSAL_MS = 3500
STRAY_CLICK_MS = 600


class Controller(QObject):
    """With `animated` off, every move and the computer's answer to it are over at once."""

    menu_wanted = Signal()
    shown = Signal()

    def __init__(
        self, scene: TableScene, match: Match, plan: Plan | None = None, *, animated: bool = True
    ) -> None:
        super().__init__()
        self.scene, self.plan, self.animated = scene, plan, animated
        self.regions = Regions(LEAST_SIZE)
        self.playback = Playback(self.refresh, self._go_on)
        self._refusal_timer = QTimer(self, singleShot=True, interval=REFUSAL_MS)
        self._refusal_timer.timeout.connect(self._drop_refusal)
        self._hurried = self._watching = False
        self._abandoned: Match | None = None
        self._seats = (0, 0)
        """The audience and the near player of what is on the screen."""
        self._just_watched = QTimer(self, singleShot=True, interval=STRAY_CLICK_MS)
        self._seat(match, new=True)

    @property
    def busy(self) -> bool:
        return self.playback.beat is not None

    @property
    def just_watched(self) -> bool:
        """Whether the other side's move ended so lately that a click may be left over from it."""
        return self._just_watched.isActive()

    def resize(self, size: QSizeF) -> None:
        self.regions = Regions(size)
        self.refresh(glide=False)

    def refresh(self, *, glide: bool = True) -> None:
        beat, seating = self.playback.beat, self.match.seating
        # Nobody changes seats while a move is played back.
        seats = (beat.frame.audience, self._seats[1]) if beat else (seating.audience, seating.near)
        # A hand that is being covered must not be seen flying off.
        glide, self._seats = glide and seats == self._seats, seats
        can_undo = self.match.can_undo or self._abandoned is not None
        layout = self._presenter.layout(self.regions, self.glance, beat, *self._seats, can_undo)
        self.scene.show_layout(layout, glide=glide and self.animated)
        self.shown.emit()

    def perform(self, action: Action) -> None:
        self.glance.refusal = self.glance.remark = ""
        if isinstance(action, Command):
            self._obey(action)
        else:
            self._request(action)

    def inspect(self, key: Key) -> None:
        """Only the inspector is repainted, since this happens whenever the pointer moves."""
        self.glance.inspected = key
        if about := self.scene.by_key[key].piece.about:
            self.scene.by_key["inspector"].show_face(about)

    def scroll_log(self, lines: int) -> None:
        self.glance.log_scrolled = max(
            0, min(self.glance.log_scrolled + lines, self._presenter.log_length - 4)
        )
        self.refresh()

    def peek(self, held: bool) -> None:
        """Hold a face-down hand up, or let it go."""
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
        """Why an action would be refused, if it would."""
        if isinstance(action, Command) or not action or self.match.decision is None:
            return ""
        return str(self.match.game.why_not(action[0]) or "")

    def skip(self) -> None:
        """Go straight to the next thing that a person has to do."""
        self._hurried = True
        self.playback.stop()
        self._go_on()

    def _seat(self, match: Match, *, new: bool) -> None:
        self.playback.stop()
        self.match, self.glance = match, Glance()
        self._presenter = Presenter(match, BOARDS[match.card_game.name])
        self._seats = (match.seating.audience, match.seating.near)
        self._show_frames(match.opening() if new else [])

    def _request(self, moves: Moves) -> None:
        if not moves or self.match.decision is None or self.busy:
            self.refresh()
        elif refusal := self.match.game.why_not(moves[0]):
            self._refuse(str(refusal))
        else:
            self.glance = Glance()
            self.match.seating.stop_peeking()
            mover = self.match.decision.player
            frames = self.match.play(moves)
            self._watching = (
                self.animated
                and not self.match.game.over
                and self.match.game.decision.player != mover
            )
            self._show_frames(frames)

    def _refuse(self, reason: str) -> None:
        self.glance.refusal = reason
        self._refusal_timer.start()
        self.refresh()

    def _drop_refusal(self) -> None:
        if self.glance.refusal:
            self.glance.refusal = ""
            self.refresh()

    def _show_frames(self, frames: list[Frame]) -> None:
        if not self._start_playback(frames):
            self._go_on()

    def _start_playback(self, frames: list[Frame]) -> bool:
        if self._hurried or not self.animated:
            return False
        board = self._presenter.board
        return self.playback.start(
            (frame, board.pause(frame.event, frame.by_computer)) for frame in frames
        )

    def _go_on(self) -> None:
        while self.match.computer_to_move:
            self._watching = self.animated
            if self._start_playback(self.match.play_computer()):
                return
        if self._watching:
            self._just_watched.start()
        self._hurried = self._watching = False
        self.refresh()

    def _obey(self, command: Command) -> None:
        match, glance = self.match, self.glance
        match command.name:
            case "menu":
                self.menu_wanted.emit()
            case "deal" if self.plan:
                extra = command.argument if isinstance(command.argument, Mapping) else {}
                # One key ends a game, so one key brings it back.
                self._abandoned = match if match.can_undo else self._abandoned
                self._seat(
                    Match.deal(
                        replace(self.plan, seed=None, options={**self.plan.options, **extra})
                    ),
                    new=True,
                )
                return
            case "undo" if match.can_undo:
                self.playback.stop()
                self.glance = Glance(glance.inspected)
                if match.undo():
                    self.glance.remark = tr(
                        "Taken back. The cards and coins that it showed will come up the same."
                    )
            case "undo" if self._abandoned:
                abandoned, self._abandoned = self._abandoned, None
                self._seat(abandoned, new=False)
                return
            case "escape" if self.busy:
                self.skip()
            case "escape" if glance.open_pile is not None:
                glance.open_pile = None
            case "escape" if match.can_put_back:
                match.put_back()
                glance.board_in_front = False
            case "escape" if (
                match.decision and not match.decision.top_level and match.game.table.turn
            ):
                self._refuse(
                    tr("It is too late to put it back. Undo (Ctrl+Z) still takes it back.")
                )
            case "unpick" if isinstance(command.argument, Move):
                match.unpick(command.argument)
            case "uncover" if match.seating.covered:
                match.seating.uncover()
            case "explain":
                self._refuse(str(command.argument))
            case "concede" if not match.game.over and not self.busy:
                match.concede()
                self.glance = Glance(remark=tr("Conceded. Undo (Ctrl+Z) takes that back."))
            case "open":
                glance.open_pile = (
                    None if glance.open_pile == command.argument else command.argument
                )
            case "toggle":
                glance.board_in_front, glance.open_pile = not glance.board_in_front, None
        self.refresh()
