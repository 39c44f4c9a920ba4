"""`playmat play`: open the table on a new game."""

import argparse

from playmat.cli.number_flags import seed_number
from playmat.cli.option_flag import add_option_flag
from playmat.opponent.named_options import read_options
from playmat.opponent.players import make_player
from playmat.records.seats import BOTH_SIDES, DUMMY, FRIEND
from playmat.storage.deck_library import playable_decks
from playmat.ui.display import require_qt
from playmat.ui.table.plan import Plan


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "decks", nargs=2, metavar="DECK", help="a file, - or a bundled deck; yours first"
    )
    add_opponent_flag(parser, "easy", "who plays the second deck")
    parser.add_argument("--best-of", type=int, default=1, choices=[1, 3], help="games in a match")
    parser.add_argument(
        "--by-hand",
        action="store_true",
        help="allow unsupported cards, whose text you carry out in the sandbox",
    )
    parser.add_argument(
        "--seed", type=seed_number, help="the same seed and moves give the same game"
    )
    add_option_flag(parser)


def add_opponent_flag(parser: argparse.ArgumentParser, default: str, about: str) -> None:
    choices = ["easy", "normal", "hard", FRIEND, BOTH_SIDES, DUMMY]
    parser.add_argument("--opponent", default=default, choices=choices, help=about)


def run(arguments: argparse.Namespace) -> int:
    by_hand = (True, arguments.opponent in (FRIEND, BOTH_SIDES, DUMMY))
    first, second = arguments.decks
    decks = playable_decks(first, second, by_hand if arguments.by_hand else (False, False))
    game = decks[0].game
    options = read_options(game, arguments.options)
    plan = Plan(game, decks, arguments.opponent, options, arguments.seed, best_of=arguments.best_of)
    if plan.opponent not in (FRIEND, BOTH_SIDES):
        # A level that the game lacks is refused before any window opens.
        make_player(plan.game, plan.opponent, 0)
    require_qt(screen=True)
    from playmat.ui import window

    return window.run(lambda shown: shown.deal(plan))
