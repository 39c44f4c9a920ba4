"""Effects on the ends of a deck that take nothing into a hand."""

from playmat.catalogue.records import Record
from playmat.engine.events import EVERYONE, only
from playmat.language import Phrase, noun, say
from playmat.pokemon import triggers
from playmat.pokemon.choices import pick_cards
from playmat.pokemon.scope import Scope
from playmat.pokemon.triggers import Trigger
from playmat.pokemon.vocabulary.amounts import Whose
from playmat.pokemon.vocabulary.hands import DECK_EMPTY
from playmat.pokemon.vocabulary.words import Count, Effect, Who, players


class Mill(Effect, Record):
    """Discard cards from the top of a deck. They become `those`."""

    word = "mill"
    count: Count = 1
    who: Who = "opponent"
    from_bottom: bool = False

    def obstacle(self, scope: Scope) -> Phrase | None:
        return (
            None
            if any(scope.table.sides[each].deck for each in players(scope, self.who))
            else DECK_EMPTY
        )

    async def run(self, scope: Scope) -> bool:
        table, milled = scope.table, list[int]()
        for player in players(scope, self.who):
            side = table.sides[player]
            cards = side.deck[: self.count] if self.from_bottom else side.deck.top(self.count)
            table.move(cards, side.deck, side.discard, "discarded")
            milled += cards
        scope.moved, scope.those = len(milled), tuple(table.cards[card] for card in milled)
        if scope.player == table.player and scope.card not in table.stadium:
            theirs = [card for card in milled if table.owners[card] != scope.player]
            await triggers.fire(
                table,
                1 - scope.player,
                [
                    Trigger(power, Scope(table, 1 - scope.player, card, "ability"))
                    for card in theirs
                    for power in table.cards[card].script.standing
                    if power.when == "milled"
                ],
            )
        return bool(milled)

    def describe(self, me: Phrase) -> Phrase:
        if self.who == "both":
            return noun(
                "Discard the top card of each deck.",
                "Discard the top {count} cards of each deck.",
                self.count,
            )
        if self.from_bottom:
            return say(
                "Discard {cards}.",
                cards=end_of_deck(self.count, theirs=self.who != "you", bottom=True),
            )
        if self.who == "you":
            return noun(
                "Discard your deck's top card.",
                "Discard your deck's top {count} cards.",
                self.count,
            )
        return noun(
            "Discard their deck's top card.", "Discard their deck's top {count} cards.", self.count
        )


def end_of_deck(count: int, *, theirs: bool, bottom: bool = False) -> Phrase:
    return {
        (False, False): noun("your deck's top card", "your deck's top {count} cards", count),
        (False, True): noun("your deck's bottom card", "your deck's bottom {count} cards", count),
        (True, False): noun("their deck's top card", "their deck's top {count} cards", count),
        (True, True): noun("their deck's bottom card", "their deck's bottom {count} cards", count),
    }[theirs, bottom]


class Peek(Effect, Record):
    """Look at the `top` cards of a deck, and put them back in any order."""

    word = "peek"
    top: Count
    whose: Whose = "yours"
    reveal: bool = False
    """Both players see them and they stay as they lie. They become `those`."""

    def obstacle(self, scope: Scope) -> Phrase | None:
        return (
            None if (scope.side if self.whose == "yours" else scope.their_side).deck else DECK_EMPTY
        )

    async def run(self, scope: Scope) -> bool:
        table, player = scope.table, scope.player
        owner = player if self.whose == "yours" else 1 - player
        deck = table.sides[owner].deck
        top = deck.top(self.top)
        scope.those = tuple(table.cards[card] for card in top if self.reveal)
        if top and self.reveal:
            table.show(owner, top, deck, EVERYONE)
        elif top:
            table.show(player, top, deck, only(player))
            prompt = noun("Put it back.", "Put them back, the top card first.", len(top))
            order = await pick_cards(
                scope,
                player,
                top,
                prompt,
                "to_deck_top",
                least=len(top),
                most=len(top),
                private=True,
                shown=top,
            )
            table.move(order[::-1], deck, deck, seen_by=only(player))
        return bool(top)

    def describe(self, me: Phrase) -> Phrase:
        cards = end_of_deck(self.top, theirs=self.whose == "theirs")
        if self.reveal:
            return say("Reveal {cards}.", cards=cards)
        return noun(
            "Look at {cards}.",
            "Look at {cards}, and put them back in any order.",
            self.top,
            cards=cards,
        )


class Shuffle(Effect, Record):
    """Shuffle a deck, where no other word does so already."""

    word = "shuffle"
    whose: Whose = "yours"

    def obstacle(self, scope: Scope) -> Phrase | None:
        return (
            None if (scope.side if self.whose == "yours" else scope.their_side).deck else DECK_EMPTY
        )

    async def run(self, scope: Scope) -> bool:
        owner = scope.player if self.whose == "yours" else 1 - scope.player
        scope.table.shuffle(owner, scope.table.sides[owner].deck)
        return True

    def describe(self, me: Phrase) -> Phrase:
        return (
            say("Shuffle your deck.") if self.whose == "yours" else say("Their deck is shuffled.")
        )
