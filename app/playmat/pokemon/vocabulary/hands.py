"""Effects on hands and on the tops of decks."""

from typing import Literal

from playmat.catalogue.records import Record
from playmat.engine.events import EVERYONE
from playmat.language import Phrase, noun, say
from playmat.pokemon.choices import pick_cards
from playmat.pokemon.scope import Scope
from playmat.pokemon.set_up import draw
from playmat.pokemon.vocabulary.card_filters import ANY_CARD, Cards
from playmat.pokemon.vocabulary.words import Count, Effect, Who, players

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

    def obstacle(self, scope: Scope) -> Phrase | None:
        for player in players(scope, self.who):
            if scope.table.sides[player].deck:
                return None
        return DECK_EMPTY

    async def run(self, scope: Scope) -> bool:
        scope.moved = sum(
            len(draw(scope.table, player, self.count)) for player in players(scope, self.who)
        )
        return scope.moved > 0

    def describe(self, me: Phrase) -> Phrase:
        return _by_player(
            self.who,
            noun("Draw a card.", "Draw {count} cards.", self.count),
            noun("They draw a card.", "They draw {count} cards.", self.count),
            noun("Both players draw a card.", "Both players draw {count} cards.", self.count),
        )


class DrawUpTo(Effect, Record):
    """Draw until the hand holds a number of cards."""

    word = "fill_hand"
    to: Count

    def obstacle(self, scope: Scope) -> Phrase | None:
        if len(scope.hand_of(scope.player)) >= self.to:
            return _HAND_FULL
        return None if scope.side.deck else DECK_EMPTY

    async def run(self, scope: Scope) -> bool:
        return bool(draw(scope.table, scope.player, self.to - len(scope.side.hand)))

    def describe(self, me: Phrase) -> Phrase:
        return say("Fill your hand to {number} cards from your deck.", number=self.to)


class Discard(Effect, Record):
    """Discard cards from a hand, chosen by its owner or `at_random`."""

    word = "discard"
    count: Count | Literal["all"] = 1
    cards: Cards = ANY_CARD
    who: Literal["you", "opponent"] = "you"
    at_random: bool = False

    def _eligible(self, scope: Scope) -> list[int]:
        return self.cards.among(scope.hand_of(players(scope, self.who)[0]), scope.table.cards)

    def obstacle(self, scope: Scope) -> Phrase | None:
        # What kinds of card the opponent holds is hidden, and so can't bar a play.
        held = self._eligible(scope) if self.who == "you" else scope.their_side.hand
        return None if held else _HAND_EMPTY

    def shortfall(self, scope: Scope) -> Phrase | None:
        return _TOO_FEW if self.count != "all" and len(self._eligible(scope)) < self.count else None

    async def run(self, scope: Scope) -> bool:
        table, player = scope.table, players(scope, self.who)[0]
        side, eligible = table.sides[player], self._eligible(scope)
        if self.count == "all" or not side.hand:
            cards = eligible
        elif self.at_random:
            cards = []
            while eligible and len(cards) < self.count:
                cards.append(table.chance.pick(player, eligible))
                eligible.remove(cards[-1])
            table.show(player, cards, side.hand, EVERYONE)
        else:
            prompt = say("Discard {cards} from your hand.", cards=self.cards.counted(self.count))
            most = min(self.count, len(side.hand))
            cards = await pick_cards(
                scope, player, eligible, prompt, "give_up", least=most, most=most, private=True
            )
        table.move(cards, side.hand, side.discard, "discarded")
        scope.moved = len(cards)
        return bool(cards)

    def describe(self, me: Phrase) -> Phrase:
        if self.count == "all":
            cards = say("all {cards:*}", cards=self.cards.noun(2))
        else:
            cards = self.cards.counted(self.count)
        if self.at_random:
            cards = say("{cards:*} at random", cards=cards)
        if self.who == "you":
            return say("Discard {cards} from your hand.", cards=cards)
        return say("They discard {cards} from their hand.", cards=cards)


class ReturnHand(Effect, Record):
    """Shuffle a hand into its deck, or shuffle it and put it under the deck."""

    word = "return_hand"
    moves_cards = True
    who: Who = "you"
    under: bool = False

    def obstacle(self, scope: Scope) -> Phrase | None:
        for player in players(scope, self.who):
            if scope.hand_of(player):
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
    """The opponent shows their hand."""

    word = "see_their_hand"

    def obstacle(self, scope: Scope) -> Phrase | None:
        return None if scope.their_side.hand else _HAND_EMPTY

    async def run(self, scope: Scope) -> bool:
        hand = scope.their_side.hand
        if hand:
            scope.table.show(1 - scope.player, hand, hand, EVERYONE)
        return bool(hand)

    def describe(self, me: Phrase) -> Phrase:
        return say("They show you their hand.")


class Mill(Effect, Record):
    """Discard cards from the top of a deck."""

    word = "mill"
    count: Count = 1
    who: Literal["you", "opponent"] = "opponent"

    def obstacle(self, scope: Scope) -> Phrase | None:
        return None if (scope.side if self.who == "you" else scope.their_side).deck else DECK_EMPTY

    async def run(self, scope: Scope) -> bool:
        side = scope.side if self.who == "you" else scope.their_side
        cards = side.deck.top(self.count)
        scope.table.move(cards, side.deck, side.discard, "discarded")
        scope.moved = len(cards)
        return bool(cards)

    def describe(self, me: Phrase) -> Phrase:
        if self.who == "you":
            return noun(
                "Discard your deck's top card.",
                "Discard your deck's top {count} cards.",
                self.count,
            )
        return noun(
            "Discard their deck's top card.", "Discard their deck's top {count} cards.", self.count
        )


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
