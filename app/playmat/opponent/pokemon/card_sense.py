"""What can be told of a card from its numbers and words, whatever the board."""

from functools import cache

from playmat.pokemon.cards import Card
from playmat.pokemon.vocabulary.stages import basics_under
from playmat.pokemon.vocabulary.texts import AttackText, Power
from playmat.pokemon.word_search import words_in, words_of

FINDING_WORDS = frozenset({"draw", "fill_hand", "search", "look", "take", "evolve"})
_HARMING_WORDS = frozenset({"damage", "counters", "copy_attack"})
_TYPICAL_DAMAGE = 70
"""What an attack that depends on the board is taken to do once that board is built."""


@cache
def word_names(text: Power | AttackText) -> frozenset[str]:
    return frozenset(word.word for word in words_in(text))


@cache
def typical_damage(attack: AttackText) -> int:
    if not attack.printed and word_names(attack) & _HARMING_WORDS:
        return _TYPICAL_DAMAGE
    if attack.sign == "x" and "flip" not in word_names(attack):
        return max(attack.printed, _TYPICAL_DAMAGE)
    return attack.printed


@cache
def strength(card: Card) -> float:
    """How much a Pokémon is worth having in play: about 30 for a small Basic, 150 for the best."""
    attacks = card.script.attacks
    punch = max((typical_damage(each) / (1 + len(each.cost)) for each in attacks), default=0)
    return card.hp / 4 + punch + 15 * bool(card.script.powers)


@cache
def grows_from(card: Card, earlier: Card) -> bool:
    """Whether a card is a later stage of another's line."""
    if card.evolves_from == earlier.name:
        return True
    return card.stage == 2 and earlier.name in basics_under(card)


@cache
def counts_the_hand(card: Card) -> bool:
    """Whether a Pokémon's text is the stronger for a larger hand."""
    return any(getattr(word, "in_", "") == "your_hand" for word in words_of(card))


def lacking(units: list[str], cost: str) -> str:
    """The symbols of a cost that these units of Energy leave unpaid."""
    spare, unpaid = sorted(units, key=len), ""
    for letter in cost.replace("C", ""):
        unit = next((unit for unit in spare if letter in unit), None)
        if unit is None:
            unpaid += letter
        else:
            spare.remove(unit)
    return unpaid + "C" * (cost.count("C") - len(spare))
