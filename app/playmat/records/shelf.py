"""The autosaved games, read by their first and last lines alone, and the record that they make."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import msgspec

from playmat.catalogue.errors import InputError
from playmat.catalogue.folders import files_in
from playmat.language import tr
from playmat.records.autosave import games_folder
from playmat.records.lines import SUFFIX, Line, Outcome
from playmat.records.reading import MAX_LINE_LENGTH, read_header
from playmat.records.seats import BOTH_SIDES, DUMMY
from playmat.records.terms import Terms

_USUAL_END = 8000


@dataclass(frozen=True)
class Shelved:
    path: Path
    changed: float
    terms: Terms | None = None
    turn: int = 0
    result: Outcome | None = None
    problem: str = ""


@dataclass(frozen=True)
class Tally:
    game: str
    deck: str
    opposing_deck: str
    opponent: str
    wins: int
    losses: int
    ties: int


def shelved_games() -> Iterator[Shelved]:
    """The latest first. Each file is read only when its turn comes."""
    files: list[tuple[float, Path]] = []
    for path in files_in(games_folder(), SUFFIX):
        with suppress(OSError):
            files.append((path.stat().st_mtime, path))
    for changed, path in sorted(files, reverse=True):
        try:
            yield _glance_at(path, changed)
        except InputError as error:
            yield Shelved(path, changed, problem=str(error.at(file=str(path))))


def tallies(games: Iterable[Shelved]) -> list[Tally]:
    """From the person's side, or the first of two friends'. Practice does not count."""
    outcomes: dict[tuple[str, str, str, str], Counter[int | None]] = {}
    counted = set()
    for game in games:
        terms, result = game.terms, game.result
        if not terms or not terms.id or not result or terms.id in counted:
            continue
        counted.add(terms.id)
        if not result.practice and terms.opponent not in (BOTH_SIDES, DUMMY):
            own, other = terms.deck_names[terms.seat], terms.deck_names[1 - terms.seat]
            side = None if result.winner is None else int(result.winner != terms.seat)
            outcomes.setdefault((terms.game, own, other, terms.opponent), Counter())[side] += 1
    return [Tally(*key, each[0], each[1], each[None]) for key, each in sorted(outcomes.items())]


def _glance_at(path: Path, changed: float) -> Shelved:
    try:
        with path.open("rb") as file:
            terms = read_header(file.readline(MAX_LINE_LENGTH).removeprefix(b"\xef\xbb\xbf"))
            size = file.seek(0, os.SEEK_END)
            for reach in (_USUAL_END, MAX_LINE_LENGTH):
                file.seek(max(0, size - reach))
                for line in reversed(file.read().split(b"\n")):
                    with suppress(msgspec.DecodeError, RecursionError, UnicodeError):
                        last = msgspec.json.decode(line, type=Line)
                        return Shelved(path, changed, terms, last.turn, last.result)
    except OSError as error:
        raise InputError(f"can't be read ({error.strerror})") from None
    raise InputError(tr("holds no moves"), 2)
