"""The lines of a saved game: one JSON object each, so that a move is saved by appending."""

from typing import Annotated, Any, Literal
from zlib import crc32

import msgspec
from msgspec import Meta, structs

from playmat.catalogue.records import Record
from playmat.catalogue.text_files import encodable
from playmat.catalogue.yaml_files import FORMAT_VERSION
from playmat.engine.events import Event
from playmat.engine.moves import Move
from playmat.records.changes import changes
from playmat.records.history import Concession, History, Placing, Position
from playmat.records.terms import Terms

SUFFIX = ".playmat"
MAX_CARDS = 5_000
MAX_TURN = 2_000_000

_Player = Literal[0, 1]


class Header(Record):
    playmat: int
    saved_game: Terms


class Outcome(Record, omit_defaults=True):
    winner: _Player | None
    reasons: tuple[str, ...]
    practice: bool = False


class Line(Record, omit_defaults=True):
    """A step, or with `back_to` the number of steps that an undo has left."""

    turn: Annotated[int, Meta(ge=0, le=MAX_TURN)]
    by: _Player = 0
    move: tuple[str, int, int, int | str] | None = None
    concedes: bool = False
    placed: dict[str, Any] | None = None
    resumed: bool = False
    back_to: Annotated[int, Meta(ge=1)] | None = None
    asked: bool = False
    opens_move: bool = False
    cards: Annotated[tuple[str, ...], Meta(max_length=MAX_CARDS)] = ()
    """What each id stands for, from this step on."""
    events: tuple[Event, ...] = ()
    position: dict[str, Any] | None = None
    """As its changes from the last one among the steps before."""
    result: Outcome | None = None
    check: int | None = None
    """By which a changed, lost or doubled line is told from one that today's cards contradict."""


def check_of(line: str | bytes, index: int) -> int:
    """Of what a step's line says, however it is spaced and ordered, and of its place."""
    fields = msgspec.json.decode(line)
    fields.pop("check", None)
    return crc32(msgspec.json.encode(fields, order="sorted"), index)


def header_line(terms: Terms) -> bytes:
    names = {key: tuple(map(encodable, getattr(terms, key))) for key in ("names", "deck_names")}
    terms = structs.replace(terms, **names)
    return msgspec.json.encode(Header(FORMAT_VERSION, terms)) + b"\n"


def undo_line(history: History, length: int) -> bytes:
    return msgspec.json.encode(Line(history.steps[length - 1].turn, back_to=length)) + b"\n"


def step_lines(history: History, start: int = 0) -> bytes:
    """The lines of all steps from this one on."""
    earlier = (history.position_after(index) for index in reversed(range(start)))
    before: Position = next(filter(None, earlier), {})
    lines = []
    for index in range(start, len(history.steps)):
        position = history.position_after(index)
        line = _line(history, index, None if position is None else changes(before, position))
        line.check = check_of(msgspec.json.encode(line), index)
        lines.append(line)
        before = position or before
    return b"".join(msgspec.json.encode(line) + b"\n" for line in lines)


def whole_file(history: History) -> bytes:
    return header_line(history.terms) + step_lines(history)


def _line(history: History, index: int, position: dict[str, Any] | None) -> Line:
    step = history.steps[index]
    deed, result = step.deed, step.result
    placing = deed if isinstance(deed, Placing) else None
    return Line(
        step.turn,
        1 if step.player else 0,
        structs.astuple(deed) if isinstance(deed, Move) else None,
        concedes=isinstance(deed, Concession),
        placed=dict(placing.position) if placing else None,
        resumed=placing is not None and not placing.by_hand,
        asked=step.asked,
        opens_move=step.opens_move,
        cards=tuple(map(str, step.printings)) if placing or deed is None else (),
        events=step.events,
        position=position,
        result=None
        if result is None
        else Outcome(
            None if result.winner is None else 1 if result.winner else 0,
            result.reasons,
            history.practice,
        ),
    )
