"""A list of problems, notes and advice, each kind under its heading."""

from collections.abc import Iterable
from typing import Literal

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from playmat.ui import theme

Tone = Literal["problem", "warning", "good", "note", "heading"]


class Remarks(QListWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setProperty("role", "small")
        self.setWordWrap(True)
        self.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def add(self, text: str, tone: Tone, about: object = None) -> None:
        item = QListWidgetItem(text, self)
        colours = {"problem": theme.ROSE, "warning": theme.ACCENT, "good": theme.MINT}
        item.setForeground(QColor(colours.get(tone, theme.QUIET)))
        item.setData(Qt.ItemDataRole.UserRole, about)
        if tone == "heading":
            item.setFont(theme.font(11, True))
            item.setFlags(Qt.ItemFlag.NoItemFlags)

    def add_all(self, heading: str, texts: Iterable[object], tone: Tone) -> None:
        for index, text in enumerate(texts):
            if not index:
                self.add(heading.upper(), "heading")
            self.add(str(text), tone)

    def texts(self) -> list[str]:
        return [self.item(row).text() for row in range(self.count())]
