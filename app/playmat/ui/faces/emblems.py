"""Emblems: a shape with a colour, so that nothing is told by colour alone.

Shapes are paths in a square from -1 to 1, since system fonts lack such glyphs.
"""

import math
import zlib
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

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

from playmat.ui.faces.drawing import faded
from playmat.ui.faces.paintings import PAINTINGS


class Emblem(NamedTuple):
    colour: str
    shape: QPainterPath

    @property
    def ink(self) -> QColor:
        """Dark enough to write with on a card."""
        return QColor(self.colour).darker(150)


def polygon(*numbers: float) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(
        QPolygonF([QPointF(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)])
    )
    path.closeSubpath()
    return path


def curves(x: float, y: float, *segments: Sequence[float]) -> QPainterPath:
    path = QPainterPath(QPointF(x, y))
    for segment in segments:
        path.cubicTo(*segment)
    return path


def star(points: int, outer: float, inner: float) -> QPainterPath:
    corners = [
        (outer if step % 2 == 0 else inner, math.pi * step / points) for step in range(2 * points)
    ]
    return polygon(
        *(
            part
            for reach, angle in corners
            for part in (reach * math.sin(angle), -reach * math.cos(angle))
        )
    )


def disc(x: float, y: float, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(QPointF(x, y), radius, radius)
    return path


def slab(x: float, y: float, width: float, height: float, radius: float = 0.12) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(x, y, width, height, radius, radius)
    return path


def cut(solids: Sequence[QPainterPath], holes: Sequence[QPainterPath] = ()) -> QPainterPath:
    # Qt flattens curves when it combines paths, so combine them large and shrink the result.
    grow, whole = QTransform.fromScale(200, 200), QPainterPath()
    for solid in solids:
        whole = whole.united(grow.map(solid))
    for hole in holes:
        whole = whole.subtracted(grow.map(hole))
    return grow.inverted()[0].map(whole)


def _paint_shape(
    painter: QPainter, emblem: Emblem, centre: QPointF, radius: float, colour: QColor
) -> None:
    painter.save()
    painter.translate(centre)
    painter.scale(radius, radius)
    painter.fillPath(emblem.shape, colour)
    painter.restore()


def paint_badge(painter: QPainter, emblem: Emblem, centre: QPointF, radius: float) -> None:
    painter.setPen(QPen(QColor("white"), radius * 0.12))
    painter.setBrush(QColor(emblem.colour))
    painter.drawEllipse(centre, radius, radius)
    _paint_shape(painter, emblem, centre, radius * 0.64, QColor("white"))


def paint_art(painter: QPainter, emblem: Emblem, name: str, rect: QRectF) -> None:
    """In place of a picture: the card's emblem on a pattern that its name decides."""
    PAINTINGS.paint(painter, rect, (emblem.colour, name), partial(_paint_art, emblem, name))


def _paint_art(emblem: Emblem, name: str, painter: QPainter, rect: QRectF) -> None:
    colour = QColor(emblem.colour)
    gradient = QLinearGradient(rect.topLeft(), rect.bottomRight())
    gradient.setColorAt(0, colour.lighter(128))
    gradient.setColorAt(1, colour.darker(122))
    frame = QPainterPath()
    frame.addRoundedRect(rect, 4, 4)
    painter.fillPath(frame, gradient)
    seed = zlib.crc32(name.encode())
    origin = QPointF(
        rect.left() + rect.width() * (seed % 11) / 10,
        rect.top() + rect.height() * (seed // 11 % 7) / 6,
    )
    step = max(rect.width(), rect.height()) / 9
    painter.save()
    # A rectangle clips far faster than the frame, and faint white does not show on its corners.
    painter.setClipRect(rect, Qt.ClipOperation.IntersectClip)
    # Smoothing such faint lines can't be seen, and would be the slowest part of a card.
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.setPen(QPen(faded("white", 0.13), step * 0.26))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.translate(origin)
    painter.rotate(seed % 90)
    corners = (rect.topLeft(), rect.topRight(), rect.bottomLeft(), rect.bottomRight())
    reach = max(math.dist((corner.x(), corner.y()), (origin.x(), origin.y())) for corner in corners)
    for ring in range(1, int(reach / step) + 1):
        square = QRectF(-ring * step, -ring * step, 2 * ring * step, 2 * ring * step)
        rounding = ring * step * (0, 0.35, 1)[seed // 77 % 3]
        painter.drawRoundedRect(square, rounding, rounding)
    painter.restore()
    _paint_shape(
        painter,
        emblem,
        rect.center(),
        min(rect.width(), rect.height()) * 0.36,
        faded("white", 0.94),
    )
