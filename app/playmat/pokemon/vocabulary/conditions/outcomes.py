"""Conditions about what the earlier words of the same text came to."""

from playmat.catalogue.records import Record
from playmat.language import Phrase, say
from playmat.pokemon.scope import Scope
from playmat.pokemon.vocabulary.words import Condition


class Heads(Condition, Record):
    """The one coin last flipped came up heads."""

    word = "heads"

    def holds(self, scope: Scope) -> bool:
        return scope.heads > 0 and scope.tails == 0

    def describe(self, me: Phrase) -> Phrase:
        return say("it is heads")


class AllHeads(Heads):
    """Every one of the coins last flipped came up heads."""

    word = "all_heads"

    def describe(self, me: Phrase) -> Phrase:
        return say("every coin is heads")


class Tails(Condition, Record):
    """The one coin last flipped came up tails."""

    word = "tails"

    def holds(self, scope: Scope) -> bool:
        return scope.tails > 0 and scope.heads == 0

    def describe(self, me: Phrase) -> Phrase:
        return say("it is tails")


class Done(Condition, Record):
    """The effect before did something."""

    word = "done"

    def holds(self, scope: Scope) -> bool:
        return scope.done

    def describe(self, me: Phrase) -> Phrase:
        return say("that was done")


class Agreed(Condition, Record):
    """The player said yes to the last `may` or `ask`."""

    word = "agreed"

    def holds(self, scope: Scope) -> bool:
        return scope.agreed

    def describe(self, me: Phrase) -> Phrase:
        return say("you chose to")


class DidDamage(Condition, Record):
    """This attack has done damage to a Pokémon of theirs."""

    word = "did_damage"

    def holds(self, scope: Scope) -> bool:
        return any(hit.target.owner != scope.player for hit in scope.hits)

    def describe(self, me: Phrase) -> Phrase:
        return say("this attack did any damage")


class KnocksOut(Condition, Record):
    """This attack's damage Knocks Out a Pokémon of theirs."""

    word = "knocks_out"

    def holds(self, scope: Scope) -> bool:
        return any(hit.lethal and hit.target.owner != scope.player for hit in scope.hits)

    def describe(self, me: Phrase) -> Phrase:
        return say("this attack's damage Knocks Out any of their Pokémon")

    def deny(self, me: Phrase) -> Phrase:
        return say("this attack's damage Knocks Out none of their Pokémon")
