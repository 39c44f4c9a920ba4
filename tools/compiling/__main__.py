"""Builds in a scratch copy of the source, and moves the result to where playmat looks for it."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playmat import compiled
from tools.compiling.native_classes import with_native_classes

MODULES = {
    "engine": ["decisions", "limits", "table"],
    "pokemon": [
        *("attacks", "board", "checkup", "choices", "damage", "energy_types", "history"),
        *("in_force", "knock_outs", "legal", "plays", "powers", "queries", "reindexing"),
        *("rulebooks", "scope", "scripts", "state", "triggers", "turn"),
    ],
}
"""Their only classes are tables, and records that no function of msgspec is given."""

_SETUP = """
import sys
from mypyc.build import mypycify
from setuptools import setup

options = ["--config-file=", "--follow-imports=silent", "--ignore-missing-imports"]
modules = mypycify(options + {files}, debug_level="0", group_name="playmat_rules")
for module in modules if sys.platform == "linux" else ():
    # Lets the C compiler inline one function of the library in another.
    module.extra_compile_args += ["-fno-semantic-interposition", "-fno-plt"]
setup(packages=[], ext_modules=modules)
"""


def with_constants(source: str) -> str:
    """mypyc looks a name up at each use, unless it is `Final`. No line moves."""
    return "import typing; " + re.sub(r"(?m)^([A-Z_]+) = ", r"\1: typing.Final = ", source)


def _python(*arguments: str, cwd: Path | None = None, rules: str = "source") -> str:
    return subprocess.check_output(
        [sys.executable, *arguments],
        cwd=cwd,
        env={**os.environ, "PLAYMAT_RULES": rules},
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
    )


def build(folder: Path) -> None:
    # Beside its destination, so that it arrives whole or not at all.
    with TemporaryDirectory(dir=folder.parent) as name:
        scratch, litter = Path(name), shutil.ignore_patterns("__pycache__", ".*")
        shutil.copytree(compiled.PACKAGE, scratch / "playmat", ignore=litter)
        files = [f"playmat/{package}/{each}.py" for package in MODULES for each in MODULES[package]]
        for path in map(scratch.joinpath, files):
            path.write_text(with_native_classes(with_constants(path.read_text("utf-8"))), "utf-8")
        (scratch / "setup.py").write_text(_SETUP.format(files=files), "utf-8")
        _python("setup.py", "--quiet", "build_ext", "--build-lib", "out", cwd=scratch)
        (scratch / "out").rename(folder)


def plays_like_the_source() -> bool:
    fingerprint = ("-m", "tools.compiling.fingerprint")
    return _python(*fingerprint, rules="compiled") == _python(*fingerprint, rules="source")


def main() -> int:
    print("Compiling the rules, which takes about a minute.", flush=True)
    shutil.rmtree(compiled.BUILDS, ignore_errors=True)
    is_sound = False
    try:
        compiled.BUILDS.mkdir(parents=True, exist_ok=True)
        build(compiled.build_folder())
        is_sound = plays_like_the_source()
        cause = "The compiled rules played other games than their source."
    except subprocess.CalledProcessError as error:
        cause = f"{error.output}\nCompiling takes a C compiler and Python's headers."
    except OSError as error:
        cause = str(error)
    except KeyboardInterrupt:
        return 130
    finally:
        if not is_sound:
            shutil.rmtree(compiled.BUILDS, ignore_errors=True)
    if not is_sound:
        print(
            cause,
            "Nothing was compiled; playmat plays the same without.",
            sep="\n",
            file=sys.stderr,
        )
        return 2
    print("playmat now uses the compiled rules.")
    return 0


if __name__ == "__main__":
    raise SystemExit(main())
