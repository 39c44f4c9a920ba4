"""Finding the words that a text is written in, however deeply they are nested."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from msgspec import Struct, structs

from playmat.catalogue.records import Word
from playmat.pokemon.cards import Card
from playmat.pokemon.vocabulary.words import QuotedModifier


def words_in(text: object) -> Iterator[Any]:
    """The words of a power, an attack, a word or a tuple of those, in printed order."""
    if isinstance(text, Word):
        yield text
    if isinstance(text, QuotedModifier):
        yield from words_in(text.modifier)
    elif isinstance(text, Struct):
        yield from words_in(structs.astuple(text))
    elif isinstance(text, tuple):
        for part in text:
            yield from words_in(part)


@cache
def words_of(card: Card) -> tuple[Any, ...]:
    """The words of all of a card's Abilities, attacks and other text."""
    return tuple(words_in((card.in_play.script.powers, card.script.attacks)))


def says(card: Card, *names: str) -> bool:
    """Whether a card's text has any of these words."""
    return any(word.word in names for word in words_of(card))
