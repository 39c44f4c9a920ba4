"""Effects on cards that are attached to Pokémon, and on the Stadium."""

from functools import partial
from typing import Literal

from playmat.catalogue.records import Record
from playmat.language import Phrase, say
from playmat.pokemon import board
from playmat.pokemon.choices import pick_attached, pick_pokemon
from playmat.pokemon.damage import reaches
from playmat.pokemon.energy_types import Type, energy_noun
from playmat.pokemon.scope import Scope
from playmat.pokemon.state import Pokemon
from playmat.pokemon.vocabulary.card_filters import Cards
from playmat.pokemon.vocabulary.selectors import SELF, Spots
from playmat.pokemon.vocabulary.words import THIS_POKEMON, Count, Effect, Planned

_NOTHING_ATTACHED = say("No such card is attached.")
_NOWHERE_TO_MOVE = say("There is no such card with another Pokémon to move to.")
_NO_STADIUM = say("No Stadium is in play.")


class _Detaching(Effect, Record):
    """From one Pokémon: a `count` of Energy units, perhaps of a `type`, or of `cards` of a kind."""

    count: Count | Literal["all"] = 1
    from_: Spots = SELF
    type: Type | None = None
    cards: Cards | None = None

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

    async def _pick(self, scope: Scope) -> tuple[Pokemon, list[int]]:
        table, holders = scope.table, self._holders(scope)
        purpose = "give_up" if holders[0].owner == scope.player else "hinder"
        prompt = self.instruction()
        holder = await pick_pokemon(scope.card, scope.player, holders, prompt, purpose)
        held = list(self._held(scope, holder))
        if self.count == "all":
            return holder, held
        if self.cards is None:
            return holder, await board.choose_energy(
                table, scope.card, scope.player, holder, self.count, purpose, self.type
            )
        picked: list[int] = []
        for left in range(min(self.count, len(held)), 0, -1):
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
            if self.count == "all":
                return say("all {cards:*}", cards=self.cards.noun(2))
            return self.cards.counted(self.count)
        if self.count == "all":
            return say("all {cards:*}", cards=energy_noun(2, self.type))
        return say(
            "{number} {cards:*}", number=self.count, cards=energy_noun(self.count, self.type)
        )


class Detach(_Detaching):
    """Take attached cards off one Pokémon, `to` their owner's discard pile, hand or deck."""

    word = "detach"
    can_wait = True
    to: Literal["discard", "hand", "deck"] = "discard"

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
        holder, cards = (None, []) if self.obstacle(scope) else await self._pick(scope)
        return partial(self._detach, scope, holder, cards)

    async def _detach(self, scope: Scope, holder: Pokemon | None, cards: list[int]) -> bool:
        scope.moved = 0
        if holder is None or not reaches(scope, holder):
            return False
        pile = getattr(scope.table.sides[holder.owner], self.to)
        board.detach(scope.table, holder, cards, pile)
        if self.to == "deck":
            scope.table.shuffle(holder.owner, pile)
        scope.moved = len(cards)
        return True

    def describe(self, me: Phrase) -> Phrase:
        slots = {"cards": self._wanted(), "pokemon": self.from_.some(me)}
        return {
            "discard": say("{pokemon} loses {cards} to the discard pile.", **slots),
            "hand": say("{pokemon} returns {cards} to the hand.", **slots),
            "deck": say("{pokemon} has {cards} shuffled into the deck.", **slots),
        }[self.to]

    def instruction(self) -> Phrase:
        slots = {"cards": self._wanted(), "pokemon": self.from_.some(THIS_POKEMON)}
        if self.to == "discard":
            return say("Take {cards} off {pokemon}, to the discard pile.", **slots)
        if self.to == "hand":
            return say("Take {cards} off {pokemon}, back to the hand.", **slots)
        return say("Take {cards} off {pokemon}, back into the deck.", **slots)


class MoveAttached(_Detaching, kw_only=True):
    """Move attached cards from one Pokémon `to` another."""

    word = "move_attached"
    to: Spots

    def _holders(self, scope: Scope) -> list[Pokemon]:
        targets = self.to.find(scope)
        return [
            holder
            for holder in super()._holders(scope)
            if any(each is not holder for each in targets)
        ]

    def obstacle(self, scope: Scope) -> Phrase | None:
        return None if self._holders(scope) else _NOWHERE_TO_MOVE

    async def run(self, scope: Scope) -> bool:
        if self.obstacle(scope):
            return False
        holder, cards = await self._pick(scope)
        others = [pokemon for pokemon in self.to.find(scope) if pokemon is not holder]
        prompt = say("Move {name} to which Pokémon?", name=scope.table.cards[cards[0]].title)
        purpose = "attach" if holder.owner == scope.player else "waste"
        target = scope.it = await pick_pokemon(scope.card, scope.player, others, prompt, purpose)
        if not reaches(scope, holder):
            return False
        if reaches(scope, target):
            for card in cards:
                await board.attach(scope.table, card, holder.attached, target)
        else:
            # Like counters (P84), cards leave their source and never arrive.
            board.detach(scope.table, holder, cards, scope.table.sides[holder.owner].discard)
        return True

    def describe(self, me: Phrase) -> Phrase:
        slots = {"source": self.from_.some(me), "target": self.to.besides(self.from_, me)}
        return say("Shift {cards} from {source} onto {target}.", cards=self._wanted(), **slots)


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


class DiscardThisCard(Effect, Record):
    """A Tool or Energy card discards itself."""

    word = "discard_this_card"

    async def run(self, scope: Scope) -> bool:
        if scope.pokemon is None or scope.card not in scope.pokemon.attached:
            return False
        board.detach(scope.table, scope.pokemon, [scope.card], scope.side.discard)
        return True

    def describe(self, me: Phrase) -> Phrase:
        return say("Discard this card.")
