"""The two families of words. Every word knows what it does and how it reads."""

from functools import cache
from typing import Any, ClassVar, Literal

from msgspec import Struct

from playmat.catalogue.records import Record, Word, read_record
from playmat.digibattle.cards import Card, Colour
from playmat.digibattle.state import DigiTable, Side
from playmat.language import Phrase, all_of, say

Moment = Literal["ongoing", "play", "digivolve", "win", "lose", "tie"]


class Scope(Struct, frozen=True):
    """Whose card it is, and which."""

    table: DigiTable
    player: int
    card: int

    @property
    def side(self) -> Side:
        return self.table.sides[self.player]

    @property
    def their_side(self) -> Side:
        return self.table.sides[1 - self.player]


class Condition(Word, family="condition"):
    __slots__ = ()

    def holds(self, scope: Scope) -> bool:
        raise NotImplementedError

    def describe(self) -> Phrase:
        """A clause that can follow "if"."""
        raise NotImplementedError


class Effect(Word, family="effect"):
    """A word overrides the questions that it has an answer to, and the rules ask them all."""

    __slots__ = ()
    moment: ClassVar[Moment]

    def is_for(self, moment: Moment) -> bool:
        return moment == self.moment

    def holds(self, scope: Scope) -> bool:
        raise NotImplementedError

    def describe(self) -> Phrase:
        raise NotImplementedError

    def attack(self) -> Colour | None:
        """The attack that its owner's Digimon uses (D35)."""
        return None

    def ability(self) -> str | None:
        return None

    def change(self, power: int, *, own: bool) -> tuple[str, int] | None:
        """Its change to its owner's or the other's power: a sign such as `+50`, and the result."""
        return None

    def points(self) -> int:
        return 0

    def score_factor(self) -> int:
        return 1

    def targets(self, scope: Scope) -> list[int] | None:
        """The cards that it can be aimed at, or None where it picks none (D44)."""
        return None

    def act(self, scope: Scope, target: int) -> None:
        """What it does to cards, when its moment comes."""

    def leads(self, base: Card, new: Card) -> Phrase | None:
        """For a Digivolve option: why it can't take one Digimon to another, or None if it can."""
        return say("It is no Digivolve option.")


class Conditional(Effect, Record, kw_only=True):
    """Any effect may hold only `if` some conditions all do (D37)."""

    if_: tuple[Condition, ...] = ()

    def holds(self, scope: Scope) -> bool:
        return all(condition.holds(scope) for condition in self.if_)

    def describe(self) -> Phrase:
        if not self.if_:
            return self._sentence()
        slots = {
            "condition": all_of([each.describe() for each in self.if_]),
            "effect": self._sentence(),
        }
        return (
            say("While {condition}, {effect:lower}", **slots)
            if self.is_for("ongoing")
            else say("If {condition}, {effect:lower}", **slots)
        )

    def _sentence(self) -> Phrase:
        raise NotImplementedError


class Script(Record):
    only_if: tuple[Condition, ...] = ()
    """Checked only as the card is played (D42)."""
    effects: tuple[Effect, ...] = ()


def read_script(card: Card, written: Any = None) -> Script:
    """`written` is the card as its file has it, where mistakes are to be told by line."""
    # Importing a family's file is what makes its words known, and those files need this one.
    from playmat.digibattle.vocabulary import conditions, digivolving, outcomes, power  # noqa: F401

    if written is not None:
        return read_record(written.split(Script.__struct_fields__)[0], Script)
    return read_record({"only_if": card.only_if or (), "effects": card.effects or ()}, Script)


@cache
def script(card: Card) -> Script:
    return read_script(card)
