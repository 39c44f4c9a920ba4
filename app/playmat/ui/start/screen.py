"""The start screen: one click plays, and everything else is optional."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import QButtonGroup, QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from playmat.catalogue.errors import InputError
from playmat.engine.notation import PLAYERS
from playmat.language import tr
from playmat.storage.settings import Settings, load_settings, save_settings
from playmat.ui.faces.drawing import felt
from playmat.ui.start.deck_picker import DeckPicker
from playmat.ui.start.labels import button, label
from playmat.ui.table.plan import BOTH_SIDES, FRIEND, Plan


class StartScreen(QWidget):
    game_wanted = Signal(object)
    resume_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.notice = label(role="problem", centred=True)
        self.notice.setWordWrap(True)
        self._may_save = True
        try:
            self.settings = load_settings()
        except InputError as error:
            self.settings, self._may_save = Settings(), False
            self.notice.setText(
                tr(
                    "{error}. Nothing is remembered until the file is mended or removed.",
                    error=error,
                )
            )
        self.pickers = [DeckPicker(seat) for seat in self.settings.seats]
        for picker in self.pickers:
            picker.changed.connect(self._remember)
        self.opponents: dict[str, QPushButton] = {}
        self.starters: dict[str, QPushButton] = {}
        self.play = button(tr("Play"), self._play, "main")
        self.play.setObjectName("play")
        self.resume = button(tr("Back to the game"), self.resume_wanted.emit)
        self.resume.hide()
        self._lay_out()
        self._name_sides()
        self._painted = False
        self.play.setFocus()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            felt(painter, QRectF(self.rect()))
        if not self._painted:
            self._painted = True
            for picker in self.pickers:
                QTimer.singleShot(0, picker, picker.show_deck)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste):
            self.pickers[0].edit_list(QGuiApplication.clipboard().text())
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_F2):
            self._play()
        elif event.key() == Qt.Key.Key_Escape and self.resume.isVisible():
            self.resume_wanted.emit()

    def _lay_out(self) -> None:
        opponents = {
            "easy": tr("The computer"),
            FRIEND: tr("A friend at this screen"),
            BOTH_SIDES: tr("Myself, with open hands"),
            "dummy": tr("A dummy that passes"),
        }
        starters = {"coin": tr("Toss a coin"), "p1": "", "p2": ""}
        decks, actions = QHBoxLayout(), QHBoxLayout()
        decks.setSpacing(20)
        for picker in self.pickers:
            decks.addWidget(picker, 1)
        actions.addStretch()
        actions.addWidget(self.play)
        actions.addWidget(self.resume)
        actions.addStretch()
        page = QWidget()
        page.setMaximumSize(1040, 860)
        column = QVBoxLayout(page)
        column.setSpacing(10)
        column.addWidget(label("playmat", "title", centred=True))
        column.addWidget(
            label(
                tr("A card table that knows the rules. Press Play, or choose first."),
                "quiet",
                centred=True,
            )
        )
        column.addSpacing(4)
        column.addLayout(decks, 1)
        column.addSpacing(4)
        column.addLayout(self._one_of(tr("AGAINST"), "opponent", opponents, self.opponents))
        column.addLayout(self._one_of(tr("WHO STARTS"), "starts", starters, self.starters))
        column.addWidget(self.notice)
        column.addLayout(actions)
        QHBoxLayout(self).addWidget(page)

    def _one_of(
        self,
        heading: str,
        setting: str,
        choices: Mapping[str, str],
        buttons: dict[str, QPushButton],
    ) -> QHBoxLayout:
        row, group, title = QHBoxLayout(), QButtonGroup(self), label(heading, "heading")
        title.setFixedWidth(110)
        row.addWidget(title)
        for value, text in choices.items():
            choice = buttons[value] = button(text, partial(self._choose, setting, value))
            choice.setCheckable(True)
            choice.setChecked(getattr(self.settings, setting) == value)
            group.addButton(choice)
            row.addWidget(choice, 1)
        return row

    def _choose(self, setting: str, value: str) -> None:
        setattr(self.settings, setting, value)
        self._name_sides()
        self._remember()

    def _name_sides(self) -> None:
        if self.settings.opponent in (FRIEND, BOTH_SIDES):
            headings, names = (
                (tr("PLAYER 1'S DECK"), tr("PLAYER 2'S DECK")),
                (tr("Player 1"), tr("Player 2")),
            )
        else:
            headings, names = (
                (tr("YOUR DECK"), tr("YOUR OPPONENT'S DECK")),
                (tr("I do"), tr("My opponent")),
            )
        for picker, player, heading, name in zip(
            self.pickers, PLAYERS, headings, names, strict=True
        ):
            picker.heading.setText(heading)
            self.starters[player].setText(name)

    def _remember(self) -> None:
        self.settings.seats = (self.pickers[0].seat, self.pickers[1].seat)
        if self._may_save:
            try:
                save_settings(self.settings)
            except InputError as error:
                self.notice.setText(tr("Your choices will not be remembered: {error}", error=error))

    def _play(self) -> None:
        first, second = (picker.deck() for picker in self.pickers)
        if first is None or second is None:
            self.pickers[first is not None].edit_list()
            return
        self._remember()
        starts = self.settings.starts
        options = {} if starts == "coin" else {"first_player": PLAYERS.index(starts)}
        self.game_wanted.emit(Plan((first, second), self.settings.opponent, options))
