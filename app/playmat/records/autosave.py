"""Keeping a game's file up to date by appending to it."""

import secrets
from pathlib import Path
from weakref import WeakValueDictionary

from playmat.catalogue.folders import user_data
from playmat.catalogue.locks import Lock
from playmat.catalogue.replacing import replace_file
from playmat.records.history import History, Step, shared_length
from playmat.records.lines import SUFFIX, step_lines, undo_line, whole_file

MAX_UNDONE_LINES = 2_000
"""Then the file is written afresh, so that no amount of undoing takes it past its limits."""

_in_use: WeakValueDictionary[Path, Lock] = WeakValueDictionary()


def games_folder() -> Path:
    return user_data() / "games"


class Autosave:
    """A game gets its file with a person's first move. It never writes into another's."""

    def __init__(self, history: History, path: Path | None = None, content: bytes = b"") -> None:
        """`path` is the game's own file, and `content` what was read from it."""
        self._history, self.path = history, path
        self._written: list[Step] = history.steps[:] if path else []
        self._content = bytearray(content)
        self._lock: Lock | None = None
        self._appendable = False
        self._undone_lines = 0

    def save(self, draft: History | None = None) -> None:
        """OSError leaves the file as good as it was, and the next call tries again.

        A `draft` is a branch of the game, which the file holds in its place until the next call.
        """
        history = draft or self._history
        steps = history.steps
        if steps == self._written or not (self.path or any(step.asked for step in steps)):
            return
        if self.path is None or not self._is_still_ours(self.path):
            self._appendable, self._content, path = False, bytearray(), self._new_path()
            self._lock, self.path = _lock_on(path), path
        if self._appendable:
            self._append(self.path, history)
        else:
            replace_file(self.path, content := whole_file(history))
            self._content, self._undone_lines = bytearray(content), 0
        self._written = steps[:]
        self._appendable = self._undone_lines < MAX_UNDONE_LINES

    def _is_still_ours(self, path: Path) -> bool:
        """Not if another copy of playmat plays in it, or anything has changed or removed it."""
        try:
            self._lock = self._lock or _lock_on(path)
            if path.stat().st_size != len(self._content):
                return False
            return self._appendable or path.read_bytes() == self._content
        except OSError:
            return False

    def _append(self, path: Path, history: History) -> None:
        written = self._written
        shared = shared_length(history.steps, written)
        undo = undo_line(history, shared) if shared < len(written) else b""
        lines, self._appendable = undo + step_lines(history, shared), False
        self._undone_lines += len(written) - shared
        # Not synced to the disk, which could be felt: the system keeps it if playmat dies.
        try:
            with path.open("ab") as file:
                file.write(lines)
        except OSError:
            with path.open("r+b") as file:
                file.truncate(len(self._content))
            raise
        self._content += lines

    def _new_path(self) -> Path:
        terms = self._history.terms
        day = "".join(letter for letter in terms.began[:10] if letter in "0123456789-")
        name = "-".join(filter(None, (day, terms.card_game.name, secrets.token_hex(4))))
        return games_folder() / f"{name}{SUFFIX}"


def _lock_on(path: Path) -> Lock:
    """Shared within one copy of playmat, where a game may be opened again while it is in play."""
    name = user_data() / "in-use" / path.name
    return _in_use.get(name) or _in_use.setdefault(name, Lock(name))
