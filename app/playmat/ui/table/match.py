"""One game at the table: who sits where, who may see what, and what can be taken back."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from playmat.engine.decisions import Decision
from playmat.engine.events import NOBODY, Event, only
from playmat.engine.game import Game
from playmat.engine.moves import DONE, Move
from playmat.opponent.players import make_player
from playmat.records.history import History, Placing, Position, Step
from playmat.records.seats import BOTH_SIDES, FRIEND
from playmat.records.terms import Terms, fresh_seed
from playmat.ui.table.plan import Plan
from playmat.ui.table.seating import Seating


@dataclass(frozen=True)
class Frame:
    """The table just after one event, for playing a move back step by step."""

    event: Event
    view: Any
    log_length: int
    by_computer: bool
    audience: int


class Match:
    def __init__(self, history: History) -> None:
        self.history, self.terms, self.card_game = history, history.terms, history.card_game
        self.opponent, self.names = self.terms.opponent, self.terms.player_names
        self.seating = Seating(self.opponent, self.terms.seat)
        self.computer = self.terms.against_computer
        if self.computer:
            # InputError for a level that there is not.
            make_player(self.card_game.name, self.opponent, self.terms.seed)
        self._redo: list[int] = []
        """How many steps there were before each undo."""
        self._settle()

    @classmethod
    def deal(cls, plan: Plan) -> "Match":
        first, second = [deck.title or deck.name for deck in plan.decks] or ("", "")
        terms = Terms(
            plan.game,
            fresh_seed() if plan.seed is None else plan.seed,
            tuple(tuple(map(str, deck.printings())) for deck in plan.decks),
            (first, second),
            plan.options,
            opponent=plan.opponent,
            names=plan.names if plan.opponent in (FRIEND, BOTH_SIDES) else ("", ""),
            best_of=plan.best_of,
        )
        return cls(History(terms.anew()))

    @property
    def game(self) -> Game[Any, Any]:
        return self.history.game

    @property
    def events(self) -> Sequence[Event]:
        return self.history.events

    @property
    def computer_to_move(self) -> bool:
        game = self.game
        return self.computer and not game.over and game.decision.player != self.terms.seat

    @property
    def decision(self) -> Decision | None:
        """The decision that a person at the screen can answer now."""
        return (
            None
            if self.game.over or self.seating.covered or self.computer_to_move
            else self.game.decision
        )

    def opening(self) -> list[Frame]:
        """What happened before the first decision, all shown on the table as it now is."""
        view, audience = self.game.view_for(NOBODY), self.seating.audience
        return [
            Frame(event.seen(audience), view, length, False, audience)
            for length, event in enumerate(self.events, 1)
        ]

    def play(self, moves: Sequence[Move]) -> list[Frame]:
        """A person's legal move, the picks that came with it, and whatever then needs no asking."""
        frames: list[Frame] = []
        for index, move in enumerate(moves):
            self._answer(move, frames, asked=index == 0)
        return self.go_on(frames)

    def play_computer(self, move: Move) -> list[Frame]:
        frames: list[Frame] = []
        self._answer(move, frames)
        return self.go_on(frames)

    def go_on(self, frames: list[Frame]) -> list[Frame]:
        """Give the answers that need no asking."""
        while not self.game.over and self._needs_no_asking(self.game.decision):
            self._answer(self.game.decision.options[0], frames)
        self.seating.follow(None if self.game.over else self.game.decision)
        return frames

    def concede(self) -> None:
        self.history.concede(self.terms.seat if self.computer else self.game.decision.player)
        self._redo = []
        self._settle()

    def place(self, position: Position, length: int) -> None:
        """Go on from a position, after that many steps. InputError where it is impossible."""
        self.card_game.notation.read_position(position)
        self.history.go_to(length)
        self.history.place(Placing(position))
        self._redo = []
        self._settle()

    def next_decision(self, move: Move) -> Decision | None:
        """The same player's next decision after a move, unless reaching it tells them anything."""
        trial = self.game.copy()
        events = self.history.try_out(move, trial)
        if trial.over or any(event.informs for event in events):
            return None
        following = trial.decision
        return (
            following
            if following.player == self.game.decision.player and not following.top_level
            else None
        )

    @property
    def can_undo(self) -> bool:
        return any(step.asked for step in self.history.steps[self.history.floor :])

    @property
    def can_redo(self) -> bool:
        return bool(self._redo)

    def to_undo(self) -> Sequence[Step]:
        """An open choice's last pick, or else a whole move, with all that has followed."""
        steps = self.history.steps
        whole = self.game.over or self.computer_to_move or self.game.decision.top_level
        asked = [at for at in range(self.history.floor, len(steps)) if steps[at].asked]
        return steps[
            max((at for at in asked if steps[at].opens_move or not whole), default=asked[0]) :
        ]

    def undo(self) -> None:
        self._redo.append(len(self.history.steps))
        self._return_to(len(self.history.steps) - len(self.to_undo()))

    def recover(self) -> None:
        """After a fault: back to where a person last had a whole move to make."""
        history = self.history
        self._return_to(
            max(history.floor, history.checkpoint(len(history.steps) - 1) + 1)
            if history.steps[-1].turn
            else len(history.steps)
        )
        if self.computer_to_move and self.can_undo:
            self.undo()
        self._redo = []

    def redo(self) -> None:
        self._return_to(self._redo.pop())

    @property
    def can_put_back(self) -> bool:
        return self._start_of_open_move() is not None

    def put_back(self) -> None:
        length = self._start_of_open_move()
        assert length is not None
        self._redo.append(len(self.history.steps))
        self._return_to(length)

    def unpick(self, pick: Move) -> None:
        """Take one pick out of the open choice, and keep the others."""
        picked, steps = self.game.decision.picked, self.history.steps
        length = len(steps) - len(picked)
        if length < self.history.floor or [step.deed for step in steps[length:]] != list(picked):
            # Those picks came with a position, so there are no steps to take back.
            return
        self._redo = []
        self._return_to(length)
        for other in picked:
            # What was laid on the strength of that pick goes back with it.
            if other != pick and self.game.decision.allows(other):
                self._answer(other, [], asked=True)
        self.go_on([])

    def _start_of_open_move(self) -> int | None:
        if self.decision is None or self.decision.top_level or not self.game.table.turn:
            return None
        start = self.history.checkpoint(len(self.history.steps) - 1) + 1
        since = self.history.steps[start:]
        own = all(step.player == self.decision.player for step in since)
        return start if since and own and not informs(since) else None

    def _return_to(self, length: int) -> None:
        self.history.go_to(length)
        self._settle()

    def _settle(self) -> None:
        decision = None if self.game.over else self.game.decision
        self._last_to_answer = decision.player if decision else 0
        self.seating.follow(decision)

    def _answer(self, move: Move, frames: list[Frame], *, asked: bool = False) -> None:
        game, by_computer = self.game, self.computer_to_move
        audience = self._audience_of(move, frames[-1].audience if frames else self.seating.audience)
        decision, length = game.decision, len(self.events)
        first = not game.table.turn or decision.player != self._last_to_answer
        if len(decision.options) > 1 or decision.top_level:
            self._last_to_answer = decision.player

        def watch(event: Event) -> None:
            nonlocal audience, length
            if event.kind == "turn" and self.opponent == FRIEND:
                audience = NOBODY
            length += 1
            view = game.view_for(audience)
            frames.append(Frame(event.seen(audience), view, length, by_computer, audience))

        self._redo = []
        self.history.answer(
            move, watch, asked=asked, opens_move=asked and (decision.top_level or first)
        )

    def _audience_of(self, move: Move, so_far: int) -> int:
        """A move that ends a friend's sitting is shown to both, unless they learn a card by it."""
        if self.opponent != FRIEND or so_far == NOBODY:
            return so_far
        trial = self.game.copy(ask_forced=False)
        events = self.history.try_out(move, trial)
        learns = any(event.informs and event.seen_by == so_far for event in events)
        stays = trial.over or (
            only(trial.decision.player) == so_far and not trial.decision.in_the_open
        )
        return so_far if learns or stays else NOBODY

    def _needs_no_asking(self, decision: Decision) -> bool:
        if decision.forced:
            return True
        if len(decision.options) > 1 or decision.top_level or self.game.table.turn == 0:
            return False
        if decision.in_the_open:
            return False
        # One answer that only its player can see is given for them, once they have seen the cards.
        seen = not decision.shown or (bool(decision.picked) and decision.options == [DONE])
        return seen and decision.player == self.seating.near == self._last_to_answer


def informs(steps: Sequence[Step]) -> bool:
    """Whether somebody learned a hidden card or a coin by them."""
    return any(event.informs for step in steps for event in step.events)
