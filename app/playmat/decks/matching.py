"""Finding the card of each line, or saying why it can't be found."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Generic

from playmat.catalogue.errors import nearest
from playmat.decks.deck_rules import DeckRules
from playmat.decks.list_lines import CardLine
from playmat.decks.verdict import Entry, Remark, excerpt
from playmat.engine.cards import CardT, Printing
from playmat.language import Phrase, any_of, say, sentences

_SUGGESTIONS = 3


def look_up(card_line: CardLine, rules: DeckRules[CardT], translated: bool) -> Entry[CardT]:
    """A line with every card that it may mean, whatever the format."""
    catalogue = rules.catalogue()
    name, code = rules.spelling(card_line.written)
    entry: Entry[CardT] = Entry(
        card_line.line, card_line.copies, name, code, written=card_line.written
    )
    named = rules.named(name)
    if printing := catalogue.printing(code):
        agrees = printing.card in named or printing.card in rules.translations(name)
        if agrees or not name or (translated and not named):
            return replace(entry, printing=printing, candidates=(printing.card,))
    elif code:
        in_set = [
            Printing(card, own)
            for card in named
            if (own := next((p for p in card.printings if p.startswith(f"{code} ")), ""))
        ]
        if len(in_set) == 1:
            return replace(entry, printing=in_set[0], candidates=(in_set[0].card,))
    return replace(entry, candidates=tuple(named))


@dataclass
class Matcher(Generic[CardT]):
    """Settles entries in one format, and keeps what there is to say about them."""

    rules: DeckRules[CardT]
    format: str
    other_games: Sequence[DeckRules[Any]]
    stand_ins: Mapping[str, str]
    """The printings that the user has chosen for those that the catalogue lacks."""
    problems: list[Remark] = field(default_factory=list)
    notes: list[Remark] = field(default_factory=list)

    def settle(self, entry: Entry[CardT], card_line: CardLine) -> Entry[CardT]:
        catalogue = self.rules.catalogue()
        if entry.printing:
            if entry.name and not self.rules.named(entry.name):
                self._note(entry, _read_by_number(entry, entry.printing))
            return entry
        if printing := catalogue.printing(entry.code):
            return self._refuse(entry, self._disagreement(entry, printing))
        if not entry.candidates:
            return self._refuse(
                entry, self._of_another_game(card_line) or self._unknown_card(entry)
            )
        cards = self.rules.meant(entry.candidates, self.format)
        told_by_name = all(self.rules.is_told_by_name(card) for card in cards)
        if entry.code and not told_by_name:
            chosen = catalogue.printing(self.stand_ins.get(entry.spelling, ""))
            if chosen is None:
                return self._refuse(entry, self._unknown_printing(entry))
            self._note(entry, _read_as_chosen(entry, chosen))
            return replace(entry, printing=chosen, candidates=(chosen.card,))
        if len(cards) > 1:
            return self._refuse(replace(entry, candidates=tuple(cards)), _ambiguity(entry, cards))
        printing = Printing(cards[0], cards[0].printings[0])
        if entry.code or (len(entry.candidates) > 1 and not told_by_name):
            self._note(entry, _read_by_name(entry, printing))
        return replace(entry, printing=printing, candidates=(printing.card,))

    def _note(self, entry: Entry[CardT], cause: Phrase) -> None:
        self.notes.append(Remark(cause, (entry.line,)))

    def _refuse(self, entry: Entry[CardT], cause: Phrase) -> Entry[CardT]:
        self.problems.append(Remark(cause, (entry.line,)))
        return replace(entry, trouble=cause)

    def _disagreement(self, entry: Entry[CardT], printing: Printing[CardT]) -> Phrase:
        cause = say(
            '{code} is {card}, not "{name}".',
            code=printing.code,
            card=printing.card.name,
            name=excerpt(entry.name),
        )
        return sentences([cause, _known_as(entry)]) if entry.candidates else cause

    def _of_another_game(self, card_line: CardLine) -> Phrase | None:
        for game in self.other_games:
            if look_up(card_line, game, translated=False).candidates:
                return say(
                    '"{text}" is a {other} card, and this is a {game} deck.',
                    text=excerpt(card_line.written),
                    other=game.title,
                    game=self.rules.title,
                )
        return None

    def _unknown_card(self, entry: Entry[CardT]) -> Phrase:
        cause = say('"{text}" is not a card that playmat knows.', text=_as_written(entry))
        if guesses := _nearest_names(entry, self.rules):
            return sentences([cause, say("Did you mean {cards}?", cards=any_of(guesses))])
        return cause

    def _unknown_printing(self, entry: Entry[CardT]) -> Phrase:
        cause = say('"{text}" is not a printing that playmat knows.', text=_as_written(entry))
        newest = self.rules.catalogue().sets[-1]
        reach = say("Its newest set is {name} ({code}).", name=newest.name, code=newest.set)
        return sentences([cause, reach, _known_as(entry)])


def likely_cards(
    entry: Entry[CardT], rules: DeckRules[CardT], format: str
) -> list[Printing[CardT]]:
    """What to offer for a line that has no printing: the format's cards first, newest first."""
    catalogue = rules.catalogue()
    named = [entry.candidates] if entry.candidates else []
    named = named or [tuple(catalogue.named(name)) for name in _nearest_names(entry, rules)]
    cards = [card for same in named for card in reversed(same)]
    cards.sort(key=lambda card: not rules.allows(card, format))
    by_code = catalogue.printing(entry.code)
    return [Printing(card, card.printings[0]) for card in cards] + ([by_code] if by_code else [])


def _nearest_names(entry: Entry[CardT], rules: DeckRules[CardT]) -> list[str]:
    return nearest(entry.name, rules.catalogue().names, _SUGGESTIONS)


def _as_written(entry: Entry[CardT]) -> str:
    return excerpt(f"{entry.name} {entry.code}".strip())


def _codes(cards: Sequence[CardT]) -> str:
    return ", ".join(card.printings[0] for card in cards)


def _known_as(entry: Entry[CardT]) -> Phrase:
    name = entry.candidates[0].name
    return say("Known cards named {card}: {codes}.", card=name, codes=_codes(entry.candidates))


def _ambiguity(entry: Entry[CardT], cards: Sequence[CardT]) -> Phrase:
    return say(
        'Several cards are named "{name}". Add one of {codes}.',
        name=excerpt(entry.name),
        codes=_codes(cards),
    )


def _read_by_name(entry: Entry[CardT], printing: Printing[CardT]) -> Phrase:
    return say('"{text}" was read by its name as {card}.', text=_as_written(entry), card=printing)


def _read_as_chosen(entry: Entry[CardT], printing: Printing[CardT]) -> Phrase:
    return say('"{text}" was read as {card}, as you chose.', text=_as_written(entry), card=printing)


def _read_by_number(entry: Entry[CardT], printing: Printing[CardT]) -> Phrase:
    return say(
        '"{name}" was read by its set and number as {card}.',
        name=excerpt(entry.name),
        card=printing,
    )
