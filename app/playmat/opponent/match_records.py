"""A simulated game as a file: its decks, seed, options, players, every answer and the result."""

from itertools import count
from pathlib import Path
from typing import Any, Literal

from msgspec import field, structs

from playmat.catalogue.errors import InputError, unknown
from playmat.catalogue.records import Record, read_record
from playmat.catalogue.yaml_files import (
    FORMAT_VERSION,
    check_version,
    line_of,
    read_documents,
    write_document,
)
from playmat.engine.decisions import Move
from playmat.engine.game import Game, IllegalMove
from playmat.engine.notation import PLAYERS
from playmat.games import GAMES
from playmat.language import tr
from playmat.opponent.matches import Match, Pairing
from playmat.opponent.named_options import check_options


class _Seat(Record):
    player: str
    deck: tuple[str, ...]


class _Outcome(Record):
    winner: Literal["p1", "p2", "draw", "none"]
    reasons: tuple[str, ...] = ()
    turns: int = 0
    fault: str = ""


class _MatchRecord(Record):
    playmat: int
    record: Literal["match"]
    game: str
    seed: int
    p1: _Seat
    p2: _Seat
    result: _Outcome
    answers: list[tuple[str, int, int, int | str]]
    options: dict[str, bool | int | str] = field(default_factory=dict)


def write(pairing: Pairing, match: Match) -> str:
    result = match.result
    winner = "none" if not result else "draw" if result.winner is None else PLAYERS[result.winner]
    outcome = {"winner": winner, "reasons": list(result.reasons if result else ())}
    outcome_in_full = outcome | {"turns": match.turns}
    if match.fault:
        outcome_in_full["fault"] = f"{match.fault}: {match.cause}"
    seats = zip(PLAYERS, pairing.players, pairing.decks, strict=True)
    return write_document(
        {"playmat": FORMAT_VERSION, "record": "match", "game": pairing.game, "seed": match.seed}
        | ({"options": dict(pairing.options)} if pairing.options else {})
        | {seat: {"player": player, "deck": list(deck)} for seat, player, deck in seats}
        | {"result": outcome_in_full}
        | {"answers": [list(structs.astuple(move)) for move in match.answers]}
    )


def save(folder: Path, pairing: Pairing, match: Match) -> Path:
    """Another game's file is never replaced: the new one gets a number after its seed."""
    data = write(pairing, match).encode()
    names = (f"game-{match.seed}{f'_{copy}' if copy > 1 else ''}.yaml" for copy in count(1))
    path = next(p for name in names if not (p := folder / name).exists() or p.read_bytes() == data)
    draft = path.with_suffix(".part")
    draft.write_bytes(data)
    return draft.replace(path)


def replay(text: str) -> Game[Any, Any]:
    """The game after the record's last answer."""
    document = check_version(next(iter(read_documents(text)), None))
    record = read_record(document, _MatchRecord)
    if record.game not in GAMES:
        raise InputError(unknown("game", record.game, GAMES), line_of(document, "game"))
    decks, players = (record.p1.deck, record.p2.deck), (record.p1.player, record.p2.player)
    check_options(record.game, document.get("options", {}))
    game = Pairing(record.game, decks, players, record.options).start(record.seed)
    for index, answer in enumerate(record.answers):
        try:
            game.answer(Move(*answer))
        except IllegalMove as error:
            cause = tr("this answer is not allowed: {reason}", reason=str(error))
            raise InputError(cause, line_of(document["answers"], index)) from None
    return game
