"""Effects on cards that are attached to Pokémon, and on the Stadium."""

from functools import partial
from typing import Literal

from playmat.catalogue.records import Record
from playmat.language import Phrase, all_of, say
from playmat.pokemon import board, history, queries, triggers
from playmat.pokemon.choices import pick_attached, pick_pokemon, pick_pokemon_or_stop
from playmat.pokemon.damage import reaches
from playmat.pokemon.energy_types import LETTER_OF_TYPE, Type, energy_noun, most_met
from playmat.pokemon.in_force import applying
from playmat.pokemon.scope import Scope
from playmat.pokemon.state import Pokemon
from playmat.pokemon.vocabulary.card_filters import Cards
from playmat.pokemon.vocabulary.selectors import SELF, Spots
from playmat.pokemon.vocabulary.words import (
    THIS_POKEMON,
    Amount,
    Asking,
    Count,
    Effect,
    Planned,
    for_each_of,
    times,
)

_NOTHING_ATTACHED = say("No such card is attached.")
_NOWHERE_TO_MOVE = say("There is no such card with another Pokémon to move to.")
_NO_STADIUM = say("No Stadium is in play.")


class _Detaching(Asking):
    """From one Pokémon: a `count` of Energy units, perhaps of a `type`, or of `cards` of a kind."""

    count: Count | Literal["all"] = 1
    from_: Spots = SELF
    type: Type | None = None
    """Only Energy of this type."""
    cards: Cards | None = None
    """Cards of a kind, such as `tool`, in place of units of Energy."""
    up_to: Count | Literal["any"] | None = None
    """In place of `count`: that many cards or fewer, from any of the Pokémon named."""
    for_each: Amount | None = None
    """Multiplies `count`, so that a card of two units can answer for two coins (P44)."""

    def _held(self, scope: Scope, holder: Pokemon) -> dict[int, int]:
        """Each card that may be taken, with how many it counts as."""
        if self.cards is None:
            return board.energy_cards(scope.table, holder, self.type)
        return dict.fromkeys(self.cards.among(holder.attached, scope.table.cards), 1)

    def _holders(self, scope: Scope) -> list[Pokemon]:
        return [
            holder
            for holder in self.from_.find(scope)
            if holder.attached and self._held(scope, holder)
        ]

    async def _picks(self, scope: Scope) -> list[tuple[Pokemon, list[int]]]:
        if self.for_each and not self.for_each.count(scope):
            return []
        if self.up_to is None:
            return [await self._pick(scope)]
        left = {holder: list(self._held(scope, holder)) for holder in self._holders(scope)}
        picked: dict[Pokemon, list[int]] = {}
        prompt, count = self.prompt, 0
        while count != self.up_to and (holders := [each for each in left if left[each]]):
            may_stop = count > 0 or scope.origin == "attack" or self.up_to == "any"
            purpose = "spend" if all(each.owner == scope.player for each in holders) else "hinder"
            holder: Pokemon | None = holders[0]
            if len(left) > 1:
                holder = await pick_pokemon_or_stop(
                    scope, holders, prompt, purpose, may_stop=may_stop
                )
            if holder is None:
                break
            card = await pick_attached(
                scope.table,
                scope.card,
                scope.player,
                holder,
                left[holder],
                prompt,
                "spend" if holder.owner == scope.player else "hinder",
                so_far=picked.get(holder, ()),
                optional=may_stop and len(left) == 1,
            )
            if card is None:
                break
            left[holder].remove(card)
            picked.setdefault(holder, []).append(card)
            count += 1
        return list(picked.items())

    async def _pick(self, scope: Scope) -> tuple[Pokemon, list[int]]:
        table, holders = scope.table, self._holders(scope)
        purpose = "give_up" if holders[0].owner == scope.player else "hinder"
        prompt = self.prompt
        holder = await pick_pokemon(scope.card, scope.player, holders, prompt, purpose)
        held = list(self._held(scope, holder))
        if self.count == "all":
            return holder, held
        count = times(self.count, self.for_each, scope)
        if self.cards is None:
            return holder, await board.choose_energy(
                table, scope.card, scope.player, holder, count, purpose, self.type
            )
        picked: list[int] = []
        for left in range(min(count, len(held)), 0, -1):
            others = [card for card in held if card not in picked]
            card = await pick_attached(
                table,
                scope.card,
                scope.player,
                holder,
                others,
                prompt,
                purpose,
                so_far=picked,
                left=left,
            )
            assert card is not None
            picked.append(card)
        return holder, picked

    def _wanted(self) -> Phrase:
        if self.cards is not None:
            return self.cards.limited(self.count, self.up_to)
        if self.up_to == "any":
            return say("any amount of {cards:*}", cards=energy_noun(2, self.type))
        if self.up_to:
            return say(
                "up to {number} {cards:*}",
                number=self.up_to,
                cards=energy_noun(self.up_to, self.type),
            )
        if self.count == "all":
            return say("all {cards:*}", cards=energy_noun(2, self.type))
        return say(
            "{number} {cards:*}", number=self.count, cards=energy_noun(self.count, self.type)
        )

    def _sources(self, me: Phrase) -> Phrase:
        return self.from_.group(me) if self.up_to else self.from_.some(me)


class Detach(_Detaching):
    """Take units of Energy, or else `cards`, off one Pokémon, `to` a pile of their owner's."""

    word = "detach"
    can_wait = True
    to: Literal["discard", "hand", "deck"] = "discard"
    one_each: tuple[Type, ...] = ()
    """One unit of each of these types, in place of `count`."""

    def _types_met(self, scope: Scope, holder: Pokemon, cards: list[int]) -> int:
        units = [unit for card in cards for unit in queries.provided(scope.table, holder, card)]
        return most_met(units, [LETTER_OF_TYPE[each] for each in self.one_each])

    async def _pick(self, scope: Scope) -> tuple[Pokemon, list[int]]:
        if not self.one_each:
            return await super()._pick(scope)
        source, player, prompt = scope.card, scope.player, self.prompt
        holder = await pick_pokemon(source, player, self._holders(scope), prompt, "give_up")
        picked: list[int] = []
        # A unit of every type is not tied to one of them, so no order of picks can dodge a type.
        while useful := [
            card
            for card in self._held(scope, holder)
            if card not in picked
            and self._types_met(scope, holder, [*picked, card])
            > self._types_met(scope, holder, picked)
        ]:
            card = await pick_attached(
                scope.table, source, player, holder, useful, prompt, "give_up", so_far=picked
            )
            assert card is not None
            picked.append(card)
        return holder, picked

    def _wanted(self) -> Phrase:
        if not self.one_each:
            return super()._wanted()
        return all_of(
            [
                say("{number} {cards:*}", number=1, cards=energy_noun(1, each))
                for each in self.one_each
            ]
        )

    def obstacle(self, scope: Scope) -> Phrase | None:
        for holder in self.from_.find(scope):
            if holder.attached and self._held(scope, holder):
                return None
        return _NOTHING_ATTACHED

    def shortfall(self, scope: Scope) -> Phrase | None:
        needed = 1 if self.count == "all" else self.count
        enough = any(
            sum(self._held(scope, holder).values()) >= needed for holder in self._holders(scope)
        )
        return None if enough else _NOTHING_ATTACHED

    async def run(self, scope: Scope) -> bool:
        return await (await self.plan(scope))()

    async def plan(self, scope: Scope) -> Planned:
        return partial(
            self._detach, scope, [] if self.obstacle(scope) else await self._picks(scope)
        )

    async def _detach(self, scope: Scope, picks: list[tuple[Pokemon, list[int]]]) -> bool:
        table, scope.moved = scope.table, 0
        for holder, cards in picks:
            if (
                not cards
                or not reaches(scope, holder)
                or (self.to == "hand" and applying(table, "cant_return_to_hand", holder))
            ):
                continue
            if self.to == "discard" and scope.origin == "attack" and holder is scope.pokemon:
                waiting = triggers.waiting(table, ("discarded_by_own_attack",), holder)
                scope.afterwards += tuple(each for each in waiting if each.scope.card in cards)
            if self.to == "discard" and cards and "energy" in table.cards[cards[0]].traits:
                lost = {"count": len(cards), "cards": "energy", "from": "their_active"}
                history.note_effect(scope, holder, {"detach": lost})
            pile = getattr(table.sides[holder.owner], self.to)
            board.detach(table, holder, cards, pile)
            if self.to == "deck":
                table.shuffle(holder.owner, pile)
            scope.moved += len(cards)
        return scope.moved > 0

    def describe(self, me: Phrase) -> Phrase:
        if self.up_to:
            return self._order(me)
        slots = {"cards": self._wanted(), "pokemon": self.from_.some(me)}
        loss = {
            "discard": say("{pokemon} loses {cards} to the discard pile.", **slots),
            "hand": say("{pokemon} returns {cards} to the hand.", **slots),
            "deck": say("{pokemon} has {cards} shuffled into the deck.", **slots),
        }[self.to]
        return for_each_of(loss, self.for_each, me)

    def instruction(self) -> Phrase:
        return self._order(THIS_POKEMON)

    def _order(self, me: Phrase) -> Phrase:
        slots = {"cards": self._wanted(), "pokemon": self._sources(me)}
        if self.to == "discard":
            return say("Take {cards} off {pokemon}, to the discard pile.", **slots)
        if self.to == "hand":
            return say("Take {cards} off {pokemon}, back to the hand.", **slots)
        return say("Take {cards} off {pokemon}, back into the deck.", **slots)


class MoveAttached(_Detaching, kw_only=True):
    """Move attached cards from one Pokémon `to` another."""

    word = "move_attached"
    to: Spots
    apart: bool = False
    """Each card may go to a different Pokémon."""

    def _holders(self, scope: Scope) -> list[Pokemon]:
        return [holder for holder in super()._holders(scope) if self._others(scope, holder)]

    def _others(self, scope: Scope, holder: Pokemon) -> list[Pokemon]:
        others = self.to.find(scope)
        if holder in others:
            others.remove(holder)
        return others

    def obstacle(self, scope: Scope) -> Phrase | None:
        for holder in self.from_.find(scope):
            if holder.attached and self._held(scope, holder) and self._others(scope, holder):
                return None
        return _NOWHERE_TO_MOVE

    async def run(self, scope: Scope) -> bool:
        if self.obstacle(scope):
            return False
        moved, target = False, None
        for holder, cards in await self._picks(scope):
            for card in cards:
                if target is None or target is holder or self.apart:
                    target = scope.it = await self._target(scope, holder, card)
                if not reaches(scope, holder):
                    break
                moved = True
                if reaches(scope, target):
                    await board.attach(scope.table, card, holder.own_attached(), target)
                else:
                    # Like counters (P84), cards leave their source and never arrive.
                    board.detach(
                        scope.table, holder, [card], scope.table.sides[holder.owner].discard
                    )
        return moved

    async def _target(self, scope: Scope, holder: Pokemon, card: int) -> Pokemon:
        others = self._others(scope, holder)
        prompt = say("Move {name} to which Pokémon?", name=scope.table.cards[card].title)
        purpose = "attach" if holder.owner == scope.player else "waste"
        return await pick_pokemon(scope.card, scope.player, others, prompt, purpose)

    def describe(self, me: Phrase) -> Phrase:
        anywhere = say("{group} as you choose", group=self.to.group(me))
        slots = {
            "source": self._sources(me),
            "target": anywhere if self.apart else self.to.besides(self.from_, me),
        }
        shift = say("Shift {cards} from {source} onto {target}.", cards=self._wanted(), **slots)
        return for_each_of(shift, self.for_each, me)


class DiscardStadium(Effect, Record):
    """Discard the Stadium in play."""

    word = "discard_stadium"

    def obstacle(self, scope: Scope) -> Phrase | None:
        return None if scope.table.stadium else _NO_STADIUM

    async def run(self, scope: Scope) -> bool:
        there_is_one = bool(scope.table.stadium)
        board.discard_stadium(scope.table)
        return there_is_one

    def describe(self, me: Phrase) -> Phrase:
        return say("Discard the Stadium.")
