"""The very first screen: learn to play, play now, or build a deck."""

from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QPushButton, QVBoxLayout, QWidget

from playmat.language import tr
from playmat.ui.faces.drawing import felt
from playmat.ui.overrides import overrides_qt
from playmat.ui.widgets.labels import button, label


@overrides_qt
class Welcome(QWidget):
    chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        offers = {
            "learn": (tr("Learn to play"), tr("Short lessons at the table, for either game.")),
            "play": (tr("Play now"), tr("Pick a deck, and play the computer or a friend.")),
            "build": (tr("Build a deck"), tr("From any cards, or from a list that you paste.")),
        }
        self.buttons: dict[str, QPushButton] = {}
        grid = QGridLayout()
        grid.setHorizontalSpacing(28)
        for column, (key, (title, about)) in enumerate(offers.items(), 1):
            offer = self.buttons[key] = button(title, partial(self.chosen.emit, key), "main")
            offer.setObjectName("offer")
            offer.setAccessibleDescription(about)
            note = label(about, "quiet")
            note.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
            note.setWordWrap(True)
            note.setMaximumWidth(290)
            grid.addWidget(offer, 0, column)
            grid.addWidget(note, 1, column)
            grid.setColumnMinimumWidth(column, 180)
        for column in (0, len(offers) + 1):
            grid.setColumnStretch(column, 1)
        page = QVBoxLayout(self)
        page.addStretch(3)
        page.addWidget(label("playmat", "title", centred=True))
        page.addWidget(label(tr("A card table that knows the rules."), "quiet", centred=True))
        page.addSpacing(48)
        page.addLayout(grid)
        page.addStretch(4)
        self.setFocusProxy(self.buttons["learn"])

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            felt(painter, QRectF(self.rect()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focused = self.focusWidget()
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and isinstance(
            focused, QPushButton
        ):
            focused.click()
