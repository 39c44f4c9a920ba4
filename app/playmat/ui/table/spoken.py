"""Any piece in words, for a screen reader and for large text."""

from typing import Any

from playmat.games import CardGame
from playmat.language import tr
from playmat.ui.faces.controls import Button, Chip, Coaching, Label, Notice
from playmat.ui.table.director import Director
from playmat.ui.table.pieces import Layer, Mark, Piece


def name_of(director: Director, piece: Piece) -> str:
    """Empty for a piece that only decorates."""
    face = piece.face
    if name := piece.name or director.board.spoken(director.situation, piece):
        return name
    if card := card_of(piece) if piece.z >= Layer.MARKER and not isinstance(face, Chip) else None:
        name = getattr(card, "title", card.name)
        return f"{name} ×{len(piece.cards)}" if len(piece.cards) > 1 else name
    if isinstance(face, Button):
        return face.label
    if isinstance(face, Notice | Coaching) or (isinstance(face, Chip) and piece.click):
        return face.text
    told = isinstance(piece.key, tuple) and piece.key[0] in ("chip", "ban")
    return face.text if isinstance(face, Chip | Label) and (told or piece.key == "heading") else ""


def short_name_of(director: Director, piece: Piece) -> str:
    """Without its place and state. Only playmat's own words are cut, never a name."""
    if isinstance(piece.face, Button):
        return piece.face.label
    if isinstance(piece.face, Chip):
        return piece.face.text
    if attack := getattr(piece.face, "name", ""):
        return tr("Attack: {name}", name=attack)
    if card := card_of(piece):
        return str(getattr(card, "title", card.name))
    return name_of(director, piece).split(", ")[0]


def state_of(director: Director, piece: Piece) -> str:
    """What its ring or its greyness says."""
    if not getattr(piece.face, "enabled", True):
        return tr("not possible now")
    return {
        Mark.PLAYABLE: tr("can be played"),
        Mark.TARGET: tr("can be chosen"),
        Mark.PICKED: tr("picked"),
        Mark.DIM: tr("not possible now"),
    }.get(director.scene.by_key[piece.key].mark, "")


def text_of(card_game: CardGame, piece: Piece) -> str:
    """All that the close-up of its card says."""
    card = card_of(piece)
    if card is None:
        return ""
    facts, text = card_game.cards.sheet(card).splitlines()[1], card_game.cards.facts(card)["text"]
    return "\n".join(filter(None, [card.name, facts, text, *getattr(piece.about, "notes", ())]))


def card_of(piece: Piece) -> Any:
    return getattr(getattr(piece.about, "printing", piece.about), "card", None)
