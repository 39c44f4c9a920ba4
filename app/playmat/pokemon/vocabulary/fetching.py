"""Effects that pick cards out of a pile and put them somewhere (P109, P114-P116)."""

from functools import cached_property
from math import ceil
from typing import Literal

from playmat.engine.events import EVERYONE, Event, only
from playmat.engine.zones import Zone
from playmat.language import Phrase, noun, say, sentences
from playmat.pokemon import queries
from playmat.pokemon.choices import in_order
from playmat.pokemon.in_force import applying, in_force
from playmat.pokemon.scope import Scope
from playmat.pokemon.state import Pokemon
from playmat.pokemon.vocabulary.amounts import Whose
from playmat.pokemon.vocabulary.decks import end_of_deck
from playmat.pokemon.vocabulary.hands import DECK_EMPTY, RevealHand
from playmat.pokemon.vocabulary.picking import Fetch
from playmat.pokemon.vocabulary.selectors import Spots
from playmat.pokemon.vocabulary.words import Count

_SOURCES = {
    "deck": say("your deck"),
    "discard": say("your discard pile"),
    "hand": say("your hand"),
    "aside": say("those found"),
    "those": say("those cards"),
    "their_hand": say("their hand"),
    "their_discard": say("their discard pile"),
}
_NO_MATCH = {
    "discard": say("Your discard pile has no such card."),
    "hand": say("Your hand has no such card."),
    "aside": say("No card has been set aside."),
    "those": say("No card has been discarded."),
    "their_hand": say("The hand is empty."),
    "their_discard": say("Their discard pile has no such card."),
}


class Search(Fetch):
    """Search the deck. It is always shuffled, and cards of a stated kind are shown."""

    word = "search"
    finds_at_least_one = True

    def obstacle(self, scope: Scope) -> Phrase | None:
        if not scope.table.sides[scope.player].deck:
            return DECK_EMPTY
        return self._no_room(scope) if self._needs_room else None

    async def run(self, scope: Scope) -> bool:
        if self.obstacle(scope) or (self.for_each and not self.for_each.count(scope)):
            scope.moved = 0
            return False
        if self.ends_in_a_shuffle:
            found = await self.search(scope)
            scope.table.shuffle(scope.player, scope.side.deck)
            return found
        cards = await self._pick_from_deck(scope)
        scope.table.shuffle(scope.player, scope.side.deck)
        return await self._deliver(scope, cards, scope.side.deck)

    @property
    def ends_in_a_shuffle(self) -> bool:
        return self.to != "deck_top"

    async def search(self, scope: Scope) -> bool:
        return await self._deliver(scope, await self._pick_from_deck(scope), scope.side.deck)

    async def _pick_from_deck(self, scope: Scope) -> list[int]:
        shown = open_deck(scope)
        return await self._pick(scope, shown, shown, hidden=True)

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
                self._number,
                cards=self._wanted(),
            )
        return super()._sentence(me)


def open_deck(scope: Scope) -> list[int]:
    """Begin a search, and give the deck's cards in an order that tells nothing."""
    scope.table.emit(Event("searched", scope.player, informs=True))
    return in_order(scope.table, scope.side.deck)


class Look(Fetch, kw_only=True):
    """Pick among the `top` cards of a deck."""

    word = "look"
    top: Count
    rest: Literal["shuffle", "bottom", "shuffled_bottom", "discard", "stay"] = "shuffle"
    """What becomes of the cards that are not picked."""
    whose: Whose = "yours"
    from_bottom: bool = False
    """That many of the bottom cards instead."""
    reveal: bool = False
    """Both players see all of them, and they become `those`."""

    @cached_property
    def _are_theirs(self) -> bool:
        return self.whose == "theirs"

    def obstacle(self, scope: Scope) -> Phrase | None:
        return self._no_room(scope) if scope.table.sides[self._owner(scope)].deck else DECK_EMPTY

    async def run(self, scope: Scope) -> bool:
        scope.moved, scope.those = 0, ()
        table, player, owner = scope.table, scope.player, self._owner(scope)
        deck = table.sides[owner].deck
        # A full Bench leaves the look and the shuffle to be done (P108).
        if not deck or (self.onto is not None and self._no_room(scope)):
            return False
        top = deck[: self.top] if self.from_bottom else deck.top(self.top)
        if self.reveal:
            scope.those = tuple(table.cards[card] for card in top)
            table.show(owner, top, deck, EVERYONE)
        else:
            table.show(player, top, deck, only(player))
        cards = await self._pick(scope, top, top, hidden=True)
        await self._deliver(scope, cards, deck)
        rest = [card for card in reversed(top) if card not in cards and card in deck]
        if self.rest == "shuffle":
            table.shuffle(owner, deck)
        elif self.rest == "discard":
            table.move(rest, deck, table.sides[owner].discard, "discarded")
        elif self.rest != "stay":
            table.move(rest, deck, deck, seen_by=only(player), bottom=True)
            if self.rest == "shuffled_bottom" and rest:
                table.chance.shuffle(owner, rest)
                deck[: len(rest)] = rest
        return bool(cards)

    def _source(self) -> Phrase:
        return _SOURCES["those"] if self.reveal else self._end()

    def _end(self) -> Phrase:
        return end_of_deck(self.top, theirs=self._are_theirs, bottom=self.from_bottom)

    def describe(self, me: Phrase) -> Phrase:
        if self.top == 1 and self.optional and self.to == "discard" and not self._asks_for_a_kind:
            return say("Look at {card}. If you like, discard it.", card=self._end())
        parts = [say("Reveal {cards}.", cards=self._end())] if self.reveal else []
        rest = {
            "shuffle": [say("Shuffle the rest back in.")],
            "bottom": [say("The rest go under your deck.")],
            "shuffled_bottom": [say("The rest go under your deck, shuffled.")],
            "discard": [say("Discard the rest.")],
            "stay": [],
        }[self.rest]
        return sentences([*parts, super().describe(me), *self._fewer_will_do(), *rest])


class Take(Fetch):
    """Pick from a discard pile, a hand, the cards set `aside`, or `those` just discarded."""

    word = "take"
    from_: Literal["discard", "hand", "aside", "those", "their_hand", "their_discard"] = "discard"
    """`their_hand` is revealed first."""
    other: bool = False
    """It is the one card still aside, of a pair."""

    def __post_init__(self) -> None:
        if self.other and not (self.from_ == "aside" and self.onto and self.count == 1):
            raise ValueError('"other" takes one card "from" aside "onto" a Pokémon')

    @cached_property
    def _are_theirs(self) -> bool:
        return self.from_.startswith("their_")

    @property
    def _reveals_a_hand(self) -> bool:
        return self.from_ == "their_hand"

    @property
    def cards_from_hand(self) -> int:
        return self.count if isinstance(self.count, int) and self.from_ == "hand" else 0

    def _zone(self, scope: Scope) -> Zone:
        name = "discard" if self.from_ == "those" else self.from_.removeprefix("their_")
        zone: Zone = getattr(scope.table.sides[self._owner(scope)], name)
        return zone

    def _pool(self, scope: Scope) -> list[int]:
        if self.from_ == "discard":
            return scope.table.sides[scope.player].discard
        if self.from_ == "hand":
            return scope.hand_of(scope.player)
        if self.from_ == "those":
            return scope.side.discard.top(len(scope.those))
        return self._zone(scope)

    def _eligible(self, scope: Scope, pool: list[int]) -> list[int]:
        eligible, cards = super()._eligible(scope, pool), scope.table.cards
        if self.from_ in ("discard", "those") and self.onto is None and self.to != "bench":
            return [
                card
                for card in eligible
                if not cards[card].script.own_rules
                or not queries.says_of_itself(scope.table, cards[card], "stays_discarded")
            ]
        return eligible

    def _holders(self, scope: Scope, onto: Spots) -> list[Pokemon]:
        holders = onto.find(scope)
        if self.from_ == "hand" and "cant_attach" in in_force(scope.table).modifiers:
            return [each for each in holders if not applying(scope.table, "cant_attach", each)]
        return holders

    def obstacle(self, scope: Scope) -> Phrase | None:
        pool = self._pool(scope)
        # What kinds of card the opponent holds is hidden, and so can't bar a play.
        if not pool or not (self.from_ == "their_hand" or self._any_eligible(scope, pool)):
            return _NO_MATCH[self.from_]
        return self._no_room(scope) if self._needs_room else None

    def _any_eligible(self, scope: Scope, pool: list[int]) -> bool:
        """A discard pile is long, and the first card that fits most often settles it."""
        if not (self.one_each or self.or_one):
            first = self.cards.first_among(pool, scope.table.cards)
            if first is None or not first.script.own_rules:
                return first is not None
        return bool(self._eligible(scope, pool))

    def supply(self, scope: Scope) -> int | None:
        if self.from_ != "discard" or self.count == "all":
            return None
        return ceil(len(self._eligible(scope, self._pool(scope))) / self.count)

    def shortfall(self, scope: Scope) -> Phrase | None:
        found = len(self._eligible(scope, self._pool(scope)))
        enough = self.up_to or self.count == "all" or found >= self.count
        return self.obstacle(scope) if enough else _NO_MATCH[self.from_]

    async def run(self, scope: Scope) -> bool:
        return await self._take(scope, in_full=False)

    async def pay(self, scope: Scope) -> None:
        await self._take(scope, in_full=True)

    async def _take(self, scope: Scope, *, in_full: bool) -> bool:
        pool, hidden = self._pool(scope), self.from_ == "hand"
        if self.from_ == "their_hand":
            await RevealHand().run(scope)
        elif self.to == "shown":
            scope.those = ()
        if not pool or self._no_room(scope):
            scope.moved = 0
            return False
        shown = () if hidden else in_order(scope.table, pool)
        cards = await self._pick(scope, pool[:], shown, hidden=hidden, in_full=in_full)
        return await self._deliver(scope, cards, self._zone(scope))

    def _source(self) -> Phrase:
        return _SOURCES[self.from_]

    def _sentence(self, me: Phrase) -> Phrase:
        if self.other and self.onto:
            return say("Attach the other, if any, to {pokemon}.", pokemon=self.onto.some(me))
        return super()._sentence(me)

    def describe(self, me: Phrase) -> Phrase:
        shown = [RevealHand().describe(me)] if self.from_ == "their_hand" else []
        return sentences([*shown, super().describe(me), *self._fewer_will_do()])
