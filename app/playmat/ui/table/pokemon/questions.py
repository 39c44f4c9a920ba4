"""The stage beside the board: the cards being played, and an open question with its answers."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from PySide6.QtCore import QRectF

from playmat.engine.decisions import Decision
from playmat.engine.moves import DONE, NO, YES
from playmat.language import tr
from playmat.pokemon.view import View
from playmat.ui import theme
from playmat.ui.faces.controls import Button, Label, Panel
from playmat.ui.faces.drawing import text_width
from playmat.ui.faces.pokemon.tiles import AttackButton, CardTile
from playmat.ui.faces.pokemon.whole_card import WholeCard
from playmat.ui.table.pieces import Action, Layer, Mark, Piece
from playmat.ui.table.pokemon.buttons import attack_button
from playmat.ui.table.pokemon.choices import ways_out
from playmat.ui.table.pokemon.geometry import Geometry
from playmat.ui.table.pokemon.gestures import Gestures

_Z = Layer.MARKER + 0.5
_CARD = 80
_CARDS = 168
"""The most width that the cards take from a question."""
_MARGIN = 8
_GAP = 5
_ROW = 34
_HEAD = 62


def stage_pieces(view: View, geometry: Geometry, gestures: Gestures) -> Iterator[Piece]:
    """The cards being played, while nothing is asked beside them."""
    room = geometry.stage.adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
    return _laid_out(_cards(view, gestures), room)


def question_pieces(
    view: View,
    geometry: Geometry,
    gestures: Gestures,
    decision: Decision,
    asked: str,
    can_put_back: bool,
) -> Iterator[Piece]:
    """Answers that do not fit in one row beside the cards get a grid in a taller panel."""
    cards = _cards(view, gestures) or _asker(view, decision)
    answers = _answers(view, decision, can_put_back)
    panel = geometry.stage
    inner = panel.adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
    taken = min(_CARDS, len(cards) * (_CARD + _MARGIN))
    head = inner.adjusted(taken + 4, 0, 0, 0)
    if sum(_width(answer) + _GAP for answer in answers) <= head.width() + _GAP:
        left = head.left()
        for answer in answers:
            yield replace(answer, rect=QRectF(left, head.bottom() - _ROW, _width(answer), _ROW))
            left += _width(answer) + _GAP
        head.setBottom(head.bottom() - (_ROW + 2) * bool(answers))
    else:
        head.setHeight(_HEAD)
        room = geometry.tall_stage.adjusted(_MARGIN, _HEAD + 2 * _MARGIN, -_MARGIN, -_MARGIN)
        answers = _grid(answers, room)
        yield from answers
        panel.setBottom(answers[-1].rect.bottom() + _MARGIN)
        inner.setHeight(_HEAD)
    yield Piece("question", panel, Panel(0.9), Layer.MARKER)
    yield Piece("asked", head, Label(asked, 15, theme.ACCENT), _Z)
    inner.setWidth(taken - _MARGIN)
    yield from _laid_out(cards, inner)


def _cards(view: View, gestures: Gestures) -> list[Piece]:
    return [
        Piece(
            ("card", card),
            QRectF(),
            CardTile(view.cards[card].card, code=view.cards[card].code),
            _Z,
            cards=(card,),
            about=WholeCard(view.cards[card]),
            **(gestures.found_card() if card in side.aside else {}),
        )
        for side in (view.sides[view.player], view.sides[1 - view.player])
        for card in (*side.playing, *side.aside)
    ]


def _asker(view: View, decision: Decision) -> list[Piece]:
    if not (source := view.cards.get(decision.source)):
        return []
    face = CardTile(source.card, code=source.code)
    return [Piece("asker", QRectF(), face, _Z, about=WholeCard(source))]


def _laid_out(cards: Sequence[Piece], room: QRectF) -> Iterator[Piece]:
    """Side by side, and then in rows, so that none hides another."""
    if not cards:
        return
    columns = max(1, int((room.width() + _MARGIN) // (_CARD + 4)))
    rows = math.ceil(len(cards) / columns)
    height = (room.height() + 3) / rows
    for index, piece in enumerate(cards):
        row, column = divmod(index, columns)
        left, top = room.left() + column * (_CARD + 4), room.top() + row * height
        yield replace(piece, rect=QRectF(left, top, _CARD, height - 3))


def _answers(view: View, decision: Decision, can_put_back: bool) -> list[Piece]:
    labelled = _labelled(decision)
    leaving = ways_out(decision, can_put_back and decision.kind != "prize")
    buttons = [
        Piece(
            # The keyboard starts on an answer or a target, and never on a way out.
            ("answer", index) if index < len(labelled) else ("tray button", label),
            QRectF(),
            Button(label, "main" if index < len(labelled) else "plain"),
            Layer.TRAY,
            click=action,
        )
        for index, (label, action) in enumerate(labelled + leaving)
    ]
    active = view.sides[decision.player].active
    attacks = [
        replace(
            attack_button(view, decision, move, forecast, owner), z=Layer.TRAY, mark=Mark.TARGET
        )
        for move, forecast in (decision.details.items() if decision.kind == "attack" else ())
        if (owner := view.at(move.spot) or active)
    ]
    return attacks + buttons


def _labelled(decision: Decision) -> list[tuple[str, Action]]:
    if decision.purpose == "go_first":
        return [(tr("Go first"), (YES,)), (tr("Go second"), (NO,))]
    if decision.kind == "yes_no":
        return [(tr("Yes"), (YES,)), (tr("No"), (NO,))]
    options = [option for option in decision.options if option != DONE]
    if decision.kind == "number":
        return [(str(option.value), (option,)) for option in options]
    if decision.kind == "option":
        return [(str(decision.details[option]), (option,)) for option in options]
    return []


def _width(answer: Piece) -> float:
    if isinstance(answer.face, AttackButton):
        return 190
    assert isinstance(answer.face, Button)
    return max(38, text_width(answer.face.label, 14, True) + 20)


def _grid(answers: Sequence[Piece], room: QRectF) -> list[Piece]:
    """Equal cells in reading order. A plain button, which is no answer, starts a last row."""
    is_way_out = [isinstance(each.face, Button) and each.face.tone == "plain" for each in answers]
    count = is_way_out.count(False)
    groups = [group for group in (answers[:count], answers[count:]) if group]
    shapes = []
    for group in groups:
        most = max(1, int((room.width() + _GAP) // (max(map(_width, group)) + _GAP)))
        rows = math.ceil(len(group) / most)
        shapes.append((rows, math.ceil(len(group) / rows) if rows < 3 else most))
    wraps = any(_width(answer) > room.width() for answer in answers)
    step = min(_ROW + _GAP + 14 * wraps, (room.height() + _GAP) / sum(rows for rows, _ in shapes))
    gap, top, placed = min(_GAP, step / 7), room.top(), []
    for group, (rows, columns) in zip(groups, shapes, strict=True):
        width = (room.width() + _GAP) / columns
        for index, answer in enumerate(group):
            row, column = divmod(index, columns)
            rect = QRectF(room.left() + column * width, top + row * step, width - _GAP, step - gap)
            placed.append(replace(answer, rect=rect))
        top += rows * step
    return placed
