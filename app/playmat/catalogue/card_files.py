"""Reading a game's card files, through a cache."""

import contextlib
from hashlib import blake2b
from pathlib import Path
from typing import Any, Generic

import msgspec

from playmat import __version__
from playmat.catalogue.errors import InputError
from playmat.catalogue.folders import replace_file, user_cache
from playmat.catalogue.records import Record, read_record
from playmat.catalogue.text_files import read_text
from playmat.catalogue.yaml_files import check_version, read_documents
from playmat.engine.cards import CardT

_DIGEST_BYTES = 32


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
        documents = read_documents(read_text(path))
        if len(documents) != 1:
            raise InputError("a card file holds exactly one YAML document", 1)
        return check_version(documents[0])
    except InputError as error:
        raise error.at(file=str(path)) from None


def read_card_file(path: Path, card_type: type[CardT]) -> CardSet[CardT]:
    set_type: Any = CardSet[card_type]  # type: ignore[valid-type]
    try:
        card_set: CardSet[CardT] = read_record(read_card_document(path), set_type)
    except InputError as error:
        raise error.at(file=str(path)) from None
    return card_set


def load_card_sets(folder: Path, card_type: type[CardT]) -> list[CardSet[CardT]]:
    """Every set in a folder, oldest first. A stale or damaged cache is rebuilt in silence."""
    paths = sorted(folder.glob("*.yaml"))
    sources = blake2b(__version__.encode(), digest_size=_DIGEST_BYTES)
    for path in paths:
        sources.update(path.read_bytes())
    cache = user_cache() / f"{folder.name}-cards.msgpack"
    sets_type: Any = list[CardSet[card_type]]  # type: ignore[valid-type]
    with contextlib.suppress(OSError, msgspec.DecodeError):
        stored = cache.read_bytes()
        if stored[:_DIGEST_BYTES] == _seal(sources, stored[_DIGEST_BYTES:]):
            cached: list[CardSet[CardT]] = msgspec.msgpack.decode(
                stored[_DIGEST_BYTES:], type=sets_type
            )
            return cached
    sets = sorted(
        (read_card_file(path, card_type) for path in paths), key=lambda each: each.released
    )
    packed = msgspec.msgpack.encode(sets)
    with contextlib.suppress(OSError):
        replace_file(cache, _seal(sources, packed) + packed)
    return sets


def _seal(sources: blake2b, packed: bytes) -> bytes:
    """Ties a cache to the files it was made from, and to its own bytes."""
    seal = sources.copy()
    seal.update(packed)
    return seal.digest()
