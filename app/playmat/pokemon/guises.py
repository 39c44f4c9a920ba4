"""Two continuous effects that are stored, since every part of the game reads what they change.

They are a Pokémon that is a copy of another, and a hand that lies face up. Both are worked out
anew whenever the board comes to rest.
"""

from functools import cache

from msgspec import structs

from playmat.engine.events import EVERYONE
from playmat.pokemon.board import announce
from playmat.pokemon.cards import Card
from playmat.pokemon.in_force import applying
from playmat.pokemon.state import Pokemon, PokemonTable
from playmat.pokemon.zones import Hand, OpenHand


def renew(table: PokemonTable) -> None:
    _transform(table)
    _turn_hands(table)
    table.has_guises = any(
        isinstance(side.hand, OpenHand) or (side.active and side.active.true_card)
        for side in table.sides
    )


def _transform(table: PokemonTable) -> None:
    table.is_settled = False
    # Whether a Pokémon transforms is asked of its own card, never of what it has become.
    before = {pokemon: pokemon.card for pokemon in table.pokemon if pokemon.true_card}
    for pokemon in before:
        pokemon.card, pokemon.true_card, table.in_force = pokemon.printed, None, None
    after: dict[Pokemon, Card] = {}
    for side, other in (table.sides, table.sides[::-1]):
        if side.active and applying(table, "transform", side.active):
            if other.active is None:
                # It keeps its shape until the empty Active Spot is filled.
                after |= {each: card for each, card in before.items() if each is side.active}
            elif other.active.card is not side.active.card:
                after[side.active] = _likeness(side.active.card, other.active.card)
    for pokemon, card in after.items():
        pokemon.card, pokemon.true_card, table.in_force = card, pokemon.card, None
    for pokemon in before | after:
        if before.get(pokemon) is not after.get(pokemon):
            announce(table, "transformed", pokemon, name=pokemon.card.name * (pokemon in after))
            if pokemon in before:
                _forget_borrowed_powers(table, pokemon)


@cache
def _likeness(own: Card, model: Card) -> Card:
    return structs.replace(model, abilities=(*own.abilities, *model.abilities))


def _forget_borrowed_powers(table: PokemonTable, pokemon: Pokemon) -> None:
    table.timed = tuple(
        timed
        for timed in table.timed
        if (timed.spot, timed.card, timed.origin) != (pokemon.spot, pokemon.stack[-1], "ability")
    )


def _turn_hands(table: PokemonTable) -> None:
    for player, side in enumerate(table.sides):
        kind = OpenHand if applying(table, "open_hand", player) else Hand
        if type(side.hand) is not kind:
            side.hand = kind(side.hand)
            if kind is OpenHand and side.hand:
                table.show(player, side.hand, side.hand, EVERYONE)
