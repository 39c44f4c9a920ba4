"""What the fetching words share: picking cards and putting them somewhere (P109, P114-P116)."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import ClassVar, Literal

from playmat.catalogue.records import Record
from playmat.engine.events import EVERYONE, only
from playmat.engine.zones import Zone
from playmat.language import Phrase, all_of, any_of, noun, say
from playmat.pokemon import board, queries
from playmat.pokemon.cards import Card
from playmat.pokemon.choices import pick_cards, pick_pokemon
from playmat.pokemon.damage import reaches
from playmat.pokemon.scope import Scope
from playmat.pokemon.state import Pokemon
from playmat.pokemon.vocabulary.card_filters import ANY_CARD, Cards
from playmat.pokemon.vocabulary.selectors import NO_TARGET, Spots
from playmat.pokemon.vocabulary.words import THIS_POKEMON, Amount, Count, Effect, for_each_of, times

Destination = Literal[
    "hand", "bench", "deck", "deck_top", "deck_bottom", "discard", "aside", "shown"
]

_BENCH_FULL = say("Your Bench is full.")


class Fetch(Effect, Record, dict=True):
    """Which cards, how many, and where to: a pile (`to`) or Pokémon (`onto`)."""

    finds_at_least_one: ClassVar[bool] = False

    cards: Cards = ANY_CARD
    count: Count | Literal["all"] = 1
    up_to: Count | Literal["any"] | None = None
    for_each: Amount | None = None
    """Multiplies `count` or `up_to`."""
    one_each: tuple[Cards, ...] = ()
    """One card for each of these filters, in place of `cards`."""
    or_one: Cards | None = None
    """One such card may be picked instead, which the player settles on seeing the cards."""
    different_types: bool = False
    optional: bool = False
    """The player may pick none, where P109 and P115 would not allow it."""
    to: Destination = "hand"
    """A pile of the cards' owner. `shown` only reveals them, and they become `those`."""
    onto: Spots | None = None
    """Attach them instead. The Pokémon becomes `it`."""
    together: bool = False
    """All of the cards go onto one Pokémon."""

    @cached_property
    def _are_theirs(self) -> bool:
        return False

    @property
    def _reveals_a_hand(self) -> bool:
        """Whether it has done something before any card is picked (P50)."""
        return False

    def _owner(self, scope: Scope) -> int:
        return 1 - scope.player if self._are_theirs else scope.player

    def _holders(self, scope: Scope, onto: Spots) -> list[Pokemon]:
        return onto.find(scope)

    @cached_property
    def _needs_room(self) -> bool:
        return self.onto is not None or self.to == "bench"

    def _no_room(self, scope: Scope) -> Phrase | None:
        if self.onto is not None:
            return None if self._holders(scope, self.onto) else NO_TARGET
        if self.to != "bench" or queries.has_bench_room(scope.table, self._owner(scope)):
            return None
        return _BENCH_FULL

    def _eligible(self, scope: Scope, pool: list[int]) -> list[int]:
        cards = scope.table.cards
        if kinds := self.one_each or (self.or_one and (self.cards, self.or_one)):
            pool = _of_any(kinds, pool, cards)
        else:
            pool = self.cards.among(pool, cards)
        if self.to != "bench":
            return pool
        return [
            card
            for card in pool
            if not cards[card].script.own_rules
            or not queries.says_of_itself(scope.table, cards[card], "cant_be_played")
        ]

    @cached_property
    def _asks_for_a_kind(self) -> bool:
        return bool(self.one_each) or not self.cards.is_any_card

    async def _pick(
        self,
        scope: Scope,
        pool: list[int],
        shown: Sequence[int],
        *,
        hidden: bool,
        in_full: bool = False,
    ) -> list[int]:
        """A kind of card may go unfound where the opponent can't check (P115); else see P109."""
        eligible, wanted = self._eligible(scope, pool), self.up_to or self.count
        if wanted == "all":
            return eligible
        most = len(pool) if isinstance(wanted, str) else times(wanted, self.for_each, scope)
        most = min(len(self.one_each) or most, len(pool))
        if self.onto is None and self.to == "bench":
            most = min(most, queries.bench_room(scope.table, self._owner(scope)))
        if self.optional or (hidden and self._asks_for_a_kind and not in_full):
            least = 0
        elif self.up_to:
            in_attack = scope.origin == "attack" and not self.finds_at_least_one
            least = 0 if in_attack or (self.up_to == "any" and self._reveals_a_hand) else 1
        else:
            least = most
        is_mixed = self.one_each or self.or_one or self.different_types
        return await pick_cards(
            scope,
            scope.player,
            eligible,
            self._prompt,
            self._purpose,
            least=least,
            most=most,
            private=hidden,
            shown=shown,
            joining=self._joining if is_mixed else None,
        )

    @cached_property
    def _purpose(self) -> str:
        return "hinder" if self._are_theirs else "attach" if self.onto else f"to_{self.to}"

    def _joining(self, picked: list[int], left: list[int], cards: list[Card]) -> list[int]:
        """Those of the cards left that may be picked as well."""
        chosen = tuple(map(cards.__getitem__, picked))
        if self.or_one:
            left = self.cards.among(left, cards) if all(map(self.cards.matches, chosen)) else []
        if self.different_types:
            taken = {each.types for each in chosen}
            left = [card for card in left if cards[card].types not in taken]
        return _of_any(_still_open(chosen, self.one_each), left, cards) if self.one_each else left

    async def _deliver(self, scope: Scope, cards: list[int], source: Zone) -> bool:
        table, owner = scope.table, self._owner(scope)
        side = table.sides[owner]
        scope.moved = len(cards)
        if self.onto is not None:
            await self._attach(scope, self.onto, cards, source)
        elif self.to == "bench":
            for card in cards:
                scope.it = await board.bench(table, card, source)
        elif self.to == "shown":
            scope.those = tuple(table.cards[card] for card in cards)
            if cards:
                table.show(owner, cards, source, EVERYONE)
        else:
            # A card that had to be of a kind is shown, to prove it.
            seen_by = EVERYONE if self._asks_for_a_kind or self._are_theirs else only(scope.player)
            pile = side.deck if self.to.startswith("deck") else getattr(side, self.to)
            order = cards[::-1] if pile is side.deck else cards
            table.move(order, source, pile, seen_by=seen_by, bottom=self.to == "deck_bottom")
            if self.to == "deck" and cards:
                table.shuffle(owner, side.deck)
        return bool(cards)

    async def _attach(self, scope: Scope, onto: Spots, cards: list[int], source: Zone) -> None:
        for index, card in enumerate(cards):
            if index == 0 or not self.together or scope.it is None:
                prompt = say("Attach {name} to which Pokémon?", name=scope.table.cards[card].title)
                scope.it = await pick_pokemon(
                    scope.card,
                    scope.player,
                    self._holders(scope, onto),
                    prompt,
                    "waste" if self._are_theirs else "attach",
                )
            if reaches(scope, scope.it):
                await board.attach(scope.table, card, source, scope.it)

    def _wanted(self) -> Phrase:
        if self.one_each:
            return all_of([kind.counted(1) for kind in self.one_each])
        wanted = self.cards.limited(self.count, self.up_to)
        if self.different_types:
            wanted = say("{cards:*} of different types", cards=wanted)
        return any_of([wanted, self.or_one.counted(1)]) if self.or_one else wanted

    def _fewer_will_do(self) -> list[Phrase]:
        return [say("One of them is enough.")] if self.one_each and not self.optional else []

    @property
    def _number(self) -> int:
        """One, or more."""
        return 1 if self.count == 1 and not (self.up_to or self.one_each or self.for_each) else 2

    @cached_property
    def _prompt(self) -> Phrase:
        return for_each_of(self._sentence(THIS_POKEMON), self.for_each, THIS_POKEMON)

    def _source(self) -> Phrase:
        raise NotImplementedError

    def _sentence(self, me: Phrase) -> Phrase:
        slots = {"cards": self._wanted(), "source": self._source()}
        if self.onto is not None:
            one = self.together or self.onto.is_single or self._number == 1
            pokemon = (
                self.onto.some(me)
                if one
                else say("{group} as you choose", group=self.onto.group(me))
            )
            return say("Attach {cards} from {source} to {pokemon}.", pokemon=pokemon, **slots)
        if self._are_theirs and self.to in ("bench", "deck", "deck_bottom"):
            return {
                "bench": say("Put {cards} from {source} on their Bench.", **slots),
                "deck": say("Shuffle {cards} from {source} into their deck.", **slots),
                "deck_bottom": say("Put {cards} from {source} under their deck.", **slots),
            }[self.to]
        return {
            "shown": say("Reveal {cards} from {source}.", **slots),
            "deck_bottom": say("Put {cards} from {source} under your deck.", **slots),
            "hand": say("Take {cards} from {source} into your hand.", **slots),
            "bench": say("Bench {cards} from {source}.", **slots),
            "deck": say("Return {cards} from {source} to your deck, shuffled.", **slots),
            "deck_top": noun(
                "Put {cards} from {source} on top of your deck.",
                "Pick {cards} from {source} to top your deck, the first on top.",
                self._number,
                **slots,
            ),
            "discard": say("Discard {cards} from {source}.", **slots),
            "aside": say("Find {cards} in {source}.", **slots),
        }[self.to]

    def describe(self, me: Phrase) -> Phrase:
        sentence = for_each_of(self._sentence(me), self.for_each, me)
        return say("If you like, {effect:lower}", effect=sentence) if self.optional else sentence


def _of_any(kinds: tuple[Cards, ...], ids: list[int], cards: list[Card]) -> list[int]:
    fitting: set[int] = set()
    for kind in kinds:
        fitting.update(kind.among(ids, cards))
    return list(filter(fitting.__contains__, ids))


@lru_cache(maxsize=4096)
def _still_open(chosen: tuple[Card, ...], kinds: tuple[Cards, ...]) -> tuple[Cards, ...]:
    """The kinds that can be left over when each of these cards stands for another of them."""
    if not chosen:
        return kinds
    left_over: dict[Cards, None] = {}
    for index, kind in enumerate(kinds):
        if kind.matches(chosen[0]):
            left_over |= dict.fromkeys(_still_open(chosen[1:], kinds[:index] + kinds[index + 1 :]))
    return tuple(left_over)
