"""`playmat picture`: draw a position, without a screen."""

import argparse
import os
import re
import sys
from pathlib import Path

from playmat.catalogue.errors import InputError
from playmat.catalogue.folders import replace_file
from playmat.scenario import files, running
from playmat.ui.display import require_qt

SMALLEST, LARGEST = 320, 7680


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", type=Path, help="a position; any moves in it are made first"
    )
    parser.add_argument("out", metavar="OUT.png", type=Path)
    parser.add_argument("--size", default="1280x720", metavar="WIDTHxHEIGHT")


def run(arguments: argparse.Namespace) -> int:
    size = re.fullmatch(r"(\d{1,5})[x×X](\d{1,5})", arguments.size)
    if not size or not all(SMALLEST <= int(side) <= LARGEST for side in size.groups()):
        raise InputError(
            f"--size takes a width and a height from {SMALLEST} to {LARGEST}, such as 1280x720"
        )
    scenario = files.load(arguments.file)[0]
    try:
        outcome = running.play(scenario)
    except InputError as error:
        raise error.at(file=str(arguments.file)) from None
    if outcome.failures:
        print(f"playmat: {arguments.file}, {outcome.failures[0]}", file=sys.stderr)
    require_qt(screen=False)
    os.environ["QT_QPA_PLATFORM"] = _platform_without_a_window()
    from playmat.ui.picture import draw

    image = draw(scenario, outcome, int(size[1]), int(size[2]))
    try:
        replace_file(arguments.out, image)
    except OSError as error:
        raise InputError(f"can't be written ({error.strerror})", file=str(arguments.out)) from None
    return 1 if outcome.failures else 0


def _platform_without_a_window() -> str:
    # Qt's offscreen platform finds no fonts on Windows, where the usual one needs no display.
    return "windows" if os.name == "nt" else "offscreen"
