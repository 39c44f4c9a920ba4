"""The `--option` flag, which every command that deals a game has."""

import argparse


def add_option_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--option",
        action="append",
        default=[],
        dest="options",
        metavar="NAME=VALUE",
        help="a named option of the game's rules, such as payment=hand; may be repeated",
    )
