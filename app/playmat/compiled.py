"""Finds the rules that `python3 run.py compile` has built, which then stand in for their source."""

import os
import sys
from functools import cache
from hashlib import sha256
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
BUILDS = PACKAGE.parents[1] / "build" / "compiled"


def build_folder() -> Path:
    """Named after the source and the Python, so that a build is never used with any other."""
    digest = sha256(EXTENSION_SUFFIXES[0].encode())
    for name in ("engine", "pokemon"):
        for path in sorted((PACKAGE / name).rglob("[!.]*.py")):
            digest.update(path.read_bytes())
    return BUILDS / digest.hexdigest()[:16]


@cache
def build_in_use() -> Path | None:
    wanted = os.environ.get("PLAYMAT_RULES")
    if wanted != "source" and BUILDS.is_dir() and (folder := build_folder()).is_dir():
        # Its modules are stubs for one library at its top.
        sys.path.append(str(folder))
        return folder
    if wanted == "compiled":
        raise SystemExit(
            "playmat: PLAYMAT_RULES is compiled, but there is no build of these rules; "
            "run: python3 run.py compile"
        )
    return None


def folders_of(package: str) -> list[str]:
    """What goes first on a package's `__path__`."""
    build = build_in_use()
    return [str(build.joinpath(*package.split(".")))] if build else []
