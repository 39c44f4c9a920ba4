"""A Digi-Battle card: whole, and as a tile in a hand, a Power Port or a tray."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from playmat.digibattle.card_text import effect_text, kind_line, requirement_lines
from playmat.digibattle.cards import KIND_NAMES, LEVEL_NAMES, Card
from playmat.language import tr
from playmat.storage.pictures.albums import Wanted
from playmat.ui import theme
from playmat.ui.card_pictures.gallery import PicturedFace
from playmat.ui.faces.digibattle.symbols import emblem, emblems
from playmat.ui.faces.drawing import CENTRE, RIGHT, TOP_LEFT, box, faded, text_height, write
from playmat.ui.faces.emblems import paint_art, paint_badge
from playmat.ui.faces.paintings import PAINTINGS
from playmat.ui.faces.paper import (
    TAB_HEIGHT,
    opening,
    paint_note,
    paint_paper,
    paint_tab,
    write_name,
)
from playmat.ui.faces.pictures import paint_close_up, paint_illustration, paint_picture_tile

_IN_USE = "#ffe08a"


def _cut_top(rect: QRectF, height: float) -> QRectF:
    """Take a strip off the top of a rectangle."""
    rect.setTop(rect.top() + height)
    return QRectF(rect.left(), rect.top() - height, rect.width(), height)


def _cut_bottom(rect: QRectF, height: float) -> QRectF:
    rect.setBottom(rect.bottom() - height)
    return QRectF(rect.left(), rect.bottom(), rect.width(), height)


def _paint_art(painter: QPainter, wanted: Wanted, card: Card, rect: QRectF) -> None:
    if not paint_illustration(painter, wanted, rect):
        paint_art(painter, emblem(card), card.name, rect)
    elif rect.height() >= 16:
        paint_badge(painter, emblem(card), rect.topLeft() + QPointF(8, 8), 6.5)


@dataclass(frozen=True)
class WholeCard(PicturedFace):
    """`attack` and `beats` are the attack in use and the opposing level, to be highlighted."""

    card: Card
    attack: str | None = None
    beats: str | None = None
    notes: tuple[str, ...] = ()
    cards_under: int = 0
    radius = 11

    @property
    def wanted(self) -> Wanted:
        return Wanted("digibattle", self.card.printings)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        card, large = self.card, rect.height() > 300
        # A print can't show the attack in use, or what the table has worked out.
        is_plain = large and not (self.attack or self.beats or self.notes)
        if is_plain and paint_close_up(painter, self.wanted, rect):
            return
        paint_paper(painter, rect, self.radius, self.cards_under)
        inner = rect.adjusted(9, 6, -9, -7)
        line = _cut_top(inner, 14)
        write(painter, line, card.printings[0], 9, theme.SOFT_INK, align=RIGHT)
        write(
            painter,
            line.adjusted(0, 0, -38, 0),
            kind_line(card),
            10,
            emblem(card).ink,
            bold=True,
            least=7,
        )
        title = _cut_top(inner, 27)
        paint_badge(painter, emblem(card), QPointF(title.right() - 10, title.center().y() - 1), 10)
        write(
            painter,
            title.adjusted(0, 0, -24, -2),
            card.name,
            20 if large else 18,
            theme.INK,
            bold=True,
        )
        if card.score:
            chart = (*card.score.items(), self.beats)
            PAINTINGS.paint(painter, _cut_bottom(inner, 30), chart, self._paint_chart, 1)
        lines = [str(each) for each in requirement_lines(card)]
        lines = [tr("Digivolves from:"), *lines] if lines else []
        text, notes = (
            "\n".join(filter(None, [*lines, str(effect_text(card))])),
            "\n".join(self.notes),
        )
        row, width = 24 if large else 22, inner.width()
        for size in range(15 if not card.level else 12 if large else 10, 6, -1):
            heights = (
                text_height(text, width, size) + 6,
                text_height(notes, width - 12, size) + 12 if notes else 0,
            )
            if sum(heights) + row * len(card.attacks) + 20 <= inner.height():
                break
        if notes:
            paint_note(painter, _cut_bottom(inner, heights[1]), notes, size)
        art = min(150, inner.height() - heights[0] - row * len(card.attacks) - 4)
        if art >= 8:
            _paint_art(painter, self.wanted, card, _cut_top(inner, art))
        _cut_top(inner, 4)
        for colour, (name, power) in card.attacks.items():
            self._paint_attack(painter, _cut_top(inner, row), colour, name, power)
        write(
            painter,
            inner.adjusted(0, 3, 0, 0),
            text,
            size,
            theme.SOFT_INK if card.level else theme.INK,
            align=TOP_LEFT,
            least=7,
        )

    def _paint_attack(
        self, painter: QPainter, row: QRectF, colour: str, name: str, power: int
    ) -> None:
        in_use = colour == self.attack
        if in_use:
            box(painter, row.adjusted(-4, 0.5, 4, -0.5), 6, _IN_USE, theme.AMBER)
        ink = theme.INK if in_use or self.attack is None else "#6d727a"
        paint_badge(painter, emblems()[colour], QPointF(row.left() + 9, row.center().y()), 8.5)
        write(
            painter, row.adjusted(23, 0, -38, 0), name, 13, ink, bold=in_use or self.attack is None
        )
        write(painter, row, str(power), 15, ink, bold=True, align=RIGHT)

    def _paint_chart(self, painter: QPainter, rect: QRectF) -> None:
        step = (rect.width() + 2) / len(self.card.score)
        for index, (level, points) in enumerate(self.card.score.items()):
            cell = QRectF(rect.left() + index * step, rect.top() + 2, step - 2, rect.height() - 2)
            box(
                painter,
                cell,
                5,
                *((_IN_USE, theme.AMBER) if level == self.beats else ("#e9e3d3", None)),
            )
            write(
                painter,
                _cut_top(cell, 13).adjusted(1, 2, -1, 0),
                str(LEVEL_NAMES[level]),
                9,
                theme.SOFT_INK,
                align=CENTRE,
                least=7,
            )
            write(painter, cell, str(points), 12, theme.INK, bold=True, align=CENTRE)


@dataclass(frozen=True)
class CardTile(PicturedFace):
    """Shows as much of a card as there is room for. `outlook` is what it can become or lacks."""

    card: Card
    outlook: str = ""
    ready: bool = False
    radius = 7

    @property
    def wanted(self) -> Wanted:
        return Wanted("digibattle", self.card.printings)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        card = self.card
        foot = 21 if card.level else 0
        if not self.outlook and paint_picture_tile(
            painter, self.wanted, rect, card.name, foot=foot
        ):
            if foot:
                self._paint_powers(painter, _cut_bottom(rect.adjusted(4, 0, -4, -4), 23))
            return
        paint_paper(painter, rect, self.radius)
        if rect.height() < TAB_HEIGHT:
            paint_tab(painter, rect, card.name, emblem(card).colour)
            return
        inner = rect.adjusted(4, 3, -4, -4)
        kind = LEVEL_NAMES[card.level] if card.level else KIND_NAMES[card.kind]
        write(
            painter, _cut_top(inner, 11), str(kind).upper(), 9, emblem(card).ink, bold=True, least=6
        )
        write_name(painter, _cut_top(inner, min(23, inner.height())), card.name, 12)
        text = (
            self.outlook
            if card.level
            else opening(str(effect_text(card)), inner.width(), inner.height() - 24)
        )
        powers = 23 if card.level and inner.height() >= 40 else 0
        needed = text_height(text, inner.width(), 9) + 3
        if text and needed <= inner.height() - powers - (0 if card.level else 14):
            strip = _cut_bottom(inner, max(needed, min(inner.height() - powers - 20, 47)))
            write(
                painter,
                strip.adjusted(0, 3, 0, 0),
                text,
                9,
                theme.GREEN if self.ready else theme.SOFT_INK,
                align=TOP_LEFT,
            )
        if powers:
            strip = _cut_bottom(inner, powers)
            PAINTINGS.paint(painter, strip, ("powers", card), self._paint_powers, 1)
        if inner.height() >= 6:
            _paint_art(painter, self.wanted, card, inner)

    def _paint_powers(self, painter: QPainter, rect: QRectF) -> None:
        step = (rect.width() + 1.5) / len(self.card.attacks)
        for index, (colour, (_, power)) in enumerate(self.card.attacks.items()):
            cell = QRectF(rect.left() + index * step, rect.top() + 2, step - 1.5, rect.height() - 2)
            box(painter, cell, 3, faded(emblems()[colour].colour, 0.2))
            paint_badge(painter, emblems()[colour], QPointF(cell.center().x(), cell.top() + 5), 4.6)
            write(
                painter,
                cell.adjusted(0, 9, 0, 0),
                str(power),
                10,
                theme.INK,
                bold=True,
                align=CENTRE,
                least=7,
            )
