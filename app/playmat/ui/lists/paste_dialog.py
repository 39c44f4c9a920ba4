"""Pasting or typing a list, with what playmat makes of each line beside it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import (
    QDialog,
    QGridLayout,
    QHBoxLayout,
    QLineEdit,
    QListWidgetItem,
    QWidget,
)

from playmat.catalogue.errors import InputError
from playmat.decks.deck_list import Loose
from playmat.decks.list_lines import MAX_TITLE
from playmat.decks.verdict import Remark, Verdict
from playmat.language import noun, tr, verbatim
from playmat.storage.deck_library import judge_text
from playmat.ui.lists.list_editor import ListEditor
from playmat.ui.lists.mend_dialog import MendDialog
from playmat.ui.widgets.keys import on_activation
from playmat.ui.widgets.labels import button, label
from playmat.ui.widgets.remarks import Remarks


@dataclass(frozen=True)
class Purpose:
    """What a list is pasted for."""

    title: str
    use: str
    problems: Callable[[Verdict], Sequence[Remark]]
    may_use: Callable[[Verdict], bool]
    named: bool = True
    game: str = ""
    """Of a list whose cards don't tell."""


class PasteDialog(QDialog):
    def __init__(self, parent: QWidget, purpose: Purpose, name: str = "", text: str = "") -> None:
        super().__init__(parent)
        self._purpose = purpose
        self.verdict: Verdict | None = None
        self.setWindowTitle(purpose.title)
        self.resize(940, 600)
        self.name = QLineEdit(name, maxLength=MAX_TITLE, placeholderText=tr("A name for this deck"))
        self.name.setAccessibleName(self.name.placeholderText())
        self.editor = ListEditor()
        self.editor.setPlaceholderText(tr("Paste a list here: a count and a card on each line."))
        self.editor.setAccessibleName(tr("The list"))
        self.summary = label()
        self.summary.setWordWrap(True)
        self.remarks = Remarks(tr("Problems and notes"))
        self.mend = button(tr("Choose its card…"), self._mend)
        self.use = button(purpose.use, self._accept_if_usable, "main")
        self._lay_out()
        self._pause = QTimer(self, singleShot=True, interval=200)
        self._pause.timeout.connect(self.judge)
        self.editor.textChanged.connect(self._pause.start)
        self.remarks.itemClicked.connect(self._show_line)
        on_activation(self.remarks, self._mend)
        self.remarks.currentRowChanged.connect(self._offer_mending)
        self.editor.setPlainText(text)
        self.editor.setFocus()
        self.judge()

    def _lay_out(self) -> None:
        buttons = QHBoxLayout()
        buttons.addWidget(self.mend)
        buttons.addStretch()
        buttons.addWidget(button(tr("Close"), self.reject))
        buttons.addWidget(self.use)
        grid = QGridLayout(self)
        grid.setContentsMargins(18, 18, 18, 18)
        grid.setSpacing(12)
        for place, widget in enumerate((self.name, self.summary, self.editor, self.remarks)):
            grid.addWidget(widget, *divmod(place, 2))
        grid.addLayout(buttons, 2, 1)
        grid.setColumnStretch(0, 1)
        grid.setColumnStretch(1, 1)
        self.name.setHidden(not self._purpose.named)

    def judge(self) -> None:
        self._pause.stop()
        text, self.verdict = self.editor.toPlainText(), None
        problems: Sequence[Remark] = ()
        summary = tr("Every problem is named here, with its line.")
        if text.strip():
            try:
                self.verdict = judge_text(text, "", likeliest=self._purpose.game)
                problems = self._purpose.problems(self.verdict)
                summary = _summary(self.verdict.size, len(problems))
            except InputError as error:
                problems = (Remark(verbatim(error.cause), (error.line,) if error.line else ()),)
                summary = tr("This can't be read as a deck list.")
        self.summary.setText(summary)
        self.remarks.clear()
        for remark in problems:
            self.remarks.add(str(remark), "problem", remark.lines[0] if remark.lines else 0)
        for remark in self.verdict.notes if self.verdict else ():
            self.remarks.add(str(remark), "note", remark.lines[0] if remark.lines else 0)
        self.editor.flag({line for remark in problems for line in remark.lines})
        self.use.setEnabled(self.verdict is not None and self._purpose.may_use(self.verdict))
        self._offer_mending()

    def _loose_line(self) -> Loose | None:
        """That of the chosen remark, or else the first whose card is not known."""
        item = self.remarks.currentItem()
        chosen = item.data(Qt.ItemDataRole.UserRole) if item else 0
        entries = self.verdict.entries if self.verdict else ()
        loose = [Loose(each.written, each.count, each.line) for each in entries if each.trouble]
        return min(loose, key=lambda each: each.line != chosen, default=None)

    def _offer_mending(self) -> None:
        line = self._loose_line()
        self.mend.setHidden(line is None)
        if line:
            self.mend.setText(tr("Mend line {number}…", number=line.line))

    def _mend(self) -> None:
        if (line := self._loose_line()) and (verdict := self.verdict):

            def retype(printing: object) -> None:
                self.editor.retype(line.line, f"{line.copies} {printing}")
                self.judge()

            MendDialog(self, verdict.game, verdict.format, line, retype).open()

    def _accept_if_usable(self) -> None:
        self.judge()
        if self.use.isEnabled():
            self.accept()

    def _show_line(self, item: QListWidgetItem) -> None:
        if line := item.data(Qt.ItemDataRole.UserRole):
            self.editor.go_to(line)


def _summary(size: int, problems: int) -> str:
    cards = noun("1 card", "{count} cards", size)
    if not problems:
        return tr("{size}, and nothing to mend.", size=cards)
    return str(
        noun(
            "{size}. 1 problem to mend.", "{size}. {count} problems to mend.", problems, size=cards
        )
    )
