"""Labels and buttons in the start screen's style. A user's text is never read as markup."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QButtonGroup, QHBoxLayout, QLabel, QPushButton, QWidget


def label(text: str = "", role: str = "", *, centred: bool = False) -> QLabel:
    made = QLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(text)
    made.setProperty("role", role)
    if centred:
        made.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return made


def button(text: str, on_click: Callable[[], object], role: str = "") -> QPushButton:
    made = QPushButton(text)
    made.setProperty("role", role)
    made.setCursor(Qt.CursorShape.PointingHandCursor)
    made.setAutoDefault(False)
    made.clicked.connect(lambda: on_click())
    return made


class ButtonRow(QWidget):
    """A heading, and buttons of which one is chosen."""

    def __init__(
        self,
        heading: str,
        answers: Mapping[str, str],
        chosen: str,
        on_choice: Callable[[str], object],
    ) -> None:
        super().__init__()
        self.buttons: dict[str, QPushButton] = {}
        row, group = QHBoxLayout(self), QButtonGroup(self)
        row.setContentsMargins(0, 0, 0, 0)
        if heading:
            title = label(heading.upper(), "heading")
            title.setFixedWidth(110)
            row.addWidget(title)
        for answer, text in answers.items():
            choice = self.buttons[answer] = button(text, partial(on_choice, answer))
            choice.setCheckable(True)
            choice.setChecked(answer == chosen)
            group.addButton(choice)
            row.addWidget(choice, 1)

    def rename(self, answer: str, text: str) -> None:
        # A single & would mark a shortcut.
        self.buttons[answer].setText(text.replace("&", "&&"))
