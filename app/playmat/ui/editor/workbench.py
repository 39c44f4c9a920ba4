"""The deck that is being edited, with its history, its verdict and the cards owned."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from playmat.catalogue.errors import InputError
from playmat.catalogue.text_files import decode
from playmat.decks.deck_files import write_deck_file
from playmat.decks.deck_list import DeckList
from playmat.decks.verdict import Remark, Verdict
from playmat.engine.cards import Printing
from playmat.games import CardGame
from playmat.language import all_of, noun, tr
from playmat.storage.collection import Collection
from playmat.storage.deck_library import judge_list
from playmat.storage.saved_decks import SavedDeck, save_deck
from playmat.ui.table.boards import BOARDS


class Workbench(QObject):
    changed = Signal()
    collection_changed = Signal()
    pointed_at = Signal(object)
    said = Signal(str)

    deck: DeckList
    verdict: Verdict

    def __init__(self, game: CardGame) -> None:
        super().__init__()
        self.game, self.guide, self.board = game, game.guide, BOARDS[game.name]
        self.collection = Collection(game.name, game.catalogue())
        self._chosen: dict[Any, Printing[Any]] = {}
        self.begin(self.empty_deck())

    def empty_deck(self) -> DeckList:
        return DeckList(self.game.name, self.game.deck_rules.first_format)

    def begin(
        self,
        deck: DeckList,
        source: SavedDeck | None = None,
        *,
        notes: Sequence[Remark] = (),
        stored: bool = True,
    ) -> None:
        """`stored` is false for a deck that would be lost if it were closed as it is."""
        self.key, self._seen = (source.key, source.text) if source else ("", "")
        self.notes = notes
        self._stored = deck if stored else None
        self._past: list[DeckList] = []
        self._future: list[DeckList] = []
        self._show(deck)

    @property
    def has_changes(self) -> bool:
        return self.deck != self._stored

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def problems(self) -> list[str]:
        """Why the deck is not legal. Lines to mend are only counted: each tells its own trouble."""
        troubles = {entry.trouble for entry in self.verdict.entries}
        said = [str(each.cause) for each in self.verdict.problems if each.cause not in troubles]
        if unknown := sum(entry.trouble is not None for entry in self.verdict.entries):
            to_mend = noun(
                "1 line names no one card. Double-click it in the deck to choose.",
                "{count} lines name no one card. Double-click each in the deck to choose.",
                unknown,
            )
            said.insert(0, str(to_mend))
        return said

    def change(self, deck: DeckList) -> None:
        if deck != self.deck:
            before = self.deck
            try:
                self._show(deck, quietly=True)
            except InputError as error:
                self.said.emit(tr("The deck {cause}.", cause=error.cause))
                return
            self._past.append(before)
            self._future.clear()
            self.changed.emit()

    def retitle(self, title: str) -> None:
        """A name is typed letter by letter, and is no step of the history."""
        self._past = [replace(deck, title=title) for deck in self._past]
        self._future = [replace(deck, title=title) for deck in self._future]
        self.deck = replace(self.deck, title=title)
        self.changed.emit()

    def undo(self) -> None:
        if self._past:
            self._future.append(self.deck)
            self._show(self._past.pop())

    def redo(self) -> None:
        if self._future:
            self._past.append(self.deck)
            self._show(self._future.pop())

    def printing_of(self, card: Any) -> Printing[Any]:
        """The one last chosen, or else the deck's, or else the first."""
        if card in self._chosen:
            return self._chosen[card]
        return next(iter(self.deck.printings_of(card)), None) or Printing(card, card.printings[0])

    def choose(self, printing: Printing[Any]) -> None:
        self._chosen[printing.card] = printing

    def add(self, printing: Printing[Any], copies: int = 1) -> None:
        """Taking out a printing that the deck lacks takes out another of the same card."""
        if copies < 0 and not self.deck.copies(printing):
            printing = next(iter(self.deck.printings_of(printing.card)), printing)
        self.change(self.deck.adding(printing, copies))
        self.said.emit(
            tr(
                "{card}: {copies} in the deck, which has {size}.",
                card=printing.card.name,
                copies=self.deck.copies_of(printing.card),
                size=self.deck.size,
            )
        )

    def line_of(self, card: Any) -> list[Any]:
        rules, deck = self.game.deck_rules, self.deck
        pool = [each for each in self.game.catalogue().cards if rules.allows(each, deck.format)]
        return self.guide.line(card, pool[::-1], [printing.card for printing, _ in deck.cards])

    def add_line(self, card: Any) -> None:
        deck, line = self.deck, self.line_of(card)
        for each in line:
            deck = deck.adding(self.printing_of(each))
        self.change(deck)
        self.said.emit(
            tr("Added {cards}.", cards=all_of([each.name for each in line]))
            if line
            else tr("The deck has all of that line.")
        )

    def save(self) -> None:
        """Raises InputError."""
        if not self.deck.title.strip():
            shown = self.board.showcase(self.verdict.printings())
            self.retitle(tr("My {card}", card=shown[0].card.name) if shown else tr("My deck"))
        self.key, self._stored = save_deck(self.deck, self.key, self._seen), self.deck
        self._seen = write_deck_file(self.deck)
        self.changed.emit()

    def renamed_on_disk(self, before: SavedDeck, renamed: DeckList) -> None:
        if decode(self._seen.encode()) == before.text:
            self._seen = write_deck_file(renamed)
        self._stored = self._stored and replace(self._stored, title=renamed.title)
        self.retitle(renamed.title)

    def deleted_on_disk(self) -> None:
        """Changes that were never saved stay on the bench, as a new deck."""
        if self.has_changes:
            self.key, self._stored = "", None
        else:
            self.begin(self.empty_deck())

    def _show(self, deck: DeckList, *, quietly: bool = False) -> None:
        self.verdict = judge_list(deck)
        self.deck = deck
        if not quietly:
            self.changed.emit()
