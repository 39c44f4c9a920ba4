"""`playmat open`: open a saved game, a position or a deck in the window."""

import argparse
import os
from pathlib import Path

from playmat.cli.play import add_opponent_flag
from playmat.decks.deck_list import DeckList
from playmat.opponent.players import make_player
from playmat.records.game_files import open_game_file
from playmat.records.seats import BOTH_SIDES
from playmat.storage.deck_library import open_deck
from playmat.ui.display import require_qt


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a saved game, a position or a deck")
    add_opponent_flag(parser, BOTH_SIDES, "who plays p2 of a position")


def run(arguments: argparse.Namespace) -> int:
    """What can't be read is refused before any window opens."""
    name = arguments.file
    opened = open_game_file(name, arguments.opponent)
    if opened and opened.history.terms.against_computer:
        make_player(opened.history.terms.game, opened.history.terms.opponent, 0)
    deck = None if opened else open_deck(name)
    require_qt(screen=True)
    from playmat.ui import window

    def show(shown: window.Window) -> None:
        if opened:
            shown.show_game(opened, Path(name))
        elif deck and not os.path.isfile(name):  # noqa: PTH113
            shown.edit_deck(None).open_deck(DeckList.of(deck))
        else:
            shown.open_file(Path(name))

    return window.run(show)
