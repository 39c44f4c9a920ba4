"""Conditions that are made of other conditions."""

from playmat.catalogue.records import Record
from playmat.language import Phrase, all_of, any_of
from playmat.pokemon.scope import Scope
from playmat.pokemon.vocabulary.words import Condition


class Not(Condition, Record):
    """The opposite of another condition."""

    word = "not"
    condition: Condition

    def holds(self, scope: Scope) -> bool:
        return not self.condition.holds(scope)

    def describe(self, me: Phrase) -> Phrase:
        return self.condition.deny(me)


class All(Condition, Record):
    """Several conditions at once."""

    word = "all"
    conditions: tuple[Condition, ...]

    def holds(self, scope: Scope) -> bool:
        return all(condition.holds(scope) for condition in self.conditions)

    def describe(self, me: Phrase) -> Phrase:
        return all_of([condition.describe(me) for condition in self.conditions])

    def deny(self, me: Phrase) -> Phrase:
        return any_of([condition.deny(me) for condition in self.conditions])


class AnyOf(Condition, Record):
    """At least one of several conditions."""

    word = "or"
    conditions: tuple[Condition, ...]

    def holds(self, scope: Scope) -> bool:
        return any(condition.holds(scope) for condition in self.conditions)

    def describe(self, me: Phrase) -> Phrase:
        return any_of([condition.describe(me) for condition in self.conditions])
