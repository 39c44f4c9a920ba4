"""Reading a game's card files, through a cache."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Generic

import msgspec

from playmat.catalogue.cache import cached
from playmat.catalogue.errors import InputError
from playmat.catalogue.folders import files_in
from playmat.catalogue.records import Record, read_record
from playmat.catalogue.schema import CardSchema
from playmat.catalogue.sizes import check_sizes
from playmat.catalogue.text_files import read_text
from playmat.catalogue.yaml_files import line_of, read_document
from playmat.engine.cards import CardT

_PRINTING = re.compile(r"\w+ (?!0\d)\w+|\w+-\w+")


class CardSet(Record, Generic[CardT]):
    """One card file: a set, and the cards that were first printed in it."""

    playmat: int
    game: str
    set: str
    name: str
    cards: list[CardT]
    released: str = ""
    other_codes: tuple[str, ...] = ()
    """What else deck lists call this set."""


def read_card_document(path: Path) -> Any:
    """The YAML of a card file, with its lines."""
    try:
        return read_document(read_text(path))
    except InputError as error:
        raise error.at(file=str(path)) from None


def read_card_file(path: Path, card_type: type[CardT]) -> CardSet[CardT]:
    try:
        return read_card_set(read_card_document(path), card_type)
    except InputError as error:
        raise error.at(file=str(path)) from None


def read_card_set(document: Any, card_type: type[CardT]) -> CardSet[CardT]:
    set_type: Any = CardSet[card_type]  # type: ignore[valid-type]
    card_set: CardSet[CardT] = read_record(document, set_type)
    return card_set


def card_faults(
    schema: CardSchema[CardT], cards: list[CardT], nodes: list[Any]
) -> Iterator[InputError]:
    """What is wrong with the cards of a file. `nodes` are the same cards as it has them."""
    seen: set[str] = set()
    for card, node in zip(cards, nodes, strict=True):
        line = line_of(node, "printings")
        for code in card.printings:
            if code.upper() in seen:
                yield InputError(f"the printing {code} is given twice", line)
            elif not _PRINTING.fullmatch(code):
                yield InputError(f'"{code}" is not a printing, such as TWM 7 or St-07', line)
            seen.add(code.upper())
        try:
            check_sizes(node)
            schema.check(card, node)
            schema.sheet(card)
            msgspec.msgpack.encode(card)
        except InputError as error:
            yield error.at(line_of(node))
        except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError) as error:
            # Words that are each right may still make no sense together.
            yield InputError(f"{card.name} can't be built as written ({error})", line_of(node))


def load_card_sets(folder: Path, card_type: type[CardT]) -> list[CardSet[CardT]]:
    """Every set in a folder, oldest first."""
    paths = files_in(folder, ".yaml")

    def read() -> list[CardSet[CardT]]:
        sets = (read_card_file(path, card_type) for path in paths)
        return sorted(sets, key=lambda each: each.released)

    sets_type: Any = list[CardSet[card_type]]  # type: ignore[valid-type]
    sources = map(Path.read_bytes, [code_of(card_type), *paths])
    return cached(f"{folder.name}-cards", sources, sets_type, read)


def code_of(card_type: type[CardT]) -> Path:
    """In a checkout it changes without the version, and then the caches are stale."""
    return Path(str(sys.modules[card_type.__module__].__file__))
