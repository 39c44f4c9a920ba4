"""playmat's own deck files: versioned YAML, with a count for each printing."""

import re
from collections.abc import Collection
from typing import Any

from playmat.catalogue.errors import InputError, unknown
from playmat.catalogue.index import fold
from playmat.catalogue.records import Record, read_record
from playmat.catalogue.yaml_files import check_version, line_of, read_documents
from playmat.decks.list_lines import CardLine, checked_count
from playmat.decks.verdict import excerpt
from playmat.language import tr

_VERSION_KEY = re.compile(r"^[ \t]*playmat[ \t]*:", re.MULTILINE)


class DeckFile(Record):
    playmat: int
    game: str
    cards: Any
    """`Name SET number: count`, as it was read, so with its lines."""
    title: str = ""
    about: str = ""
    beginner: bool = False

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
    documents = read_documents(text)
    if len(documents) != 1:
        raise InputError(tr("a deck file holds exactly one YAML document"), 1)
    document = check_version(documents[0])
    if not isinstance(document.get("cards"), dict):
        cause = tr('a deck file needs "cards", with a line `Name SET number: count` for each')
        raise InputError(cause, line_of(document, "cards"))
    deck = read_record(document, DeckFile)
    deck.game = fold(deck.game)
    if deck.game not in games:
        raise InputError(unknown("game", document["game"], games), line_of(document, "game"))
    return deck
