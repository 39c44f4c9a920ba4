"""A game as a list of steps, with a place in it that can be moved back and forth."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from msgspec import Struct

from playmat.engine.cards import Printing
from playmat.engine.endings import Result
from playmat.engine.events import Event
from playmat.engine.game import Game
from playmat.engine.moves import Move
from playmat.engine.table import Table
from playmat.records.terms import Terms

Position = Mapping[str, Any]


class Concession(Struct, frozen=True):
    pass


class Placing(Struct, frozen=True):
    """The game goes on from a position, whose cards have new ids."""

    position: Position
    by_hand: bool = True
    """False where it is the game's own position, taken up again under corrected cards."""


class Step(Struct, frozen=True, eq=False):
    """One answer and all that came of it. The first step of a game has no deed."""

    deed: Move | Concession | Placing | None
    player: int
    """Who did it; or, for a start or a placing, who is to move."""
    events: tuple[Event, ...]
    printings: Sequence[Printing[Any]]
    """What the ids in it stand for."""
    turn: int
    result: Result | None = None
    asked: bool = False
    """Whether a person chose it: not where it was forced, or came along with a drop."""
    opens_move: bool = False
    table: Table[Any] | None = None
    """Afterwards, where nothing is half done."""
    as_recorded: bool = False
    """Today's rules and cards no longer give this step, so it is only shown."""
    still: Position | None = None
    """In place of `table`, for such a step."""


def shared_length(one: Sequence[Step], other: Sequence[Step]) -> int:
    """How many steps two courses of a game begin with. A step never follows any but its own."""
    length = min(len(one), len(other))
    while length and one[length - 1] is not other[length - 1]:
        length -= 1
    return length


class History:
    """`steps` are those made so far. The ones taken back are kept until another is made."""

    def __init__(self, terms: Terms, opening: Step | None = None) -> None:
        """With a recorded `opening` there is no game until a position is placed."""
        self.terms, self.card_game = terms, terms.card_game
        self.steps: list[Step] = []
        self.events: list[Event] = []
        self._undone: list[Step] = []
        self.failed: Move | None = None
        """An answer that raised. The game is then of no use until the next `go_to`."""
        self.game: Game[Any, Any]
        if opening is None:
            self._dealt = terms.deal()
            self.game = self._game_from(self._dealt)
            self._note(None, self.game.decision.player, self.game.opening_events)
        else:
            self.add(opening)

    @property
    def floor(self) -> int:
        """The fewest steps that the game can be taken back to."""
        recorded = [index for index, step in enumerate(self.steps) if step.as_recorded]
        return recorded[-1] + 2 if recorded else 1

    @property
    def result(self) -> Result | None:
        return self.steps[-1].result

    @property
    def practice(self) -> bool:
        """Whether it is no fair game, played from the deal."""
        placed = any(isinstance(step.deed, Placing) and step.deed.by_hand for step in self.steps)
        return placed or self.terms.practice or self.terms.position is not None

    def answer(
        self,
        move: Move,
        watcher: Callable[[Event], None] | None = None,
        *,
        asked: bool = False,
        opens_move: bool = False,
    ) -> Step:
        player, self.failed = self.game.decision.player, move
        events, self.failed = self.game.answer(move, watcher), None
        return self._note(move, player, events, asked, opens_move)

    def try_out(self, move: Move, trial: Game[Any, Any]) -> list[Event]:
        """Answer in a copy of the game. A fault in that counts as one in the move."""
        self.failed = move
        events, self.failed = trial.answer(move), None
        return events

    def concede(self, player: int) -> Step:
        return self._note(Concession(), player, self.game.concede(player), True, True)

    def place(self, placing: Placing) -> Step:
        """InputError explains a position that is impossible."""
        self.game = self._game_from(self.card_game.notation.read_position(placing.position))
        player, events = self.game.decision.player, self.game.opening_events
        return self._note(placing, player, events, placing.by_hand, placing.by_hand)

    def add(self, step: Step) -> None:
        self.steps.append(step)
        self.events += step.events
        self._undone = []

    def go_to(self, length: int) -> None:
        """Keep that many steps, undoing or redoing the others."""
        everything, self.failed = self.steps + self._undone, None
        self.steps, self._undone = everything[:length], everything[length:]
        self.events = [event for step in self.steps for event in step.events]
        if not self.steps[-1].as_recorded:
            self.game = self.game_after(length - 1)

    def game_after(self, index: int) -> Game[Any, Any]:
        start = self.checkpoint(index)
        game = self._game_from(self.steps[start].table or self._dealt)
        for step in self.steps[start + 1 : index + 1]:
            assert isinstance(step.deed, Move)
            game.answer(step.deed)
        return game

    def checkpoint(self, index: int) -> int:
        """The last step up to this one that left nothing half done, or else the first."""
        steps = self.steps
        return next((at for at in range(index, 0, -1) if steps[at].table or steps[at].still), 0)

    def position_after(self, index: int) -> Position | None:
        """None during set-up and while a move is half done."""
        step = self.steps[index]
        if step.table is None or not step.turn:
            return step.still
        return self.card_game.notation.write_position(step.table)

    def table_after(self, index: int) -> Table[Any] | None:
        """To look at, as it was played. None where a recorded step has no position."""
        step = self.steps[index]
        if not step.as_recorded:
            return step.table or self.game_after(index).table
        if step.still is None:
            return None
        table: Table[Any] = self.card_game.notation.read_still(step.still)
        table.result = step.result
        return table

    def branch(self, length: int, terms: Terms) -> "History":
        """Another game that shares the first steps of this one."""
        twin = object.__new__(History)
        vars(twin).update(vars(self), terms=terms)
        twin.go_to(length)
        twin._undone = []
        return twin

    def _game_from(self, table: Table[Any]) -> Game[Any, Any]:
        return Game(self.card_game.rules, table.copy(), ask_forced=True)

    def _note(
        self,
        deed: Move | Concession | Placing | None,
        player: int,
        events: Sequence[Event],
        asked: bool = False,
        opens_move: bool = False,
    ) -> Step:
        game, table = self.game, self.game.table
        step = Step(
            deed,
            player,
            tuple(events),
            table.printings,
            table.turn,
            table.result,
            asked,
            opens_move,
            table.copy() if game.over or game.decision.top_level else None,
        )
        self.add(step)
        return step
