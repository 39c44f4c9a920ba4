"""Deck lists: reading them and judging them, for any game."""

from playmat.decks.verdict import Entry, Remark, Verdict

__all__ = ["Entry", "Remark", "Verdict"]
