"""`playmat play`: open the table on a new game."""

import argparse

from playmat.cli.option_flag import add_option_flag
from playmat.opponent.named_options import read_options
from playmat.opponent.players import make_player
from playmat.storage.deck_library import playable_decks
from playmat.ui.display import require_qt
from playmat.ui.table.plan import BOTH_SIDES, FRIEND, Plan


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "decks", nargs=2, metavar="DECK", help="a file, - or a bundled deck; yours first"
    )
    parser.add_argument(
        "--opponent",
        default="easy",
        choices=["easy", "normal", "hard", FRIEND, BOTH_SIDES, "dummy"],
    )
    parser.add_argument("--seed", type=int, help="the same seed and moves give the same game")
    add_option_flag(parser)


def run(arguments: argparse.Namespace) -> int:
    decks = playable_decks(*arguments.decks)
    game = decks[0].game
    plan = Plan(
        game, decks, arguments.opponent, read_options(game, arguments.options), arguments.seed
    )
    if plan.opponent not in (FRIEND, BOTH_SIDES):
        # A level that the game lacks is refused before any window opens.
        make_player(plan.game, plan.opponent, 0)
    require_qt(screen=True)
    from playmat.ui import window

    return window.run(plan)
