"""Effects that hurt or help a Pokémon: damage, counters, Special Conditions, healing."""

from typing import Literal

from playmat.catalogue.records import Record
from playmat.language import Phrase, all_of, noun, say, sentences
from playmat.pokemon import board, damage
from playmat.pokemon.choices import pick_number, pick_pokemon, pick_several_pokemon
from playmat.pokemon.damage import COUNTER
from playmat.pokemon.in_force import applying
from playmat.pokemon.scope import Blow, Scope
from playmat.pokemon.state import Pokemon, SpecialCondition
from playmat.pokemon.vocabulary.flow import NO_TARGET
from playmat.pokemon.vocabulary.selectors import CONDITION_NAMES, SELF, THEIR_ACTIVE, Spots
from playmat.pokemon.vocabulary.words import THIS_POKEMON, Amount, Count, Effect

_NO_DAMAGE = say("There is no damage for it.")


class _Aimed(Effect, Record):
    """An `amount`, perhaps `for_each` of something, `to` each Pokémon named or to those chosen."""

    amount: Count
    to: Spots = THEIR_ACTIVE
    choose: Count | None = None
    for_each: Amount | None = None

    def obstacle(self, scope: Scope) -> Phrase | None:
        return None if self.to.find(scope) else NO_TARGET

    def _total(self, scope: Scope) -> int:
        return self.amount * (self.for_each.count(scope) if self.for_each else 1)

    async def _targets(self, scope: Scope, purpose: str) -> list[Pokemon]:
        targets = self.to.find(scope)
        if self.choose is None:
            return targets
        return await pick_several_pokemon(scope, targets, self.choose, self.instruction(), purpose)

    def _worded(self, me: Phrase, amount: Phrase) -> dict[str, Phrase]:
        if self.for_each:
            amount = say(
                "{amount:*} for each {thing}", amount=amount, thing=self.for_each.describe(me, 1)
            )
        return {"amount": amount, "pokemon": self.to.some(me, self.choose)}


class Damage(_Aimed):
    """An attack's damage to Pokémon other than by its printed number."""

    word = "damage"
    is_damage = True

    async def aim(self, scope: Scope) -> list[Blow]:
        total = self._total(scope)
        return [Blow(target, total) for target in await self._targets(scope, "hurt")]

    async def run(self, scope: Scope) -> bool:
        return damage.deal_damage(scope, await self.aim(scope))

    def harm(self, scope: Scope) -> int:
        defender = scope.their_side.active
        if defender is None or not self.to.includes(scope, defender):
            return 0
        return damage.work_out(scope, defender, self._total(scope))[-1][1]

    def describe(self, me: Phrase) -> Phrase:
        return say(
            "Deal {amount} to {pokemon}.",
            **self._worded(me, say("{number} damage", number=self.amount)),
        )


class Counters(_Aimed):
    """Put damage counters on Pokémon."""

    word = "counters"

    async def run(self, scope: Scope) -> bool:
        total = self._total(scope)
        hurt = [
            damage.put_counters(scope, target, total)
            for target in await self._targets(scope, "hurt")
        ]
        return any(hurt)

    def harm(self, scope: Scope) -> int:
        defender = scope.their_side.active
        if (
            defender is None
            or not self.to.includes(scope, defender)
            or damage.shielded(scope, defender)
        ):
            return 0
        return self._total(scope) * COUNTER

    def _counters(self) -> Phrase:
        return noun("{count} damage counter", "{count} damage counters", self.amount)

    def describe(self, me: Phrase) -> Phrase:
        return say("{pokemon} gets {amount}.", **self._worded(me, self._counters()))

    def instruction(self) -> Phrase:
        slots = self._worded(THIS_POKEMON, self._counters())
        return say("Choose {pokemon} to get {amount}.", **slots)


class SpreadCounters(Effect, Record):
    """Put damage counters on Pokémon one at a time, wherever the player likes."""

    word = "spread_counters"
    count: Count
    among: Spots

    def obstacle(self, scope: Scope) -> Phrase | None:
        return None if self.among.find(scope) else NO_TARGET

    async def run(self, scope: Scope) -> bool:
        if not (targets := self.among.find(scope)):
            return False
        picked: list[Pokemon] = []
        for left in range(self.count, 0, -1):
            prompt = noun(
                "Place the last damage counter.",
                "Place {count} damage counters, one click each.",
                left,
            )
            target = await pick_pokemon(
                scope.card, scope.player, targets, prompt, "counter", so_far=picked, left=left
            )
            picked.append(target)
            damage.put_counters(scope, target, 1)
        return True

    def describe(self, me: Phrase) -> Phrase:
        return say(
            "Spread {number} damage counters over {group} as you choose.",
            number=self.count,
            group=self.among.group(me),
        )


class MoveCounters(Effect, Record):
    """Move up to a number of damage counters, or all, from one Pokémon to another."""

    word = "move_counters"
    up_to: Count | Literal["all"]
    from_: Spots
    to: Spots

    def _sources(self, scope: Scope) -> list[Pokemon]:
        return [pokemon for pokemon in self.from_.find(scope) if pokemon.damage]

    def obstacle(self, scope: Scope) -> Phrase | None:
        if not self._sources(scope):
            return _NO_DAMAGE
        return None if self.to.find(scope) else NO_TARGET

    async def run(self, scope: Scope) -> bool:
        if self.obstacle(scope):
            return False
        card, player = scope.card, scope.player
        source = await pick_pokemon(
            card,
            player,
            self._sources(scope),
            say("Move damage counters from which Pokémon?"),
            "heal",
        )
        count = source.damage // COUNTER
        if self.up_to != "all":
            numbers = range(0 if scope.origin == "attack" else 1, min(self.up_to, count) + 1)
            count = await pick_number(
                card, player, numbers, say("Move how many damage counters?"), "counters"
            )
        targets = [pokemon for pokemon in self.to.find(scope) if pokemon is not source]
        if not count or not targets:
            return False
        prompt = noun(
            "Move the damage counter to which Pokémon?",
            "Move {count} damage counters to which Pokémon?",
            count,
        )
        target = await pick_pokemon(card, player, targets, prompt, "hurt")
        if not damage.reaches(scope, source):
            return False
        source.damage -= count * COUNTER
        board.announce(scope.table, "counters_taken", source, count * COUNTER)
        damage.put_counters(scope, target, count)
        return True

    def describe(self, me: Phrase) -> Phrase:
        slots = {"source": self.from_.some(me), "target": self.to.besides(self.from_, me)}
        if self.up_to == "all":
            return say("Shift every damage counter from {source} onto {target}.", **slots)
        return say(
            "Shift up to {number} damage counters from {source} onto {target}.",
            number=self.up_to,
            **slots,
        )


class Heal(Effect, Record):
    """Heal each Pokémon named, or those chosen; with `cure`, their Special Conditions too."""

    word = "heal"
    amount: Count | Literal["all"]
    from_: Spots = SELF
    choose: Count | None = None
    cure: bool = False

    def _patients(self, scope: Scope) -> list[Pokemon]:
        return [
            each
            for each in self.from_.find(scope)
            if each.damage or (self.cure and each.conditions)
        ]

    def obstacle(self, scope: Scope) -> Phrase | None:
        return None if self._patients(scope) else _NO_DAMAGE

    async def run(self, scope: Scope) -> bool:
        patients = await pick_several_pokemon(
            scope, self._patients(scope), self.choose, self.instruction(), "heal"
        )
        patients = [patient for patient in patients if damage.reaches(scope, patient)]
        for patient in patients:
            scope.it = patient
            damage.heal(
                scope.table, patient, patient.damage if self.amount == "all" else self.amount
            )
            if self.cure and patient.conditions:
                board.cure(patient)
                board.announce(scope.table, "cured", patient)
        return bool(patients)

    def describe(self, me: Phrase) -> Phrase:
        pokemon = self.from_.some(me, self.choose)
        if self.amount == "all":
            healing = say("Heal {pokemon} fully.", pokemon=pokemon)
        else:
            healing = say("Heal {pokemon} by {number}.", pokemon=pokemon, number=self.amount)
        return sentences([healing, say("Its Special Conditions end.")]) if self.cure else healing


class Inflict(Effect, Record):
    """Give Special Conditions. `poison` is the number of counters in each Checkup."""

    word = "inflict"
    conditions: SpecialCondition | tuple[SpecialCondition, ...]
    on: Spots = THEIR_ACTIVE
    poison: Count = 1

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
            and not applying(scope.table, "no_conditions", target)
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
        return any(given)

    def describe(self, me: Phrase) -> Phrase:
        conditions = all_of([CONDITION_NAMES[condition] for condition in self._each])
        given = say(
            "{pokemon} becomes {conditions}.", pokemon=self.on.each(me), conditions=conditions
        )
        if self.poison == 1:
            return given
        return sentences(
            [
                given,
                say("This Poison gives {number} damage counters a Checkup.", number=self.poison),
            ]
        )


class KnockOut(Effect, Record):
    """Knock Out Pokémon outright, at the next check (P91)."""

    word = "knock_out"
    pokemon: Spots = SELF

    def obstacle(self, scope: Scope) -> Phrase | None:
        # A Pokémon's own sacrifice is a price, and no change by itself (P50).
        return (
            None
            if [each for each in self.pokemon.find(scope) if each is not scope.pokemon]
            else NO_TARGET
        )

    async def run(self, scope: Scope) -> bool:
        targets = [target for target in self.pokemon.find(scope) if damage.reaches(scope, target)]
        for target in targets:
            target.doomed = True
        return bool(targets)

    def describe(self, me: Phrase) -> Phrase:
        return say("Knock Out {pokemon}.", pokemon=self.pokemon.each(me))
