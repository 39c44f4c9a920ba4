"""The graphics item behind each piece."""

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem, QGraphicsRectItem, QStyleOptionGraphicsItem, QWidget

from playmat.ui import theme
from playmat.ui.card_pictures.gallery import PicturedFace, gallery
from playmat.ui.faces.drawing import OVERHANG, Face, box, faded
from playmat.ui.faces.paintings import PAINTINGS
from playmat.ui.overrides import overrides_qt
from playmat.ui.table.haste import Haste
from playmat.ui.table.pieces import Layer, Mark, Piece

_TILT = -5


class _Painted(QGraphicsRectItem):
    """Centred on its position, so that it turns and grows about its middle.

    A rectangle item, so that Qt has its bounds without calling Python for every item in a frame.
    """

    def __init__(self, parent: QGraphicsItem | None = None) -> None:
        super().__init__(parent)
        self.frame = QRectF()
        self._sized: tuple[QSizeF, float] | None = None
        self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)

    def resize(self, size: QSizeF, margin: float = OVERHANG) -> None:
        if (size, margin) == self._sized:
            return
        self._sized = (size, margin)
        self.frame = QRectF(QPointF(-size.width() / 2, -size.height() / 2), size)
        self.setRect(self.frame.adjusted(-margin, -margin, margin, margin))


@overrides_qt
class _MarkItem(_Painted):
    """Apart from the face, so that lighting a target does not repaint its card."""

    mark = Mark.NONE
    radius = 0.0

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        PAINTINGS.paint(painter, self.frame, (self.mark, self.radius), self._paint, OVERHANG)

    def _paint(self, painter: QPainter, frame: QRectF) -> None:
        if self.mark is Mark.DIM:
            box(painter, frame, self.radius, faded(theme.FELT_EDGE, 0.36))
            return
        colour = {
            Mark.PLAYABLE: theme.MINT,
            Mark.TARGET: theme.ACCENT,
            Mark.AIMED: theme.ACCENT,
            Mark.PICKED: theme.PICKED,
        }[self.mark]
        for reach, width, opacity in (
            (3, 3.5, 0.2),
            (2.2, 5, 1) if self.mark is Mark.AIMED else (1.2, 2.6, 1),
        ):
            pen, corner = QPen(faded(colour, opacity), width), self.radius + reach
            if self.mark is Mark.TARGET and opacity == 1:
                pen.setDashPattern([3, 2])
            painter.setPen(pen)
            painter.drawRoundedRect(frame.adjusted(-reach, -reach, reach, reach), corner, corner)
        if self.mark is Mark.PICKED:
            badge = QRectF(frame.right() - 14, frame.top() - 7, 21, 21)
            box(painter, badge, 10.5, theme.SKY)
            painter.setPen(QPen(QColor(theme.INK), 2.4))
            painter.drawPolyline(
                [badge.topLeft() + QPointF(x, y) for x, y in ((5.5, 11), (9, 14.5), (15.5, 7))]
            )


@overrides_qt
class FocusItem(_Painted):
    """The keyboard's place: a ring with a dark line beside a light one, to show on anything."""

    def __init__(self) -> None:
        super().__init__()
        self.setZValue(Layer.HELD + 1)

    def surround(self, rect: QRectF) -> None:
        self.resize(rect.size())
        self.setPos(rect.center())

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        for colour, width in (("black", 6), ("white", 3)):
            box(painter, self.frame.adjusted(-5.5, -5.5, 5.5, 5.5), 11, None, colour, width)


@overrides_qt
class PieceItem(_Painted):
    def __init__(self, piece: Piece, haste: Haste) -> None:
        super().__init__()
        self.piece, self._haste = piece, haste
        self.face = Face()
        self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemHasNoContents)
        self._tilt = 0
        self._mark: _MarkItem | None = None
        self.show_piece(piece)

    def show_piece(self, piece: Piece) -> None:
        """Everything but the place, which the scene may glide to."""
        self.piece, self._tilt = piece, 0
        self.resize(piece.rect.size())
        self.setZValue(piece.z)
        self.show()
        self.show_face(piece.face)
        self.show_mark(piece.mark)

    def lift(self) -> None:
        """The tilt is painted in, since Qt repaints a rotated item each time that it moves."""
        self._tilt = _TILT
        self.resize(self.frame.size(), 2 * OVERHANG)
        self.setZValue(Layer.HELD)

    def show_face(self, face: Face) -> None:
        if face != self.face:
            self.face = face
            # An area that paints nothing must not be given a pixmap as large as the table.
            self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemHasNoContents, type(face) is Face)
            self.update()

    @property
    def mark(self) -> Mark:
        return self._mark.mark if self._mark and self._mark.isVisible() else Mark.NONE

    def show_mark(self, mark: Mark) -> None:
        if mark is Mark.NONE:
            if self._mark:
                self._mark.hide()
            return
        item = self._mark = self._mark or _MarkItem(self)
        item.resize(self.frame.size())
        if (mark, self.face.radius) != (item.mark, item.radius):
            item.mark, item.radius = mark, self.face.radius
            item.update()
        item.show()

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        painter.rotate(self._tilt)
        face = self.face
        if isinstance(face, PicturedFace):
            # An undo or a replay brings back many cards at once, and mostly ones seen before.
            subject = (face, gallery().stamp(face))
            if self._haste.is_late and not PAINTINGS.has(painter, self.frame, subject):
                box(painter, self.frame, face.radius, theme.PAPER)
                self._haste.put_off(self)
            else:
                PAINTINGS.paint(painter, self.frame, subject, face.paint, OVERHANG)
        else:
            face.paint(painter, QRectF(self.frame))
