"""Taking turns with other copies of playmat. The system frees the locks of one that is killed."""

import errno
import os
import sys
import time
import weakref
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

if sys.platform == "win32":
    import msvcrt
else:
    import fcntl

T = TypeVar("T")

PATIENCE_SECONDS = 2.0
_OPEN_ELSEWHERE = (5, 32)
"""Windows' errors for renaming a file that a reader, or a virus scanner, has open."""


class Lock:
    """Held until it is released or forgotten. BlockingIOError where another has it."""

    def __init__(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        descriptor = os.open(path, os.O_RDWR | os.O_CREAT, 0o666)
        if not _seize(descriptor, path):
            os.close(descriptor)
            raise BlockingIOError(errno.EAGAIN, "another playmat is writing it")
        self.release = weakref.finalize(self, _let_go, descriptor, path)


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """For reading a file and writing it back, with no other copy's change in between."""
    lock = patiently(lambda: Lock(path.with_name(".playmat.lock")))
    try:
        yield
    finally:
        lock.release()


def patiently(act: Callable[[], T]) -> T:
    """Try again for a moment while another program is in the way."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while True:
        try:
            return act()
        except OSError as error:
            in_use = getattr(error, "winerror", None) in _OPEN_ELSEWHERE
            if not (in_use or isinstance(error, BlockingIOError)) or time.monotonic() > deadline:
                raise
        time.sleep(0.002)


def _seize(descriptor: int, path: Path) -> bool:
    try:
        if sys.platform == "win32":
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        # Its last holder may have removed the file since it was opened.
        return os.path.samestat(os.fstat(descriptor), path.stat())
    except (BlockingIOError, PermissionError, FileNotFoundError):
        return False
    except OSError:
        # Some network drives have no locks, and must still be written to.
        return True


def _let_go(descriptor: int, path: Path) -> None:
    with suppress(OSError):
        if sys.platform == "win32":
            # An open file can't be removed there, and a closed one may be another's lock already.
            msvcrt.locking(descriptor, msvcrt.LK_UNLCK, 1)
        else:
            path.unlink()
    os.close(descriptor)
