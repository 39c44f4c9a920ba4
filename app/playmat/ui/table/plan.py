"""All that it takes to deal a game."""

from dataclasses import dataclass, field

from playmat.decks.verdict import Verdict
from playmat.engine.table import Options

FRIEND = "human"
BOTH_SIDES = "self"


@dataclass(frozen=True)
class Plan:
    decks: tuple[Verdict, Verdict]
    opponent: str = "easy"
    """A computer player's level, FRIEND or BOTH_SIDES."""
    options: Options = field(default_factory=dict)
    seed: int | None = None
    """None for a fresh one."""
