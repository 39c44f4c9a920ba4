"""Finding a card by its name or its printing."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import Generic

from playmat.catalogue.card_files import CardSet
from playmat.catalogue.errors import InputError, unknown
from playmat.engine.cards import CardT, Printing

_IGNORED = re.compile(r"[^\w♀♂]")


def fold(name: str) -> str:
    """A name without case, accents, spaces or punctuation, for comparing."""
    return _IGNORED.sub("", unicodedata.normalize("NFKD", name.replace("´", "")).casefold())


class Catalogue(Generic[CardT]):
    """All the cards of one game. `other_names` gives the other ways to write a card's name.

    `problems` tells what was skipped among the user's own card files. A file whose game can't be
    told is among the problems of every game.
    """

    def __init__(
        self,
        sets: Sequence[CardSet[CardT]],
        other_names: Callable[[CardT], Iterable[str]],
        problems: Sequence[InputError] = (),
    ) -> None:
        self.sets = sets
        self.problems = problems
        self.cards = [card for card_set in sets for card in card_set.cards]
        self._other_names = other_names
        self._by_code = {
            code.upper(): (card, code) for card in self.cards for code in card.printings
        }
        self._found: dict[str, Printing[CardT]] = {}

    def printing(self, code: str) -> Printing[CardT] | None:
        found = self._by_code.get(code.upper())
        return Printing(*found) if found else None

    def named(self, name: str) -> list[CardT]:
        """The distinct cards of this name, oldest first."""
        return self._by_name.get(fold(name), [])

    def is_called(self, card: CardT, name: str) -> bool:
        return any(fold(name) == fold(own) for own in (card.name, *self._other_names(card)))

    def all_written(self, written: str) -> list[CardT]:
        """Every card that a name, with or without a printing, can stand for."""
        printing = self._find_by_code(written)
        return [printing.card] if printing else self.named(written)

    def is_written(self, card: CardT, written: str) -> bool:
        return card in self.all_written(written)

    def check_known(self, written: str) -> None:
        if not self.all_written(written):
            raise InputError(unknown("card", written, self.names))

    def find(self, written: str, prefer: Callable[[CardT], bool] | None = None) -> Printing[CardT]:
        """The card written `Name SET number`, `SET number`, or by a name that one card has.

        Where several have the name, those that `prefer` accepts (a format's) come into question.
        """
        if written not in self._found and (printing := self._find_by_code(written)):
            self._found[written] = printing
        if written in self._found:
            return self._found[written]
        self.check_known(written)
        cards = self.named(written)
        cards = [card for card in cards if prefer is None or prefer(card)] or cards
        if len(cards) > 1:
            codes = ", ".join(card.printings[0] for card in cards)
            raise InputError(f'several cards are named "{written}"; add one of {codes}')
        return Printing(cards[0], cards[0].printings[0])

    def _find_by_code(self, written: str) -> Printing[CardT] | None:
        words = written.split()
        for length in (2, 1):
            if printing := self.printing(" ".join(words[-length:])):
                name = " ".join(words[:-length])
                if name and not self.is_called(printing.card, name):
                    raise InputError(f'{printing.code} is {printing.card.name}, not "{name}"')
                return printing
        return None

    @cached_property
    def names(self) -> list[str]:
        """Each name once."""
        return list({card.name: None for card in self.cards})

    @cached_property
    def set_codes(self) -> dict[str, str]:
        """Each set's own code, by all that lists call it, in capitals."""
        return {code.upper(): s.set for s in self.sets for code in (s.set, *s.other_codes)}

    @cached_property
    def _by_name(self) -> dict[str, list[CardT]]:
        by_name: dict[str, list[CardT]] = {}
        for card in self.cards:
            for name in {fold(name) for name in (card.name, *self._other_names(card))}:
                by_name.setdefault(name, []).append(card)
        return by_name
