"""`playmat cards`: list, show and check cards."""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from playmat.catalogue.card_files import read_card_document, read_card_file
from playmat.catalogue.errors import InputError, unknown
from playmat.catalogue.folders import bundled
from playmat.catalogue.yaml_files import line_of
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
    check = actions.add_parser("check", help="validate card files; by default playmat's own")
    check.add_argument("files", nargs="*", metavar="FILE", type=Path)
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
    for path in arguments.files or sorted(bundled("cards").glob("*/*.yaml")):
        document = read_card_document(path)
        if (name := str(document.get("game"))) not in GAMES:
            raise InputError(unknown("game", name, GAMES), line_of(document, "game"), str(path))
        cards = read_card_file(path, GAMES[name].cards.card_type).cards
        problems = [
            str(error.at(file=str(path)))
            for error in _faults(GAMES[name], cards, document["cards"])
        ]
        all_right &= not problems
        if arguments.json:
            print(
                json.dumps(
                    {"file": str(path), "cards": len(cards), "problems": problems},
                    ensure_ascii=False,
                )
            )
        else:
            print("\n".join(problems) or f"{path}: {len(cards)} cards, no problems")
    return 0 if all_right else 1


def _faults(game: CardGame, cards: list[Any], nodes: list[Any]) -> Iterator[InputError]:
    seen: set[str] = set()
    for card, node in zip(cards, nodes, strict=True):
        for code in card.printings:
            if code in seen:
                yield InputError(f"the printing {code} is given twice", line_of(node, "printings"))
            seen.add(code)
        try:
            game.cards.check(card, node)
        except InputError as error:
            yield error.at(line_of(node))
