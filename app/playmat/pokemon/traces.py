"""What a move leaves behind besides cards: Knock Outs, deeds and timed effects."""

from typing import TYPE_CHECKING, Any, Literal

from msgspec import Struct

from playmat.engine.moves import NOTHING
from playmat.pokemon.cards import Card

if TYPE_CHECKING:
    from playmat.pokemon.vocabulary.words import QuotedModifier

Origin = Literal["attack", "ability", "trainer", "energy"]
Happening = Literal[
    "played",
    "attacked",
    "moved_up",
    "healed",
    "damaged",
    "gave_prizes",
    "spent",
    "affected",
    "devolved",
]


class KnockOut(Struct, frozen=True):
    """A Pokémon that was Knocked Out during a turn, for text that asks about it (P112)."""

    turn: int
    card: Card
    by_attack_damage: bool


class Deed(Struct, frozen=True, gc=False):
    """Something that a player did, or that befell their Pokémon, for text that asks (P112)."""

    what: Happening
    turn: int
    player: int
    card: Card
    spot: int = NOTHING
    name: str = ""
    amount: int = 0
    effect: Any = None
    """What an attack did to it besides damage, in the words of a card file."""


class Timed(Struct, frozen=True):
    """An effect that holds for one turn: what, from whom, on whom (if on a Pokémon) and when."""

    rule: "QuotedModifier"
    origin: Origin
    player: int
    card: int
    turn: int
    spot: int = NOTHING
    until: int = 0
    """Where this is a later turn, the effect is renewed for each turn up to that one."""
    stays: bool = False
    """It goes with its Pokémon to the Bench."""
    tied_to: int = NOTHING
    """A second Pokémon, whose leaving ends it too."""
