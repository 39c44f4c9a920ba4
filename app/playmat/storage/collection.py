"""The cards that the user owns."""

from collections import Counter
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta

from playmat.catalogue.errors import InputError
from playmat.catalogue.folders import user_data
from playmat.catalogue.index import Catalogue
from playmat.catalogue.records import Record
from playmat.catalogue.yaml_files import FORMAT_VERSION
from playmat.decks.deck_list import DeckList
from playmat.engine.cards import Card, Printing
from playmat.storage import documents

MAX_OWNED = 9_999


class _CollectionFile(Record):
    playmat: int = FORMAT_VERSION
    cards: dict[str, Annotated[int, Meta(ge=0, le=MAX_OWNED)]] = {}
    """`Name SET number: count`. Cards that playmat doesn't know stay as they were written."""


def collection_file(game: str) -> Path:
    return user_data() / f"collection-{game}.yaml"


class Collection:
    """Each change reads the file again, so that two windows don't undo each other's."""

    def __init__(self, game: str, catalogue: Catalogue[Any]) -> None:
        self._path, self._catalogue = collection_file(game), catalogue
        self._printings: Counter[Printing[Any]] = Counter()
        self._cards: Counter[Card] = Counter()
        self.problem = ""
        """Why the file can't be read, if it can't. It is then never written."""
        try:
            self._count(documents.load(self._path, _CollectionFile).cards)
        except InputError as error:
            self.problem = str(error)

    def __len__(self) -> int:
        return self._cards.total()

    def of_card(self, card: Card) -> int:
        return self._cards[card]

    def of_printing(self, printing: Printing[Any]) -> int:
        return self._printings[printing]

    def set(self, printing: Printing[Any], copies: int) -> None:
        def change(cards: Counter[str]) -> None:
            for written in [each for each in cards if self._find(each) == printing]:
                del cards[written]
            cards[str(printing)] = copies

        self._update(change)

    def add(self, more: DeckList) -> None:
        def change(cards: Counter[str]) -> None:
            for printing, copies in more.cards:
                cards[str(printing)] += copies
            for line in more.loose:
                cards[line.written] += line.copies

        self._update(change)

    def lacking(self, deck: DeckList) -> list[tuple[Printing[Any], int]]:
        """Any printing of a card will do."""
        left, lacks = self._cards.copy(), []
        for printing, copies in deck.cards:
            used = min(copies, left[printing.card])
            left[printing.card] -= used
            if used < copies:
                lacks.append((printing, copies - used))
        return lacks

    def _update(self, change: Callable[[Counter[str]], None]) -> None:
        def changed(file: _CollectionFile) -> _CollectionFile:
            change(cards := Counter(file.cards))
            kept = {text: min(MAX_OWNED, cards[text]) for text in sorted(cards) if cards[text]}
            return _CollectionFile(cards=kept)

        self._count(documents.update(self._path, _CollectionFile, changed).cards)
        self.problem = ""

    def _find(self, written: str) -> Printing[Any] | None:
        try:
            return self._catalogue.find(written) if self._catalogue.all_written(written) else None
        except InputError:
            return None

    def _count(self, cards: Mapping[str, int]) -> None:
        self._printings, self._cards = Counter(), Counter()
        for written, copies in cards.items():
            if printing := self._find(written):
                self._printings[printing] += copies
                self._cards[printing.card] += copies
