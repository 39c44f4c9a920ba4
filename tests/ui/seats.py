"""The seat that goes with a table's game."""

from tests.ui.digibattle_seat import DigiSeat
from tests.ui.pokemon_seat import PokemonSeat


def seat_at(table):
    seats = {"pokemon": PokemonSeat, "digibattle": DigiSeat}
    return seats[table.sitting.history.terms.game](table)
