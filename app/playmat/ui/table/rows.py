"""Laying cards out side by side, so that none hides another."""

import math

from PySide6.QtCore import QRectF

_DESIGN_HEIGHT = 684
_HAND_HEIGHT = 134


def spare_height(board: QRectF) -> float:
    """What a board has beyond the height that it is drawn for."""
    return board.height() - _DESIGN_HEIGHT


def hand_area(board: QRectF) -> QRectF:
    return QRectF(
        board.left() + 12, board.bottom() - _HAND_HEIGHT - 6, board.width() - 24, _HAND_HEIGHT
    )


def card_in_rows(
    area: QRectF, place: int, count: int, *, widest: float = 114, narrowest: float = 72
) -> QRectF:
    """Many cards get narrower, and then take up to three rows."""
    rows = min(3, math.ceil(count * narrowest / area.width()))
    columns = math.ceil(count / rows)
    row, column = divmod(place, columns)
    between = min(7, area.height() / 12)
    step, height = min(widest, area.width() / columns), (area.height() + between) / rows
    gap = 12 if step > 104 else 9 if step > 84 and area.height() > 100 else between
    return QRectF(
        area.center().x() + (column - columns / 2) * step + gap / 2,
        area.top() + row * height,
        step - gap,
        height - between,
    )
