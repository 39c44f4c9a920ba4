"""Effects on the very card whose text they are."""

from typing import Literal

from playmat.catalogue.records import Record
from playmat.language import Phrase, say
from playmat.pokemon import board
from playmat.pokemon.scope import Scope
from playmat.pokemon.vocabulary.selectors import NO_TARGET, SELF
from playmat.pokemon.vocabulary.words import Effect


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


class ReturnThisCard(Effect, Record):
    """A Supporter being played, or an Energy card just discarded, goes elsewhere."""

    word = "return_this_card"
    to: Literal["hand", "deck", "holder"]

    def obstacle(self, scope: Scope) -> Phrase | None:
        return None if scope.card in scope.side.playing + scope.side.discard else NO_TARGET

    async def run(self, scope: Scope) -> bool:
        table, side = scope.table, scope.side
        if self.obstacle(scope):
            return False
        source = side.playing if scope.card in side.playing else side.discard
        if self.to == "holder":
            for holder in SELF.find(scope):
                await board.attach(table, scope.card, source, holder)
            return scope.card not in source
        table.move([scope.card], source, getattr(side, self.to))
        if self.to == "deck":
            table.shuffle(scope.player, side.deck)
        return True

    def describe(self, me: Phrase) -> Phrase:
        return {
            "hand": say("This card goes to your hand."),
            "deck": say("This card is shuffled into your deck."),
            "holder": say("Attach this card to it again."),
        }[self.to]
