"""A text box for a deck list, with line numbers, in which lines can be flagged."""

from collections.abc import Collection

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent, QTextCursor, QTextFormat
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit, QWidget

from playmat.ui import theme
from playmat.ui.faces.drawing import RIGHT, write
from playmat.ui.overrides import overrides_qt

_GUTTER = 40


@overrides_qt
class ListEditor(QPlainTextEdit):
    def __init__(self) -> None:
        super().__init__()
        self.flagged: Collection[int] = ()
        self._gutter = _Gutter(self)
        self.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self.setViewportMargins(_GUTTER, 0, 0, 0)
        self.setTabChangesFocus(True)
        self.updateRequest.connect(lambda: self._gutter.update())

    def flag(self, lines: Collection[int]) -> None:
        self.flagged = lines
        selections = []
        for line in lines:
            selection = QTextEdit.ExtraSelection()
            selection.format.setBackground(QColor(theme.FLAGGED))
            selection.format.setProperty(QTextFormat.Property.FullWidthSelection, True)
            selection.cursor = self._cursor_at(line)
            selections.append(selection)
        self.setExtraSelections(selections)

    def go_to(self, line: int) -> None:
        self.setTextCursor(self._cursor_at(line))
        self.centerCursor()
        self.setFocus()

    def retype(self, line: int, text: str) -> None:
        cursor = self._cursor_at(line)
        cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
        cursor.insertText(text)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        text = self.viewport().geometry()
        self._gutter.setGeometry(text.left() - _GUTTER, text.top(), _GUTTER, text.height())

    def _cursor_at(self, line: int) -> QTextCursor:
        return QTextCursor(self.document().findBlockByNumber(line - 1))


@overrides_qt
class _Gutter(QWidget):
    def __init__(self, editor: ListEditor) -> None:
        super().__init__(editor)
        self._editor = editor

    def paintEvent(self, event: QPaintEvent) -> None:
        editor = self._editor
        with QPainter(self) as painter:
            block = editor.firstVisibleBlock()
            while block.isValid():
                row = editor.blockBoundingGeometry(block).translated(editor.contentOffset())
                if row.top() > self.height():
                    break
                line = block.blockNumber() + 1
                colour = theme.ROSE if line in editor.flagged else theme.FAINT
                write(
                    painter,
                    QRectF(0, row.top(), _GUTTER - 8, editor.fontMetrics().height()),
                    str(line),
                    12,
                    colour,
                    align=RIGHT,
                )
                block = block.next()
