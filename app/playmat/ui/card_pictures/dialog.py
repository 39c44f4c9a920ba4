"""The dialog for card pictures. Every choice holds at once."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QDialog, QHBoxLayout, QVBoxLayout, QWidget

from playmat.language import tr
from playmat.ui.card_pictures.close_up import KEY
from playmat.ui.card_pictures.download_pane import DownloadPane
from playmat.ui.card_pictures.folder_pane import FolderPane
from playmat.ui.card_pictures.gallery import gallery
from playmat.ui.widgets.keys import key_name
from playmat.ui.widgets.labels import button, label


class PicturesDialog(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Card pictures"))
        self.resize(720, 560)
        self.pictures = QCheckBox(tr("&Show pictures on the cards that have one"))
        self.text = QCheckBox(
            tr("&Text in the close-up, under the illustration ({key})", key=key_name(KEY))
        )
        self.folder, self.downloads = FolderPane(), DownloadPane()
        self.problem = label(role="problem")
        self.problem.setWordWrap(True)
        foot, column = QHBoxLayout(), QVBoxLayout(self)
        foot.addWidget(self.problem, 1)
        foot.addWidget(button(tr("Close"), self.accept, "main"))
        column.setContentsMargins(18, 14, 18, 14)
        column.addWidget(self.pictures)
        column.addWidget(self.text)
        for pane in (self.folder, self.downloads):
            column.addSpacing(10)
            column.addWidget(pane, 1)
        column.addLayout(foot)
        self.pictures.clicked.connect(lambda on: gallery().choose(show=on))
        self.text.clicked.connect(lambda on: gallery().choose(close_up="text" if on else "picture"))
        gallery().settings_changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        self.pictures.setChecked(gallery().settings.show)
        self.text.setChecked(gallery().settings.close_up == "text")
        self.problem.setText(gallery().problem)


def open_pictures_dialog(parent: QWidget) -> None:
    PicturesDialog(parent).open()
