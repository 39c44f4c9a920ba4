"""A trigger as a rule, so that `during` can leave it behind and a text can have several."""

from functools import cached_property
from typing import Any

from playmat.catalogue.records import Record
from playmat.language import Phrase
from playmat.pokemon.scope import Scope
from playmat.pokemon.vocabulary.branches import If
from playmat.pokemon.vocabulary.moments import Moment
from playmat.pokemon.vocabulary.texts import Power
from playmat.pokemon.vocabulary.words import THIS_POKEMON, Condition, Effect, Modifier


class When(Modifier, Record, dict=True):
    """Effects that a `moment` of `self` sets off, as a power's `when` does."""

    word = query = "when"
    moment: Moment
    effect: tuple[Effect, ...]
    if_: Condition | None = None
    optional: bool = False

    @cached_property
    def trigger(self) -> Power:
        return Power(when=self.moment, if_=self.if_, effect=self.effect, optional=self.optional)

    def applies(self, scope: Scope, subject: Any, about: Any) -> bool:
        return subject is scope.pokemon

    def felt(self) -> Phrase:
        return self.describe(THIS_POKEMON)

    def describe(self, me: Phrase) -> Phrase:
        # The condition stands by its own effect, since a text may go on to other things.
        effect = (If(self.if_, self.effect),) if self.if_ else self.effect
        return Power(when=self.moment, effect=effect, optional=self.optional).describe_effect(me)
