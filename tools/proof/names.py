"""Finding the names of cards, attacks, Abilities and Trainers in a text."""

import re
from functools import cache

from playmat.pokemon.catalogue import catalogue

PLACEHOLDER = "NAMED"

_LONGEST = 7
_TOKEN = re.compile(r"[\w♀♂'-]+|\s+|.")
_QUOTED = re.compile(r'"([^"]+)"')
_LIMIT = re.compile(r"(?:more than 1|[Oo]nly one) ([A-Z][^.]*?) Ability")
# Some attacks are called what the rules call other things.
_WORDS_OF_THE_GAME = re.compile(
    r"Psychic|Poison|Evolution|Retreat|Knock Out|Pokémon Power|Special Energy|Mega Evolution"
)


@cache
def _names() -> dict[str, bool]:
    """Each name, and whether it is one even where a sentence starts, which "Switch" is not."""
    names = {}
    for card in catalogue().cards:
        abilities = [ability.name for ability in card.abilities]
        for name in (card.name, *abilities, *(attack.name for attack in card.attacks)):
            if card.kind != "basic_energy" and not _WORDS_OF_THE_GAME.fullmatch(name):
                names[name] = " " in name
    for card in catalogue().cards:
        if card.kind == "pokemon":
            names[card.name] = True
        if card.owner:
            names[f"{card.owner}'s"] = True
    return names


def without_names(text: str) -> tuple[str, set[str]]:
    """The text with a placeholder for each name, and the names."""
    found = set(_QUOTED.findall(text))
    text = _QUOTED.sub(PLACEHOLDER, text)
    for name in _LIMIT.findall(text):
        if not name.startswith("Ability"):
            found.add(name)
            text = text.replace(f"{name} Ability", f"{PLACEHOLDER} Ability")
    tokens, kept, at = _TOKEN.findall(text), "", 0
    while at < len(tokens):
        name, length = "", 1
        if tokens[at][0].isupper():
            starts_sentence = kept.rstrip()[-1:] in ("", ".", "•", ":", ")")
            name, length = _name_at(tokens[at : at + 2 * _LONGEST], starts_sentence)
        if name:
            found.add(name)
        kept += PLACEHOLDER if name else tokens[at]
        at += length
    return kept, found


def _name_at(tokens: list[str], starts_sentence: bool) -> tuple[str, int]:
    names = _names()
    for length in range(len(tokens), 0, -1):
        words = "".join(tokens[:length])
        for name in (words, words.removesuffix("'s")):
            if name in names and (names[name] or not starts_sentence):
                return name, length
    return "", 1
