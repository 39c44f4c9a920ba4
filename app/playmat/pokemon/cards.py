"""A Pokémon card as its file gives it. What the card does stays as written until it is used."""

import re
from collections.abc import Callable
from functools import cache, cached_property
from typing import TYPE_CHECKING, Annotated, Any, Literal

from msgspec import Meta, structs

from playmat.catalogue.records import Record
from playmat.pokemon.energy_types import UNITS, Type

if TYPE_CHECKING:
    from playmat.pokemon.scope import Scope
    from playmat.pokemon.scripts import Script

Kind = Literal["pokemon", "item", "supporter", "stadium", "tool", "basic_energy", "special_energy"]
UsualKind = Literal["basic", "evolution", "energy", "item", "supporter", "stadium"]
Tag = Literal["ex", "mega", "tera", "ancient", "future", "ace_spec", "two_part"]

STANDARD_MARKS = ("H", "I", "J")
CLASSIC_SETS = ("BS", "JU", "FO")
RESISTANCE = 30

_KIND_TRAITS: dict[str, tuple[str, ...]] = {
    "pokemon": ("pokemon",),
    "item": ("trainer", "item"),
    "supporter": ("trainer", "supporter"),
    "stadium": ("trainer", "stadium"),
    "tool": ("trainer", "tool"),
    "basic_energy": ("energy", "basic"),
    "special_energy": ("energy", "special"),
}
_STAGE_TRAITS = (("basic",), ("stage1", "evolution"), ("stage2", "evolution"))


class Text(Record, kw_only=True, omit_defaults=True):
    """The keys that say what an Ability, a Trainer or a Special Energy card does."""

    when: Any = None
    of: Any = None
    if_: Any = None
    cost: Any = None
    effect: Any = None
    rules: Any = None
    optional: Any = None
    repeatable: Any = None
    limit: Any = None
    once_a_turn: Any = None
    stacks: Any = None
    first_turn: Any = None


class Ability(Text, kw_only=True):
    name: str


class Attack(Record, omit_defaults=True):
    name: str
    cost: Annotated[str, Meta(pattern="^[GRWLPFDMYC]*$")] = ""
    damage: Annotated[int, Meta(ge=0)] | Annotated[str, Meta(pattern=r"^(\d+[-+x]|\?)$")] = 0
    first_turn: Any = None
    only_if: Any = None
    other_cost: Any = None
    price: Any = None
    first: Any = None
    needs: Any = None
    by: Any = None
    steps: Any = None
    becomes: Any = None
    for_each: Any = None
    if_: Any = None
    ignores: Any = None
    then: Any = None

    @property
    def printed_damage(self) -> str:
        return str(self.damage or "").replace("x", "×").replace("-", "−")


class Card(Text, kw_only=True, eq=False, dict=True):
    """One distinct card, with all of its printings."""

    name: str
    printings: Annotated[tuple[str, ...], Meta(min_length=1)]
    kind: Kind = "pokemon"
    mark: str = ""
    """The latest regulation mark among the printings (P13, P14)."""
    stage: Literal[0, 1, 2] = 0
    evolves_from: str = ""
    types: tuple[Type, ...] = ()
    hp: Annotated[int, Meta(ge=0)] = 0
    tags: tuple[Tag, ...] = ()
    owner: str = ""
    """The N of N's Zorua."""
    weakness: Type | None = None
    resistance: Type | None = None
    retreat: Annotated[int, Meta(ge=0)] = 0
    provides: Annotated[str, Meta(pattern=UNITS)] = ""
    """A letter for each unit that a Special Energy card provides, as `units_of` reads it."""
    attaches: Literal["active", "any"] | None = None
    """A 1999 Trainer that is played onto one's Active Pokémon, or onto any of one's own (C6)."""
    abilities: tuple[Ability, ...] = ()
    attacks: tuple[Attack, ...] = ()
    unsupported: bool = False
    stands_in: bool = False
    """Set on a Trainer's `in_play` form, and never in a file."""

    def __post_init__(self) -> None:
        if self.kind == "pokemon" and not (self.hp and self.types):
            raise ValueError("a Pokémon needs hp and types")
        if bool(self.stage) != bool(self.evolves_from):
            raise ValueError("stage and evolves_from go together")
        if self.attaches and (self.kind != "item" or self.hp):
            raise ValueError("attaches is for an Item without hp")

    def __repr__(self) -> str:
        return f"<{self.name} {self.printings[0]}>"

    @cached_property
    def script(self) -> "Script":
        """What it does, built from its words the first time that it is needed."""
        # The words are built on the rules, which ask for scripts, so this import has to wait.
        from playmat.pokemon.vocabulary.reading import read_script

        return read_script(self)

    @cached_property
    def traits(self) -> frozenset[str]:
        """The words by which card files ask for this card."""
        traits = {*_KIND_TRAITS[self.kind], *self.tags, *self.types}
        if self.kind == "pokemon":
            traits.update(_STAGE_TRAITS[self.stage])
        if "ex" in self.tags:
            traits.add("rule_box")
        return frozenset(traits)

    @cached_property
    def is_basic_pokemon(self) -> bool:
        return self.kind == "pokemon" and self.stage == 0

    @cached_property
    def in_play(self) -> "Card":
        """What it is in the Active Spot or on the Bench: an Item with HP is a Pokémon there."""
        if self.kind != "item" or not self.hp:
            return self
        return structs.replace(self, kind="pokemon", types=("colorless",), stands_in=True)

    @cached_property
    def has_powers(self) -> bool:
        """Whether a Pokémon has text besides its attacks."""
        return bool(self.abilities) or self.stands_in

    @cached_property
    def needs_target(self) -> bool:
        """Whether it is played onto a Pokémon."""
        return self.stage > 0 or self.is_attachable

    @cached_property
    def usual_kind(self) -> UsualKind | None:
        """Which of the rulebook's ways it is played in, where its own text adds nothing to that."""
        if self.unsupported or self.script.own_rules or "two_part" in self.tags:
            return None
        match self.kind:
            case "pokemon":
                return "evolution" if self.stage else "basic"
            case "basic_energy" | "special_energy":
                return "energy"
            case "tool":
                return None
        return None if self.hp or self.attaches else self.kind

    @cached_property
    def hindrance(self) -> "Callable[[Scope], object]":
        """For an Item or a Supporter: gives something true where its text can't be used."""
        return self.script.powers[0].hindrance

    @cached_property
    def is_attachable(self) -> bool:
        return bool(self.attaches) or self.kind in ("basic_energy", "special_energy", "tool")

    @cached_property
    def is_of_1999(self) -> bool:
        return self.printings[0].partition(" ")[0] in CLASSIC_SETS

    @cached_property
    def title(self) -> str:
        """The name as players say it: Fire Energy for Basic Fire Energy."""
        return self.name.removeprefix("Basic ") if self.kind == "basic_energy" else self.name

    @property
    def prizes(self) -> int:
        """How many Prize cards a Knock Out gives (P89, P90)."""
        return 3 if "mega" in self.tags else 2 if "ex" in self.tags else 1

    @cached_property
    def formats(self) -> tuple[str, ...]:
        """The formats whose card pool holds this card."""
        if self.is_of_1999:
            return ("classic", "open")
        if self.mark in STANDARD_MARKS or self.kind == "basic_energy":
            return ("standard", "open")
        return ("open",)

    @cached_property
    def sort_key(self) -> str:
        """Pokémon by stage, then Trainers by kind, then Energy."""
        return f"{list(_KIND_TRAITS).index(self.kind)}{self.stage}{self.name}\0{self.printings[0]}"


@cache
def energy_form(card: Card, units: str) -> Card:
    """What a Pokémon's card is while it is attached as Energy."""
    return Card(name=card.name, printings=card.printings, kind="special_energy", provides=units)


def other_names(card: Card) -> tuple[str, ...]:
    if card.kind == "basic_energy":
        return (card.title, f"Basic {card.title}")
    if re.search("[♀♂]", card.name):
        spellings = (("Female", "Male"), ("F", "M"))
        return tuple(card.name.replace("♀", f" {f}").replace("♂", f" {m}") for f, m in spellings)
    return ()
