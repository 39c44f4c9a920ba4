"""The table in the window, with the files, menus and dialogs that it asks for."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMenu, QPlainTextEdit, QVBoxLayout, QWidget

from playmat.catalogue.errors import InputError
from playmat.engine.events import EVERYONE
from playmat.language import tr
from playmat.records.game_log import GameLog
from playmat.records.lines import SUFFIX, whole_file
from playmat.records.report import position_file, report
from playmat.storage.documents import write_file
from playmat.ui import theme
from playmat.ui.learning.rules_viewer import show_rules
from playmat.ui.practice.card_finder import CardFinder
from playmat.ui.practice.review_dialog import ReviewDialog
from playmat.ui.practice.unseen_dialog import UnseenDialog
from playmat.ui.practice.workings_dialog import WorkingsDialog
from playmat.ui.preferences import Preferences
from playmat.ui.table import sandbox_menus
from playmat.ui.table.pieces import Command, Piece
from playmat.ui.table.sandbox import SandboxDirector
from playmat.ui.table.spoken import name_of, text_of
from playmat.ui.table.view import TableView
from playmat.ui.widgets import questions

_CAPTION_LINES = 3


class TablePage(QWidget):
    """With large text the side bar may be out of sight, so a caption says what it would."""

    menu_wanted = Signal()
    lesson_wanted = Signal(object)
    lessons_wanted = Signal(object)
    """With the lesson that was played last."""

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self.view = TableView(preferences)
        self.caption = QPlainTextEdit(readOnly=True)
        self.caption.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.caption.setProperty("role", "caption")
        self.caption.setFixedHeight(theme.CAPTION_LINE * _CAPTION_LINES + 16)
        self.caption.setVisible(self.view.zoomed)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self.view, 1)
        column.addWidget(self.caption)
        self.setFocusProxy(self.view)
        self.view.sitting.wanted.connect(self._obey)
        self.view.pointed_at.connect(self._fill_caption)
        self._folder = Path(
            QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        )

    def _fill_caption(self) -> None:
        self.caption.setVisible(self.view.zoomed)
        if self.view.zoomed:
            director, items = self.view.director, self.view.director.scene.by_key
            texts = [name_of(director, items["notice"].piece)]
            if coaching := items.get("coaching"):
                texts.insert(0, name_of(director, coaching.piece))
            if item := items.get(director.glance.inspected):
                card_game = self.view.sitting.history.card_game
                texts += [
                    text_of(card_game, item.piece).replace("\n", " · ")
                    or name_of(director, item.piece)
                ]
            self.caption.setPlainText("\n".join(texts))

    def _obey(self, command: Command) -> None:
        director, history = self.view.director, self.view.sitting.history
        match command:
            case Command("menu"):
                self.menu_wanted.emit()
            case Command("unseen cards" | "workings" as name):
                kind = UnseenDialog if name == "unseen cards" else WorkingsDialog
                (self.findChild(kind) or kind(self.view)).show()
            case Command("lesson", lesson):
                self.lesson_wanted.emit(lesson)
            case Command("learn", lesson):
                self.lessons_wanted.emit(lesson)
            case Command("tell", str(text)):
                questions.tell(self, text)
            case Command("rule"):
                show_rules(self, history.terms.game, director.last_rule)
            case Command("review"):
                ReviewDialog(self.view).open()
            case Command("copy log"):
                over = director is self.view.sitting.controller and history.result
                audience = EVERYONE if over else director.moment.audience
                QGuiApplication.clipboard().setText(GameLog(history).text(audience))
                director.remark(tr("The log is on the clipboard."))
            case Command("save game"):
                self._save(tr("Save the game"), f"game{SUFFIX}", lambda: whole_file(history))
            case Command("save position"):
                self._save(tr("Save this position"), "position.yaml", self._position)
            case Command("report"):
                self._save(tr("Report this position"), "report.yaml", self._report)
            case Command("add a card") if isinstance(director, SandboxDirector):
                CardFinder(self, director).open()
            case Command("dials") if isinstance(director, SandboxDirector):
                self._pop_up(
                    sandbox_menus.game_menu(self, director), director.scene.by_key["dials"].piece
                )
            case Command("card menu", Piece() as piece) if isinstance(director, SandboxDirector):
                self._pop_up(sandbox_menus.card_menu(self, director, piece), piece)

    def _pop_up(self, menu: QMenu, piece: Piece) -> None:
        menu.aboutToHide.connect(menu.deleteLater)
        menu.popup(self.view.viewport().mapToGlobal(self.view.mapFromScene(piece.rect.center())))

    def _position(self) -> bytes:
        director, history = self.view.director, self.view.sitting.history
        if isinstance(director, SandboxDirector):
            return position_file(history.terms.game, director.position()).encode()
        step = director.moment.step
        position = history.position_after(
            history.checkpoint(step - bool(history.steps[step].result))
        )
        if position is None:
            raise InputError(tr("There is no position until the game has been set up."))
        return position_file(history.terms.game, position).encode()

    def _report(self) -> bytes:
        if isinstance(self.view.director, SandboxDirector):
            return self._position()
        return report(self.view.sitting.history, self.view.director.moment.step).encode()

    def _save(self, title: str, name: str, content: Callable[[], bytes]) -> None:
        try:
            data = content()
            if path := questions.file_to_write(self, title, self._folder / name):
                self._folder = path.parent
                write_file(path, data)
                self.view.director.remark(tr("Saved as {file}.", file=path.name))
        except InputError as error:
            questions.tell(
                self, str(error) if error.file else tr("It can't be saved: {why}", why=error.cause)
            )
