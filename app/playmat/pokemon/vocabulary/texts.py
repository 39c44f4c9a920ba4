"""The two shapes that a card's text takes: a power, and an attack."""

from typing import Literal

from playmat.catalogue.records import Record
from playmat.pokemon.vocabulary.selectors import SELF, Spots
from playmat.pokemon.vocabulary.words import Amount, Condition, Effect, Modifier

Moment = Literal[
    "benched_from_hand",
    "benched",
    "evolved_from_hand",
    "attached_from_hand",
    "damaged",
    "damaged_in_active_spot",
    "knocked_out_by_damage",
    "end_of_your_turn",
    "checkup",
]


class Power(Record, eq=False):
    """An Ability, or the text of a Trainer or Special Energy card.

    `rules` hold while it is in play. `effect` happens `when` a moment comes to one `of` the
    Pokémon named, or else when the player plays or uses it.
    """

    name: str = ""
    when: Moment | None = None
    of: Spots = SELF
    if_: Condition | None = None
    cost: tuple[Effect, ...] = ()
    effect: tuple[Effect, ...] = ()
    rules: tuple[Modifier, ...] = ()
    optional: bool = False
    repeatable: bool = False
    limit: str = ""
    """A name under which the player may use one Ability a turn, of all their Pokémon (P66)."""

    def __post_init__(self) -> None:
        if not self.effect and (self.when or self.if_ or self.cost):
            raise ValueError('"when", "if" and "cost" need an "effect"')

    @property
    def is_announced(self) -> bool:
        return bool(self.effect) and self.when is None


class AttackText(Record, eq=False):
    """An attack. `first` comes before the damage and `then` after it (P73).

    Damage written `30x` is multiplied `for_each` of something. Damage written `30+` or `30-` is
    changed `by` a number, `for_each` of something or `if` something holds.
    """

    name: str
    cost: str = ""
    damage: int | str = 0
    first_turn: bool = False
    """The player who goes first may use it on their first turn, in spite of P30."""
    only_if: Condition | None = None
    first: tuple[Effect, ...] = ()
    needs: Condition | None = None
    """Where this fails, after `first`, the rest of the attack does nothing."""
    by: int = 0
    for_each: Amount | None = None
    if_: Condition | None = None
    ignores: tuple[Literal["weakness", "resistance", "effects"], ...] = ()
    then: tuple[Effect, ...] = ()

    def __post_init__(self) -> None:
        if self.sign == "x" and (not self.for_each or self.by or self.if_):
            raise ValueError('damage with an x takes "for_each" alone')
        if self.sign in ("+", "-") and not (self.by and (self.for_each or self.if_)):
            raise ValueError('damage with + or - needs "by", and "for_each" or "if"')
        if not self.sign and (self.by or self.for_each or self.if_):
            raise ValueError('"by", "for_each" and "if" need damage with +, - or x')
        if not all(each.is_damage or each.can_wait for each in self.then[: self.damage_ends]):
            raise ValueError(
                'all damage is done before other effects; write those after it, or in "first"'
            )

    @property
    def damage_ends(self) -> int:
        """How many effects of `then` it takes to reach its last damage."""
        return max((place for place, each in enumerate(self.then, 1) if each.is_damage), default=0)

    @property
    def sign(self) -> str:
        return self.damage[-1] if isinstance(self.damage, str) else ""

    @property
    def printed(self) -> int:
        return int(self.damage[:-1]) if isinstance(self.damage, str) else self.damage
