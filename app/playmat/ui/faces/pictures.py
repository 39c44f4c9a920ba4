"""Painting the user's picture of a card: all of it, or only its illustration."""

import math

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QBrush, QImage, QPainter, QTransform

from playmat.language import tr
from playmat.storage.pictures.albums import Wanted
from playmat.ui import theme
from playmat.ui.card_pictures.close_up import KEY
from playmat.ui.card_pictures.gallery import gallery
from playmat.ui.faces.drawing import box, faded, pill, shadow, text_width
from playmat.ui.faces.paper import paint_paper, write_name
from playmat.ui.widgets.keys import key_name

_CARD_SHAPE = 63 / 88
_ILLUSTRATION = QRectF(0.1, 0.15, 0.8, 0.32)
"""The part of a card that is illustration in every layout, in shares of its width and height."""
_NAME_HEIGHT = 24


def paint_illustration(painter: QPainter, wanted: Wanted, rect: QRectF) -> bool:
    """False where there is no picture, and nothing was painted."""
    height = max(
        rect.height() / _ILLUSTRATION.height(), rect.width() / _ILLUSTRATION.width() / _CARD_SHAPE
    )
    image = _picture(painter, wanted, height)
    if image is None:
        return False
    whole = QTransform.fromScale(image.width(), image.height())
    part = whole.mapRect(_ILLUSTRATION) if _is_of_a_card(image) else QRectF(image.rect())
    _fill(painter, rect, 4, image, _largest_inside(rect.size(), part))
    return True


def paint_picture_tile(
    painter: QPainter, wanted: Wanted, rect: QRectF, name: str, under: int = 0, foot: float = 0
) -> bool:
    """The picture with the name across it, as print of this size can't be read.

    `foot` is the height of bare paper to leave under the name. False where there is no picture,
    or the rectangle is too far from a card's shape.
    """
    if rect.height() < 70 or not 0.6 <= rect.width() / rect.height() <= 0.86:
        return False
    image = _picture(painter, wanted, max(rect.height(), rect.width() / _CARD_SHAPE))
    if image is None or not _is_of_a_card(image):
        return False
    paint_paper(painter, rect, 7, under)
    part = _largest_inside(rect.size(), QRectF(image.rect()))
    part.moveTop(0)
    _fill(painter, rect, 7, image, part)
    strip = rect.adjusted(2, rect.height() - _NAME_HEIGHT - foot - 2, -2, -2)
    box(painter, strip, 5, theme.PAPER)
    write_name(painter, strip.adjusted(3, 0, -3, -foot), name, 12)
    return True


def paint_close_up(painter: QPainter, wanted: Wanted, rect: QRectF) -> bool:
    """False where there is no picture, or the user has asked for the text."""
    if gallery().settings.close_up != "picture":
        return False
    image = _picture(painter, wanted, rect.height())
    if image is None or not _is_of_a_card(image):
        return False
    place = _largest_inside(QSizeF(image.size()), rect)
    shadow(painter, place, 12)
    _fill(painter, place, 12, image, QRectF(image.rect()))
    hint = tr("{key}: text", key=key_name(KEY))
    width = text_width(hint, 10, True) + 14
    tag = QRectF(place.center().x() - width / 2, place.bottom() - 16, width, 15)
    pill(painter, tag, hint, faded(theme.INK, 0.82), size=10)
    return True


def _picture(painter: QPainter, wanted: Wanted, height: float) -> QImage | None:
    to_device = painter.deviceTransform()
    return gallery().picture(wanted, height * math.hypot(to_device.m11(), to_device.m12()))


def _is_of_a_card(image: QImage) -> bool:
    """A picture of any other shape is taken to be an illustration alone."""
    return 0.62 <= image.width() / image.height() <= 0.8


def _largest_inside(shape: QSizeF, room: QRectF) -> QRectF:
    inside = QRectF(room.topLeft(), shape.scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio))
    inside.moveCenter(room.center())
    return inside


def _fill(painter: QPainter, rect: QRectF, radius: float, image: QImage, part: QRectF) -> None:
    """With a brush, since a clipped corner would be jagged."""
    brush, scale = QBrush(image), rect.width() / part.width()
    placed = QTransform.fromTranslate(rect.left(), rect.top()).scale(scale, scale)
    brush.setTransform(placed.translate(-part.left(), -part.top()))
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    box(painter, rect, radius, brush)
    painter.restore()
