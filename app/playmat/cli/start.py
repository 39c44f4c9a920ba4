"""`playmat` alone: open the start screen."""

import argparse

from playmat.ui.display import require_qt


def run(arguments: argparse.Namespace) -> int:
    require_qt(screen=True)
    from playmat.ui import window

    return window.run()
