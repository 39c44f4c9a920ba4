"""The `playmat` command: finds the subcommand, and turns bad input into one line and status 2."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from types import ModuleType

from playmat import __version__
from playmat.catalogue.errors import InputError

# A command's module has `configure(parser)` and `run(arguments) -> exit status`. It is imported
# only when it is asked for, so that no command pays for another's imports.
COMMANDS = {
    "play": "open the table on a new game",
    "open": "open a saved game, a position or a deck",
    "picture": "draw a position, a saved game or a deck as a PNG file; needs no screen",
    "deck": "judge deck lists, work out their odds, and export them",
    "cards": "list, show and check cards",
    "simulate": "play the computer against itself",
    "replay": "print a saved game's log and result",
    "scenario": "play scenario files and check what they expect",
    "desktop-entry": "put playmat in the applications menu of a Linux desktop",
}


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    if len(words) == 1 and words[0].lower().endswith(".playmat"):
        # As a desktop asks for a saved game to be opened.
        words.insert(0, "open")
    _prepare_streams()
    arguments = _parser(words[0] if words else "").parse_args(words)
    try:
        command = _module(arguments.command or "start")
        if getattr(arguments, "language", "en") != "en":
            import_module("playmat.storage.languages").use_language(arguments.language)
        if getattr(arguments, "action", "") != "check" or arguments.command != "cards":
            _report_skipped_cards()
        status: int = command.run(arguments)
        sys.stdout.flush()
    except InputError as error:
        print(f"playmat: {error}", file=sys.stderr)
        return 2
    except BrokenPipeError:
        # The reader, such as `head`, has had enough.
        _drop_output()
        return 0
    except OSError as error:
        # Most likely the output goes to a disk that is full.
        print(f"playmat: {InputError(str(error.strerror), file=error.filename)}", file=sys.stderr)
        try:
            sys.stdout.flush()
        except OSError:
            _drop_output()
        return 2
    except KeyboardInterrupt:
        return 130
    return status


def _prepare_streams() -> None:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            # Started without a console, as pythonw is on Windows.
            setattr(sys, name, Path(os.devnull).open(mode))  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Card names hold é and ♀, which a pipe on Windows would otherwise choke on.
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def _drop_output() -> None:
    """So that Python does not fail again as it flushes at the end."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _module(command: str) -> ModuleType:
    return import_module(f"playmat.cli.{command.replace('-', '_')}")


def _report_skipped_cards() -> None:
    """Tell of the user's card files that could not be loaded. `cards check` does so itself."""
    from playmat.catalogue.own_cards import own_card_files

    if own_card_files():
        from playmat.games import GAMES

        problems = (str(each) for game in GAMES.values() for each in game.catalogue().problems)
        for problem in dict.fromkeys(problems):
            print(f"playmat: skipped: {problem}", file=sys.stderr)


def _parser(asked_for: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="playmat",
        description="A card table that knows the rules. With no command it opens the start screen.",
    )
    parser.add_argument("--version", action="version", version=f"playmat {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary.capitalize() + ".")
        if name == asked_for:
            _module(name).configure(command)
    return parser
