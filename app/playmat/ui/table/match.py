"""One game at the table: who sits where, who may see what, the log and what can be taken back."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from playmat.engine.decisions import DONE, Decision, Move
from playmat.engine.events import NOBODY, Event, only
from playmat.engine.game import Game
from playmat.games import GAMES, CardGame
from playmat.opponent.players import Player, ask, make_player
from playmat.ui.table.plan import BOTH_SIDES, FRIEND, Plan, player_names
from playmat.ui.table.seating import Seating


@dataclass(frozen=True)
class Frame:
    """The table just after one event, for playing a move back step by step."""

    event: Event
    view: Any
    log_length: int
    by_computer: bool
    audience: int


@dataclass(frozen=True)
class _Before:
    """The game before one of a person's answers."""

    game: Game[Any, Any]
    log_length: int
    asked: bool
    """False where the answer was forced, or came along with a drop."""
    opens_move: bool


class Match:
    def __init__(
        self,
        card_game: CardGame,
        game: Game[Any, Any],
        opponent: str,
        names: tuple[str, str] = ("", ""),
    ) -> None:
        self.card_game = card_game
        self.game = game
        self.opponent = opponent
        self.names = player_names(opponent, names)
        self.seating = Seating(opponent)
        self.computer: Player | None = None
        if opponent not in (FRIEND, BOTH_SIDES):
            self.computer = make_player(card_game.name, opponent, game.table.chance.seed)
        self.events: list[Event] = list(game.opening_events)
        self.began_in = (game.table.turn, game.decision.player)
        """The turn in which the log begins, 0 for set-up, and whose turn that was."""
        self._history: list[_Before] = []
        self._last_to_answer = 0
        self._take_seats()

    @classmethod
    def deal(cls, plan: Plan) -> "Match":
        card_game = GAMES[plan.game]
        seed = secrets.randbelow(1_000_000) if plan.seed is None else plan.seed
        table = card_game.rules.deal([deck.printings() for deck in plan.decks], seed, plan.options)
        return cls(
            card_game, Game(card_game.rules, table, ask_forced=True), plan.opponent, plan.names
        )

    @property
    def computer_to_move(self) -> bool:
        return self.computer is not None and not self.game.over and self.game.decision.player == 1

    @property
    def decision(self) -> Decision | None:
        """The decision that a person at the screen can answer now."""
        return (
            None
            if self.game.over or self.seating.covered or self.computer_to_move
            else self.game.decision
        )

    def view(self) -> Any:
        return self.game.view_for(self.seating.audience)

    def opening(self) -> list[Frame]:
        """What happened before the first decision, all shown on the table as it now is."""
        view, audience = self.game.view_for(NOBODY), self.seating.audience
        return [
            Frame(event.seen(audience), view, length, False, audience)
            for length, event in enumerate(self.events, 1)
        ]

    def jump_to(self, game: Game[Any, Any], events: Sequence[Event]) -> None:
        """Go on from a later point of this game, reached elsewhere."""
        self.game = game
        self.events += events
        self._take_seats()

    def play(self, moves: Sequence[Move]) -> list[Frame]:
        """A person's legal move, the picks that came with it, and whatever then needs no asking."""
        frames: list[Frame] = []
        for index, move in enumerate(moves):
            self._answer(move, frames, asked=index == 0)
        return self._go_on(frames)

    def play_computer(self) -> list[Frame]:
        assert self.computer
        frames: list[Frame] = []
        self._answer(ask(self.computer, self.game), frames)
        return self._go_on(frames)

    def concede(self) -> None:
        player = 0 if self.computer else self.game.decision.player
        self._history.append(
            _Before(self.game.copy(), len(self.events), asked=True, opens_move=True)
        )
        self.events += self.game.concede(player)
        self._take_seats()

    def next_decision(self, move: Move) -> Decision | None:
        """The same player's next decision after a move, unless reaching it tells them anything."""
        trial = self.game.copy()
        events = trial.answer(move)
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
        return any(before.asked for before in self._history)

    def undo(self) -> bool:
        """Take back an open choice's last pick, or a whole move. True if it had shown anything."""
        whole = self.game.over or self.computer_to_move or self.game.decision.top_level
        index = max(
            index
            for index, before in enumerate(self._history)
            if before.asked and (before.opens_move or not whole)
        )
        informed = self._informed_since(self._history[index])
        self._return_to(index)
        return informed

    @property
    def can_put_back(self) -> bool:
        return self._start_of_open_move() is not None

    def put_back(self) -> None:
        index = self._start_of_open_move()
        assert index is not None
        self._return_to(index)

    def unpick(self, pick: Move) -> None:
        """Take one pick out of the open choice, and keep the others."""
        picked = self.game.decision.picked
        self._return_to(len(self._history) - len(picked))
        for other in picked:
            # What was laid on the strength of that pick goes back with it.
            if other != pick and self.game.decision.allows(other):
                self._answer(other, [], asked=True)
        self._go_on([])

    def _start_of_open_move(self) -> int | None:
        if self.decision is None or self.decision.top_level:
            return None
        for index in reversed(range(len(self._history))):
            before = self._history[index]
            if before.game.decision.player != self.decision.player or self._informed_since(before):
                return None
            if before.opens_move:
                return index if before.game.decision.top_level else None
        return None

    def _informed_since(self, before: _Before) -> bool:
        return any(event.informs for event in self.events[before.log_length :])

    def _return_to(self, index: int) -> None:
        before = self._history[index]
        self.game = before.game
        del self.events[before.log_length :]
        del self._history[index:]
        self._last_to_answer = self.game.decision.player
        self._take_seats()

    def _answer(self, move: Move, frames: list[Frame], *, asked: bool = False) -> None:
        game, by_computer = self.game, self.computer_to_move
        audience = self._audience_of(move, frames[-1].audience if frames else self.seating.audience)
        decision = game.decision
        if not by_computer:
            first = (
                not self.can_undo or game.table.turn == 0 or decision.player != self._last_to_answer
            )
            self._history.append(
                _Before(
                    game.copy(), len(self.events), asked, decision.top_level or (asked and first)
                )
            )
        if len(decision.options) > 1 or decision.top_level:
            self._last_to_answer = decision.player

        def watch(event: Event) -> None:
            nonlocal audience
            if event.kind == "turn" and self.opponent == FRIEND:
                audience = NOBODY
            self.events.append(event)
            frames.append(
                Frame(
                    event.seen(audience),
                    game.view_for(audience),
                    len(self.events),
                    by_computer,
                    audience,
                )
            )

        game.answer(move, watch)

    def _audience_of(self, move: Move, so_far: int) -> int:
        """A move that ends a friend's sitting is shown to both, unless they learn a card by it."""
        if self.opponent != FRIEND or so_far == NOBODY:
            return so_far
        trial = self.game.copy(ask_forced=False)
        learns = any(event.informs and event.seen_by == so_far for event in trial.answer(move))
        stays = trial.over or (
            only(trial.decision.player) == so_far and not trial.decision.in_the_open
        )
        return so_far if learns or stays else NOBODY

    def _go_on(self, frames: list[Frame]) -> list[Frame]:
        while not self.game.over and self._needs_no_asking(self.game.decision):
            self._answer(self.game.decision.options[0], frames)
        self._take_seats()
        return frames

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

    def _take_seats(self) -> None:
        self.seating.follow(None if self.game.over else self.game.decision)
