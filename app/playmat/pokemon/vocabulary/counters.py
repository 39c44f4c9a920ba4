"""Effects that spread and move damage counters (P82, P84)."""

from typing import Literal

from playmat.catalogue.records import Record
from playmat.language import Phrase, noun, say
from playmat.pokemon import board, damage, queries
from playmat.pokemon.choices import pick_number, pick_pokemon, pick_pokemon_or_stop
from playmat.pokemon.damage import COUNTER
from playmat.pokemon.in_force import applying
from playmat.pokemon.scope import Scope
from playmat.pokemon.state import Pokemon
from playmat.pokemon.vocabulary.harm import NO_DAMAGE
from playmat.pokemon.vocabulary.selectors import NO_TARGET, THEIR_ACTIVE, Spots
from playmat.pokemon.vocabulary.words import Count, Effect


class SpreadCounters(Effect, Record):
    """Put damage counters on Pokémon one at a time, wherever the player likes."""

    word = "spread_counters"
    count: Count
    among: Spots

    def obstacle(self, scope: Scope) -> Phrase | None:
        return None if self.among.exist(scope) else NO_TARGET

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


class CountersDownTo(Effect, Record):
    """Put damage counters on each Pokémon named until it has so much `hp` left."""

    word = "counters_down_to"
    hp: Count
    on: Spots = THEIR_ACTIVE

    def _needed(self, scope: Scope, target: Pokemon) -> int:
        return max(0, queries.max_hp(scope.table, target) - target.damage - self.hp) // COUNTER

    async def run(self, scope: Scope) -> bool:
        hurt = [
            damage.put_counters(scope, each, self._needed(scope, each))
            for each in self.on.find(scope)
        ]
        return any(hurt)

    def harm(self, scope: Scope) -> int:
        defender = scope.their_side.active
        if (
            defender is None
            or not self.on.includes(scope, defender)
            or damage.shielded(scope, defender)
        ):
            return 0
        return self._needed(scope, defender) * COUNTER

    def describe(self, me: Phrase) -> Phrase:
        return say(
            "{pokemon} gets damage counters until it has {number} HP left.",
            pokemon=self.on.each(me),
            number=self.hp,
        )


def _movable(scope: Scope, among: Spots) -> list[Pokemon]:
    damaged = among.find_damaged(scope)
    return damaged and [
        each for each in damaged if not applying(scope.table, "counters_stay", each)
    ]


class RearrangeCounters(Effect, Record):
    """Move any number of damage counters, each at most once, `from` Pokémon `to` others."""

    word = "rearrange_counters"
    from_: Spots
    to: Spots

    def obstacle(self, scope: Scope) -> Phrase | None:
        return None if _movable(scope, self.from_) else NO_DAMAGE

    async def run(self, scope: Scope) -> bool:
        card, player, targets = scope.card, scope.player, self.to.find(scope)
        left = {
            each: each.damage // COUNTER
            for each in _movable(scope, self.from_)
            if any(other is not each for other in targets)
        }
        moved = False
        while sources := [each for each, count in left.items() if count]:
            prompt = say("Move damage counters from which Pokémon?")
            source = await pick_pokemon_or_stop(scope, sources, prompt, "rearrange", may_stop=True)
            if source is None:
                break
            count = await pick_number(
                card,
                player,
                range(1, left[source] + 1),
                say("Move how many damage counters?"),
                "counters",
            )
            others = [each for each in targets if each is not source]
            target = await pick_pokemon(card, player, others, _where_to(count), "hurt")
            left[source] -= count
            moved |= _shift(scope, source, target, count)
        return moved

    def describe(self, me: Phrase) -> Phrase:
        return say(
            "You may shift any number of damage counters from {source} onto {target}, freely.",
            source=self.from_.group(me),
            target=self.to.group(me),
        )


def _where_to(count: int) -> Phrase:
    return noun(
        "Move the damage counter to which Pokémon?",
        "Move {count} damage counters to which Pokémon?",
        count,
    )


def _shift(scope: Scope, source: Pokemon, target: Pokemon, count: int) -> bool:
    if not damage.reaches(scope, source):
        return False
    source.damage -= count * COUNTER
    board.announce(scope.table, "counters_taken", source, count * COUNTER)
    damage.put_counters(scope, target, count)
    return True


class MoveCounters(Effect, Record):
    """Move up to a number of damage counters, or all, from one Pokémon to another."""

    word = "move_counters"
    up_to: Count | Literal["all"]
    from_: Spots
    to: Spots
    no_knock_out: bool = False
    """With one counter: not onto a Pokémon that it would Knock Out."""

    def __post_init__(self) -> None:
        if self.no_knock_out and self.up_to != 1:
            raise ValueError('"no_knock_out" goes with one damage counter')

    def _targets(self, scope: Scope) -> list[Pokemon]:
        return [
            each
            for each in self.to.find(scope)
            if not self.no_knock_out or each.damage + COUNTER < queries.max_hp(scope.table, each)
        ]

    def _sources(self, scope: Scope) -> list[Pokemon]:
        if not (movable := _movable(scope, self.from_)):
            return []
        targets = self._targets(scope)
        return [pokemon for pokemon in movable if targets != [pokemon]]

    def obstacle(self, scope: Scope) -> Phrase | None:
        if not self._sources(scope):
            return NO_DAMAGE
        return None if self._targets(scope) else NO_TARGET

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
        targets = [pokemon for pokemon in self._targets(scope) if pokemon is not source]
        if not count or not targets:
            return False
        return _shift(
            scope,
            source,
            await pick_pokemon(card, player, targets, _where_to(count), "hurt"),
            count,
        )

    def describe(self, me: Phrase) -> Phrase:
        slots = {"source": self.from_.some(me), "target": self.to.besides(self.from_, me)}
        if self.up_to == "all":
            return say("Shift every damage counter from {source} onto {target}.", **slots)
        if self.no_knock_out:
            return say(
                "Shift 1 damage counter from {source} onto {target}, but not for a Knock Out.",
                **slots,
            )
        if self.up_to == 1:
            return say("Shift 1 damage counter from {source} onto {target}.", **slots)
        return say(
            "Shift up to {number} damage counters from {source} onto {target}.",
            number=self.up_to,
            **slots,
        )
