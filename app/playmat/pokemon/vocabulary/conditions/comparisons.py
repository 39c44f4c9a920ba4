"""Conditions that compare an amount with a number, or with another amount."""

from playmat.catalogue.records import Record
from playmat.language import Phrase, noun, say
from playmat.pokemon.scope import Scope
from playmat.pokemon.vocabulary.words import Amount, Condition


class AtLeast(Condition, Record):
    """There are at least so many of something."""

    word = "at_least"
    number: int
    of: Amount

    def holds(self, scope: Scope) -> bool:
        return self.of.count(scope) >= self.number

    def describe(self, me: Phrase) -> Phrase:
        return self.of.at_least(me, self.number)


class AtMost(AtLeast):
    """There are at most so many of something."""

    word = "at_most"

    def holds(self, scope: Scope) -> bool:
        return self.of.count(scope) <= self.number

    def describe(self, me: Phrase) -> Phrase:
        if not self.number:
            return self.of.none(me)
        things = self.of.describe(me, self.number)
        return noun(
            "there is at most {count} {things}",
            "there are at most {count} {things}",
            self.number,
            things=things,
        )


class Exactly(AtLeast):
    """There are exactly so many of something."""

    word = "exactly"

    def holds(self, scope: Scope) -> bool:
        return self.of.count(scope) == self.number

    def describe(self, me: Phrase) -> Phrase:
        if not self.number:
            return self.of.none(me)
        things = self.of.describe(me, self.number)
        return noun(
            "there is exactly {count} {things}",
            "there are exactly {count} {things}",
            self.number,
            things=things,
        )


class More(Condition, Record):
    """There are more `of` one thing `than` of another."""

    word = "more"
    of: Amount
    than: Amount

    def holds(self, scope: Scope) -> bool:
        return self.of.count(scope) > self.than.count(scope)

    def describe(self, me: Phrase) -> Phrase:
        slots = {"things": self.of.describe(me, 2), "others": self.than.describe(me, 2)}
        return say("there are more {things} than {others}", **slots)


class Same(Condition, Record):
    """There are as many `of` one thing `as` of another."""

    word = "same"
    of: Amount
    as_: Amount

    def holds(self, scope: Scope) -> bool:
        return self.of.count(scope) == self.as_.count(scope)

    def describe(self, me: Phrase) -> Phrase:
        return say(
            "{things} and {others} are equal in number",
            things=self.of.describe(me, 2),
            others=self.as_.describe(me, 2),
        )
