"""Effects that heal, and that give or end Special Conditions."""

from collections.abc import Sequence
from typing import Literal

from playmat.catalogue.records import Record
from playmat.language import Phrase, all_of, any_of, say, sentences
from playmat.pokemon import board, damage
from playmat.pokemon.choices import pick_number, pick_option, pick_several_pokemon
from playmat.pokemon.in_force import applying
from playmat.pokemon.scope import Scope
from playmat.pokemon.state import Pokemon, SpecialCondition
from playmat.pokemon.vocabulary.harm import NO_DAMAGE
from playmat.pokemon.vocabulary.selectors import (
    CONDITION_NAMES,
    NO_TARGET,
    SELF,
    THEIR_ACTIVE,
    Spots,
)
from playmat.pokemon.vocabulary.words import Amount, Asking, Count, Effect, for_each_of, times


class Heal(Asking):
    """Heal each Pokémon named, or those chosen; with `cure`, their Special Conditions too."""

    word = "heal"
    amount: Count | Literal["all"]
    from_: Spots = SELF
    choose: Count | None = None
    """That many of them, chosen, and not each."""
    cure: bool = False
    for_each: Amount | None = None
    or_less: bool = False
    """The player chooses how many damage counters come off, one at least."""

    def _patients(self, scope: Scope) -> list[Pokemon]:
        named = self.from_.find(scope) if self.cure else self.from_.find_damaged(scope)
        return named and [
            each
            for each in named
            if (each.damage and not applying(scope.table, "cant_heal", each))
            or (self.cure and each.conditions)
        ]

    def obstacle(self, scope: Scope) -> Phrase | None:
        return None if self._patients(scope) else NO_DAMAGE

    async def run(self, scope: Scope) -> bool:
        patients = await pick_several_pokemon(
            scope, self._patients(scope), self.choose, self.prompt, "heal"
        )
        patients = [patient for patient in patients if damage.reaches(scope, patient)]
        for patient in patients:
            scope.it = patient
            damage.heal(scope.table, patient, await self._healing(scope, patient))
            if self.cure and patient.conditions:
                board.cure(patient)
                scope.table.conditions_changed()
                board.announce(scope.table, "cured", patient)
        return bool(patients)

    async def _healing(self, scope: Scope, patient: Pokemon) -> int:
        most = patient.damage if self.amount == "all" else times(self.amount, self.for_each, scope)
        counters = range(1, min(most, patient.damage) // damage.COUNTER + 1)
        if not (self.or_less and counters):
            return most
        prompt = say("Remove how many damage counters?")
        chosen = await pick_number(scope.card, scope.player, counters, prompt, "healing")
        return chosen * damage.COUNTER

    def describe(self, me: Phrase) -> Phrase:
        pokemon = self.from_.some(me, self.choose)
        if self.amount == 1 and self.for_each and not self.cure:
            thing = self.for_each.describe(me, 2)
            return say("Heal {pokemon} by the amount of {thing}.", pokemon=pokemon, thing=thing)
        if self.amount == "all":
            healing = say("Heal {pokemon} fully.", pokemon=pokemon)
        elif self.or_less:
            healing = say("Heal {pokemon} by up to {number}.", pokemon=pokemon, number=self.amount)
        else:
            healing = say("Heal {pokemon} by {number}.", pokemon=pokemon, number=self.amount)
        healing = for_each_of(healing, self.for_each, me)
        return sentences([healing, say("Its Special Conditions end.")]) if self.cure else healing


class Inflict(Effect, Record):
    """Give Special Conditions. `poison` is the number of counters in each Checkup."""

    word = "inflict"
    conditions: SpecialCondition | tuple[SpecialCondition, ...]
    on: Spots = THEIR_ACTIVE
    poison: Count = 1
    confusion: Count | None = None
    """The counters for tails, where they are not the usual 3."""

    @property
    def _each(self) -> tuple[SpecialCondition, ...]:
        return (self.conditions,) if isinstance(self.conditions, str) else self.conditions

    def obstacle(self, scope: Scope) -> Phrase | None:
        changes = any(
            (
                target.poison != self.poison
                if condition == "poisoned"
                else condition not in target.conditions
            )
            and not applying(scope.table, "no_conditions", target, condition)
            for target in self.on.find(scope)
            for condition in self._each
        )
        return None if changes else NO_TARGET

    async def run(self, scope: Scope) -> bool:
        given = [
            damage.afflict(scope, target, condition, self.poison)
            for target in self.on.find(scope)
            for condition in self._each
        ]
        for target in self.on.find(scope) if self.confusion and any(given) else ():
            if target.turned == "confused":
                target.confusion = self.confusion or 0
        return any(given)

    def describe(self, me: Phrase) -> Phrase:
        conditions = all_of([CONDITION_NAMES[condition] for condition in self._each])
        given = say(
            "{pokemon} becomes {conditions}.", pokemon=self.on.each(me), conditions=conditions
        )
        if self.confusion:
            given = sentences(
                [
                    given,
                    say(
                        "This Confusion gives {number} damage counters on tails.",
                        number=self.confusion,
                    ),
                ]
            )
        if self.poison == 1:
            return given
        return sentences(
            [
                given,
                say("This Poison gives {number} damage counters a Checkup.", number=self.poison),
            ]
        )

    def describe_or(self, others: Sequence[Effect], me: Phrase) -> Phrase:
        choices = [
            CONDITION_NAMES[each.conditions]
            for each in (self, *others)
            if isinstance(each, Inflict) and isinstance(each.conditions, str)
            if each == Inflict(each.conditions, self.on)
        ]
        if len(choices) <= len(others):
            return super().describe_or(others, me)
        return say(
            "{pokemon} becomes {conditions} (your choice).",
            pokemon=self.on.each(me),
            conditions=any_of(choices),
        )


class Cure(Effect, Record):
    """End a Pokémon's Special Conditions, or just `one` that the player chooses."""

    word = "cure"
    pokemon: Spots = SELF
    one: bool = False

    def obstacle(self, scope: Scope) -> Phrase | None:
        return None if any(each.conditions for each in self.pokemon.find(scope)) else NO_TARGET

    async def run(self, scope: Scope) -> bool:
        patients = [
            each
            for each in self.pokemon.find(scope)
            if each.conditions and damage.reaches(scope, each)
        ]
        for patient in patients:
            conditions = patient.conditions
            if self.one:
                choices = [(each, CONDITION_NAMES[each]) for each in conditions]
                prompt = say("Which Special Condition ends?")
                conditions = (
                    conditions[
                        await pick_option(scope.card, scope.player, choices, prompt, "cure")
                    ],
                )
            for condition in conditions:
                damage.end_condition(scope.table, patient, condition)
        return bool(patients)

    def describe(self, me: Phrase) -> Phrase:
        if self.one:
            return say(
                "{pokemon} recovers from one Special Condition.", pokemon=self.pokemon.each(me)
            )
        return say("{pokemon} recovers from all Special Conditions.", pokemon=self.pokemon.each(me))
