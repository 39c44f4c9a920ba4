"""Effects that pick cards out of a pile and put them somewhere (P109, P114-P116)."""

from collections.abc import Sequence
from functools import cached_property
from typing import Literal

from playmat.catalogue.records import Record
from playmat.engine.events import EVERYONE, Event, only
from playmat.engine.table import Zone
from playmat.language import Phrase, all_of, noun, say, sentences
from playmat.pokemon import board, queries
from playmat.pokemon.cards import Card
from playmat.pokemon.choices import in_order, pick_cards, pick_pokemon
from playmat.pokemon.scope import Scope
from playmat.pokemon.vocabulary.card_filters import ANY_CARD, Cards
from playmat.pokemon.vocabulary.flow import NO_TARGET
from playmat.pokemon.vocabulary.hands import DECK_EMPTY
from playmat.pokemon.vocabulary.selectors import Spots
from playmat.pokemon.vocabulary.words import THIS_POKEMON, Count, Effect

Destination = Literal["hand", "bench", "deck", "deck_top", "discard", "aside"]

_BENCH_FULL = say("Your Bench is full.")
_SOURCES = {
    "deck": say("your deck"),
    "discard": say("your discard pile"),
    "hand": say("your hand"),
    "aside": say("those found"),
}
_NO_MATCH = {
    "discard": say("Your discard pile has no such card."),
    "hand": say("Your hand has no such card."),
    "aside": say("No card has been set aside."),
}


class _Fetch(Effect, Record, dict=True):
    """Which cards, how many, and where to: a pile (`to`) or Pokémon (`onto`)."""

    cards: Cards = ANY_CARD
    count: Count = 1
    up_to: Count | Literal["any"] | None = None
    one_each: tuple[Cards, ...] = ()
    different_types: bool = False
    to: Destination = "hand"
    onto: Spots | None = None
    together: bool = False
    """All of the cards go onto one Pokémon."""

    def _no_room(self, scope: Scope) -> Phrase | None:
        if self.onto is not None:
            return None if self.onto.find(scope) else NO_TARGET
        full = self.to == "bench" and not queries.bench_room(scope.table, scope.player)
        return _BENCH_FULL if full else None

    def _eligible(self, scope: Scope, pool: list[int]) -> list[int]:
        cards = scope.table.cards
        if self.one_each:
            fitting = {card for kind in self.one_each for card in kind.among(pool, cards)}
            return [card for card in pool if card in fitting]
        return self.cards.among(pool, cards)

    @property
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
        most = len(self.one_each) or (
            len(pool) if self.up_to == "any" else self.up_to or self.count
        )
        most = min(most, len(pool))
        if self.onto is None and self.to == "bench":
            most = min(most, queries.bench_room(scope.table, scope.player))
        if hidden and self._asks_for_a_kind and not in_full:
            least = 0
        elif self.up_to:
            least = 0 if scope.origin == "attack" and not isinstance(self, Search) else 1
        else:
            least = most
        cards = scope.table.cards

        def goes_with(picked: list[int], card: int) -> bool:
            if not picked:
                return True
            chosen = [cards[each] for each in (*picked, card)]
            if self.different_types and len({each.types for each in chosen}) < len(chosen):
                return False
            return not self.one_each or _one_kind_each(chosen, self.one_each)

        return await pick_cards(
            scope,
            scope.player,
            self._eligible(scope, pool),
            self._prompt,
            "attach" if self.onto else f"to_{self.to}",
            least=least,
            most=most,
            private=hidden,
            shown=shown,
            goes_with=goes_with if self.one_each or self.different_types else None,
        )

    async def _deliver(self, scope: Scope, cards: list[int], source: Zone) -> bool:
        table, side = scope.table, scope.side
        scope.moved = len(cards)
        if self.onto is not None:
            await self._attach(scope, self.onto, cards, source)
        elif self.to == "bench":
            for card in cards:
                scope.it = await board.bench(table, card, source)
        else:
            # A card that had to be of a kind is shown, to prove it.
            seen_by = EVERYONE if self._asks_for_a_kind else only(scope.player)
            pile = side.deck if self.to.startswith("deck") else getattr(side, self.to)
            order = cards[::-1] if pile is side.deck else cards
            table.move(order, source, pile, seen_by=seen_by)
            if self.to == "deck" and cards:
                table.shuffle(scope.player, side.deck)
        return bool(cards)

    async def _attach(self, scope: Scope, onto: Spots, cards: list[int], source: Zone) -> None:
        for index, card in enumerate(cards):
            if index == 0 or not self.together or scope.it is None:
                prompt = say("Attach {name} to which Pokémon?", name=scope.table.cards[card].title)
                scope.it = await pick_pokemon(
                    scope.card, scope.player, onto.find(scope), prompt, "attach"
                )
            await board.attach(scope.table, card, source, scope.it)

    def _wanted(self) -> Phrase:
        if self.one_each:
            return all_of([kind.counted(1) for kind in self.one_each])
        if self.up_to == "any":
            return say("any number of {cards:*}", cards=self.cards.noun(2))
        if not self.up_to:
            return self.cards.counted(self.count)
        wanted = say(
            "up to {number} {cards:*}", number=self.up_to, cards=self.cards.noun(self.up_to)
        )
        return say("{cards:*} of different types", cards=wanted) if self.different_types else wanted

    @cached_property
    def _prompt(self) -> Phrase:
        return self._sentence(THIS_POKEMON)

    def _source(self) -> Phrase:
        raise NotImplementedError

    def _sentence(self, me: Phrase) -> Phrase:
        slots = {"cards": self._wanted(), "source": self._source()}
        if self.onto is not None:
            one = (
                self.together
                or self.onto.is_single
                or not (self.up_to or self.count > 1 or self.one_each)
            )
            pokemon = (
                self.onto.some(me)
                if one
                else say("{group} as you choose", group=self.onto.group(me))
            )
            return say("Attach {cards} from {source} to {pokemon}.", pokemon=pokemon, **slots)
        return {
            "hand": say("Take {cards} from {source} into your hand.", **slots),
            "bench": say("Bench {cards} from {source}.", **slots),
            "deck": say("Return {cards} from {source} to your deck, shuffled.", **slots),
            "deck_top": noun(
                "Put {cards} from {source} on top of your deck.",
                "Pick {cards} from {source} to top your deck, the first on top.",
                self.count,
                **slots,
            ),
            "discard": say("Discard {cards} from {source}.", **slots),
            "aside": say("Find {cards} in {source}.", **slots),
        }[self.to]

    def describe(self, me: Phrase) -> Phrase:
        return self._sentence(me)


def _one_kind_each(cards: list[Card], kinds: tuple[Cards, ...]) -> bool:
    for index, kind in enumerate(kinds):
        if kind.matches(cards[0]) and (
            len(cards) == 1 or _one_kind_each(cards[1:], kinds[:index] + kinds[index + 1 :])
        ):
            return True
    return False


class Search(_Fetch):
    """Search the deck. It is always shuffled, and cards of a stated kind are shown."""

    word = "search"

    def obstacle(self, scope: Scope) -> Phrase | None:
        return self._no_room(scope) if scope.side.deck else DECK_EMPTY

    async def run(self, scope: Scope) -> bool:
        scope.moved = 0
        if self.obstacle(scope):
            return False
        deck = scope.side.deck
        shown = open_deck(scope)
        cards = await self._pick(scope, shown, shown, hidden=True)
        if self.to == "deck_top":
            scope.table.shuffle(scope.player, deck)
            return await self._deliver(scope, cards, deck)
        found = await self._deliver(scope, cards, deck)
        scope.table.shuffle(scope.player, deck)
        return found

    def _source(self) -> Phrase:
        return _SOURCES["deck"]

    def _sentence(self, me: Phrase) -> Phrase:
        if self.onto is None and self.to == "discard":
            return say("Pick {cards} from your deck to discard.", cards=self._wanted())
        if self.onto is None and self.to == "deck_top":
            return noun(
                "Pick {cards} from your deck, shuffle the rest, and put your pick on top.",
                "Pick {cards} from your deck, shuffle the rest, and put your picks on top, "
                "the first uppermost.",
                self.count,
                cards=self._wanted(),
            )
        return super()._sentence(me)


def open_deck(scope: Scope) -> list[int]:
    """Begin a search, and give the deck's cards in an order that tells nothing."""
    scope.table.emit(Event("searched", scope.player, informs=True))
    return in_order(scope.table, scope.side.deck)


class Look(_Fetch, kw_only=True):
    """Pick among the `top` cards of the deck. The `rest` are shuffled in or put under."""

    word = "look"
    top: Count
    rest: Literal["shuffle", "bottom"] = "shuffle"

    def obstacle(self, scope: Scope) -> Phrase | None:
        return self._no_room(scope) if scope.side.deck else DECK_EMPTY

    async def run(self, scope: Scope) -> bool:
        if self.obstacle(scope):
            return False
        table, player, deck = scope.table, scope.player, scope.side.deck
        top = deck.top(self.top)
        table.show(player, top, deck, only(player))
        cards = await self._pick(scope, top, top, hidden=True)
        await self._deliver(scope, cards, deck)
        if self.rest == "shuffle":
            table.shuffle(player, deck)
        else:
            rest = [card for card in reversed(top) if card not in cards]
            table.move(rest, deck, deck, seen_by=only(player), bottom=True)
        return bool(cards)

    def _source(self) -> Phrase:
        return noun("your deck's top card", "your deck's top {count} cards", self.top)

    def describe(self, me: Phrase) -> Phrase:
        rest = {
            "shuffle": say("Shuffle the rest back in."),
            "bottom": say("The rest go under your deck."),
        }[self.rest]
        return sentences([self._sentence(me), rest])


class Take(_Fetch):
    """Pick from the discard pile, the hand, or the cards that an earlier effect set `aside`."""

    word = "take"
    from_: Literal["discard", "hand", "aside"] = "discard"
    other: bool = False
    """It is the one card still aside, of a pair."""

    def __post_init__(self) -> None:
        if self.other and not (self.from_ == "aside" and self.onto and self.count == 1):
            raise ValueError('"other" takes one card "from" aside "onto" a Pokémon')

    def _pool(self, scope: Scope) -> list[int]:
        return (
            scope.hand_of(scope.player) if self.from_ == "hand" else getattr(scope.side, self.from_)
        )

    def obstacle(self, scope: Scope) -> Phrase | None:
        for kind in self.one_each or (self.cards,):
            if kind.any_among(self._pool(scope), scope.table.cards):
                return self._no_room(scope)
        return _NO_MATCH[self.from_]

    def shortfall(self, scope: Scope) -> Phrase | None:
        enough = self.up_to or len(self._eligible(scope, self._pool(scope))) >= self.count
        return self.obstacle(scope) if enough else _NO_MATCH[self.from_]

    async def run(self, scope: Scope) -> bool:
        return await self._take(scope, in_full=False)

    async def pay(self, scope: Scope) -> None:
        await self._take(scope, in_full=True)

    async def _take(self, scope: Scope, *, in_full: bool) -> bool:
        scope.moved = 0
        pool, hidden = self._pool(scope), self.from_ == "hand"
        if not pool or self._no_room(scope):
            return False
        shown = () if hidden else in_order(scope.table, pool)
        cards = await self._pick(scope, pool[:], shown, hidden=hidden, in_full=in_full)
        return await self._deliver(scope, cards, getattr(scope.side, self.from_))

    def _source(self) -> Phrase:
        return _SOURCES[self.from_]

    def _sentence(self, me: Phrase) -> Phrase:
        if self.other and self.onto:
            return say("Attach the other, if any, to {pokemon}.", pokemon=self.onto.some(me))
        return super()._sentence(me)
