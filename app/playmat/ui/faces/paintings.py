"""Paintings that are kept by what they show, so that one seen before costs only a copy."""

import math
from collections import OrderedDict
from collections.abc import Callable, Hashable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap, QTransform

_MOST_PIXELS = 8_000_000
"""32 MB, or some 300 small cards at 1920×1080."""


class _Paintings:
    def __init__(self) -> None:
        self._kept: OrderedDict[Hashable, QPixmap] = OrderedDict()
        self._pixels = 0

    def forget(self) -> None:
        """The theme or the language has changed."""
        self._kept.clear()
        self._pixels = 0

    def has(self, painter: QPainter, rect: QRectF, subject: Hashable) -> bool:
        return _key(painter, rect, subject) in self._kept

    def paint(
        self,
        painter: QPainter,
        rect: QRectF,
        subject: Hashable,
        paint: Callable[[QPainter, QRectF], None],
        overhang: float = 0,
    ) -> None:
        """As `paint(painter, rect)`, which must depend on nothing but `subject` and the size."""
        placing = painter.deviceTransform()
        if placing.isRotating() or not isinstance(painter.device(), QPixmap):
            # A copy would be blurred when turned, and coarse on paper.
            paint(painter, QRectF(rect))
            return
        scale = placing.m11()
        margin = math.ceil(overhang * scale)
        key = _key(painter, rect, subject)
        if key not in self._kept:
            width, height = (math.ceil(side * scale) + 2 * margin for side in rect.size().toTuple())
            pixmap = QPixmap(max(1, width), max(1, height))
            pixmap.fill(Qt.GlobalColor.transparent)
            with QPainter(pixmap) as fresh:
                fresh.setRenderHints(painter.renderHints())
                fresh.setTransform(QTransform(scale, 0, 0, scale, margin, margin))
                paint(fresh, QRectF(0, 0, rect.width(), rect.height()))
            self._keep(key, pixmap)
        self._kept.move_to_end(key)
        corner = placing.map(rect.topLeft()).toPoint()
        painter.save()
        painter.setTransform(placing.inverted()[0], combine=True)
        painter.drawPixmap(corner.x() - margin, corner.y() - margin, self._kept[key])
        painter.restore()

    def _keep(self, key: Hashable, pixmap: QPixmap) -> None:
        self._pixels += pixmap.width() * pixmap.height()
        while self._kept and self._pixels > _MOST_PIXELS:
            _, oldest = self._kept.popitem(last=False)
            self._pixels -= oldest.width() * oldest.height()
        self._kept[key] = pixmap


def _key(painter: QPainter, rect: QRectF, subject: Hashable) -> Hashable:
    return subject, round(rect.width(), 2), round(rect.height(), 2), painter.deviceTransform().m11()


PAINTINGS = _Paintings()
