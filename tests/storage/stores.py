"""Each file that playmat keeps, as something that takes a word and gives back all its words."""

from collections.abc import Callable
from copy import deepcopy
from dataclasses import replace
from typing import NamedTuple

from playmat.catalogue.errors import InputError
from playmat.catalogue.text_files import read_text
from playmat.catalogue.yaml_files import read_document
from playmat.decks.deck_list import DeckList, Loose
from playmat.games import GAMES
from playmat.storage import progress, settings, stand_ins
from playmat.storage.collection import Collection, collection_file
from playmat.storage.deck_library import judge_stored
from playmat.storage.saved_decks import decks_folder, save_deck, saved_decks


class Store(NamedTuple):
    path: Callable
    add: Callable
    words: Callable


def _loose(word):
    return DeckList("digibattle", "digibattle", "Åsas", loose=(Loose(word, 1, 1),))


def _deck_file():
    return next((deck.path for deck in saved_decks("digibattle")), decks_folder())


def _decks():
    for deck in saved_decks("digibattle"):
        if deck.problem:
            raise InputError(deck.problem)
        yield deck, DeckList.of(judge_stored(deck))


def _add_to_a_deck(word):
    for stored, deck in _decks():
        more = replace(deck, loose=deck.loose + _loose(word).loose)
        return save_deck(more, stored.key, stored.text)
    return save_deck(_loose(word))


def _collection():
    return Collection("digibattle", GAMES["digibattle"].catalogue())


def _owned():
    if problem := _collection().problem:
        raise InputError(problem)
    return set(read_document(read_text(collection_file("digibattle")))["cards"])


def _add_to_the_settings(word):
    before = settings.load_settings()
    after = deepcopy(before)
    after.games[word] = settings.GameSettings((settings.Seat(text="4 Dreepy"), settings.Seat()))
    settings.save_settings(after, before)


STORES = {
    "decks": Store(
        _deck_file,
        _add_to_a_deck,
        lambda: {line.written for _, deck in _decks() for line in deck.loose},
    ),
    "collection": Store(
        lambda: collection_file("digibattle"), lambda word: _collection().add(_loose(word)), _owned
    ),
    "settings": Store(
        settings.settings_file, _add_to_the_settings, lambda: set(settings.load_settings().games)
    ),
    "progress": Store(
        progress.progress_file, progress.note_finished, lambda: set(progress.finished())
    ),
    "stand-ins": Store(
        stand_ins.stand_ins_file,
        lambda word: stand_ins.remember_stand_in(word, "TWM 1"),
        lambda: set(stand_ins.stand_ins()),
    ),
}
