"""Turning the close-up between a card's picture and its text."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from playmat.language import tr
from playmat.ui.card_pictures.gallery import gallery

KEY = "Ctrl+T"


def turn_close_up() -> None:
    gallery().choose(close_up="text" if gallery().settings.close_up == "picture" else "picture")


class CloseUpAction(QAction):
    """It adds itself, with its key, to the window. It can go in a menu as well."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(tr("&Text in the close-up"), window)
        self.setCheckable(True)
        self.setShortcut(KEY)
        self.setMenuRole(QAction.MenuRole.NoRole)
        self.triggered.connect(turn_close_up)
        gallery().settings_changed.connect(self._follow)
        self._follow()
        window.addAction(self)

    def _follow(self) -> None:
        self.setChecked(gallery().settings.close_up == "text")
