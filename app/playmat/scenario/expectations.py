"""Comparing a table with what a scenario expects of it."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

from playmat.catalogue.errors import InputError
from playmat.catalogue.index import Catalogue
from playmat.catalogue.yaml_files import Mapping, line_of
from playmat.engine.cards import Printing
from playmat.engine.events import EVERYONE
from playmat.engine.moves import NOTHING
from playmat.engine.notation import PLAYERS
from playmat.engine.table import Table
from playmat.games import CardGame
from playmat.scenario.files import Picks, Step
from playmat.scenario.picks import Course, asked


def unmet(card_game: CardGame, table: Table[Any], expect: Mapping) -> list[str]:
    """A line for each expectation that does not hold."""
    failures = []
    for path, expected in expect.items():
        line = line_of(expect, path)
        try:
            actual = _winner(table) if path == "winner" else card_game.notation.look_up(table, path)
            agrees = _agrees(card_game.catalogue(), actual, expected)
        except InputError as error:
            raise error.at(line) from None
        except LookupError as error:
            failures.append(f"line {line}: {path}: {error}")
            continue
        if not agrees:
            shown = (
                len(actual)
                if isinstance(actual, list) and isinstance(expected, int)
                else _shown(actual)
            )
            failures.append(f"line {line}: {path} is {shown}, expected {_shown(expected)}")
    return failures


def unmet_on_the_way(card_game: CardGame, course: Course, step: Step) -> list[str]:
    """A line for each way in which a move's `offered`, `asks` and `revealed` do not hold."""
    failures = [] if step.offered is None else list(_wrong_offers(course, step.offered))
    if step.asks is not None:
        choices = (each.decision for each in course.questions if len(each.decision.options) > 1)
        players = [name for name, _ in groupby(PLAYERS[choice.player] for choice in choices)]
        if players != step.asks:
            failures.append(f"asks is {_shown(players)}, expected {_shown(step.asks)}")
    if step.revealed is not None:
        public = (event for event in course.events if event.informs and event.seen_by == EVERYONE)
        cards = dict.fromkeys(card for event in public for card in event.cards)
        revealed = [course.game.table.printings[card] for card in cards]
        if not _agrees(card_game.catalogue(), revealed, step.revealed):
            failures.append(f"revealed is {_shown(revealed)}, expected {_shown(step.revealed)}")
    return failures


def _wrong_offers(course: Course, offered: Picks) -> Iterator[str]:
    met = {name for question in course.questions for names in question.names for name in names}
    yield from (f'"{name}" was never offered' for name in offered if name not in met)
    for question in course.questions:
        options = question.decision.options
        for option, names in zip(options, question.names, strict=True):
            if len(options) > 1 and not names:
                if option.card != NOTHING:
                    extra = _shown(course.game.table.printings[option.card])
                else:
                    extra = str(
                        option.value or (option.verb if option.spot == NOTHING else "a spot")
                    )
                yield f'{asked(question.decision)}, and "offered" leaves out {extra}'
                return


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
    if expected is None or isinstance(expected, str):
        expected = [] if expected in (None, "none") else [expected]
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
