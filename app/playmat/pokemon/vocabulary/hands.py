"""Effects on hands: drawing, discarding, returning and showing."""

from functools import cached_property
from typing import Literal

from playmat.catalogue.records import Record
from playmat.engine.events import EVERYONE
from playmat.language import Phrase, noun, say
from playmat.pokemon.choices import pick_cards
from playmat.pokemon.scope import Scope
from playmat.pokemon.set_up import draw
from playmat.pokemon.vocabulary.card_filters import ANY_CARD, Cards
from playmat.pokemon.vocabulary.selectors import NO_TARGET
from playmat.pokemon.vocabulary.words import (
    Amount,
    Count,
    Effect,
    Who,
    for_each_of,
    players,
    times,
)

DECK_EMPTY = say("The deck is empty.")
_HAND_EMPTY = say("The hand is empty.")
_HAND_FULL = say("You hold enough cards already.")
_TOO_FEW = say("You don't hold enough other cards to discard.")
_NO_COPY = say("You need a second copy in your hand.")


def _by_player(who: Who, yours: Phrase, theirs: Phrase, both: Phrase) -> Phrase:
    return {"you": yours, "opponent": theirs, "both": both}[who]


class Draw(Effect, Record):
    """Draw a number of cards."""

    word = "draw"
    moves_cards = True
    count: Count = 1
    who: Who = "you"
    for_each: Amount | None = None
    from_bottom: bool = False

    def obstacle(self, scope: Scope) -> Phrase | None:
        if self.for_each and self.for_each.word == "pokemon" and not self.for_each.count(scope):
            return NO_TARGET
        for player in players(scope, self.who):
            if scope.table.sides[player].deck:
                return None
        return DECK_EMPTY

    async def run(self, scope: Scope) -> bool:
        count, scope.moved = times(self.count, self.for_each, scope), 0
        for player in players(scope, self.who):
            side = scope.table.sides[player]
            cards = side.deck[:count] if self.from_bottom else side.deck.top(count)
            scope.table.move(cards, side.deck, side.hand, "drew")
            scope.moved += len(cards)
        return scope.moved > 0

    def describe(self, me: Phrase) -> Phrase:
        if self.from_bottom:
            return noun(
                "Draw a card from the bottom of your deck.",
                "Draw {count} cards from the bottom of your deck.",
                self.count,
            )
        drawing = _by_player(
            self.who,
            noun("Draw a card.", "Draw {count} cards.", self.count),
            noun("They draw a card.", "They draw {count} cards.", self.count),
            noun("Both players draw a card.", "Both players draw {count} cards.", self.count),
        )
        return for_each_of(drawing, self.for_each, me)


class DrawUpTo(Effect, Record):
    """Draw until the hand holds a number of cards."""

    word = "fill_hand"
    to: Count
    for_each: Amount | None = None

    def obstacle(self, scope: Scope) -> Phrase | None:
        if scope.hand_size(scope.player) - scope.owed >= times(self.to, self.for_each, scope):
            return _HAND_FULL
        return None if scope.side.deck else DECK_EMPTY

    async def run(self, scope: Scope) -> bool:
        return bool(
            draw(
                scope.table,
                scope.player,
                times(self.to, self.for_each, scope) - len(scope.side.hand),
            )
        )

    def describe(self, me: Phrase) -> Phrase:
        if self.for_each:
            cards = noun("{count} card", "{count} cards", self.to)
            return say(
                "Fill your hand from your deck, to {cards} for each {thing}.",
                cards=cards,
                thing=self.for_each.describe(me, 1),
            )
        return say("Fill your hand to {number} cards from your deck.", number=self.to)


class Discard(Effect, Record, dict=True):
    """Cards leave a hand, chosen by its owner or `at_random`."""

    word = "discard"
    count: Count | Literal["all"] = 1
    cards: Cards = ANY_CARD
    who: Literal["you", "opponent"] = "you"
    at_random: bool = False
    """The cards are shown."""
    up_to: Count | Literal["any"] | None = None
    down_to: Count | None = None
    """Until the hand holds that many."""
    to: Literal["discard", "deck"] = "discard"
    """A deck is then shuffled."""

    @cached_property
    def cards_from_hand(self) -> int:
        return self.count if isinstance(self.count, int) and self.who == "you" else 0

    def _eligible(self, scope: Scope) -> list[int]:
        hand = scope.hand_of(scope.player if self.who == "you" else 1 - scope.player)
        return hand if self.cards.is_any_card else self.cards.among(hand, scope.table.cards)

    def obstacle(self, scope: Scope) -> Phrase | None:
        # What kinds of card the opponent holds is hidden, and so can't bar a play.
        held = self._eligible(scope) if self.who == "you" else scope.their_side.hand
        return None if len(held) > (self.down_to or 0) else _HAND_EMPTY

    def shortfall(self, scope: Scope) -> Phrase | None:
        if self.count == "all":
            return None
        any_will_do = self.who == "you" and self.cards.is_any_card
        held = scope.hand_size(scope.player) if any_will_do else len(self._eligible(scope))
        return _TOO_FEW if held < self.count else None

    def _most(self, held: int) -> int:
        if self.down_to:
            return max(0, held - self.down_to)
        wanted = self.up_to or self.count
        return held if isinstance(wanted, str) else min(wanted, held)

    async def run(self, scope: Scope) -> bool:
        table, player = scope.table, players(scope, self.who)[0]
        side, eligible = table.sides[player], self._eligible(scope)
        most = self._most(len(side.hand))
        if self.count == "all":
            cards = eligible
        elif self.at_random:
            cards = []
            while eligible and len(cards) < most:
                cards.append(table.chance.pick(player, eligible))
                eligible.remove(cards[-1])
            if cards:
                table.show(player, cards, side.hand, EVERYONE)
        else:
            least = (
                most if not self.up_to else int(self.up_to != "any" and scope.origin != "attack")
            )
            purpose = "spend" if self.up_to else "give_up"
            cards = await pick_cards(
                scope,
                player,
                eligible,
                self._yours,
                purpose,
                least=least,
                most=most,
                private=True,
            )
        if self.to == "deck":
            table.move(cards, side.hand, side.deck)
            if cards:
                table.shuffle(player, side.deck)
        else:
            table.move(cards, side.hand, side.discard, "discarded")
        scope.moved = len(cards)
        return bool(cards)

    def _wanted(self) -> Phrase:
        if self.down_to:
            cards = noun("all but {count} card", "all but {count} cards", self.down_to)
        else:
            cards = self.cards.limited(self.count, self.up_to)
        return say("{cards:*} at random", cards=cards) if self.at_random else cards

    @cached_property
    def _yours(self) -> Phrase:
        if self.to == "deck":
            return say("Shuffle {cards} from your hand into your deck.", cards=self._wanted())
        return say("Discard {cards} from your hand.", cards=self._wanted())

    def describe(self, me: Phrase) -> Phrase:
        if self.who == "you":
            return self._yours
        if self.to == "deck":
            return say(
                "They shuffle {cards} from their hand into their deck.", cards=self._wanted()
            )
        return say("They discard {cards} from their hand.", cards=self._wanted())


class ReturnHand(Effect, Record):
    """Shuffle a hand into its deck, or shuffle it and put it under the deck."""

    word = "return_hand"
    moves_cards = True
    who: Who = "you"
    under: bool = False

    def obstacle(self, scope: Scope) -> Phrase | None:
        for player in players(scope, self.who):
            if scope.hand_size(player):
                return None
        return _HAND_EMPTY

    async def run(self, scope: Scope) -> bool:
        table = scope.table
        scope.moved = 0
        for player in players(scope, self.who):
            side = table.sides[player]
            cards = side.hand[:]
            scope.moved += len(cards)
            table.move(cards, side.hand, side.deck, "returned_hand", bottom=self.under)
            if self.under:
                table.chance.shuffle(player, cards)
                side.deck[: len(cards)] = cards
            else:
                table.shuffle(player, side.deck)
        return scope.moved > 0

    def describe(self, me: Phrase) -> Phrase:
        if self.under:
            return _by_player(
                self.who,
                say("Your hand goes under your deck, shuffled."),
                say("Their hand goes under their deck, shuffled."),
                say("Both hands go under the decks, shuffled."),
            )
        return _by_player(
            self.who,
            say("Your hand is shuffled into your deck."),
            say("Their hand is shuffled into their deck."),
            say("Both hands are shuffled into the decks."),
        )


class RevealHand(Effect, Record):
    """The opponent shows their hand, which becomes `those`."""

    word = "see_their_hand"

    def obstacle(self, scope: Scope) -> Phrase | None:
        return None if scope.their_side.hand else _HAND_EMPTY

    async def run(self, scope: Scope) -> bool:
        hand = scope.their_side.hand
        scope.those = tuple(scope.table.cards[card] for card in hand)
        if hand:
            scope.table.show(1 - scope.player, hand, hand, EVERYONE)
        return bool(hand)

    def describe(self, me: Phrase) -> Phrase:
        return say("They show you their hand.")


class PlayCopy(Effect, Record):
    """A price: a second copy of the card is played along with it, to no further effect."""

    word = "play_second_copy"

    def _copies(self, scope: Scope) -> list[int]:
        cards = scope.table.cards
        return [
            card
            for card in scope.hand_of(scope.player)
            if cards[card].name == cards[scope.card].name
        ]

    def obstacle(self, scope: Scope) -> Phrase | None:
        return None if self._copies(scope) else _NO_COPY

    async def run(self, scope: Scope) -> bool:
        copy = self._copies(scope)[:1]
        scope.table.move(copy, scope.side.hand, scope.side.playing, "played")
        return bool(copy)

    def describe(self, me: Phrase) -> Phrase:
        return say("Play a second copy along with this one.")
