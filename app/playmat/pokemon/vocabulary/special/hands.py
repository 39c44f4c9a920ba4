"""Odd ways of changing one's hand."""

from playmat.engine.events import only
from playmat.language import say
from playmat.pokemon.choices import (
    pick_cards,
)
from playmat.pokemon.scope import Scope
from playmat.pokemon.vocabulary.scripted import special_effect

_FILLED_HAND = 5


@special_effect(
    say("You may discard any number of cards from your hand, and must be left able to draw."),
    possible=lambda scope: bool(scope.side.deck),
)
async def discard_before_filling_hand(scope: Scope) -> bool:
    """Naveen has to draw something, so a large hand must go down to 4 cards or fewer."""
    hand = scope.side.hand
    cards = await pick_cards(
        scope,
        scope.player,
        hand[:],
        say("Discard any number of cards, keeping 4 at most."),
        "spend",
        least=0 if scope.origin == "attack" else max(0, len(hand) - _FILLED_HAND + 1),
        most=len(hand),
        private=True,
    )
    scope.table.move(cards, hand, scope.side.discard, "discarded")
    scope.moved = len(cards)
    return bool(cards)


@special_effect(
    say("Swap a card in your hand for the top card of your deck."),
    possible=lambda scope: bool(scope.side.hand and scope.side.deck),
)
async def swap_with_top_of_deck(scope: Scope) -> bool:
    table, side = scope.table, scope.side
    prompt = say("Choose the card to put on top of your deck.")
    given = await pick_cards(
        scope, scope.player, side.hand[:], prompt, "to_deck_top", least=1, most=1, private=True
    )
    table.move(side.deck.top(1), side.deck, side.hand, seen_by=only(scope.player))
    table.move(given, side.hand, side.deck, seen_by=only(scope.player))
    return True
