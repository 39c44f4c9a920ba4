"""`playmat deck odds`."""

import argparse
import json
from dataclasses import asdict

from playmat.catalogue.errors import InputError
from playmat.cli.deck_check import warn_of_unknown_cards
from playmat.cli.number_flags import whole_number
from playmat.decks.odds import Odds, least_size, odds, percent
from playmat.games import GAMES
from playmat.language import tr
from playmat.storage.deck_library import open_deck


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--turn",
        type=whole_number(1, 30),
        default=3,
        metavar="N",
        help="also the chance of a copy after N turns' draws, from 1 to 30 (default 3)",
    )
    parser.add_argument("--json", action="store_true", help="one JSON object")


def run(arguments: argparse.Namespace) -> int:
    verdict = open_deck(arguments.deck)
    opening = GAMES[verdict.game].guide.opening
    if verdict.size < least_size(opening):
        cause = tr("has too few cards to deal from; it takes {least}", least=least_size(opening))
        raise InputError(cause, file=arguments.deck)
    found = odds(verdict.entries, opening, arguments.turn)
    if arguments.json:
        print(json.dumps(asdict(found)))
    else:
        _print_table(found, has_prizes=opening.prizes > 0)
    warn_of_unknown_cards(arguments.deck, verdict)
    return 0


def _print_table(found: Odds, *, has_prizes: bool) -> None:
    later = tr("By turn {turn}", turn=found.draws)
    later = later if has_prizes else tr("After {count} more", count=found.draws)
    rows = [[tr("Card"), tr("Copies"), tr("Opening hand"), later]]
    if has_prizes:
        print(tr("Mulligan: {chance}", chance=percent(found.mulligan)))
        rows[0] += [tr("All prized"), tr("Only starter")]
    for card in found.cards:
        chances = (card.in_opening_hand, card.after_draws, card.all_prized, card.only_starter)
        row = [card.name, str(card.count), *("" if n is None else percent(n) for n in chances)]
        rows.append(row[: len(rows[0])])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for name, *cells in rows:
        padded = (cell.rjust(width) for cell, width in zip(cells, widths[1:], strict=True))
        print("  ".join([name.ljust(widths[0]), *padded]).rstrip())
