"""How a game ends."""

from msgspec import Struct


class Result(Struct, frozen=True):
    """How a game ended: the winner, or None for a tie, and the reasons in the game's own keys."""

    winner: int | None
    reasons: tuple[str, ...]


class GameOver(Exception):
    """Unwinds the rules from wherever the game was decided."""
