"""Random mistakes in cards, to measure how many of them the comparison of texts catches.

A mistake knows nothing of the vocabulary: it changes a number, drops a key or an item, or puts in
a value or a word that some other card has in a like place.
"""

import argparse
import json
import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random
from typing import Any, NamedTuple

import msgspec

from playmat.catalogue.errors import InputError
from playmat.catalogue.records import read_record
from playmat.pokemon.cards import Card, Text
from playmat.pokemon.vocabulary.reading import read_script
from tools.proof.reference import printed_cards
from tools.proof.selection import exit_status, selected, title
from tools.proof.text import faults

SHARE_TO_CATCH = 0.95

# A card's own numbers are compared with the reference's directly, so they would flatter the count.
_CARD_TEXT = {*Text.__struct_encode_fields__, "provides"}
_ATTACK_NUMBERS = {"name", "cost", "damage"}


class Place(NamedTuple):
    """One value inside a card's text. `context` is the key that it stands under."""

    holder: Any
    key: str | int
    context: str


class Mistake(NamedTuple):
    card: Card
    change: str


def _places_in(holder: Any, key: str | int, context: str) -> Iterator[Place]:
    yield Place(holder, key, context)
    value = holder[key]
    if isinstance(value, dict):
        for inner in value:
            yield from _places_in(value, inner, inner)
    elif isinstance(value, list):
        for index in range(len(value)):
            yield from _places_in(value, index, f"{context} item")


def _places(written: dict[str, Any]) -> list[Place]:
    parts = [(written, _CARD_TEXT & written.keys())]
    parts += [(each, each.keys() - {"name"}) for each in written.get("abilities", ())]
    parts += [(each, each.keys() - _ATTACK_NUMBERS) for each in written.get("attacks", ())]
    return [
        place
        for part, keys in parts
        for key in sorted(keys)
        for place in _places_in(part, key, key)
    ]


def _written(card: Card) -> dict[str, Any]:
    written: dict[str, Any] = json.loads(msgspec.json.encode(card))
    return written


def _change(place: Place, seen: dict[str, list[Any]], random: Random) -> str:
    """Make one mistake in this place and tell what it was; nothing where none was made."""
    holder, key, context = place
    old = holder[key]
    if random.random() < 0.25:
        del holder[key]
        return f"{context}: dropped {old}"
    if type(old) is int:
        step = 10 if old % 10 == 0 else 1
        new = random.choice([old + step, old - step, old * 2, -old])
    else:
        new = random.choice(seen[context])
    holder[key] = new
    return "" if new == old else f"{context}: {old} became {new}"


def mistakes(seed: int) -> Iterator[Mistake]:
    """Endless cards with one mistake each, all of which `playmat cards check` would accept."""
    random, seen, cards = Random(seed), defaultdict[str, list[Any]](list), []
    for card in selected([]):
        if not card.unsupported and card.printings[0] in printed_cards():
            places = _places(_written(card))
            cards += [card] if places else []
            for holder, key, context in places:
                seen[context].append(holder[key])
    while True:
        card = random.choice(cards)
        written = _written(card)
        change = _change(random.choice(_places(written)), seen, random)
        # A card that is at fault already would be caught whatever was done to it.
        if not change or any(faults(card)):
            continue
        try:
            wrong = read_record(written, Card)
            read_script(wrong)
            read_script(wrong.in_play)
        except InputError:
            continue
        yield Mistake(wrong, change)


def missed(count: int, seed: int) -> list[Mistake]:
    return [each for each in islice(mistakes(seed), count) if not any(faults(each.card))]


def _measure(count: int, seed: int) -> bool:
    misses = missed(count, seed)
    for card, change in misses:
        print(f"missed in {title(card)}, {change}")
    print(f"{count - len(misses)} of {count} mistakes caught")
    return count - len(misses) >= SHARE_TO_CATCH * count


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.proof.mutations", description=__doc__)
    parser.add_argument("--count", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args(argv)
    return exit_status(lambda: _measure(arguments.count, arguments.seed))


if __name__ == "__main__":
    sys.exit(main())
