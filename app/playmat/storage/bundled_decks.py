"""The decks that come with playmat. The start screen lists them before any game is loaded."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from playmat.catalogue.errors import InputError
from playmat.catalogue.folders import bundled, files_in
from playmat.catalogue.text_files import read_text
from playmat.decks.deck_files import read_deck_file
from playmat.language import translated


@dataclass(frozen=True)
class BundledDeck:
    game: str
    name: str
    title: str
    about: str
    beginner: bool
    text: str
    is_classic: bool

    @property
    def shown_title(self) -> str:
        return translated(self.title) + " (1999)" * self.is_classic


def bundled_decks() -> list[BundledDeck]:
    """Beginner decks first, and those of 1999 last."""
    decks = map(_read_bundled, files_in(bundled("resources", "decks"), ".yaml", deep=True))
    return sorted(decks, key=lambda deck: (not deck.beginner, deck.is_classic, deck.name))


@cache
def _read_bundled(path: Path) -> BundledDeck:
    text = read_text(path)
    try:
        deck = read_deck_file(text, [path.parent.name])
    except InputError as error:
        raise error.at(file=str(path)) from None
    title = str(deck.title) or path.stem
    return BundledDeck(
        deck.game, path.stem, title, deck.about, deck.beginner, text, deck.format == "classic"
    )
