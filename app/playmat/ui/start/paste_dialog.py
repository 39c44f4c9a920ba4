"""Pasting a deck list, and mending it until it can be played."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QColor
from PySide6.QtWidgets import (
    QDialog,
    QGridLayout,
    QHBoxLayout,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QWidget,
)

from playmat.catalogue.errors import InputError
from playmat.decks.verdict import Remark
from playmat.language import noun, tr, verbatim
from playmat.storage.deck_library import judge_text
from playmat.ui import theme
from playmat.ui.start.deck_facts import format_title, obstacles_in
from playmat.ui.start.labels import button, label
from playmat.ui.start.list_editor import ListEditor


class PasteDialog(QDialog):
    def __init__(self, parent: QWidget, game: str, name: str, text: str) -> None:
        super().__init__(parent)
        self._game = game
        self.setWindowTitle(tr("Your own deck list"))
        self.resize(940, 600)
        self.name = QLineEdit(name, maxLength=80, placeholderText=tr("A name for this deck"))
        self.editor = ListEditor()
        self.editor.setPlaceholderText(tr("Paste a list here: a count and a card on each line."))
        self.summary = label()
        self.summary.setWordWrap(True)
        self.remarks = QListWidget()
        self.remarks.setWordWrap(True)
        self.remarks.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.remarks.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.use = button(tr("Use this deck"), self._accept_if_playable, "main")
        buttons = QHBoxLayout()
        buttons.addStretch()
        buttons.addWidget(button(tr("Close"), self.reject))
        buttons.addWidget(self.use)
        grid = QGridLayout(self)
        grid.setContentsMargins(18, 18, 18, 18)
        grid.setSpacing(12)
        for place, widget in enumerate((self.name, self.summary, self.editor, self.remarks)):
            grid.addWidget(widget, *divmod(place, 2))
        grid.addLayout(buttons, 2, 0, 1, 2)
        grid.setColumnStretch(0, 1)
        grid.setColumnStretch(1, 1)
        self._pause = QTimer(self, singleShot=True, interval=200)
        self._pause.timeout.connect(self.judge)
        self.editor.textChanged.connect(self._pause.start)
        self.remarks.itemClicked.connect(self._show_line)
        self.editor.setPlainText(text)
        self.editor.setFocus()
        self.judge()

    def judge(self) -> None:
        self._pause.stop()
        text = self.editor.toPlainText()
        obstacles: tuple[Remark, ...] = ()
        notes: tuple[Remark, ...] = ()
        summary = tr("Every problem is named here, with its line.")
        if text.strip():
            try:
                verdict = judge_text(text, tr("The list"))
                obstacles, notes = obstacles_in(self._game, verdict), verdict.notes
                size = noun("1 card", "{count} cards", verdict.size)
                summary = tr(
                    "{size}, legal in {format}, and ready to play.",
                    size=size,
                    format=format_title(verdict),
                )
                if obstacles:
                    summary = str(
                        noun(
                            "{size}. 1 problem to mend.",
                            "{size}. {count} problems to mend.",
                            len(obstacles),
                            size=size,
                        )
                    )
            except InputError as error:
                obstacles = (Remark(verbatim(error.cause), (error.line,) if error.line else ()),)
                summary = tr("This can't be read as a deck list.")
        self.summary.setText(summary)
        self.remarks.clear()
        for remarks, colour in ((obstacles, theme.ROSE), (notes, theme.QUIET)):
            for remark in remarks:
                item = QListWidgetItem(str(remark), self.remarks)
                item.setForeground(QColor(colour))
                item.setData(Qt.ItemDataRole.UserRole, remark.lines[0] if remark.lines else 0)
        self.editor.flag({line for remark in obstacles for line in remark.lines})
        self.use.setEnabled(bool(text.strip()) and not obstacles)

    def _accept_if_playable(self) -> None:
        self.judge()
        if self.use.isEnabled():
            self.accept()

    def _show_line(self, item: QListWidgetItem) -> None:
        if line := item.data(Qt.ItemDataRole.UserRole):
            self.editor.go_to(line)
