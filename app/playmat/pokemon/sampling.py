"""Making a game whose hidden cards were dealt anew fit what is known of them."""

from collections.abc import Sequence

from msgspec import structs

from playmat.engine.cards import Printing
from playmat.pokemon.cards import Card
from playmat.pokemon.catalogue import catalogue
from playmat.pokemon.state import PokemonTable
from playmat.pokemon.zones import FaceDown


def mend_sample(table: PokemonTable, viewer: int, before: Sequence[Printing[Card]]) -> None:
    """Face-down Pokémon are Basic, and an effect keeps the name of the card that it came from."""
    side = table.sides[1 - viewer]
    unseen = [*side.deck, *side.prizes, *side.hand]
    for pokemon in side.pokemon:
        if isinstance(pokemon.stack, FaceDown):
            [card] = pokemon.stack
            _make_basic(table, card, unseen)
            pokemon.card = table.cards[card]
    if table.turn == 0 and side.active is None:
        # They have yet to set one down, and with none at all would take mulligans for ever.
        _make_basic(table, (side.hand or side.deck)[0], unseen)
    _keep_sources(table, before)
    table.in_force = None


def _make_basic(table: PokemonTable, card: int, unseen: list[int]) -> None:
    """Where the guessed list has no Basic Pokémon left, it was wrong, and any other will do."""
    for other in (card, *unseen):
        if table.cards[other].is_basic_pokemon:
            table.exchange(card, other)
            return
    basics = (each for each in catalogue().cards if each.is_basic_pokemon and not each.unsupported)
    basic = next(basics)
    table.replace(card, Printing(basic, basic.printings[0]))


def _keep_sources(table: PokemonTable, before: Sequence[Printing[Card]]) -> None:
    """The source of a timed effect may be hidden by now. A card in no zone then stands for it."""
    timed = list(table.timed)
    for index, effect in enumerate(timed):
        if table.printings[effect.card] != before[effect.card]:
            timed[index] = structs.replace(effect, card=len(table.cards))
            table.owners = [*table.owners, table.owners[effect.card]]
            table.reprint([*table.printings, before[effect.card]])
    table.timed = tuple(timed)
