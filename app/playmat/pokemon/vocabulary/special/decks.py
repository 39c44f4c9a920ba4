"""Odd ways of searching a deck, and of arranging its top."""

from functools import partial

from playmat.engine.events import EVERYONE, only
from playmat.language import say
from playmat.pokemon import board
from playmat.pokemon.choices import (
    pick_cards,
)
from playmat.pokemon.scope import Scope
from playmat.pokemon.vocabulary.card_filters import Cards
from playmat.pokemon.vocabulary.fetching import Search, open_deck
from playmat.pokemon.vocabulary.scripted import special_effect

_UNFEZANTS = ("Unfezant", "Unfezant ex")
_INTO_UNFEZANT = say("Evolve this Pokémon with an Unfezant or an Unfezant ex from your deck.")
_NAMESAKE = say(
    "Take a Pokémon from your deck into your hand. "
    "It must have the same name as 1 of their Pokémon."
)


def _has_a_deck(scope: Scope) -> bool:
    return bool(scope.side.deck)


@special_effect(
    say(
        "Take up to 5 Pokémon from your deck into your hand, "
        "each of the same type as a basic Energy on this Pokémon."
    ),
    possible=_has_a_deck,
)
async def search_for_types_of_own_energy(scope: Scope) -> bool:
    held = [scope.table.cards[card] for card in scope.pokemon.attached] if scope.pokemon else []
    types = sorted({each for card in held if card.kind == "basic_energy" for each in card.types})
    if not types:
        return False
    return await Search(Cards.read([f"{each} pokemon" for each in types]), up_to=5).run(scope)


@special_effect(_NAMESAKE, possible=_has_a_deck)
async def search_for_a_namesake(scope: Scope) -> bool:
    table, side, shown = scope.table, scope.side, open_deck(scope)
    names = {pokemon.card.name for pokemon in scope.their_side.pokemon}
    # A Fossil has its name in play, but in a deck it is an Item.
    fitting = [
        card
        for card in shown
        if table.cards[card].kind == "pokemon" and table.cards[card].name in names
    ]
    found = await pick_cards(
        scope,
        scope.player,
        fitting,
        _NAMESAKE,
        "to_hand",
        least=0,
        most=1,
        private=True,
        shown=shown,
    )
    table.move(found, side.deck, side.hand, seen_by=EVERYONE)
    table.shuffle(scope.player, side.deck)
    return bool(found)


@special_effect(_INTO_UNFEZANT, possible=_has_a_deck)
async def evolve_into_unfezant(scope: Scope) -> bool:
    """It skips a stage, which the word `evolve` never does."""
    assert scope.pokemon
    table, deck, shown = scope.table, scope.side.deck, open_deck(scope)
    fitting = [card for card in shown if table.cards[card].name in _UNFEZANTS]
    found = await pick_cards(
        scope,
        scope.player,
        fitting,
        _INTO_UNFEZANT,
        "evolve",
        least=0,
        most=1,
        private=True,
        shown=shown,
    )
    for card in found:
        await board.evolve(table, scope.pokemon, card, deck)
    table.shuffle(scope.player, deck)
    return bool(found)


@special_effect(
    say(
        "Look at your deck's top 3 cards. Put them back in any order. "
        "Or instead, those cards go under your deck, shuffled."
    ),
    possible=_has_a_deck,
)
async def reorder_or_bury_top_three(scope: Scope) -> bool:
    table, player, deck = scope.table, scope.player, scope.side.deck
    top = deck.top(3)
    table.show(player, top, deck, only(player))
    # Burying is one answer to the first pick, so that the cards are in sight for the choice.
    pick = partial(pick_cards, scope, player, purpose="to_deck_top", private=True, shown=top)
    prompt = say("Pick the card to go on top, or none to put them all under your deck.")
    order = await pick(top, prompt, least=0, most=1)
    if not order:
        table.move(top, deck, deck, seen_by=only(player), bottom=True)
        table.chance.shuffle(player, top)
        deck[: len(top)] = top
        return True
    rest = [card for card in top if card not in order]
    prompt = say("Put the others back, the upper card first.")
    order += await pick(rest, prompt, least=len(rest), most=len(rest))
    table.move(order[::-1], deck, deck, seen_by=only(player))
    return True
