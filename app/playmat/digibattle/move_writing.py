"""Answers as the moves and picks of a scenario file."""

from collections.abc import Sequence
from typing import Any

from playmat.digibattle.state import DigiTable
from playmat.engine.aids import Played
from playmat.engine.moves import DONE, Move
from playmat.engine.notation import PLAYERS


def write_moves(start: DigiTable, played: Sequence[Played[DigiTable]]) -> list[dict[str, Any]]:
    """A regroup's choice is written once its player is done with it."""
    moves: list[dict[str, Any]] = []
    for table, decision, move in played:
        side, by = table.sides[decision.player], {"by": PLAYERS[decision.player]}
        if not decision.top_level:
            owner = table.owners[move.card]
            on_top = move.card == table.sides[owner].duel[-1]
            pick = f"{PLAYERS[owner]}.top" if on_top else str(table.printings[move.card])
            moves[-1].setdefault("pick", []).append(pick)
        elif decision.kind in ("digivolve", "battle"):
            card = "turn" if move.verb == "pass" else str(table.printings[move.card])
            moves.append({move.verb: card})
        elif move == DONE and decision.kind == "discard":
            moves.append({"discard": _names(table, side.sealed, "discard")} | by)
        elif move == DONE:
            moves += [{"swap": name} | by for name in _names(table, side.sealed, "swap")]
            if laid := _names(table, side.sealed, "prepare"):
                moves.append(dict(zip(("prepare", "with"), laid, strict=False)) | by)
            if table.sides[1 - decision.player].done:
                moves.append({"end": "regroup"})
    return moves


def _names(table: DigiTable, sealed: Sequence[Move], verb: str) -> list[str]:
    cards = [move.card for move in sealed if move.verb == verb]
    if verb == "prepare":
        cards.sort(key=lambda card: table.cards[card].kind != "digimon")
    return [str(table.printings[card]) for card in cards]
