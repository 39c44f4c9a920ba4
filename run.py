#!/usr/bin/env python3
"""Start playmat from a checkout: `python3 run.py [ARGUMENTS]`, or with `test` or `compile`."""

# Even Python 2 must be able to read this file, so the work is done in tools/launcher.py.
import os
import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.stderr.write(
        "playmat needs Python 3.11 or later, and this is Python "
        + sys.version.split()[0]
        + ". Get a newer one from your package manager or https://www.python.org/downloads/\n"
    )
    sys.exit(2)

if __name__ == "__main__":
    from pathlib import Path

    sys.path.append(os.fspath(Path(__file__).resolve().parent / "tools"))
    from launcher import main

    sys.exit(main(sys.argv[1:]))
