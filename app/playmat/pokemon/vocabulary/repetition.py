"""Effects that are done several times, or for each of several Pokémon."""

from functools import cached_property

from playmat.catalogue.records import Record
from playmat.language import Phrase, say, sentences
from playmat.pokemon.choices import pick_pokemon_or_stop, pick_several_pokemon
from playmat.pokemon.damage import deal_damage
from playmat.pokemon.scope import Blow, Scope
from playmat.pokemon.state import Pokemon
from playmat.pokemon.vocabulary.branches import Flip
from playmat.pokemon.vocabulary.selectors import NO_TARGET, Spots
from playmat.pokemon.vocabulary.words import (
    THIS_POKEMON,
    Amount,
    Count,
    Effect,
    SomeEffects,
    describe_all,
    obstacle_to_all,
    run_all,
)
from playmat.pokemon.word_search import words_in


class Repeat(Effect, Record):
    """Do something once for each of something."""

    word = "repeat"
    for_each: Amount
    do: SomeEffects

    def obstacle(self, scope: Scope) -> Phrase | None:
        return obstacle_to_all(self.do, scope)

    async def run(self, scope: Scope) -> bool:
        outcomes = [await run_all(self.do, scope) for _ in range(self.for_each.count(scope))]
        return any(outcomes)

    def describe(self, me: Phrase) -> Phrase:
        return say(
            "For each {thing}, {effect:lower}",
            thing=self.for_each.describe(me, 1),
            effect=describe_all(self.do, me),
        )


class Each(Effect, Record, dict=True):
    """Do something for each of some Pokémon in turn, which the effects call `it`.

    The player says which where the cards run short, and all of the damage is done together.
    Where `do` starts with a search of the deck, the deck is shuffled once, after the last search.
    """

    word = "each"
    among: Spots
    do: SomeEffects

    @cached_property
    def _only_aims(self) -> bool:
        """Whether it is all coins and damage, so that nothing in it needs the damage done."""
        effects = [word for word in words_in(self.do) if isinstance(word, Effect)]
        return all(each.is_damage or isinstance(each, Flip) for each in effects)

    def _candidates(self, scope: Scope) -> list[Pokemon]:
        return [
            pokemon
            for pokemon in self.among.find(scope)
            if not obstacle_to_all(self.do, scope.about(pokemon))
        ]

    def obstacle(self, scope: Scope) -> Phrase | None:
        return None if self._candidates(scope) else NO_TARGET

    async def _chosen(self, scope: Scope) -> list[Pokemon]:
        candidates, supply = self._candidates(scope), self.do[0].supply(scope)
        prompt = say("There are too few cards for all. Choose a Pokémon to get one.")
        return await pick_several_pokemon(scope, candidates, supply, prompt, "attach")

    async def _search_for_each(self, scope: Scope) -> bool:
        """All of the searches, then one shuffle, then whatever else is done for each."""
        search, *later = self.do
        found: dict[Pokemon, bool] = {}
        searched = False
        for pokemon in await self._chosen(scope):
            scope.it = pokemon
            can_search = not search.obstacle(scope)
            found[pokemon] = can_search and await search.search(scope)
            searched |= can_search
        if searched:
            scope.table.shuffle(scope.player, scope.side.deck)
        anything = any(found.values())
        for pokemon, done in found.items():
            scope.it, scope.done = pokemon, done
            anything |= await run_all(later, scope)
        return anything

    async def run(self, scope: Scope) -> bool:
        if self.do[0].ends_in_a_shuffle:
            return await self._search_for_each(scope)
        anything, outer, aimed = False, scope.aimed, list[Blow]()
        scope.aimed = aimed if self._only_aims else outer
        for pokemon in await self._chosen(scope):
            scope.it = pokemon
            anything |= await run_all(self.do, scope)
        scope.aimed = outer
        if aimed:
            return deal_damage(scope, aimed)
        return anything

    def describe(self, me: Phrase) -> Phrase:
        return say(
            "For {pokemon}: {effect:lower}",
            pokemon=self.among.each(me),
            effect=describe_all(self.do, me),
        )


class Choose(Each):
    """Choose Pokémon, one by default, and do something for each, which the effects call `it`."""

    word = "choose"
    count: Count = 1
    up_to: Count | None = None

    async def _chosen(self, scope: Scope) -> list[Pokemon]:
        candidates, picked = self._candidates(scope), list[Pokemon]()
        prompt = say("Choose {pokemon}.", pokemon=self._wanted(THIS_POKEMON))
        while candidates and len(picked) < (self.up_to or self.count):
            purpose = "help" if candidates[0].owner == scope.player else "hinder"
            may_stop = bool(self.up_to and (picked or scope.origin == "attack"))
            pokemon = await pick_pokemon_or_stop(
                scope, candidates, prompt, purpose, may_stop=may_stop, so_far=picked
            )
            if pokemon is None:
                break
            candidates.remove(pokemon)
            picked.append(pokemon)
        return picked

    def _wanted(self, me: Phrase) -> Phrase:
        if self.up_to:
            return say("up to {number} of {group}", number=self.up_to, group=self.among.group(me))
        return self.among.some(me, self.count)

    def describe(self, me: Phrase) -> Phrase:
        effect = describe_all(self.do, me)
        if self.up_to or self.count > 1:
            effect = say("With each in turn, {effect:lower}", effect=effect)
        return sentences([say("Pick {pokemon}.", pokemon=self._wanted(me)), effect])
