"""The two shapes that a card's text takes: a power, and an attack."""

from collections.abc import Callable, Sequence
from functools import cache, cached_property
from typing import Annotated, Literal

from msgspec import Meta, structs

from playmat.catalogue.records import Record
from playmat.language import Phrase, all_of, say
from playmat.pokemon import powers
from playmat.pokemon.scope import Scope
from playmat.pokemon.traces import Origin
from playmat.pokemon.vocabulary.moments import Moment, describe_moment
from playmat.pokemon.vocabulary.selectors import SELF, Spots
from playmat.pokemon.vocabulary.words import (
    Amount,
    Condition,
    Effect,
    Modifier,
    describe_all,
    obstacle_of,
)
from playmat.pokemon.word_search import words_in

Cost = Annotated[str, Meta(pattern="^[GRWLPFDMYC]*$")]
Ignorable = Literal["weakness", "resistance", "effects"]


class Power(Record, eq=False, dict=True):
    """An Ability, or the text of a Trainer or Special Energy card.

    `rules` hold while it is in play. `effect` happens `when` a moment comes to one `of` the
    Pokémon named, or else when the player plays or uses it.
    """

    name: str = ""
    """An Ability's name."""
    when: Moment | None = None
    """The moment that sets the effect off."""
    of: Spots = SELF
    """The Pokémon that the moment must come to. It becomes `it`."""
    if_: Condition | None = None
    """A condition of use."""
    cost: tuple[Effect, ...] = ()
    """Effects that must be done in full first, and don't count as a change (P50)."""
    effect: tuple[Effect, ...] = ()
    """Effects, in order."""
    rules: tuple[Modifier, ...] = ()
    """Rules that hold while the card is in play."""
    optional: bool = False
    """The player is asked when the moment comes."""
    repeatable: bool = False
    """An announced Ability has no limit of once a turn."""
    limit: str = ""
    """A name under which the player may use one Ability a turn, of all their Pokémon (P66)."""
    once_a_turn: bool = False
    """An Ability that a moment sets off works only once a turn."""
    stacks: bool = True
    """False where a moment sets off only one of a player's copies."""
    first_turn: bool = False
    """A Supporter that the player who goes first may play on their first turn."""

    def __post_init__(self) -> None:
        if not self.effect and (self.when or self.if_ or self.cost):
            raise ValueError('"when", "if" and "cost" need an "effect"')

    @cached_property
    def origin(self) -> Origin:
        """What it counts as on a Pokémon's card."""
        return "ability"

    @cached_property
    def obstacle(self) -> Callable[[Scope], Phrase | None]:
        """Why its effects would change nothing now (P50)."""
        return obstacle_of(self.effect)

    @cached_property
    def hindrance(self) -> Callable[[Scope], object]:
        """Gives something true where it can't be used."""
        return powers.hindrance_of(self)

    @property
    def is_announced(self) -> bool:
        return bool(self.effect) and self.when is None

    @cached_property
    def is_once_a_turn(self) -> bool:
        return self.once_a_turn or (self.is_announced and not self.repeatable)

    @cached_property
    def locks(self) -> tuple[Modifier, ...]:
        """Its rules that switch Abilities off, which have to be weighed before all others."""
        return tuple(rule for rule in self.rules if rule.query == "abilities")

    @cached_property
    def rules_but_locks(self) -> tuple[Modifier, ...]:
        return tuple(rule for rule in self.rules if rule.query != "abilities")

    @cached_property
    def triggers(self) -> tuple[tuple[Moment, "Power"], ...]:
        """The texts that moments set off while it is in play: its rules', and its own."""
        texts = (*(rule.trigger for rule in self.rules_but_locks), self)
        return tuple((text.when, text) for text in texts if text and text.when)

    @cached_property
    def sacrifices(self) -> bool:
        """Whether using it Knocks Out its own Pokémon."""
        words = words_in(self.cost + self.effect)
        return any(
            word.word == "become_energy" or (word.word == "knock_out" and word.pokemon.is_self)
            for word in words
        )

    def describe_effect(self, me: Phrase) -> Phrase:
        """Its moment, price and effect, as one passage."""
        effect = describe_all(self.effect, me)
        if self.cost:
            effect = say(
                "As a cost, {price:lower} Then {effect:lower}",
                price=describe_all(self.cost, me),
                effect=effect,
            )
        if self.optional:
            effect = say("If you like, {effect:lower}", effect=effect)
        if self.when:
            effect = say(
                "{moment:*}: {effect:lower}",
                moment=describe_moment(self.when, self.of, me),
                effect=effect,
            )
        return effect

    def describe_limits(self, me: Phrase) -> list[Phrase]:
        parts = [say("Only if {condition}.", condition=self.if_.describe(me))] if self.if_ else []
        if self.limit:
            parts.append(say("Only one {name} Ability a turn.", name=self.limit))
        if self.once_a_turn:
            parts.append(say("Only once a turn."))
        if not self.stacks:
            parts.append(say("Copies don't add up."))
        if self.first_turn:
            parts.append(say("Allowed even in the game's first turn."))
        return parts


class TrainerText(Power):
    """A Trainer's own text, which is no Ability even while the card is a Pokémon."""

    @cached_property
    def origin(self) -> Origin:
        return "trainer"


class OtherCost(Record):
    """What an attack costs instead, `if` something holds."""

    if_: Condition
    cost: Cost = ""


class AttackText(Record, eq=False):
    """An attack. `first` comes before the damage and `then` after it (P73).

    Damage written `30x` is multiplied `for_each` of something. Damage written `30+` or `30-` is
    changed `by` a number, `for_each` of something or `if` something holds.
    """

    name: str
    """As printed."""
    cost: str = ""
    """Letters, such as `RPC`."""
    damage: int | str = 0
    """A number, or `30x`, `30+` or `30-`. A printed `?` is read as `10x`."""
    first_turn: bool = False
    """The player who goes first may use it on their first turn, in spite of P30."""
    only_if: Condition | None = None
    """A condition without which it can't be chosen."""
    other_cost: OtherCost | None = None
    """`{if: CONDITION, cost: D}`: what it then costs instead; nothing without `cost`."""
    price: tuple[Effect, ...] = ()
    """What must be done in full in order to use it (C10)."""
    first: tuple[Effect, ...] = ()
    """Effects before the damage: flips, and whatever the damage depends on."""
    needs: Condition | None = None
    """Where this fails, after `first`, the rest of the attack does nothing."""
    by: int = 0
    """What `30+` adds or `30-` takes off."""
    steps: tuple[int, ...] = ()
    """In place of `by`: what `30+` adds for one, two and so on of `for_each`."""
    becomes: int = 0
    """What plain damage is instead, `if` something holds."""
    for_each: Amount | None = None
    """What `30x`, or `by`, is multiplied by."""
    if_: Condition | None = None
    """The condition for `by` or `becomes`."""
    ignores: tuple[Ignorable, ...] = ()
    """What the printed damage is not affected by (P86)."""
    then: tuple[Effect, ...] = ()
    """Effects after the damage."""

    def __post_init__(self) -> None:
        if self.sign == "x" and (not self.for_each or self.by or self.if_):
            raise ValueError('damage with an x takes "for_each" alone')
        if self.steps and (self.sign != "+" or self.by or self.if_ or not self.for_each):
            raise ValueError('"steps" takes damage with +, and "for_each" alone')
        if self.becomes and (self.sign or not self.damage or not self.if_):
            raise ValueError('"becomes" needs plain damage, and "if"')
        if self.sign in ("+", "-") and not (
            (self.by or self.steps) and (self.for_each or self.if_)
        ):
            raise ValueError('damage with + or - needs "by", and "for_each" or "if"')
        if not self.sign and (self.by or self.for_each or (self.if_ and not self.becomes)):
            raise ValueError('"by", "for_each" and "if" need damage with +, - or x')
        if not all(each.is_damage or each.can_wait for each in self.then[: self.damage_ends]):
            raise ValueError(
                'all damage is done before other effects; write those after it, or in "first"'
            )

    @property
    def printed_name(self) -> str:
        """The name that other cards' texts know it by."""
        return self.name

    def told_apart(self, printing: str) -> "AttackText":
        """The same attack, named for a Pokémon that can use another of its name too."""
        return _told_apart(self, printing)

    @property
    def damage_ends(self) -> int:
        """How many effects of `then` it takes to reach its last damage."""
        return max((place for place, each in enumerate(self.then, 1) if each.is_damage), default=0)

    @property
    def sign(self) -> str:
        return self.damage[-1].replace("?", "x") if isinstance(self.damage, str) else ""

    @property
    def printed(self) -> int:
        return int(self.damage[:-1] or 10) if isinstance(self.damage, str) else self.damage


class _Namesake(AttackText):
    @property
    def printed_name(self) -> str:
        return self.name.rpartition(" (")[0]


@cache
def _told_apart(attack: AttackText, printing: str) -> AttackText:
    return structs.replace(_Namesake(*structs.astuple(attack)), name=f"{attack.name} ({printing})")


def describe_ignored(ignores: Sequence[Ignorable], effects: Phrase) -> Phrase:
    names = {"weakness": say("Weakness"), "resistance": say("Resistance"), "effects": effects}
    return say("The damage ignores {things}.", things=all_of([names[each] for each in ignores]))
