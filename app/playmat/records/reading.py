"""Opening a saved game: its answers are given again, and held against what it says came of them."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import msgspec
from msgspec import Struct, structs

from playmat.catalogue.errors import InputError
from playmat.catalogue.text_files import decode_damaged, read_bytes
from playmat.catalogue.yaml_files import Mapping, check_version
from playmat.engine.cards import Printing
from playmat.engine.endings import Result
from playmat.engine.moves import NOTHING, Move
from playmat.language import tr
from playmat.records.changes import changed
from playmat.records.history import Concession, History, Placing, Position, Step
from playmat.records.lines import Header, Line, check_of
from playmat.records.terms import Terms

MAX_SAVE_BYTES = 20_000_000
MAX_LINES = 30_000
MAX_LINE_LENGTH = 500_000

T = TypeVar("T")


class Opened(Struct):
    history: History
    damage: InputError | None = None
    """The first line that could not be read. The game is there up to it."""
    failures: list[str] = []
    """For a scenario: what went otherwise than it expects."""
    content: bytes = b""
    """Of a saved game's file, as it was read."""

    @property
    def corrected(self) -> bool:
        """Whether today's cards would have played some of it otherwise."""
        return any(step.as_recorded for step in self.history.steps)


class _Read(NamedTuple):
    line: int
    step: Step
    position: Position
    """The latest that the file has given, from which the next one is told as changes."""


def is_saved_game(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return b'"saved_game"' in file.read(200).replace(b"\0", b"")
    except (OSError, ValueError):
        return False


def open_game(path: Path) -> Opened:
    try:
        opened = read_game(decode_damaged(content := read_bytes(path, MAX_SAVE_BYTES)))
    except InputError as error:
        raise error.at(file=str(path)) from None
    opened.damage = opened.damage and opened.damage.at(file=str(path))
    opened.content = content
    return opened


def read_header(line: str | bytes) -> Terms:
    try:
        written = _decoded(line, dict[str, Any])
    except InputError as error:
        is_ours = '"saved_game"' in str(line[:200])
        raise InputError(error.cause if is_ours else tr("is not a saved game"), 1) from None
    try:
        check_version(Mapping(written))
        return _decoded(line, Header).saved_game
    except InputError as error:
        raise error.at(1) from None


def read_game(text: str) -> Opened:
    if text.count("\n") > MAX_LINES:
        raise InputError(tr("has more than the limit of {limit} lines", limit=f"{MAX_LINES:,}"))
    # Not `splitlines`, which also breaks at characters that a name may hold.
    lines = [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    terms = read_header(lines[0][1] if lines else "")
    steps: list[_Read] = []
    damage = None
    for number, line in lines[1:]:
        try:
            _take_in(terms, line, number, steps)
        except InputError as error:
            damage = error.at(number)
            break
    if not steps:
        raise damage or InputError(tr("holds no moves"), 2)
    opened = _played_again(terms, steps, damage)
    if all(step.as_recorded and step.still is None for step in opened.history.steps):
        raise opened.damage or _no_position()
    return opened


def resume(history: History) -> bool:
    """Where its last steps are only recorded, go back to a position to play on from; tell if so."""
    if not history.steps[-1].as_recorded:
        return False
    for length in range(len(history.steps), 0, -1):
        step = history.steps[length - 1]
        if not step.as_recorded:
            history.go_to(length)
            return True
        if step.still and not step.result:
            with suppress(InputError):
                history.card_game.notation.read_position(step.still)
                history.go_to(length)
                history.place(Placing(step.still, by_hand=False))
                return True
    raise _no_position()


def _no_position() -> InputError:
    return InputError(tr("none of its positions is possible with today's cards"))


def _decoded(line: str | bytes, kind: type[T]) -> T:
    if len(line) > MAX_LINE_LENGTH:
        limit = f"{MAX_LINE_LENGTH:,}"
        raise InputError(tr("is over the limit of {limit} characters", limit=limit))
    try:
        return msgspec.json.decode(line, type=kind)
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        raise InputError(tr("is damaged ({why})", why=str(error))) from None


def _take_in(terms: Terms, written: str, number: int, steps: list[_Read]) -> None:
    line = _decoded(written, Line)
    if line.back_to is not None:
        del steps[line.back_to :]
        return
    if line.check is not None and line.check != check_of(written, len(steps)):
        raise InputError(tr("has been changed, or a line before it is lost or doubled"))
    deed = _deed(line)
    if (deed is None) != (not steps) or (steps and steps[-1].step.result):
        raise InputError(tr("is out of place among the moves"))
    find = terms.card_game.catalogue().find
    printings = list(map(find, line.cards)) if line.cards or not steps else steps[-1].step.printings
    _check_events(terms, line, printings)
    before = steps[-1].position if steps else {}
    step = Step(
        deed,
        line.by,
        line.events,
        printings,
        line.turn,
        Result(line.result.winner, line.result.reasons) if line.result else None,
        line.asked,
        line.opens_move,
        as_recorded=True,
        still=_position(before, line),
    )
    steps.append(_Read(number, step, step.still or before))


def _deed(line: Line) -> Move | Concession | Placing | None:
    if line.placed is not None:
        return Placing(line.placed, by_hand=not line.resumed)
    if line.move is not None:
        return Move(*line.move)
    return Concession() if line.concedes else None


def _position(before: Position, line: Line) -> Position | None:
    try:
        return None if line.position is None else changed(before, line.position)
    except (TypeError, ValueError):
        raise InputError(tr("has a position that does not follow from the last one")) from None


def _check_events(terms: Terms, line: Line, printings: Sequence[Printing[Any]]) -> None:
    for event in line.events:
        if not all(NOTHING <= card < len(printings) for card in (*event.cards, event.subject)):
            raise InputError(tr("names a card that is not in the game"))
        if event.player not in (NOTHING, 0, 1):
            raise InputError(tr("names a player who is not in the game"))


def _played_again(terms: Terms, steps: list[_Read], damage: InputError | None) -> Opened:
    number, opening, _ = steps[0]
    try:
        history: History | None = History(terms)
    except InputError as error:
        if opening.still is None:
            raise error.at(1) from None
        history = None
    try:
        if history is None or not _agree(history.steps[0], opening):
            history = History(terms, _showable(terms, opening))
    except InputError as error:
        raise error.at(number) from None
    for number, step, _ in steps[1:]:
        try:
            if not _repeats(history, step):
                history.add(_showable(terms, step))
        except InputError as error:
            return Opened(history, error.at(number))
    return Opened(history, damage)


def _repeats(history: History, step: Step) -> bool:
    """Make a recorded step under today's rules, and keep it if it comes to the same."""
    deed, length = step.deed, len(history.steps)
    if isinstance(deed, Placing):
        try:
            made = history.place(deed)
        except InputError:
            return False
    elif history.steps[-1].as_recorded or history.game.over:
        return False
    elif not isinstance(deed, Move):
        made = history.concede(step.player)
    elif history.game.decision.allows(deed):
        made = history.answer(deed, asked=step.asked, opens_move=step.opens_move)
    else:
        return False
    if not _agree(made, step):
        history.go_to(length)
    return len(history.steps) > length


def _agree(made: Step, recorded: Step) -> bool:
    return (made.events, made.result) == (recorded.events, recorded.result) and (
        isinstance(made.deed, Move) or list(made.printings) == list(recorded.printings)
    )


def _showable(terms: Terms, step: Step) -> Step:
    """The rules no longer vouch for this step, so what it holds is tried out now."""
    card_game, names = terms.card_game, terms.player_names
    if step.still is not None:
        card_game.notation.read_still(step.still)
    try:
        list(_wordings(terms, step))
        if step.result:
            str(card_game.rules.explain(step.result, names))
    except (AssertionError, AttributeError, LookupError, TypeError, ValueError):
        raise InputError(tr("tells of something that can't happen")) from None
    return structs.replace(step, as_recorded=True)


def _wordings(terms: Terms, step: Step) -> Iterator[str]:
    narrate = terms.card_game.rules.narrate
    return (str(narrate(each, step.printings, terms.player_names, NOTHING)) for each in step.events)
