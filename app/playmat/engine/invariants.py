"""What must hold in any card game after every answer. Each game adds its own, as a Referee."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from typing import Any, Protocol

from playmat.engine.events import NOBODY, Event, only
from playmat.engine.game import Game
from playmat.engine.moves import NOTHING, Move
from playmat.engine.table import Table

AUDIENCES = (only(0), only(1), NOBODY)

# The dear checks are made every so many answers. Primes keep them from falling into step.
VIEW_EVERY = 2
REDEAL_EVERY = 13
POSITION_EVERY = 97
COPY_EVERY = 37
COPY_FOLLOWS = 8


class Broken(Exception):
    """An invariant that does not hold. `check` names it."""

    def __init__(self, check: str, detail: str) -> None:
        super().__init__(check, detail)
        self.check, self.detail = check, detail

    def __str__(self) -> str:
        return f"{self.check}: {self.detail}"


class Referee(Protocol):
    """Follows one game, and judges it without the code that runs it. Its checks raise Broken."""

    def hear(self, event: Event) -> None:
        """Check an event as it happens, and count what it uses up."""

    def check(self) -> None:
        """Check the game's own limits and refusals, at a decision or at the end."""

    def hidden_from(self, audience: int) -> set[int]:
        """The cards that these players may not see now."""

    def cards_in(self, view: Any) -> Iterable[int]:
        """Every card that a view names."""

    def redealt(self, audience: int) -> Table[Any]:
        """A copy of the table in which the cards hidden from these players have changed places."""

    def state(self, table: Table[Any]) -> dict[str, object]:
        """All that bears on play, without ids, so that two tables can be compared."""

    def meaning(self, table: Table[Any], move: Move) -> Hashable:
        """A move without ids."""


class CheckedGame:
    """Makes the moves of a game, and checks it after each. `reread` writes and reads a position.

    `phase` shifts the answers at which the dear checks fall, so that many games cover them all.
    """

    def __init__(
        self,
        game: Game[Any, Any],
        referee: Referee,
        reread: Callable[[Table[Any]], Table[Any]],
        phase: int = 0,
    ) -> None:
        self.game, self.referee, self._reread = game, referee, reread
        self._answers = phase
        self._position_due = False
        self._twin: Game[Any, Any] | None = None
        self._cards = sorted(card for _, zone in game.table.zones() for card in zone)
        for event in game.opening_events:
            referee.hear(event)
        self.check()

    def answer(self, move: Move) -> list[Event]:
        if self._answers % COPY_EVERY == 0:
            self._twin = self.game.copy()
        self._answers += 1
        self._position_due |= self._answers % POSITION_EVERY == 0
        events = self.game.answer(move, self.referee.hear)
        self.check()
        if self._twin is not None:
            self._follow(self._twin, move, events)
        return events

    def check(self) -> None:
        game = self.game
        self.check_places()
        self.check_decision()
        self.referee.check()
        audience = AUDIENCES[self._answers % len(AUDIENCES)]
        if self._answers % VIEW_EVERY == 0:
            self.check_view(audience)
        if self._answers % REDEAL_EVERY == 0:
            self.check_redeal(audience)
        if self._position_due and not game.over and game.decision.top_level:
            self._position_due = False
            self.check_position()

    def check_places(self) -> None:
        table, placed = self.game.table, []
        for player, zone in table.zones():
            placed += zone
            for card in zone:
                if table.owners[card] != player:
                    raise Broken("places", f"{self._name(card)} is in the other's {zone.name}")
        if sorted(placed) != self._cards:
            counts = Counter(placed)
            card = next(
                card for card in (*self._cards, *placed) if counts[card] != (card in self._cards)
            )
            raise Broken("places", f"{self._name(card)} is in {counts[card]} places")

    def check_decision(self) -> None:
        game = self.game
        if game.over != (game.result is not None):
            raise Broken("decision", "a game must have either a decision or a result")
        if game.over:
            return
        decision = game.decision
        if not decision.options:
            raise Broken("decision", f'"{decision.prompt}" has no answer')
        if len(set(decision.options)) < len(decision.options):
            raise Broken("decision", f'"{decision.prompt}" offers an answer twice')
        for move in decision.options:
            if refusal := game.why_not(move):
                raise Broken("decision", f'{move} is offered, but refused: "{refusal}"')
        cards = game.table.cards
        for card, twin in decision.twins.items():
            if cards[card] is not cards[twin]:
                raise Broken("decision", f"{self._name(card)} is folded into {self._name(twin)}")
        named = [move.card for move in (*decision.options, *decision.picked)]
        named += [*decision.twins, *decision.shown]
        self._check_hidden("decision", only(decision.player), named)

    def check_view(self, audience: int) -> None:
        self._check_hidden("view", audience, self.referee.cards_in(self.game.view_for(audience)))

    def check_redeal(self, audience: int) -> None:
        """A view that tells nothing of the hidden cards is the same however they lie."""
        view, table = self.game.rules.view, self.game.table
        if view(table, audience, ()) != view(self.referee.redealt(audience), audience, ()):
            raise Broken("secrets", f"the view of audience {audience} depends on hidden cards")

    def check_position(self) -> None:
        game, meaning = self.game, self.referee.meaning
        again = Game(game.rules, self._reread(game.table), ask_forced=True)
        self._check_same("position", again)
        before, after = (
            Counter(meaning(each.table, move) for move in each.decision.options)
            for each in (game, again)
        )
        if before != after:
            odd = list((before - after) + (after - before))
            raise Broken("position", f"read again, it differs in the moves {odd}")

    def _follow(self, twin: Game[Any, Any], move: Move, events: list[Event]) -> None:
        if twin.over or not twin.decision.allows(move):
            raise Broken("copy", f"it refuses {move}")
        if twin.answer(move) != events or twin.over != self.game.over:
            raise Broken("copy", f"{move} gave it other events")
        if not twin.over and twin.decision.options != self.game.decision.options:
            raise Broken("copy", f"{move} gave it other options")
        if twin.over or self._answers % COPY_EVERY >= COPY_FOLLOWS:
            self._twin = None
            self._check_same("copy", twin)

    def _check_same(self, check: str, other: Game[Any, Any]) -> None:
        ours, theirs = self.referee.state(self.game.table), self.referee.state(other.table)
        for key in ours | theirs:
            if ours.get(key) != theirs.get(key):
                raise Broken(check, f"{key} was {ours.get(key)} and is {theirs.get(key)}")

    def _check_hidden(self, what: str, audience: int, cards: Iterable[int]) -> None:
        if leaked := self.referee.hidden_from(audience).intersection(cards) - {NOTHING}:
            name = self._name(min(leaked))
            raise Broken("secrets", f"the {what} of audience {audience} holds the hidden {name}")

    def _name(self, card: int) -> str:
        return str(self.game.table.printings[card])
