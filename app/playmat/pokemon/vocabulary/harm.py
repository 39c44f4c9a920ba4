"""Effects that hurt a Pokémon: damage, damage counters and outright Knock Outs."""

from playmat.catalogue.records import Record
from playmat.language import Phrase, noun, say, sentences
from playmat.pokemon import damage
from playmat.pokemon.choices import pick_several_pokemon
from playmat.pokemon.damage import COUNTER
from playmat.pokemon.scope import Blow, Scope
from playmat.pokemon.state import Pokemon
from playmat.pokemon.vocabulary.selectors import NO_TARGET, SELF, THEIR_ACTIVE, Spots
from playmat.pokemon.vocabulary.texts import Ignorable, describe_ignored
from playmat.pokemon.vocabulary.words import THIS_POKEMON, Amount, Asking, Count, Effect

NO_DAMAGE = say("There is no damage for it.")


class _Aimed(Asking):
    """An `amount`, perhaps `for_each` of something, `to` each Pokémon named or to those chosen."""

    amount: Count
    to: Spots = THEIR_ACTIVE
    choose: Count | None = None
    """To that many of them, chosen, and not to each."""
    for_each: Amount | None = None
    """Here `it` is the Pokémon being hit."""

    def obstacle(self, scope: Scope) -> Phrase | None:
        return None if self.to.exist(scope) else NO_TARGET

    def _total(self, scope: Scope, target: Pokemon) -> int:
        if self.for_each is None:
            return self.amount
        return self.amount * self.for_each.count(scope.about(target))

    async def _targets(self, scope: Scope, purpose: str) -> list[Pokemon]:
        targets = self.to.find(scope)
        if self.choose is None:
            return targets
        return await pick_several_pokemon(scope, targets, self.choose, self.prompt, purpose)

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
    ignores: tuple[Ignorable, ...] = ()

    async def aim(self, scope: Scope) -> list[Blow]:
        targets = await self._targets(scope, "hurt")
        recoil = self.ignores + scope.table.rulebook.recoil_ignores
        return [
            Blow(each, self._total(scope, each), recoil if each is scope.pokemon else self.ignores)
            for each in targets
        ]

    async def run(self, scope: Scope) -> bool:
        blows = await self.aim(scope)
        if scope.aimed is None:
            return damage.deal_damage(scope, blows)
        scope.aimed += blows
        return bool(blows)

    def harm(self, scope: Scope) -> int:
        defender = scope.their_side.active
        if defender is None or not self.to.includes(scope, defender):
            return 0
        return damage.work_out(scope, defender, self._total(scope, defender), self.ignores)[-1][1]

    def describe(self, me: Phrase) -> Phrase:
        slots = self._worded(me, say("{number} damage", number=self.amount))
        blow = (
            say("Deal this to {pokemon}: {amount}.", **slots)
            if self.for_each
            else say("Deal {amount} to {pokemon}.", **slots)
        )
        return (
            sentences([blow, describe_ignored(self.ignores, say("effects on its target"))])
            if self.ignores
            else blow
        )


class Counters(_Aimed):
    """Put damage counters on Pokémon."""

    word = "counters"

    async def run(self, scope: Scope) -> bool:
        hurt = [
            damage.put_counters(scope, target, self._total(scope, target))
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
        return self._total(scope, defender) * COUNTER

    def _counters(self) -> Phrase:
        return noun("{count} damage counter", "{count} damage counters", self.amount)

    def describe(self, me: Phrase) -> Phrase:
        slots = self._worded(me, self._counters())
        if self.choose and self.choose > 1:
            if self.for_each:
                return say("Pick {pokemon}. Each gets {amount}.", **slots)
            return say("{pokemon} get {amount} each.", **slots)
        return say("{pokemon} gets {amount}.", **slots)

    def instruction(self) -> Phrase:
        slots = self._worded(THIS_POKEMON, self._counters())
        return say("Choose {pokemon} to get {amount}.", **slots)


class KnockOut(Effect, Record):
    """Knock Out Pokémon outright, at the next check (P91)."""

    word = "knock_out"
    pokemon: Spots = SELF

    def obstacle(self, scope: Scope) -> Phrase | None:
        # A Pokémon's own sacrifice is a price, and no change by itself (P50).
        own = scope.pokemon if scope.pokemon and scope.pokemon.owner == scope.player else None
        return None if any(each is not own for each in self.pokemon.find(scope)) else NO_TARGET

    async def run(self, scope: Scope) -> bool:
        targets = [target for target in self.pokemon.find(scope) if damage.reaches(scope, target)]
        for target in targets:
            target.doomed, scope.table.is_settled = True, False
        return bool(targets)

    def describe(self, me: Phrase) -> Phrase:
        return say("{pokemon} is Knocked Out.", pokemon=self.pokemon.each(me))
