"""One position as its difference from the one before, which keeps a saved game small."""

from collections.abc import Mapping
from typing import Any

_SPLICE = "~"
_MAX_ENTRIES = 1_000
"""Every step has its own copy of what it changes, so nothing may grow from line to line."""


def changes(before: Mapping[str, Any], after: Mapping[str, Any]) -> dict[str, Any]:
    """A JSON merge patch (RFC 7386), in which `{"~": [start, removed, added]}` splices a list."""
    patch: dict[str, Any] = {key: None for key in before if key not in after}
    for key, new in after.items():
        old = before.get(key)
        if isinstance(old, dict) and isinstance(new, dict) and old != new:
            patch[key] = changes(old, new)
        elif isinstance(old, list) and isinstance(new, list) and old != new:
            patch[key] = _splice(old, new)
        elif old != new:
            patch[key] = new
    return patch


def changed(before: Mapping[str, Any], patch: Mapping[str, Any]) -> dict[str, Any]:
    """ValueError or TypeError for a patch that does not fit."""
    after = dict(before)
    for key, change in patch.items():
        old = before.get(key)
        if change is None:
            after.pop(key, None)
        elif isinstance(change, dict) and isinstance(old, list) and _SPLICE in change:
            start, removed, added = change[_SPLICE]
            after[key] = old[:start] + added + old[start + removed :]
            if len(after[key]) > _MAX_ENTRIES:
                raise ValueError("too many items")
        elif isinstance(change, dict) and isinstance(old, dict):
            after[key] = changed(old, change)
        else:
            after[key] = change
    if len(after) > _MAX_ENTRIES:
        raise ValueError("too many keys")
    return after


def _splice(old: list[Any], new: list[Any]) -> object:
    shorter = min(len(old), len(new))
    start = next((at for at in range(shorter) if old[at] != new[at]), shorter)
    kept = next((at for at in range(shorter - start) if old[~at] != new[~at]), shorter - start)
    if not start + kept:
        return new
    return {_SPLICE: [start, len(old) - start - kept, new[start : len(new) - kept]]}
