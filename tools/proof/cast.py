"""The other cards that a generated position is filled with, chosen by what a part asks about."""

import re
from collections.abc import Callable
from functools import cache, partial
from typing import Any, get_args

import msgspec

from playmat.pokemon.cards import Card, Kind
from playmat.pokemon.catalogue import catalogue
from playmat.pokemon.energy_types import LETTER_OF_TYPE
from playmat.pokemon.vocabulary.card_filters import ANY_CARD, ANY_POKEMON, Cards
from tools.proof.parts import Part, parts_of

_EACH = 3
_HARMS = (("inflict",), ("damage", "their_bench"), ("counters", "their_bench"), ("counters",))
_TRAITS = ("ex", "tera", "stage1", "stage2", "item", "supporter", "stadium", "tool", "special")


class Cast:
    """`asked` are the cards that the part's own words mention; `extras` are of every kind."""

    def __init__(self, part: Part) -> None:
        card = part.card
        self.classic = "classic" in card.formats
        written = written_text(part)
        self.numbers = sorted({int(each) for each in re.findall(r"\b\d\d?\b", written)} - {0})
        self.letters = [letter for name, letter in LETTER_OF_TYPE.items() if name in written]
        # An Ability may set a condition for the card's attacks.
        others = [each for each in parts_of(card) if part.is_attack and not each.is_attack]
        filters = [cards for each in (part, *others) for cards in each.all_of(Cards)]
        filters = [each for each in filters if each not in (ANY_CARD, ANY_POKEMON)]
        groups = [
            _fitting(each, self.classic, with_ability=bool(card.script.standing))
            for each in filters
        ]
        groups += [catalogue().named(name)[:1] for name in re.findall(r'"([A-Z][^"]+)"', written)]
        self.words = re.findall(r'"named":"([^"]+)"', written)
        self.asked = [group for group in groups if group]
        self.extras = _extras(self.classic)
        self.attackers = _attackers(self.classic)
        self.namesakes = catalogue().named(card.name) if "two_part" in card.tags else []

    def earlier(self, card: Card) -> list[Card]:
        """The cards under this one, the Basic Pokémon first."""
        before = _stage_before(card.evolves_from, self.classic) if card.stage else None
        return [*self.earlier(before), before] if before and before.hp else []

    def later(self, card: Card) -> list[Card]:
        """A card for each further stage."""
        after = _stages_after(self.classic).get(card.name)
        return [after, *self.later(after)] if after else []


@cache
def basic_energy(letter: str) -> Card:
    """Any basic Energy, for a type that has none."""
    cards = [card for card in catalogue().cards if card.kind == "basic_energy"]
    return next((card for card in cards if LETTER_OF_TYPE[card.types[0]] == letter), cards[0])


def written_text(part: Part) -> str:
    parts: list[Any] = [*part.card.abilities, *part.card.attacks]
    named = [each for each in parts if each.name == part.name]
    return msgspec.json.encode(named[0] if named else part.card).decode()


@cache
def _quietest_first(classic: bool) -> list[Card]:
    """Cards of the era that don't interfere come first, so that a fault is the part's own."""

    def noise(card: Card) -> tuple[bool, ...]:
        other_era = card.kind != "basic_energy" and ("classic" in card.formats) != classic
        return other_era, card.unsupported, bool(card.abilities), bool(card.script.standing)

    return sorted(catalogue().cards, key=noise)


def _first(fits: Callable[[Card], bool], classic: bool, count: int = _EACH) -> list[Card]:
    found: list[Card] = []
    for card in filter(fits, _quietest_first(classic)):
        if len(found) == count or (found and card.unsupported):
            break
        if classic and not card.is_of_1999 and card.kind != "basic_energy":
            continue
        found.append(card)
    return found


def _fitting(cards: Cards, classic: bool, *, with_ability: bool) -> list[Card]:
    found = _first(cards.matches, classic)
    if with_ability and found and found[0].kind == "pokemon":
        found += _first(lambda card: bool(card.abilities) and cards.matches(card), classic, 1)
    return found


@cache
def _attackers(classic: bool) -> list[Card]:
    """Pokémon whose attacks give a shield something to stop, on the Bench too."""

    def writes(card: Card, words: tuple[str, ...]) -> bool:
        attacks = [msgspec.json.encode(each.then).decode() for each in card.attacks if each.then]
        return any(all(word in attack for word in words) for attack in attacks)

    return [card for words in _HARMS for card in _first(partial(writes, words=words), classic, 1)]


@cache
def _extras(classic: bool) -> dict[str, list[Card]]:
    def first(fits: Callable[[Card], bool], count: int) -> list[Card]:
        return [card for card in _first(fits, classic, count) if not card.unsupported]

    def hits(card: Card) -> bool:
        return any(isinstance(each.damage, int) and each.damage for each in card.attacks)

    def is_of_use(trait: str, card: Card) -> bool:
        return trait in card.traits and (not card.hp or hits(card))

    def is_basic(trait: str, card: Card) -> bool:
        return card.is_basic_pokemon and trait in card.traits

    cards = first(lambda card: card.kind == "pokemon" and bool(card.abilities) and hits(card), 2)
    for trait in (*_TRAITS, *LETTER_OF_TYPE):
        cards += first(partial(is_of_use, trait), 2 if trait in _TRAITS else 1)
        cards += first(partial(is_basic, trait), 1)
    return {kind: [card for card in cards if card.kind == kind] for kind in get_args(Kind)}


@cache
def _stage_before(name: str, classic: bool) -> Card | None:
    return next(iter(_first(lambda card: card.name == name, classic, 1)), None)


@cache
def _stages_after(classic: bool) -> dict[str, Card]:
    cards = reversed(_quietest_first(classic))
    return {card.evolves_from: card for card in cards if card.stage and not card.unsupported}
