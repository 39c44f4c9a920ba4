"""Answers as the moves and picks of a scenario file."""

from collections.abc import Sequence
from typing import Any

from playmat.engine.aids import Played
from playmat.engine.moves import NOTHING, Move
from playmat.pokemon.notation import PokemonNotation
from playmat.pokemon.position import path_of
from playmat.pokemon.state import PokemonTable


def write_moves(
    start: PokemonTable, played: Sequence[Played[PokemonTable]]
) -> list[dict[str, Any]]:
    moves: list[dict[str, Any]] = []
    prizes_taken: list[int] = []
    for table, decision, move in played:
        if decision.top_level:
            moves.append(_move(table, move))
        elif key := PokemonNotation().answered_by(decision):
            moves[-1].setdefault(key, []).append(_pick(table, decision.kind, move))
        elif move.verb == "pick":
            prizes_taken.append(table.sides[decision.player].prizes[int(move.value)])
    # A file takes Prize cards in order, so those that were taken are laid first.
    place = {card: index for index, card in enumerate(prizes_taken)}
    for side in start.sides:
        side.prizes.sort(key=lambda card: place.get(card, len(place)))
    return moves


def _move(table: PokemonTable, move: Move) -> dict[str, Any]:
    spot = _spot(table, move)
    match move.verb:
        case "play":
            return {"play": str(table.printings[move.card])} | ({"onto": spot} if spot else {})
        case "ability":
            return {"ability": move.value, "of": spot}
        case "retreat":
            return {"retreat": spot}
        case "attack":
            return {"attack": move.value}
        case "stadium":
            return {"use": "stadium"}
    return {"end": "turn"}


def _pick(table: PokemonTable, kind: str, move: Move) -> int | str:
    if move.verb in ("done", "yes", "no"):
        return move.verb
    if move.card != NOTHING:
        return str(table.printings[move.card])
    return _spot(table, move) if kind == "pokemon" else move.value


def _spot(table: PokemonTable, move: Move) -> str:
    pokemon = table.at(move.spot)
    return path_of(table, pokemon) if pokemon else ""
