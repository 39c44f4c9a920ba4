"""What a card does, as built from the words in its file."""

from typing import TYPE_CHECKING

from msgspec import Struct

if TYPE_CHECKING:
    from playmat.pokemon.vocabulary.texts import AttackText, Power
    from playmat.pokemon.vocabulary.words import Modifier


class Script(Struct, frozen=True):
    powers: "tuple[Power, ...]" = ()
    """A Pokémon's Abilities, or the one text of any other card."""
    standing: "tuple[Power, ...]" = ()
    """The powers that work by being in play, with rules or a trigger."""
    announced: "tuple[Power, ...]" = ()
    """The powers that a player chooses to use."""
    attacks: "tuple[AttackText, ...]" = ()
    units: tuple[str, ...] = ()
    """The Energy that the card provides, before any modifier."""
    own_rules: "dict[str, Modifier]" = {}
    """The rules about the card itself, which hold outside play too, by their query."""
    least_cost: int = 0
    """The fewest units of Energy that any of its attacks could ask for by its own text."""
