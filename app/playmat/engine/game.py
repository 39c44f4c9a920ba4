"""The one interface through which the table, the computer and scenario files play a game."""

from collections.abc import Callable, Coroutine, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, Generic, Protocol, TypeVar

from playmat.engine.cards import Printing
from playmat.engine.decisions import Decision
from playmat.engine.endings import GameOver, Result
from playmat.engine.events import Event, only
from playmat.engine.moves import NOTHING, Move, Refusal
from playmat.engine.table import Options, Table
from playmat.language import Phrase, verbatim

TableT = TypeVar("TableT", bound=Table[Any])
ViewT = TypeVar("ViewT")
ViewT_co = TypeVar("ViewT_co", covariant=True)


class Rules(Protocol[TableT, ViewT_co]):
    """What a card game gives the engine."""

    def deal(self, decks: Sequence[Sequence[Printing[Any]]], seed: int, options: Options) -> TableT:
        """The table before set-up."""

    def play(self, table: TableT) -> Coroutine[Any, Any, None]:
        """Play on from a new table or a top-level decision, awaiting each decision."""

    def why_not(self, table: TableT, decision: Decision, move: Move) -> Refusal:
        """The reason against a move that the decision does not allow."""

    def view(self, table: TableT, audience: int, shown: Sequence[int]) -> ViewT_co:
        """What the audience may know, with the cards that a decision has in sight."""

    def narrate(
        self, event: Event, printings: Sequence[Printing[Any]], names: Sequence[str], to_move: int
    ) -> Phrase | None:
        """The log's line for an event as someone saw it, if it is worth one."""

    def explain(self, result: Result, names: Sequence[str]) -> Phrase:
        """Why a game ended as it did."""

    def mend_sample(self, table: TableT, viewer: int, before: Sequence[Printing[Any]]) -> None:
        """After the cards hidden from a player were dealt anew, make them fit what is known.

        `before` is what each id was. It is only for names that both players have been told.
        """


Edit = Callable[[Table[Any]], None]
"""A change to the table that is no move. It is recorded, so that copies repeat it."""


_STEPS_BETWEEN_CHECKPOINTS = 24
"""A checkpoint costs as much as a copy, and is needed only by a copy in the middle of a move."""


def _fix_coins(coins: tuple[bool, ...], table: Table[Any]) -> None:
    table.chance.fixed_coins = coins


_NO_DECISION = Decision(NOTHING, "", verbatim(""), [])


class IllegalMove(Exception):
    """An answer that the decision does not allow."""


class Game(Generic[TableT, ViewT]):
    """A game in progress. With `ask_forced`, decisions that have one answer are asked too."""

    __slots__ = (
        "_checkpoint",
        "_listed",
        "_script",
        "_steps",
        "ask_forced",
        "decision",
        "opening_events",
        "over",
        "rules",
        "table",
    )

    def __init__(
        self, rules: Rules[TableT, ViewT], table: TableT, *, ask_forced: bool = False
    ) -> None:
        self.rules = rules
        self.table = table
        self.ask_forced = ask_forced
        # A coroutine can't be copied, so a copy replays the steps since this checkpoint.
        self._checkpoint = table.copy()
        self._listed: Decision | None = None
        """The decision at the checkpoint, if it is known."""
        self._steps: list[Move | Edit] = []
        self._begin(None)

    def _begin(self, listed: Decision | None) -> None:
        """Play up to the first decision, which is `listed` if it is known."""
        table = self.table
        self.decision, self.over = _NO_DECISION, True
        """Once the game is `over`, the decision is nobody's and has no options."""
        self._script = self.rules.play(table)
        self.opening_events: list[Event] = []
        if table.result is not None:
            # A game that is over stays over in a copy, even one that was conceded during set-up.
            self._script.close()
        elif listed is not None:
            table.listed = listed.__copy__()
            table.listed.options = listed.options[:]
            self.decision, self.over, table.listed = self._script.send(None), False, None
        else:
            self.opening_events = self._advance(None)

    @classmethod
    def start(
        cls,
        rules: Rules[TableT, ViewT],
        decks: Sequence[Sequence[Printing[Any]]],
        seed: int,
        options: Options | None = None,
    ) -> "Game[TableT, ViewT]":
        return cls(rules, rules.deal(decks, seed, options or {}))

    @property
    def result(self) -> Result | None:
        return self.table.result

    def answer(self, move: Move, watcher: Callable[[Event], None] | None = None) -> list[Event]:
        """Make a move, and give what came of it. A watcher hears each event as it happens."""
        if move not in self.decision.options and (refusal := self.why_not(move)):
            raise IllegalMove(str(refusal))
        if watcher is None:
            return self._advance(move)
        self.table.watcher = watcher
        try:
            return self._advance(move)
        finally:
            self.table.watcher = None

    def edit(self, edit: Edit) -> None:
        """The one way to change the table besides a move; copies may lose any other change.

        The open decision stays as it is, so the edit must leave its options legal.
        """
        self._steps.append(edit)
        self.table.loosen()
        edit(self.table)

    def fix_coins(self, coins: Sequence[bool]) -> None:
        """Set how the next coins fall, True for heads."""
        self.edit(partial(_fix_coins, tuple(coins)))

    def concede(self, player: int) -> list[Event]:
        """A player gives up, whoever is deciding."""
        if self.over:
            raise IllegalMove("the game is over")
        self._script.close()
        self.decision, self.over = _NO_DECISION, True
        events = self.table.events = [Event("conceded", player)]
        with suppress(GameOver):
            self.table.finish(Result(1 - player, ("conceded",)))
        return events

    def why_not(self, move: Move) -> Refusal | None:
        if self.over:
            raise IllegalMove("the game is over")
        if self.decision.allows(move):
            return None
        return self.rules.why_not(self.table, self.decision, move)

    def view(self, player: int) -> ViewT:
        """Only what that player may know."""
        return self.view_for(only(player))

    def view_for(self, audience: int) -> ViewT:
        """What these players know between them: nobody's hand, one, or both."""
        decision = self.decision
        shown = decision.shown if not self.over and audience & only(decision.player) else ()
        return self.rules.view(self.table, audience, shown)

    def copy(self, *, ask_forced: bool | None = None) -> "Game[TableT, ViewT]":
        """An independent game at the same decision."""
        if self.over or self.decision.top_level:
            twin = self._copy_between_moves()
        else:
            twin = self._replay(self.rules, self._checkpoint, self._steps, self._listed)
            self._checkpoint, self._listed = twin._checkpoint, twin._listed
            self._steps = twin._steps[:]
        twin.ask_forced = self.ask_forced if ask_forced is None else ask_forced
        return twin

    def _copy_between_moves(self) -> "Game[TableT, ViewT]":
        steps = self._steps
        if (
            self.over
            or len(steps) > _STEPS_BETWEEN_CHECKPOINTS
            or (steps and type(steps[-1]) is not Move)
        ):
            self._renew_checkpoint()
        # Nothing ever changes a checkpoint, so the twin shares it and `__init__` need make none.
        twin: Game[TableT, ViewT] = object.__new__(Game)
        listed = self.decision if self._steps else self._listed
        twin.table = self.table.twin() if listed else self.table.copy()
        twin.rules, twin.ask_forced = self.rules, True
        twin._checkpoint, twin._listed, twin._steps = self._checkpoint, self._listed, self._steps[:]
        twin._begin(listed)
        if listed is None and not twin.over:
            self._listed = twin._listed = twin.decision
        return twin

    def in_sight(self) -> frozenset[int]:
        """The cards that this move has shown to the deciding player, and not shuffled since."""
        if self.decision.top_level:
            return frozenset(self.decision.shown)
        player, twin = self.decision.player, self.copy()
        game = Game(self.rules, twin._checkpoint.copy(), ask_forced=True)
        cards: set[int] = set()

        def hear(event: Event) -> None:
            if event.kind == "shuffled":
                for owner, zone in game.table.zones():
                    if (owner, zone.name) == (event.player, event.source):
                        cards.difference_update(zone)

        for step in twin._steps:
            if game.decision.top_level:
                cards.clear()
            if game.decision.player == player:
                cards.update(game.decision.shown)
            if isinstance(step, Move):
                game.answer(step, hear)
            else:
                game.edit(step)
        return frozenset(cards.union(self.decision.shown))

    def __reduce__(self) -> tuple[Any, ...]:
        twin = self.copy()
        if twin.over or twin.decision.top_level:
            twin._renew_checkpoint()
        return (
            self._replay,
            (self.rules, twin._checkpoint.copy(), twin._steps),
            (None, {"ask_forced": self.ask_forced}),
        )

    @staticmethod
    def _replay(
        rules: Rules[TableT, ViewT],
        checkpoint: TableT,
        steps: Sequence[Move | Edit],
        listed: Decision | None = None,
    ) -> "Game[TableT, ViewT]":
        twin: Game[TableT, ViewT] = object.__new__(Game)
        twin.table = checkpoint.twin() if listed else checkpoint.copy()
        twin.rules, twin.ask_forced = rules, True
        twin._checkpoint, twin._listed, twin._steps = checkpoint, listed, []
        twin._begin(listed)
        if listed is None and twin.decision.top_level:
            twin._listed = twin.decision
        for step in steps:
            if twin.decision.top_level and twin._steps:
                twin._renew_checkpoint()
            if isinstance(step, Move):
                twin._advance(step)
            else:
                twin.edit(step)
        return twin

    def _renew_checkpoint(self) -> None:
        if self._steps:
            # An edit may have opened moves that the decision does not list.
            is_listed = isinstance(self._steps[-1], Move) and not self.over
            self._listed = self.decision if is_listed else None
        self._checkpoint, self._steps = self.table.twin(), []

    def _advance(self, move: Move | None) -> list[Event]:
        """Answer the open decision, or with None start the rules, and play on to the next."""
        events = self.table.events = []
        decision = self.decision
        # So it stays unless the rules come to another decision.
        self.decision, self.over = _NO_DECISION, True
        try:
            while True:
                if move is not None:
                    if decision.twins and move.card != NOTHING:
                        self.table.lay_first(move.card, decision.twins)
                    self._steps.append(move)
                decision = self._script.send(move)
                if decision.private or self.ask_forced or not decision.forced:
                    self.decision, self.over = decision, False
                    return events
                # A copy replays this answer as if it had been asked for.
                move = decision.options[0]
        except (GameOver, StopIteration):
            return events
