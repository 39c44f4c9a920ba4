"""Making writes really fail, by the system's own refusal."""

import ctypes
import os
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from playmat.catalogue import folders

_CAPABILITIES_VERSION = 0x20080522
_IGNORE_PERMISSIONS = 0b110
"""CAP_DAC_OVERRIDE and CAP_DAC_READ_SEARCH."""


def move_into(home):
    """The `home` fixture, for another process."""
    cache = folders.user_cache()
    folders._user_folder = lambda name, _: cache if name == "cache" else Path(home, name)


@contextmanager
def disk_full(room=10):
    """A write stops short once its file has that many bytes, and the next one fails."""
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@contextmanager
def read_only(top, mode=0o555):
    """The file, or the folder and all in it."""
    if sys.platform == "win32":
        pytest.skip("Windows has no read-only folders")
    modes = {path: path.stat().st_mode for path in (top, *top.rglob("*"))}
    for path in reversed(modes):
        path.chmod(mode)
    try:
        with _bound_by_permissions():
            yield
    finally:
        for path, before in modes.items():
            path.chmod(before)


@contextmanager
def _bound_by_permissions():
    """Root is not, so this thread lays that privilege aside for a while."""
    if os.geteuid():
        yield
        return
    if sys.platform != "linux":
        pytest.skip("root ignores permissions")
    system = ctypes.CDLL(None)
    header, sets = (ctypes.c_uint32 * 2)(_CAPABILITIES_VERSION, 0), (ctypes.c_uint32 * 6)()
    assert system.capget(header, sets) == 0
    effective, sets[0] = sets[0], sets[0] & ~_IGNORE_PERMISSIONS
    assert system.capset(header, sets) == 0
    try:
        yield
    finally:
        sets[0] = effective
        assert system.capset(header, sets) == 0
