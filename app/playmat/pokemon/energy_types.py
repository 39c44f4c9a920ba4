"""The eleven types (P4), each with the letter that costs are written in."""

from typing import Literal

from playmat.language import Phrase, noun, say

Type = Literal[
    "grass",
    "fire",
    "water",
    "lightning",
    "psychic",
    "fighting",
    "darkness",
    "metal",
    "fairy",
    "dragon",
    "colorless",
]

TYPE_OF_LETTER: dict[str, Type] = {
    "G": "grass",
    "R": "fire",
    "W": "water",
    "L": "lightning",
    "P": "psychic",
    "F": "fighting",
    "D": "darkness",
    "M": "metal",
    "Y": "fairy",
    "N": "dragon",
    "C": "colorless",
}
LETTER_OF_TYPE: dict[str, str] = {name: letter for letter, name in TYPE_OF_LETTER.items()}

EVERY_TYPE = "".join(TYPE_OF_LETTER)
"""A unit of Energy is the letters of the types that it counts as; this one counts as all."""

TYPE_NAMES = {
    "grass": say("Grass"),
    "fire": say("Fire"),
    "water": say("Water"),
    "lightning": say("Lightning"),
    "psychic": say("Psychic"),
    "fighting": say("Fighting"),
    "darkness": say("Darkness"),
    "metal": say("Metal"),
    "fairy": say("Fairy"),
    "dragon": say("Dragon"),
    "colorless": say("Colorless"),
}


def energy_noun(count: int, of_type: Type | None = None) -> Phrase:
    """Units of Energy, without their number. Other languages have a plural for it."""
    if of_type is None:
        return noun("Energy", "Energy", count)
    return noun("{type} Energy", "{type} Energy", count, type=TYPE_NAMES[of_type])


def pays(units: list[str], cost: str) -> bool:
    """Whether these units of Energy meet a cost such as `RPC` (P42, P45)."""
    if len(units) < len(cost):
        return False
    typed = cost.replace("C", "")
    return not typed or _covers(units, typed)


def _covers(units: list[str], typed: str) -> bool:
    spare = units[:]
    for position, letter in enumerate(typed):
        if letter in spare:
            spare.remove(letter)
            continue
        for unit in set(spare):
            if letter in unit:
                rest = spare[:]
                rest.remove(unit)
                if _covers(rest, typed[position + 1 :]):
                    return True
        return False
    return True
