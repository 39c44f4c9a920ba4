"""Comparing a table with what a scenario expects of it."""

from typing import Any

from playmat.catalogue.errors import InputError
from playmat.catalogue.index import Catalogue
from playmat.catalogue.yaml_files import Mapping, line_of
from playmat.engine.cards import Printing
from playmat.engine.notation import PLAYERS
from playmat.engine.table import Table
from playmat.games import CardGame


def unmet(card_game: CardGame, table: Table[Any], expect: Mapping) -> list[str]:
    """A line for each expectation that does not hold."""
    failures = []
    for path, expected in expect.items():
        line = line_of(expect, path)
        try:
            actual = _winner(table) if path == "winner" else card_game.notation.look_up(table, path)
        except InputError as error:
            raise error.at(line) from None
        except LookupError as error:
            failures.append(f"line {line}: {path}: {error}")
            continue
        if not _agrees(card_game.catalogue(), actual, expected):
            shown = (
                len(actual)
                if isinstance(actual, list) and isinstance(expected, int)
                else _shown(actual)
            )
            failures.append(f"line {line}: {path} is {shown}, expected {_shown(expected)}")
    return failures


def _winner(table: Table[Any]) -> str | None:
    if table.result is None:
        return None
    return "draw" if table.result.winner is None else PLAYERS[table.result.winner]


def _agrees(catalogue: Catalogue[Any], actual: object, expected: object) -> bool:
    if actual is None:
        return expected in (None, "none")
    if isinstance(actual, Printing):
        return isinstance(expected, str) and catalogue.is_written(actual.card, expected)
    if not isinstance(actual, list):
        return type(actual) is type(expected) and actual == expected
    if type(expected) is int:
        return len(actual) == expected
    if not isinstance(expected, list) or len(expected) != len(actual):
        return False
    # Names with a printing fit fewer cards than bare names, so they choose first.
    left = actual[:]
    for name in sorted(expected, key=lambda name: -len(str(name))):
        match = next((each for each in left if _agrees(catalogue, each, name)), None)
        if match is None:
            return False
        left.remove(match)
    return True


def _shown(value: object) -> str:
    if isinstance(value, list):
        return "[" + ", ".join(_shown(each) for each in value) + "]"
    if isinstance(value, Printing):
        return str(value.card.name)
    return "none" if value is None else str(value)
