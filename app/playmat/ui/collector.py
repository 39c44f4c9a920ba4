"""Sparing Python's collector the cards, since looking them over would cost two frames."""

import gc
from collections.abc import Hashable
from functools import cache


@cache
def keep_for_good(what_was_loaded: Hashable) -> None:
    """Once for each thing, since no cycle that exists at this moment is ever freed."""
    gc.freeze()
