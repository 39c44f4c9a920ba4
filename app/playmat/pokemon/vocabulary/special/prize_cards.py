"""Odd ways with Prize cards, and with winning."""

from playmat.engine.endings import Result
from playmat.engine.events import EVERYONE
from playmat.language import say
from playmat.pokemon.choices import (
    confirm,
    pick_number,
)
from playmat.pokemon.scope import Scope
from playmat.pokemon.vocabulary.flow import They
from playmat.pokemon.vocabulary.hands import Draw
from playmat.pokemon.vocabulary.prizes import TakePrizes, turn_up
from playmat.pokemon.vocabulary.scripted import special_effect
from playmat.pokemon.vocabulary.words import run_all


@special_effect(
    say("Your Prize cards go under your deck, shuffled. That many from its top take their place."),
    possible=lambda scope: bool(scope.side.prizes),
)
async def redeal_prizes(scope: Scope) -> bool:
    table, side = scope.table, scope.side
    cards = side.prizes[:]
    table.chance.shuffle(scope.player, cards)
    table.move(cards, side.prizes, side.deck, bottom=True)
    table.move(side.deck.top(len(cards)), side.deck, side.prizes)
    return True


@special_effect(
    say(
        "Turn 1 of their face-down Prize cards face up, for good. They reveal a random card from "
        "their hand. If you like, the two cards swap places."
    ),
    possible=lambda scope: bool(scope.their_side.face_down_places),
)
async def swap_a_prize_for_a_random_card(scope: Scope) -> bool:
    table, side, owner = scope.table, scope.their_side, 1 - scope.player
    prompt = say("Turn which of their Prize cards face up?")
    place = await pick_number(scope.card, scope.player, side.face_down_places, prompt, "turn_up")
    turn_up(table, owner, place)
    if not side.hand:
        return True
    prize, held = side.prizes[place - 1], table.chance.pick(owner, side.hand)
    table.show(owner, [held], side.hand, EVERYONE)
    prompt = say(
        "Swap their Prize card {prize} with {held} from their hand?",
        prize=table.cards[prize].title,
        held=table.cards[held].title,
    )
    if await confirm(scope.card, scope.player, prompt, "may"):
        table.move([held], side.hand, side.prizes, seen_by=EVERYONE)
        # The newcomer takes the old card's place, so that no other Prize card shifts.
        side.prizes[place - 1], side.prizes[-1] = held, prize
        turn_up(table, owner, place)
        table.move([prize], side.prizes, side.hand, seen_by=EVERYONE)
    return True


@special_effect(say("They may agree that both players take a Prize card. If not, draw 4 cards."))
async def bargain_for_prizes(scope: Scope) -> bool:
    prompt = say("Shall both players take a Prize card? If not, your opponent draws 4 cards.")
    if await confirm(scope.card, 1 - scope.player, prompt, "may"):
        return await run_all((TakePrizes(), They((TakePrizes(),))), scope)
    return await Draw(4).run(scope)


@special_effect(say("You win the game."))
async def win_the_game(scope: Scope) -> bool:
    scope.table.finish(Result(scope.player, ("card_effect",)))
