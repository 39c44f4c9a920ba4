"""The user's own decks: one YAML file each, in the data folder."""

import os
import re
import secrets
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from playmat.catalogue.errors import InputError
from playmat.catalogue.folders import files_in, user_data
from playmat.catalogue.locks import locked, patiently
from playmat.catalogue.replacing import replace_file
from playmat.catalogue.text_files import decode, read_text
from playmat.decks.deck_files import read_deck_file, write_deck_file
from playmat.decks.list_lines import MAX_LIST_BYTES, check_length
from playmat.decks.searching import plain_words
from playmat.storage.documents import writing

if TYPE_CHECKING:
    from playmat.decks.deck_list import DeckList


@dataclass(frozen=True)
class SavedDeck:
    game: str
    key: str
    """The file's name. It never changes, and owes nothing risky to the title."""
    title: str
    text: str = ""
    problem: str = ""
    """Why the file can't be read, if it can't."""

    @property
    def path(self) -> Path:
        return decks_folder() / self.game / self.key


def decks_folder() -> Path:
    return user_data() / "decks"


def saved_decks(game: str) -> list[SavedDeck]:
    """By title. A file that can't be read is listed with its problem, and left alone."""
    decks = (_read(game, path) for path in files_in(decks_folder() / game, ".yaml", ".yml"))
    return sorted(decks, key=lambda deck: (plain_words(deck.title), deck.title, deck.key))


def save_deck(deck: "DeckList", key: str = "", seen: str = "") -> str:
    """Write a deck and give its key.

    It replaces the one with this key only if that file still has the text that was `seen` in it.
    """
    folder, data = decks_folder() / deck.game, write_deck_file(deck).encode()
    path = folder / (key or _new_key(deck.title))
    try:
        check_length(decode(data, MAX_LIST_BYTES))
    except InputError as error:
        raise InputError(f"can't be written ({error.cause})", file=str(path)) from None
    with writing(path), locked(path):
        if key and _read(deck.game, path).text not in (seen, decode(seen.encode())):
            path = folder / _new_key(deck.title)
        replace_file(path, data)
    return path.name


def delete_deck(game: str, key: str) -> str:
    """The file moves to `deleted`, so that no slip loses a deck. Gives its key there."""
    return _move(decks_folder() / game / key, decks_folder() / game / "deleted")


def restore_deck(game: str, key: str) -> str:
    return _move(decks_folder() / game / "deleted" / key, decks_folder() / game)


def file_stem(title: str, fallback: str) -> str:
    """A name that every system allows."""
    stem = "-".join(re.findall("[a-z0-9]+", plain_words(title)))[:40].strip("-")
    is_device = re.fullmatch(r"con|prn|aux|nul|(com|lpt)\d", stem)
    return f"{stem}-{fallback}" if is_device else stem or fallback


def _new_key(title: str) -> str:
    return f"{file_stem(title, 'deck')}-{secrets.token_hex(3)}.yaml"


def _move(source: Path, folder: Path) -> str:
    key = _new_key(source.stem) if os.path.lexists(folder / source.name) else source.name
    with writing(source):
        folder.mkdir(parents=True, exist_ok=True)
        patiently(lambda: source.rename(folder / key))
    return key


def _read(game: str, path: Path) -> SavedDeck:
    try:
        text = read_text(path, MAX_LIST_BYTES)
        deck = read_deck_file(text, [game])
        deck.card_lines()
    except InputError as error:
        return SavedDeck(game, path.name, path.stem, problem=str(error.at(file=str(path))))
    return SavedDeck(game, path.name, str(deck.title) or path.stem, text)
