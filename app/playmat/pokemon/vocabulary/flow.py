"""Effects that wrap other effects: coins, conditions, choices, repetition and duration."""

from typing import Annotated, Literal

from msgspec import Meta, structs

from playmat.catalogue.records import Record
from playmat.engine.decisions import NOTHING
from playmat.language import Phrase, noun, say, sentences
from playmat.pokemon.choices import confirm, pick_option, pick_pokemon
from playmat.pokemon.damage import reaches
from playmat.pokemon.scope import Scope
from playmat.pokemon.state import Pokemon, Timed
from playmat.pokemon.vocabulary.selectors import Spots
from playmat.pokemon.vocabulary.words import (
    THIS_POKEMON,
    Amount,
    Condition,
    Count,
    Effect,
    QuotedModifier,
    describe_all,
    obstacle_to_all,
    run_all,
)

Effects = tuple[Effect, ...]
_Some = Annotated[Effects, Meta(min_length=1)]

NO_TARGET = say("There is no Pokémon for it.")
_DEPENDS = say("Nothing else would happen.")


def _in_one_case(effects: Effects, me: Phrase) -> Phrase:
    """Sentences that hang on one condition, so that the later ones don't read as certain."""
    first, *others = (effect.describe(me) for effect in effects)
    return sentences(
        [first, *(say("In that case, {effect:lower}", effect=each) for each in others)]
    )


class Flip(Effect, Record):
    """Flip coins, for a later `heads` or `tails` to count; `heads` and `tails` act on one coin."""

    word = "flip"
    coins: Count | Literal["until_tails"] = 1
    heads: Effects = ()
    tails: Effects = ()

    def __post_init__(self) -> None:
        if self.coins != 1 and (self.heads or self.tails):
            raise ValueError('"heads" and "tails" go with one coin; use "repeat" for several')

    def obstacle(self, scope: Scope) -> Phrase | None:
        return (
            obstacle_to_all(self.heads + self.tails, scope)
            if self.heads or self.tails
            else _DEPENDS
        )

    async def run(self, scope: Scope) -> bool:
        scope.heads = scope.tails = 0
        while (
            not scope.tails
            if self.coins == "until_tails"
            else scope.heads + scope.tails < self.coins
        ):
            if scope.table.flip(scope.player):
                scope.heads += 1
            else:
                scope.tails += 1
        return await run_all(self.tails if scope.tails else self.heads, scope)

    def describe(self, me: Phrase) -> Phrase:
        if self.coins == "until_tails":
            return say("Flip coins until one is tails.")
        parts = [noun("Flip a coin.", "Flip {count} coins.", self.coins)]
        if self.heads:
            parts.append(say("Heads: {effect:lower}", effect=_in_one_case(self.heads, me)))
        if self.tails:
            parts.append(say("Tails: {effect:lower}", effect=_in_one_case(self.tails, me)))
        return sentences(parts)


class If(Effect, Record):
    """Do `then` where a condition holds, and `else` where it does not."""

    word = "if"
    is_: Condition
    then: _Some
    else_: Effects = ()

    def _branch(self, scope: Scope) -> Effects:
        return self.then if self.is_.holds(scope) else self.else_

    def obstacle(self, scope: Scope) -> Phrase | None:
        branch = self._branch(scope)
        return obstacle_to_all(branch, scope) if branch else _DEPENDS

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
    effects: _Some

    def obstacle(self, scope: Scope) -> Phrase | None:
        return _DEPENDS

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
    effects: _Some

    def obstacle(self, scope: Scope) -> Phrase | None:
        return obstacle_to_all(self.effects, scope)

    async def run(self, scope: Scope) -> bool:
        if self.obstacle(scope):
            return False
        steps = sentences([effect.instruction() for effect in self.effects])
        prompt = say("Do you want to? {effect}", effect=steps)
        return await confirm(scope.card, scope.player, prompt, "may") and await run_all(
            self.effects, scope
        )

    def describe(self, me: Phrase) -> Phrase:
        return say("If you like, {effect:lower}", effect=_in_one_case(self.effects, me))


class Either(Effect, Record):
    """One of several effects, as the player chooses."""

    word = "either"
    effects: _Some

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
        first, *others = (effect.describe(me) for effect in self.effects)
        return sentences(
            [first, *(say("Or instead, {effect:lower}", effect=each) for each in others)]
        )


class Repeat(Effect, Record):
    """Do something once for each of something."""

    word = "repeat"
    for_each: Amount
    do: _Some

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


class Choose(Effect, Record):
    """Choose one Pokémon, which several effects then call `it`."""

    word = "choose"
    among: Spots
    do: _Some

    def _candidates(self, scope: Scope) -> list[Pokemon]:
        return [
            pokemon
            for pokemon in self.among.find(scope)
            if not obstacle_to_all(self.do, structs.replace(scope, it=pokemon))
        ]

    def obstacle(self, scope: Scope) -> Phrase | None:
        return None if self._candidates(scope) else NO_TARGET

    async def run(self, scope: Scope) -> bool:
        if not (candidates := self._candidates(scope)):
            return False
        prompt = say("Choose {pokemon}.", pokemon=self.among.some(THIS_POKEMON))
        purpose = "help" if candidates[0].owner == scope.player else "hinder"
        scope.it = await pick_pokemon(scope.card, scope.player, candidates, prompt, purpose)
        return await run_all(self.do, scope)

    def describe(self, me: Phrase) -> Phrase:
        return sentences(
            [say("Pick {pokemon}.", pokemon=self.among.some(me)), describe_all(self.do, me)]
        )


class During(Effect, Record):
    """Rules for one turn. Put `on` a Pokémon, they call it `self` and leave with it (P110)."""

    word = "during"
    turn: Literal["this_turn", "their_next_turn", "your_next_turn"]
    rules: tuple[QuotedModifier, ...]
    on: Spots | None = None

    def obstacle(self, scope: Scope) -> Phrase | None:
        return None if self.on is None or self.on.find(scope) else NO_TARGET

    async def run(self, scope: Scope) -> bool:
        table = scope.table
        turn = table.turn
        if self.turn != "this_turn":
            turn += 1 if (self.turn == "their_next_turn") == (scope.player == table.player) else 2
        spots = [NOTHING]
        if self.on is not None:
            spots = [pokemon.spot for pokemon in self.on.find(scope) if reaches(scope, pokemon)]
        for spot in spots:
            table.timed += tuple(
                Timed(rule, scope.origin, scope.player, scope.card, turn, spot)
                for rule in self.rules
            )
        table.in_force = None
        return bool(spots)

    def describe(self, me: Phrase) -> Phrase:
        whom = self.on.as_of_now(me) if self.on else me
        again = say("that Pokémon") if self.on and self.on.is_single else whom
        return sentences(
            [
                self._dated(rule.modifier.describe(again if place else whom))
                for place, rule in enumerate(self.rules)
            ]
        )

    def _dated(self, rule: Phrase) -> Phrase:
        return {
            "this_turn": say("This turn, {rules:lower}", rules=rule),
            "their_next_turn": say("In their next turn, {rules:lower}", rules=rule),
            "your_next_turn": say("In your next turn, {rules:lower}", rules=rule),
        }[self.turn]
