"""All that it takes to deal a game."""

from dataclasses import dataclass, field

from playmat.decks.verdict import Verdict
from playmat.engine.table import Options
from playmat.language import tr

FRIEND = "human"
BOTH_SIDES = "self"


@dataclass(frozen=True)
class Plan:
    game: str
    decks: tuple[Verdict, ...]
    """One for each player, or none where the options say that they are drafted."""
    opponent: str = "easy"
    """A computer player's level, FRIEND or BOTH_SIDES."""
    options: Options = field(default_factory=dict)
    seed: int | None = None
    """None for a fresh one."""
    names: tuple[str, str] = ("", "")
    """Of two people at one screen."""


def player_names(opponent: str, given: tuple[str, str] = ("", "")) -> tuple[str, str]:
    if opponent in (FRIEND, BOTH_SIDES):
        return (given[0] or tr("Player 1"), given[1] or tr("Player 2"))
    return (tr("You"), tr("Dummy") if opponent == "dummy" else tr("Computer"))
