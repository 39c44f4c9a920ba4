"""Position and scenario files: the frame that every game shares."""

from pathlib import Path
from typing import Any

from msgspec import Struct

from playmat.catalogue.errors import InputError, unknown
from playmat.catalogue.records import Record, read_record
from playmat.catalogue.text_files import read_text
from playmat.catalogue.yaml_files import (
    FORMAT_VERSION,
    Mapping,
    check_version,
    line_of,
    read_documents,
    write_document,
)
from playmat.engine.game import Game
from playmat.engine.table import Table
from playmat.games import GAMES, CardGame


class _Frame(Record):
    playmat: int
    game: str
    name: str | int = ""
    moves: list[dict[str, Any]] = []
    expect: dict[str, Any] = {}


class _StepKeys(Record):
    pick: list[str | int] | str | int = []
    order: list[str] = []
    refused: bool = False
    rule: str = ""
    expect: dict[str, Any] = {}


class Step(Struct, frozen=True):
    """One move of a scenario. `move` holds the keys that are the game's own."""

    move: Mapping
    picks: tuple[str | int, ...]
    order: tuple[str, ...]
    refused: bool
    rule: str
    """The rule that must be the reason for the refusal, if the file says."""
    expect: Mapping


class Scenario(Struct, frozen=True):
    """A position, with any moves to make from it and any results to expect."""

    name: str
    card_game: CardGame
    table: Table[Any]
    steps: tuple[Step, ...]
    expect: Mapping

    def start(self, *, ask_forced: bool = False) -> Game[Any, Any]:
        return Game(self.card_game.rules, self.table.copy(), ask_forced=ask_forced)


def load(path: Path) -> list[Scenario]:
    try:
        return parse(read_text(path))
    except InputError as error:
        raise error.at(file=str(path)) from None


def parse(text: str) -> list[Scenario]:
    documents = read_documents(text)
    if not documents:
        raise InputError("holds no position", 1)
    return [
        _scenario(check_version(document), number) for number, document in enumerate(documents, 1)
    ]


def write(card_game: CardGame, table: Table[Any]) -> str:
    frame = {"playmat": FORMAT_VERSION, "game": card_game.name}
    return write_document(frame | card_game.notation.write_position(table))


def _scenario(document: Mapping, number: int) -> Scenario:
    shared, own = document.split(_Frame.__struct_fields__)
    frame = read_record(shared, _Frame)
    if frame.game not in GAMES:
        raise InputError(unknown("game", frame.game, GAMES), line_of(document, "game"))
    card_game = GAMES[frame.game]
    return Scenario(
        str(frame.name) or f"position {number}",
        card_game,
        card_game.notation.read_position(own),
        tuple(_step(step) for step in document.get("moves", ())),
        document.get("expect", Mapping()),
    )


def _step(written: Mapping) -> Step:
    shared, own = written.split(_StepKeys.__struct_fields__)
    keys = read_record(shared, _StepKeys)
    if keys.rule and not keys.refused:
        raise InputError('"rule" goes with "refused: true"', line_of(written, "rule"))
    picks = tuple(keys.pick) if isinstance(keys.pick, list) else (keys.pick,)
    return Step(
        own, picks, tuple(keys.order), keys.refused, keys.rule, written.get("expect", Mapping())
    )
