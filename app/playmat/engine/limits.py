"""Where a game that would never end is stopped. It is then a tie, and says why."""

from typing import Any

from playmat.engine.endings import Result
from playmat.engine.table import Table
from playmat.language import Phrase, say

MAX_TURNS = 1_000
MAX_SET_OFF = 50
"""Texts that one move may set off. Each may run inside the last, so this spares the stack too."""
MAX_STEPS = 5_000
"""Effects and coins in one move."""

TOO_LONG = Result(None, ("too_long",))
ENDLESS = Result(None, ("endless",))


def count_turn(table: Table[Any]) -> None:
    if table.turn >= MAX_TURNS:
        table.finish(TOO_LONG)
    table.turn += 1


def explain_limit(result: Result) -> Phrase | None:
    """None for a game that the rules decided."""
    if result == TOO_LONG:
        return say("The game reached playmat's limit of {number} turns.", number=MAX_TURNS)
    if result == ENDLESS:
        return say("Effects went on without end, so playmat stopped the game.")
    return None
