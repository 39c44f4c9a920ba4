"""A game's events as the lines of its log."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from playmat.engine.cards import Printing
from playmat.engine.endings import Result
from playmat.engine.events import Event
from playmat.engine.moves import NOTHING
from playmat.language import tr
from playmat.records.history import History, Placing, Step, shared_length


@dataclass(frozen=True)
class LogLine:
    text: str
    heading: bool = False


class _Mark(NamedTuple):
    """A point in a log. Its last line may since have been counted up, as in (×3)."""

    length: int = 0
    last: LogLine = LogLine("")
    text: str = ""
    repeats: int = 0
    events: int = 0
    to_move: int = NOTHING


@dataclass
class _Telling:
    """The log so far for one audience."""

    steps: list[Step] = field(default_factory=list)
    lines: list[LogLine] = field(default_factory=list)
    after_steps: list[_Mark] = field(default_factory=lambda: [_Mark()])
    before_events: list[_Mark] = field(default_factory=list)

    def keep(self, steps: int) -> None:
        mark = self.after_steps[steps]
        del self.steps[steps:], self.after_steps[steps + 1 :], self.before_events[mark.events :]
        self.lines[:] = self.up_to(mark)

    def up_to(self, mark: _Mark) -> tuple[LogLine, ...]:
        return (*self.lines[: mark.length - 1], mark.last) if mark.length else ()

    def add(self, mark: _Mark, text: str, *, heading: bool = False) -> _Mark:
        repeats = mark.repeats + 1 if text == mark.text and not heading else 1
        if repeats > 1:
            self.lines[-1] = LogLine(f"{text} (×{repeats})")
        else:
            self.lines.append(LogLine(text, heading))
        return _Mark(len(self.lines), self.lines[-1], text, repeats, mark.events, mark.to_move)


class GameLog:
    """Words each event once for each audience, since a log grows to thousands of them."""

    def __init__(self, history: History) -> None:
        self._history, self._names = history, history.terms.player_names
        self._tellings: dict[int, _Telling] = {}

    def lines(
        self, audience: int, *, events: int | None = None, steps: int | None = None
    ) -> tuple[LogLine, ...]:
        """All of it, or as far as that many events or steps."""
        telling, wanted = (
            self._tellings.setdefault(audience, _Telling()),
            self._history.steps[:steps],
        )
        if (shared := shared_length(telling.steps, wanted)) < len(wanted):
            telling.keep(shared)
            for step in wanted[shared:]:
                self._tell(telling, step, audience)
        mark = telling.after_steps[len(wanted)]
        if events is not None and events < mark.events:
            mark = telling.before_events[events]
        return telling.up_to(mark)

    def text(self, audience: int, steps: int | None = None) -> str:
        """For the clipboard and the terminal, with the result."""
        lines = self.lines(audience, steps=steps)
        told = "".join(f"\n{each.text}\n" if each.heading else f"  {each.text}\n" for each in lines)
        result = self._history.steps[:steps][-1].result
        return told.lstrip("\n") + (f"\n{self.outcome(result)}\n" if result else "")

    def outcome(self, result: Result) -> str:
        why = self._history.card_game.rules.explain(result, self._names)
        if result.winner is None:
            return tr("A tie. {why}", why=why)
        return tr("Winner: {player}. {why}", player=self._names[result.winner], why=why)

    def latest(self, kinds: Container[str], audience: int) -> str:
        for step in reversed(self._history.steps):
            for event in reversed(step.events):
                if event.kind in kinds:
                    return self._word(event.seen(audience), step.printings, NOTHING)
        return ""

    def _tell(self, telling: _Telling, step: Step, audience: int) -> None:
        mark, title = telling.after_steps[-1], self._history.card_game.aids.turn_title

        def begin_turn(turn: int, player: int) -> _Mark:
            heading = title(turn, self._names[player])
            return telling.add(mark._replace(to_move=player), heading, heading=True)

        if step.deed is None and not step.turn:
            heading = tr("Setting up · seed {seed}", seed=self._history.terms.seed)
            mark = telling.add(mark, heading, heading=True)
        elif step.deed is None or isinstance(step.deed, Placing):
            mark = begin_turn(step.turn, step.player)
            if step.deed:
                mark = telling.add(
                    mark,
                    tr("The position was changed in the sandbox.")
                    if step.deed.by_hand
                    else tr("Play went on from here with corrected cards."),
                )
        for event in step.events:
            telling.before_events.append(mark)
            mark = mark._replace(events=mark.events + 1)
            if event.kind == "turn":
                mark = begin_turn(event.amount, event.player)
            elif text := self._word(event.seen(audience), step.printings, mark.to_move):
                mark = telling.add(mark, text)
        telling.steps.append(step)
        telling.after_steps.append(mark)

    def _word(self, event: Event, printings: Sequence[Printing[Any]], to_move: int) -> str:
        narrate = self._history.card_game.rules.narrate
        return str(narrate(event, printings, self._names, to_move) or "")
