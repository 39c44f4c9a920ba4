"""Effects that happen only in some cases: on a coin, a condition or a choice."""

from functools import cached_property
from typing import Literal

from playmat.catalogue.records import Record
from playmat.language import Phrase, noun, say, sentences
from playmat.pokemon.choices import confirm, pick_option
from playmat.pokemon.in_force import applying
from playmat.pokemon.scope import Scope
from playmat.pokemon.vocabulary.words import (
    NO_CHANGE,
    THIS_POKEMON,
    Amount,
    Condition,
    Count,
    Effect,
    Effects,
    SomeEffects,
    for_each_of,
    obstacle_to_all,
    players,
    run_all,
    times,
)
from playmat.pokemon.word_search import words_in


def _in_one_case(effects: Effects, me: Phrase) -> Phrase:
    """Sentences that hang on one condition, so that the later ones don't read as certain."""
    parts: list[Phrase] = []
    for earlier, effect in zip((None, *effects), effects, strict=False):
        for step in effect.steps(me):
            if not parts or isinstance(effect, IfYouDo):
                parts.append(step)
            elif isinstance(earlier, Flip) and earlier.heads and earlier.tails:
                parts.append(say("Either way, {effect:lower}", effect=step))
            else:
                parts.append(say("In that case, {effect:lower}", effect=step))
    return sentences(parts)


async def _flips_again(scope: Scope) -> bool:
    table, attacker = scope.table, scope.pokemon
    if attacker is None or attacker.owner != scope.player or not scope.heads + scope.tails:
        return False
    for _, source in applying(table, "flip_again", attacker):
        name = table.cards[source.card].name
        prompt = say(
            "That is {heads} heads and {tails} tails. Flip again?",
            heads=scope.heads,
            tails=scope.tails,
        )
        if f"limit:{name}" not in table.used and await confirm(
            source.card, scope.player, prompt, "flip_again"
        ):
            table.used += (f"limit:{name}",)
            return True
    return False


class Flip(Effect, Record):
    """Flip coins, for a later `heads` or `tails` to count; `heads` and `tails` act on one coin."""

    word = "flip"
    coins: Count | Literal["until_tails"] = 1
    heads: Effects = ()
    tails: Effects = ()
    for_each: Amount | None = None
    who: Literal["you", "opponent"] = "you"
    """Who flips."""

    def __post_init__(self) -> None:
        if (self.coins != 1 or self.for_each) and (self.heads or self.tails):
            raise ValueError('"heads" and "tails" go with one coin; use "repeat" for several')
        if self.coins == "until_tails" and self.who != "you":
            raise ValueError('"until_tails" is flipped by you; use "they" for the opponent')

    def obstacle(self, scope: Scope) -> Phrase | None:
        return (
            obstacle_to_all(self.heads + self.tails, scope)
            if self.heads or self.tails
            else NO_CHANGE
        )

    async def run(self, scope: Scope) -> bool:
        self._flip(scope)
        if scope.origin == "attack" and self.who == "you" and await _flips_again(scope):
            self._flip(scope)
        return await run_all(self.tails if scope.tails else self.heads, scope)

    def _flip(self, scope: Scope) -> None:
        coins = None if self.coins == "until_tails" else times(self.coins, self.for_each, scope)
        [flipper] = players(scope, self.who)
        scope.heads = scope.tails = 0
        while not scope.tails if coins is None else scope.heads + scope.tails < coins:
            scope.table.count_step()
            if scope.table.flip(flipper):
                scope.heads += 1
            else:
                scope.tails += 1

    def describe(self, me: Phrase) -> Phrase:
        if self.coins == "until_tails":
            return say("Flip coins until one is tails.")
        flips = (
            noun("Flip a coin.", "Flip {count} coins.", self.coins)
            if self.who == "you"
            else noun("They flip a coin.", "They flip {count} coins.", self.coins)
        )
        parts = [for_each_of(flips, self.for_each, me)]
        if self.heads:
            parts.append(say("Heads: {effect:lower}", effect=_in_one_case(self.heads, me)))
        if self.tails:
            parts.append(say("Tails: {effect:lower}", effect=_in_one_case(self.tails, me)))
        return sentences(parts)


class If(Effect, Record, dict=True):
    """Do `then` where a condition holds, and `else` where it does not."""

    word = "if"
    is_: Condition
    then: SomeEffects
    else_: Effects = ()

    @cached_property
    def _asks_about_coins(self) -> bool:
        return any(word.word in ("heads", "tails", "all_heads") for word in words_in((self.is_,)))

    def _branch(self, scope: Scope) -> Effects:
        return self.then if self.is_.holds(scope) else self.else_

    def obstacle(self, scope: Scope) -> Phrase | None:
        if not scope.heads + scope.tails and self._asks_about_coins:
            return obstacle_to_all(self.then + self.else_, scope)
        branch = self._branch(scope)
        return obstacle_to_all(branch, scope) if branch else NO_CHANGE

    async def run(self, scope: Scope) -> bool:
        return await run_all(self._branch(scope), scope)

    def harm(self, scope: Scope) -> int:
        return sum(effect.harm(scope) for effect in self._branch(scope))

    def describe(self, me: Phrase) -> Phrase:
        parts = [
            say(
                "If {condition}, {effect:lower}",
                condition=self.is_.describe(me),
                effect=_in_one_case(self.then, me),
            )
        ]
        if self.else_:
            parts.append(say("If not, {effect:lower}", effect=_in_one_case(self.else_, me)))
        return sentences(parts)


class IfYouDo(Effect, Record):
    """Effects that depend on the effect before having done something (P108)."""

    word = "if_you_do"
    effects: SomeEffects

    def obstacle(self, scope: Scope) -> Phrase | None:
        return NO_CHANGE

    async def run(self, scope: Scope) -> bool:
        return scope.done and await run_all(self.effects, scope)

    def describe(self, me: Phrase) -> Phrase:
        return say("If so, {effect:lower}", effect=_in_one_case(self.effects, me))

    def describe_after(self, earlier: Effect, me: Phrase) -> Phrase:
        if not earlier.moves_cards:
            return self.describe(me)
        return say("If that moved any cards, {effect:lower}", effect=_in_one_case(self.effects, me))


class May(Effect, Record):
    """Effects that the player may decline."""

    word = "may"
    effects: SomeEffects

    def obstacle(self, scope: Scope) -> Phrase | None:
        return obstacle_to_all(self.effects, scope)

    async def run(self, scope: Scope) -> bool:
        scope.agreed = False
        if not self.obstacle(scope):
            steps = sentences([effect.instruction() for effect in self.effects])
            prompt = say("Do you want to? {effect}", effect=steps)
            scope.agreed = await confirm(scope.card, scope.player, prompt, "may")
        if not scope.agreed:
            scope.moved = 0
        return scope.agreed and await run_all(self.effects, scope)

    def describe(self, me: Phrase) -> Phrase:
        return say("If you like, {effect:lower}", effect=_in_one_case(self.effects, me))


class Ask(Effect, Record):
    """In `first`: the player chooses whether to deal more damage, for a later `agreed`."""

    word = "ask"

    async def run(self, scope: Scope) -> bool:
        prompt = sentences([say("Deal the extra damage?"), *self._price(scope)])
        scope.agreed = await confirm(scope.card, scope.player, prompt, "more_damage")
        return scope.agreed

    def _price(self, scope: Scope) -> list[Phrase]:
        """What the attack goes on to do after a yes. A copied attack's text is not at hand."""
        later = scope.attack.then if scope.attack and not scope.copies else ()
        return [
            say("If so, {effect:lower}", effect=_in_one_case(effect.then, THIS_POKEMON))
            for effect in later
            if isinstance(effect, If) and effect.is_.word == "agreed"
        ]

    def describe(self, me: Phrase) -> Phrase:
        return say("You may choose to deal more damage.")


class InFull(Effect, Record):
    """Effects that are done only if all of them can be done in full, as a price is."""

    word = "in_full"
    effects: SomeEffects

    def obstacle(self, scope: Scope) -> Phrase | None:
        return next(filter(None, (each.shortfall(scope) for each in self.effects)), None)

    async def run(self, scope: Scope) -> bool:
        if self.obstacle(scope):
            return False
        for effect in self.effects:
            await effect.pay(scope)
        return True

    def describe(self, me: Phrase) -> Phrase:
        return say(
            "If it can be done in full, {effect:lower}", effect=_in_one_case(self.effects, me)
        )


class Either(Effect, Record):
    """One of several effects, as the player chooses."""

    word = "either"
    effects: SomeEffects

    def obstacle(self, scope: Scope) -> Phrase | None:
        return obstacle_to_all(self.effects, scope)

    async def run(self, scope: Scope) -> bool:
        useful = [
            (str(number), each)
            for number, each in enumerate(self.effects, 1)
            if not each.obstacle(scope)
        ]
        if not useful:
            return False
        choices = [(number, effect.instruction()) for number, effect in useful]
        chosen = await pick_option(scope.card, scope.player, choices, say("Choose one."), "either")
        return await useful[chosen][1].run(scope)

    def describe(self, me: Phrase) -> Phrase:
        return self.effects[0].describe_or(self.effects[1:], me)
