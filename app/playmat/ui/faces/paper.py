"""What the cards of every game have in common: the paper, the name, and a narrow tab."""

import re
from functools import partial

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter

from playmat.ui import theme
from playmat.ui.faces.drawing import OVERHANG, TOP_LEFT, box, fitted, shadow, text_height, write
from playmat.ui.faces.paintings import PAINTINGS

TAB_HEIGHT = 34
"""A card that is lower than this shows only its name and colour."""


def paint_paper(painter: QPainter, rect: QRectF, radius: float, cards_under: int = 0) -> None:
    layers = min(cards_under, 2)
    paint = partial(_paint_paper, radius, layers)
    PAINTINGS.paint(painter, rect, ("paper", radius, layers), paint, OVERHANG)


def _paint_paper(radius: float, layers: int, painter: QPainter, rect: QRectF) -> None:
    shadow(painter, rect, radius)
    for layer in range(layers, 0, -1):
        box(painter, rect.translated(layer * 2.5, -layer * 2.5), radius, "#cfc8b8", "#8d8878", 0.7)
    box(painter, rect, radius, theme.PAPER)


def write_name(painter: QPainter, rect: QRectF, name: str, size: int) -> None:
    """On one line while that stays legible, and else on two."""
    one_line, lines = fitted(name, rect.width(), 1, size, size - 3, True)
    write(
        painter,
        rect,
        name,
        one_line if lines == (name,) else size - 2,
        theme.INK,
        bold=True,
        least=7,
    )


def paint_tab(painter: QPainter, rect: QRectF, name: str, colour: str) -> None:
    box(painter, QRectF(rect.topLeft(), QSizeF(6, rect.height())), 3, colour)
    write_name(painter, rect.adjusted(8, 0, -2, 0), name, 12)


def paint_note(painter: QPainter, rect: QRectF, text: str, size: int) -> None:
    """What the table has worked out about a card, set apart from what the card says."""
    box(painter, rect.adjusted(0, 0, 0, -3), 6, "#ffecb8")
    write(painter, rect.adjusted(6, 4, -6, -4), text, size, "#5e4300", align=TOP_LEFT, least=7)


def opening(text: str, width: float, height: float) -> str:
    """As many whole sentences as fit in small type; the inspector always has all of them."""
    sentences = re.split(r"(?<=\.) ", text)
    for count in range(len(sentences), 0, -1):
        start = " ".join(sentences[:count]) + ("\xa0…" if count < len(sentences) else "")
        if text_height(start, width, 9) <= height:
            return start
    return ""
