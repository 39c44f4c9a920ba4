"""Each game's board, by the game's name."""

from playmat.ui.table.board import Board
from playmat.ui.table.digibattle.board import DigiBoard
from playmat.ui.table.pokemon.board import PokemonBoard

BOARDS: dict[str, Board] = {"pokemon": PokemonBoard(), "digibattle": DigiBoard()}
