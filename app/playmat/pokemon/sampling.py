"""Making a game whose hidden cards were dealt anew fit what is known of them."""

from playmat.pokemon.state import FaceDown, PokemonTable


def mend_sample(table: PokemonTable, viewer: int) -> None:
    """Face-down Pokémon are Basic, as far as the guessed list has Basics for them."""
    side = table.sides[1 - viewer]
    for pokemon in side.pokemon:
        if isinstance(pokemon.stack, FaceDown):
            [card] = pokemon.stack
            basics = (
                each
                for each in (card, *side.deck, *side.prizes, *side.hand)
                if table.cards[each].is_basic_pokemon
            )
            table.exchange(card, next(basics, card))
            pokemon.card = table.cards[card]
    table.in_force = None
