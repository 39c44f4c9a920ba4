"""One whole card, as large as there is room for."""

from PySide6.QtCore import QEvent, QRectF, QSize, QSizeF, Qt, QTimer
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from playmat.ui.card_pictures.close_up import turn_close_up
from playmat.ui.card_pictures.gallery import gallery
from playmat.ui.faces.drawing import Face
from playmat.ui.overrides import overrides_qt
from playmat.ui.widgets.tooltips import terms_tooltip

_NEXT_FRAME_MS = 16
_CARD = QSizeF(262, 366)


@overrides_qt
class FaceView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.face: Face | None = None
        self.setMinimumSize(230, 300)

    def sizeHint(self) -> QSize:
        return _CARD.toSize()

    def show_face(self, face: Face | None) -> None:
        """Painted a frame later, so that the typing or pointing that led to it shows first."""
        self.face = face
        QTimer.singleShot(_NEXT_FRAME_MS, self, self.update)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip:
            self.setToolTip(
                terms_tooltip(getattr(getattr(self.face, "printing", self.face), "card", None))
            )
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and gallery().is_in_use:
            turn_close_up()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.face is None:
            return
        size = _CARD.scaled(QSizeF(self.size()), Qt.AspectRatioMode.KeepAspectRatio)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate((self.width() - size.width()) / 2, 0)
            painter.scale(size.width() / _CARD.width(), size.width() / _CARD.width())
            self.face.paint(painter, QRectF(0, 0, _CARD.width(), _CARD.height()))
