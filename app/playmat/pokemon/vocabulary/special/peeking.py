"""Looking at one hidden card, which stays where it is."""

from playmat.engine.events import only
from playmat.engine.zones import Zone
from playmat.language import say
from playmat.pokemon.choices import (
    pick_cards,
    pick_number,
)
from playmat.pokemon.scope import Scope
from playmat.pokemon.vocabulary.scripted import special_effect


@special_effect(
    say("Look at a random card in their hand."), possible=lambda scope: bool(scope.their_side.hand)
)
async def peek_into_their_hand(scope: Scope) -> bool:
    hand = scope.their_side.hand
    return await _look_at(scope, scope.table.chance.pick(scope.player, hand), hand)


@special_effect(say("Look at one of your Prize cards."))
async def peek_at_your_prize(scope: Scope) -> bool:
    return await _look_at_a_prize(scope, scope.side.prizes)


@special_effect(say("Look at one of their Prize cards."))
async def peek_at_their_prize(scope: Scope) -> bool:
    return await _look_at_a_prize(scope, scope.their_side.prizes)


@special_effect(
    say("Look at 1 of their face-down Prize cards."),
    possible=lambda scope: bool(scope.their_side.face_down_places),
)
async def look_at_their_prize(scope: Scope) -> bool:
    player, prizes = scope.player, scope.their_side.prizes
    prompt = say("Look at which of their Prize cards?")
    place = await pick_number(scope.card, player, scope.their_side.face_down_places, prompt, "look")
    seen = [prizes[place - 1]]
    scope.table.show(player, seen, prizes, only(player))
    # The question keeps the card in sight until its player has read it.
    await pick_cards(
        scope, player, seen, say("Put it back."), "look", least=1, most=1, private=True, shown=seen
    )
    return True


async def _look_at_a_prize(scope: Scope, prizes: Zone) -> bool:
    places, prompt = range(1, len(prizes) + 1), say("Look at which Prize card?")
    place = await pick_number(scope.card, scope.player, places, prompt, "look")
    return await _look_at(scope, prizes[place - 1], prizes)


async def _look_at(scope: Scope, card: int, zone: Zone) -> bool:
    scope.table.show(scope.player, [card], zone, only(scope.player))
    # A choice with nothing to pick keeps the card on show until the player has seen it.
    prompt = say("This is the card. It stays where it is.")
    await pick_cards(
        scope, scope.player, [], prompt, "look", least=0, most=1, private=True, shown=[card]
    )
    return True
