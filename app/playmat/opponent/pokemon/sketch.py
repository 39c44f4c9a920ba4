"""A table drawn from a view alone, on which the rules can be asked "what if".

Hidden cards are blanks, and timed effects are left out, since a view has them only as words.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from playmat.engine.chance import Chance
from playmat.engine.moves import NOTHING
from playmat.pokemon.cards import Card, energy_form
from playmat.pokemon.state import Pokemon, PokemonTable
from playmat.pokemon.view import PokemonView, View
from playmat.pokemon.zones import Attached, Stack

BLANK = Card(name="", printings=("",), kind="item", unsupported=True)


def sketch(view: View) -> PokemonTable:
    table = PokemonTable(Chance(0), {"format": view.format})
    # The extra blank at the end is the one that NOTHING finds.
    table.cards = [BLANK] * (max(view.cards, default=0) + 2)
    table.owners = [0] * len(table.cards)
    for card, printing in view.cards.items():
        table.cards[card] = printing.card
    for card, units in view.as_energy.items():
        table.cards[card] = energy_form(table.cards[card], units)
    for card in (card for each in view.sides[1].pokemon for card in each.stack + each.attached):
        table.owners[card] = 1
    for card in (*view.sides[1].hand, *view.sides[1].playing, *view.sides[1].discard):
        table.owners[card] = 1
    table.turn, table.player, table.used = view.turn, view.player, view.used
    table.first_player = view.player if view.turn % 2 else 1 - view.player
    if view.stadium != NOTHING:
        table.stadium.append(view.stadium)
    for player, (side, seen) in enumerate(zip(table.sides, view.sides, strict=True)):
        side.deck += [NOTHING] * seen.deck
        side.prizes += [NOTHING] * seen.prizes
        side.hand += seen.hand
        side.discard += seen.discard
        side.aside += seen.aside
        if seen.active and seen.active.card != NOTHING:
            side.active = _pokemon(table, player, seen.active)
        side.bench += [_pokemon(table, player, each) for each in seen.bench if each.card != NOTHING]
    return table


def _pokemon(table: PokemonTable, owner: int, seen: PokemonView) -> Pokemon:
    turned = [each for each in seen.conditions if each not in ("poisoned", "burned")]
    return Pokemon(
        seen.spot,
        owner,
        seen.copy_of or table.cards[seen.card].in_play,
        Stack(seen.stack),
        Attached(seen.attached),
        damage=seen.damage,
        turned=turned[0] if turned else None,
        poison=int("poisoned" in seen.conditions),
        burned="burned" in seen.conditions,
        true_card=table.cards[seen.card] if seen.copy_of else None,
    )


@contextmanager
def as_active(table: PokemonTable, pokemon: Pokemon) -> Iterator[None]:
    """As if this Pokémon had been switched in."""
    side = table.sides[pokemon.owner]
    active, bench = side.active, side.bench
    if pokemon is not active:
        others = [each for each in side.pokemon if each is not pokemon]
        side.active, side.bench = pokemon, others
    try:
        yield
    finally:
        side.active, side.bench = active, bench


@contextmanager
def holding(pokemon: Pokemon, cards: list[int]) -> Iterator[None]:
    """As if these were the cards attached to it."""
    attached, pokemon.attached = pokemon.attached, Attached(cards)
    try:
        yield
    finally:
        pokemon.attached = attached


@contextmanager
def benched(table: PokemonTable, player: int, card: int) -> Iterator[None]:
    """As if this card were on the Bench."""
    bench = table.sides[player].bench
    bench.append(Pokemon(NOTHING, player, table.cards[card], Stack([card]), Attached()))
    try:
        yield
    finally:
        bench.pop()
