"""The eleven types (P4), each with the letter that costs are written in."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import Literal

from playmat.language import Phrase, all_of, noun, say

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

UNITS = r"^([GRWLPFDMYNC*]|\[[GRWLPFDMYNC]+\])*$"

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


@cache
def units_of(written: str) -> tuple[str, ...]:
    """A letter is a unit, `*` one of every type, and `[PD]` one that counts as either type."""
    units = re.findall(r"\[(\w+)\]|(.)", written)
    return tuple(either or (EVERY_TYPE if one == "*" else one) for either, one in units)


def describe_units(written: str) -> Phrase:
    parts = []
    for unit, count in Counter(units_of(written)).items():
        if unit == EVERY_TYPE:
            parts.append(
                noun("{count} Energy of every type", "{count} Energy of every type", count)
            )
        elif len(unit) > 1:
            types = all_of([TYPE_NAMES[TYPE_OF_LETTER[letter]] for letter in unit])
            parts.append(say("{number} Energy in any mix of {types}", number=count, types=types))
        else:
            parts.append(
                say(
                    "{number} {cards:*}",
                    number=count,
                    cards=energy_noun(count, TYPE_OF_LETTER[unit]),
                )
            )
    return all_of(parts)


def most_met(units: Sequence[str], letters: Sequence[str]) -> int:
    """How many of these types can be met at once, each by a unit of its own."""
    if not letters:
        return 0
    ways = [
        1 + most_met([*units[:place], *units[place + 1 :]], letters[1:])
        for place, unit in enumerate(units)
        if letters[0] in unit
    ]
    return max([most_met(units, letters[1:]), *ways])
