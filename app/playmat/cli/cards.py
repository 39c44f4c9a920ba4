"""`playmat cards`: list, show and check cards."""

import argparse
import json
from pathlib import Path
from typing import Any

from playmat.catalogue.card_files import (
    card_faults,
    load_card_sets,
    read_card_document,
    read_card_set,
)
from playmat.catalogue.errors import InputError, unknown
from playmat.catalogue.folders import bundled, files_in
from playmat.catalogue.own_cards import Additions, game_of, own_card_files, printing_lines
from playmat.cli.language_flag import add_language_flag
from playmat.games import GAMES, CardGame


def configure(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", required=True, metavar="ACTION")
    listing = actions.add_parser("list", help="every distinct card")
    listing.add_argument("--game", choices=list(GAMES))
    formats = sorted({name for game in GAMES.values() for name in game.deck_rules.formats})
    listing.add_argument("--format", choices=formats)
    listing.add_argument("--supported", action="store_true", help="only cards that can be played")
    show = actions.add_parser("show", help="the cards of a name, or one printing")
    show.add_argument("card", nargs="+", metavar="CARD")
    check = actions.add_parser("check", help="validate card files; by default playmat's and yours")
    check.add_argument("files", nargs="*", metavar="FILE", type=Path)
    for action in (listing, show):
        add_language_flag(action)
    for action in (listing, show, check):
        action.add_argument("--json", action="store_true", help="one JSON object a line")


def run(arguments: argparse.Namespace) -> int:
    return {"list": _list, "show": _show, "check": _check}[arguments.action](arguments)


def _as_json(game: CardGame, card: Any) -> str:
    facts = {
        "game": game.name,
        "name": card.name,
        "printings": list(card.printings),
        "supported": not card.unsupported,
    }
    return json.dumps(facts | game.cards.facts(card), ensure_ascii=False)


def _list(arguments: argparse.Namespace) -> int:
    for game in [GAMES[arguments.game]] if arguments.game else GAMES.values():
        for card in game.catalogue().cards:
            if arguments.format not in (None, *card.formats) or (
                arguments.supported and card.unsupported
            ):
                continue
            state = "not supported yet" if card.unsupported else "supported"
            print(
                _as_json(game, card)
                if arguments.json
                else f"{card.printings[0]:<9} {card.name:<34} {state}"
            )
    return 0


def _cards_written(game: CardGame, written: str) -> list[Any]:
    """A card may be typed in any of the ways that a deck list allows."""
    catalogue = game.catalogue()
    return catalogue.all_written(written) or catalogue.all_written(
        " ".join(game.deck_rules.spelling(written))
    )


def _show(arguments: argparse.Namespace) -> int:
    written = " ".join(arguments.card)
    found = [(game, card) for game in GAMES.values() for card in _cards_written(game, written)]
    if not found:
        names = (card.name for game in GAMES.values() for card in game.catalogue().cards)
        raise InputError(unknown("card", written, names))
    if arguments.json:
        print("\n".join(_as_json(game, card) for game, card in found))
    else:
        print("\n\n".join(game.cards.sheet(card) for game, card in found))
    return 0


def _check(arguments: argparse.Namespace) -> int:
    """A file that is no card file can't be read (2); one with faulty cards is a clear no (1)."""
    all_right = True
    for path in (
        arguments.files or files_in(bundled("cards"), ".yaml", deep=True) + own_card_files()
    ):
        try:
            count, faults = _faults(path)
        except InputError as error:
            raise error.at(file=str(path)) from None
        problems = [str(error.at(file=str(path))) for error in faults]
        all_right &= not problems
        if arguments.json:
            report = {"file": str(path), "cards": count, "problems": problems}
            print(json.dumps(report, ensure_ascii=False))
        else:
            print("\n".join(problems) or f"{path}: {count} card{'s' * (count != 1)}, no problems")
    return 0 if all_right else 1


def _faults(path: Path) -> tuple[int, list[InputError]]:
    """How many cards a file has, and what is wrong with them."""
    document = read_card_document(path)
    game = GAMES[game_of(document)]
    card_set = read_card_set(document, game.cards.card_type)
    faults = list(card_faults(game.cards, card_set.cards, document["cards"]))
    if not faults and not path.resolve().is_relative_to(bundled("cards").resolve()):
        sets = load_card_sets(bundled("cards", game.name), game.cards.card_type)
        faults = Additions(sets).add(card_set, printing_lines(document))
    return len(card_set.cards), faults
