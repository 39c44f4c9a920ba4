"""playmat's own deck files: versioned YAML, with a count for each printing."""

import re
from collections import Counter
from collections.abc import Collection
from typing import Any

from playmat.catalogue.errors import InputError, unknown
from playmat.catalogue.index import fold
from playmat.catalogue.records import Record, read_record
from playmat.catalogue.yaml_files import (
    FORMAT_VERSION,
    line_of,
    read_document,
    write_document,
)
from playmat.decks.deck_list import DeckList
from playmat.decks.list_lines import MAX_COUNT, CardLine, ListLines, checked_count
from playmat.decks.verdict import excerpt
from playmat.language import tr

_VERSION_KEY = re.compile(r"""(^|[{,])[ \t]*["']?playmat["']?[ \t]*:""", re.MULTILINE)


class DeckFile(Record, dict=True):
    playmat: int
    game: str
    cards: Any
    """`Name SET number: count`, as it was read, so with its lines."""
    title: str | int = ""
    about: str = ""
    beginner: bool = False
    format: str = ""
    unread: list[str] = []
    """Lines of a pasted list that were read as no card."""

    def __post_init__(self) -> None:
        self.document: Any = None

    def lines(self, formats: Collection[str]) -> ListLines:
        format = self.format.lower()
        if format and format not in formats:
            raise InputError(unknown("format", format, formats), line_of(self.document, "format"))
        unread = self.document.get("unread", ())
        return ListLines(
            self.card_lines(),
            strays=[(line_of(unread, index) or 0, text) for index, text in enumerate(unread)],
            title=str(self.title),
            about=self.about,
            format=format or None,
        )

    def card_lines(self) -> list[CardLine]:
        lines = []
        for written, count in self.cards.items():
            line = line_of(self.cards, written) or 0
            if type(count) is not int or count < 1:
                cause = tr('the count of "{card}" must be 1 or more', card=excerpt(written))
                raise InputError(cause, line)
            lines.append(CardLine(line, checked_count(str(count), line), written))
        return lines


def is_deck_file(text: str) -> bool:
    return bool(_VERSION_KEY.search(text))


def read_deck_file(text: str, games: Collection[str]) -> DeckFile:
    document = read_document(text)
    if not isinstance(document.get("cards"), dict):
        cause = tr('a deck file needs "cards", with a line `Name SET number: count` for each')
        raise InputError(cause, line_of(document, "cards"))
    deck = read_record(document, DeckFile)
    deck.game, deck.document = fold(deck.game), document
    if deck.game not in games:
        raise InputError(unknown("game", document["game"], games), line_of(document, "game"))
    return deck


def write_deck_file(deck: DeckList) -> str:
    cards = Counter({str(printing): copies for printing, copies in deck.cards})
    for line in deck.loose:
        cards[line.written] = min(MAX_COUNT, cards[line.written] + line.copies)
    document = {
        "playmat": FORMAT_VERSION,
        "game": deck.game,
        "title": deck.title,
        "about": deck.about,
        "format": deck.format,
        "cards": dict(+cards),
        "unread": [line.written for line in deck.loose if not line.copies],
    }
    given = {key: value for key, value in document.items() if value or key == "cards"}
    return write_document(given, an_entry_a_line=True)
