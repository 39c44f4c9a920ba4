"""Pointing out a move on the table."""

from dataclasses import replace

from playmat.engine.decisions import Decision
from playmat.engine.moves import Move
from playmat.language import tr
from playmat.ui.faces.controls import Notice
from playmat.ui.table.director import Director
from playmat.ui.table.pieces import Action, Layout, Mark, Piece
from playmat.ui.table.spoken import short_name_of


def point_out(director: Director, layout: Layout, decision: Decision, move: Move) -> None:
    """Ring the piece to use and the place for it, and say the same in words."""
    pieces = pieces_for(layout, decision, move)
    names = [short_name_of(director, piece) for piece in pieces]
    if len(names) > 1:
        text = tr("Hint: {card} → {place}", card=names[0], place=names[1])
    else:
        text = tr("Hint: {move}", move=names[0]) if names else tr("Hint: look at your hand.")
    ringed = {piece.key for piece in pieces}
    layout.pieces[:] = [
        replace(piece, mark=Mark.AIMED)
        if piece.key in ringed
        else replace(piece, face=Notice(text))
        if piece.key == "notice" and not director.glance.refusal
        else piece
        for piece in layout.pieces
    ]


def pieces_for(layout: Layout, decision: Decision, move: Move) -> list[Piece]:
    def makes_it(action: Action | None) -> bool:
        if not isinstance(action, tuple) or len(action) != 1:
            return False
        [made] = action
        listed = decision.twins.get(made.card, made.card)
        return Move(made.verb, listed, made.spot, made.value) == move

    if clicked := [piece for piece in layout.pieces if makes_it(piece.click)]:
        return clicked[-1:]
    for piece in layout.pieces:
        for key, action in piece.drag.targets().items() if piece.drag else ():
            if makes_it(action):
                return [piece, *(each for each in layout.pieces if each.key == key)]
    return []
