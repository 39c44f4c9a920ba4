"""A Digi-Battle card as its file gives it. Its effects stay as written until they are used."""

from functools import cached_property
from typing import Annotated, Any, Literal

from msgspec import Meta, field

from playmat.catalogue.records import Record
from playmat.language import say

Level = Literal["rookie", "champion", "ultimate", "mega"]
Colour = Literal["red", "green", "yellow"]
Ability = Literal["fly", "swim", "dig"]
Kind = Literal["digimon", "digivolve", "force_fx", "power_blast"]

LEVELS: tuple[Level, ...] = ("rookie", "champion", "ultimate", "mega")

LEVEL_NAMES = {
    "rookie": say("Rookie"),
    "champion": say("Champion"),
    "ultimate": say("Ultimate"),
    "mega": say("Mega"),
}
COLOUR_NAMES = {"red": say("red"), "green": say("green"), "yellow": say("yellow")}
ABILITY_NAMES = {"fly": say("Fly"), "swim": say("Swim"), "dig": say("Dig")}
KIND_NAMES = {
    "digimon": say("Digimon"),
    "digivolve": say("Digivolve option"),
    "force_fx": say("Force FX"),
    "power_blast": say("Power Blast"),
}

_Number = Annotated[int, Meta(ge=0, le=100_000)]


class Requirement(Record, omit_defaults=True):
    """One way to digivolve into a card `from` a Digimon of that name (D25-D28)."""

    from_: str
    pay: _Number = 0
    digivice: bool = False
    dna: str = ""
    """The partner's name, or a level where any Digimon of it will do."""

    def __post_init__(self) -> None:
        if bool(self.pay) + self.digivice + bool(self.dna) != 1:
            raise ValueError('a requirement has exactly one of "pay", "digivice" and "dna"')

    def takes_partner(self, card: "Card") -> bool:
        return bool(self.dna) and self.dna in (card.name, card.level)


class Cost(Record, omit_defaults=True):
    hand: _Number | Literal["all"] = 0
    online: _Number = 0


class Card(Record, eq=False, dict=True, omit_defaults=True):
    """A Digimon or a Power Option."""

    name: str
    printings: Annotated[tuple[str, ...], Meta(min_length=1)]
    kind: Kind = "digimon"
    level: Level | None = None
    battle_type: Colour | None = None
    attribute: str = ""
    """Vaccine, Data or Virus, which no card asks about (D4)."""
    group: str = ""
    abilities: tuple[Ability, ...] = ()
    attacks: dict[Colour, tuple[str, _Number]] = {}
    """A name and a power against each battle type."""
    score: dict[Level, _Number] = {}
    """The points for beating each level."""
    digivolves: tuple[Requirement, ...] = ()
    cost: Cost = field(default_factory=Cost)
    stays: Literal["instant", "duel", "lasting", "until_loss"] = "duel"
    only_if: Any = None
    effects: Any = None
    unsupported: bool = False

    def __post_init__(self) -> None:
        whole = self.level and self.battle_type and len(self.attacks) == 3 and len(self.score) == 4
        if self.kind == "digimon" and not whole:
            raise ValueError(
                "a Digimon needs a level, a battle_type, three attacks and four scores"
            )
        if self.kind != "digimon" and (self.level or self.attacks or self.digivolves):
            raise ValueError("a Power Option has no level, attacks or requirements")

    def __repr__(self) -> str:
        return f"<{self.name} {self.printings[0]}>"

    @property
    def formats(self) -> tuple[str, ...]:
        return ("digibattle",)

    @cached_property
    def rank(self) -> int:
        """0 for a Rookie up to 3 for a Mega (D2); Power Options come after them all."""
        return (
            LEVELS.index(self.level)
            if self.level
            else len(LEVELS) + list(KIND_NAMES).index(self.kind)
        )

    @cached_property
    def sort_key(self) -> tuple[int, str, str]:
        return (self.rank, self.name, self.printings[0])
