"""How TCG Live, Limitless, PTCGO and people write a Pokémon card in a list."""

import re

from playmat.catalogue.index import fold
from playmat.decks.deck_rules import DeckRules, Spelling
from playmat.pokemon.cards import Card
from playmat.pokemon.energy_types import TYPE_OF_LETTER

HEADINGS = (
    "Pokémon", "Pokémons", "Pokmon", "Pokémon Cards", "Trainer", "Trainers", "Trainer Cards",
    "Supporter", "Supporters", "Item", "Items", "Tool", "Tools", "Stadium", "Stadiums", "Energy",
    "Energies", "Energy Cards", "Basic Energy", "Special Energy",
)  # fmt: skip
TRANSLATED_HEADINGS = (
    "Energie", "Energia", "Dresseur", "Entrenador", "Treinador", "Allenatore", "Carte Allenatore",
)  # fmt: skip

_TYPE_SYMBOL = re.compile(r"[{\[]([GRWLPFDMYNC])[}\]]", re.IGNORECASE)
_LOST_ACCENT = re.compile(r"(?<=pok)[?\ufffd]+", re.IGNORECASE)
_BRACKETS = re.compile(r"[()\[\]#*]|\s[-–]\s")
_FOIL_MARKS = ("PH", "RH")
_NUMBER = re.compile(r"0*([A-Z]{0,4}\d+[A-Z]?|[A-Z])(?:/\w+|\.0)?")
_JOINED_CODE = re.compile(r"(.+?)-?(\d+)")
# Tells the code of a set that the catalogue lacks from the last word of a name.
_SET_LIKE = re.compile(
    r"[A-Z\d]{2,8}|(?i:(?!ex$)[a-z\d]{2,3}|[a-z]{2,4}-[a-z]{2,4}|\w*(alt|energy))"
)
_ENERGY_WORDS = re.compile(r"basica?|basis|(?:d[ei])?base|energ(?:y|ie|ia)")
_OTHER_TYPE_NAMES = {"dark": "darkness", "electric": "lightning", "steel": "metal"}


def read_spelling(written: str, rules: DeckRules[Card]) -> Spelling:
    written = _TYPE_SYMBOL.sub(lambda m: f" {TYPE_OF_LETTER[m[1].upper()].title()} ", written)
    words = _BRACKETS.sub(" ", _LOST_ACCENT.sub("é", written)).split()
    while len(words) > 1 and (words[-1].upper() in _FOIL_MARKS or not fold(words[-1])):
        words.pop()
    code_length, code = _code_at_end(words, rules)
    return Spelling(_name(words[: len(words) - code_length], rules), code)


def _code_at_end(words: list[str], rules: DeckRules[Card]) -> tuple[int, str]:
    """How many of the last words are the printing, and its code."""
    catalogue = rules.catalogue()
    if not words or catalogue.named(_name(words, rules)):
        return 0, ""
    sets = catalogue.set_codes
    set_word, last = words[-2] if len(words) > 1 else "", words[-1].upper()
    found = _NUMBER.fullmatch(last)
    number = found[1] if found else words[-1]
    if set_word.upper() in sets:
        code = f"{sets[set_word.upper()]} {number}"
        if catalogue.printing(code):
            return 2, code
    if rules.translations(" ".join(words)):
        return 0, ""
    if last in sets:
        return 1, sets[last]
    if (joined := _JOINED_CODE.fullmatch(last)) and joined[1] in sets:
        return 1, f"{sets[joined[1]]} {joined[2].lstrip('0')}"
    if not found:
        return 0, ""
    if number[0].isdigit() and rules.named(_name(words[:-1], rules)):
        return 1, number
    # Japanese sets come in two words, as in `M 3 46`.
    if len(words) > 3 and re.fullmatch(r"[A-Z]{1,2} \d", japanese := " ".join(words[-3:-1])):
        return 3, f"{japanese} {number}"
    if _SET_LIKE.fullmatch(set_word):
        return 2, f"{sets.get(set_word.upper(), set_word)} {number}"
    return 0, ""


def _name(words: list[str], rules: DeckRules[Card]) -> str:
    """The name, with basic Energy in full where it was typed as `grass` or `Dark Energy`."""
    name = " ".join(words)
    bare = _ENERGY_WORDS.sub("", fold(name))
    bare = _OTHER_TYPE_NAMES.get(bare, bare)
    if bare in TYPE_OF_LETTER.values() and not rules.catalogue().named(name):
        return f"{bare.title()} Energy"
    return name
