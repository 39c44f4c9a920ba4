"""A shape and a colour for each type and each kind of Trainer, drawn in a square from -1 to 1."""

import math
import zlib
from collections.abc import Sequence
from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QPolygonF,
    QTransform,
)

from playmat.pokemon.cards import Card
from playmat.pokemon.energy_types import TYPE_OF_LETTER
from playmat.ui.faces.drawing import faded

COLOURS = {
    "grass": "#3f9d4f",
    "fire": "#e0533a",
    "water": "#2f8fd8",
    "lightning": "#e5ac10",
    "psychic": "#9656c8",
    "fighting": "#b5622e",
    "darkness": "#35495c",
    "metal": "#73879a",
    "fairy": "#db64a4",
    "dragon": "#a88a22",
    "colorless": "#989ca6",
    "item": "#3a7fd5",
    "supporter": "#dd7d3c",
    "stadium": "#3fa876",
    "tool": "#7667c9",
    "special_energy": "#3a9ea5",
}


def emblem(card: Card) -> str:
    """The name of a card's shape and colour."""
    return card.types[0] if card.types else card.kind


def _polygon(*numbers: float) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(
        QPolygonF([QPointF(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)])
    )
    path.closeSubpath()
    return path


def _curves(x: float, y: float, *segments: Sequence[float]) -> QPainterPath:
    path = QPainterPath(QPointF(x, y))
    for segment in segments:
        path.cubicTo(*segment)
    return path


def _star(points: int, outer: float, inner: float) -> QPainterPath:
    corners = [
        (outer if step % 2 == 0 else inner, math.pi * step / points) for step in range(2 * points)
    ]
    return _polygon(
        *(
            part
            for reach, angle in corners
            for part in (reach * math.sin(angle), -reach * math.cos(angle))
        )
    )


def _disc(x: float, y: float, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(QPointF(x, y), radius, radius)
    return path


def _slab(x: float, y: float, width: float, height: float, radius: float = 0.12) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(x, y, width, height, radius, radius)
    return path


def _cut(solids: Sequence[QPainterPath], holes: Sequence[QPainterPath] = ()) -> QPainterPath:
    # Qt flattens curves when it combines paths, so combine them large and shrink the result.
    grow, whole = QTransform.fromScale(200, 200), QPainterPath()
    for solid in solids:
        whole = whole.united(grow.map(solid))
    for hole in holes:
        whole = whole.subtracted(grow.map(hole))
    return grow.inverted()[0].map(whole)


@cache
def _shapes() -> dict[str, QPainterPath]:
    leaf = _curves(
        -0.72, 0.78, (-1.0, -0.4, -0.1, -0.9, 0.8, -0.82), (0.95, 0.1, 0.4, 0.95, -0.72, 0.78)
    )
    eye = _curves(-1, 0, (-0.5, -0.85, 0.5, -0.85, 1, 0), (0.5, 0.85, -0.5, 0.85, -1, 0))
    fingers = [_slab(-0.8 + 0.41 * finger, -0.72, 0.35, 0.8, 0.17) for finger in range(4)]
    wrench = _cut(
        [_disc(0, -0.52, 0.5), _slab(-0.17, -0.3, 0.34, 1.4, 0.17)],
        [_slab(-0.18, -1.1, 0.36, 0.62)],
    )
    return {
        "grass": _cut([leaf], [_polygon(-0.78, 0.76, 0.35, -0.38, -0.68, 0.86)]),
        "fire": _curves(
            0.05,
            -1,
            (0.2, -0.45, 0.75, -0.25, 0.72, 0.3),
            (0.68, 1.15, -0.7, 1.15, -0.72, 0.3),
            (-0.72, 0, -0.55, -0.25, -0.42, -0.42),
            (-0.38, -0.2, -0.3, -0.1, -0.2, -0.05),
            (-0.28, -0.45, -0.15, -0.75, 0.05, -1),
        ),
        "water": _curves(
            0,
            -0.98,
            (0.3, -0.45, 0.68, -0.1, 0.68, 0.3),
            (0.66, 1.15, -0.66, 1.15, -0.68, 0.3),
            (-0.68, -0.1, -0.3, -0.45, 0, -0.98),
        ),
        "lightning": _polygon(0.3, -1, -0.65, 0.18, -0.08, 0.18, -0.3, 1, 0.65, -0.22, 0.08, -0.22),
        "psychic": _cut([_cut([eye], [_disc(0, 0, 0.42)]), _disc(0, 0, 0.22)]),
        "fighting": _cut([*fingers, _slab(-0.8, 0.16, 1.58, 0.6, 0.26)]),
        "darkness": _cut([_disc(0, 0, 0.85)], [_disc(0.4, -0.28, 0.68)]),
        "metal": _cut([_star(3, 0.92, 0.92)], [_disc(0, 0, 0.38)]),
        "fairy": _curves(
            0, 0.85, (-1.5, -0.15, -0.55, -1.25, 0, -0.4), (0.55, -1.25, 1.5, -0.15, 0, 0.85)
        ),
        "dragon": _polygon(
            0,
            -1,
            0.3,
            -0.3,
            0.88,
            -0.58,
            0.66,
            0.3,
            0.24,
            0.56,
            0,
            1,
            -0.24,
            0.56,
            -0.66,
            0.3,
            -0.88,
            -0.58,
            -0.3,
            -0.3,
        ),
        "colorless": _star(6, 0.95, 0.45),
        "item": _cut(
            [_slab(-0.8, -0.42, 1.6, 1.2, 0.2), _slab(-0.4, -0.8, 0.8, 0.6)],
            [_slab(-0.22, -0.63, 0.44, 0.21, 0.04)],
        ),
        "supporter": _cut(
            [_disc(0, -0.48, 0.4), _curves(-0.8, 0.85, (-0.8, -0.25, 0.8, -0.25, 0.8, 0.85))]
        ),
        "stadium": _polygon(-0.62, -0.9, 0.85, -0.38, -0.44, 0.1, -0.44, 0.92, -0.62, 0.92),
        "tool": QTransform().rotate(45).map(wrench),
        "special_energy": _cut([_star(4, 1, 0.45)], [_disc(0, 0, 0.2)]),
    }


def paint_shape(
    painter: QPainter, name: str, centre: QPointF, radius: float, colour: QColor
) -> None:
    painter.save()
    painter.translate(centre)
    painter.scale(radius, radius)
    painter.fillPath(_shapes()[name], colour)
    painter.restore()


def paint_badge(painter: QPainter, name: str, centre: QPointF, radius: float) -> None:
    painter.setPen(QPen(QColor("white"), radius * 0.12))
    painter.setBrush(QColor(COLOURS[name]))
    painter.drawEllipse(centre, radius, radius)
    paint_shape(painter, name, centre, radius * 0.64, QColor("white"))


def unit_emblem(unit: str) -> str:
    """A unit of several types at once has the Special Energy shape."""
    return TYPE_OF_LETTER.get(unit, "special_energy")


def paint_units(painter: QPainter, units: Sequence[str], rect: QRectF) -> None:
    """A row of Energy from the left, closing up where the room is short."""
    size = rect.height()
    step = min(size + 1, (rect.width() - size) / max(1, len(units) - 1))
    for index, unit in enumerate(units):
        paint_badge(
            painter,
            unit_emblem(unit),
            QPointF(rect.left() + size / 2 + index * step, rect.center().y()),
            size / 2,
        )


def paint_art(painter: QPainter, card: Card, rect: QRectF) -> None:
    """In place of a picture: the card's emblem on a pattern that its name decides."""
    colour = QColor(COLOURS[emblem(card)])
    gradient = QLinearGradient(rect.topLeft(), rect.bottomRight())
    gradient.setColorAt(0, colour.lighter(128))
    gradient.setColorAt(1, colour.darker(122))
    frame = QPainterPath()
    frame.addRoundedRect(rect, 4, 4)
    painter.fillPath(frame, gradient)
    seed = zlib.crc32(card.name.encode())
    origin = QPointF(
        rect.left() + rect.width() * (seed % 11) / 10,
        rect.top() + rect.height() * (seed // 11 % 7) / 6,
    )
    step = max(rect.width(), rect.height()) / 9
    painter.save()
    painter.setClipPath(frame, Qt.ClipOperation.IntersectClip)
    painter.setPen(QPen(faded("white", 0.13), step * 0.26))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.translate(origin)
    painter.rotate(seed % 90)
    for ring in range(1, 14):
        square = QRectF(-ring * step, -ring * step, 2 * ring * step, 2 * ring * step)
        rounding = ring * step * (0, 0.35, 1)[seed // 77 % 3]
        painter.drawRoundedRect(square, rounding, rounding)
    painter.restore()
    paint_shape(
        painter,
        emblem(card),
        rect.center(),
        min(rect.width(), rect.height()) * 0.36,
        faded("white", 0.94),
    )
