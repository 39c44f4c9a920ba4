"""The start screen: one click plays, and everything else is optional."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QHBoxLayout,
    QLineEdit,
    QPushButton,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from playmat.catalogue.index import fold
from playmat.language import all_of, tr
from playmat.records.seats import BOTH_SIDES, DUMMY, FRIEND, player_names
from playmat.storage.settings import MAX_NAME
from playmat.ui.faces.drawing import felt
from playmat.ui.overrides import overrides_qt
from playmat.ui.preferences import Preferences
from playmat.ui.start.game_choices import CHOICES
from playmat.ui.start.game_page import GamePage
from playmat.ui.table.plan import Plan
from playmat.ui.widgets import questions
from playmat.ui.widgets.labels import ButtonRow, button, label


@overrides_qt
class StartScreen(QWidget):
    game_wanted = Signal(object)
    resume_wanted = Signal()
    games_wanted = Signal()
    lessons_wanted = Signal()
    file_wanted = Signal(object)
    editor_wanted = Signal(object)
    """With the deck to edit, or None."""

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self.notice = label(role="problem", centred=True)
        self.notice.setWordWrap(True)
        self.notice.hide()
        self._painted = False
        self.settings, self._remember = preferences.settings, preferences.remember
        preferences.failed.connect(self.warn)
        if preferences.problem:
            self.warn(preferences.problem)
        game = fold(self.settings.game)
        self.settings.game = game if game in CHOICES else next(iter(CHOICES))
        titles = {name: choices.title for name, choices in CHOICES.items()}
        self.games = ButtonRow("", titles, self.settings.game, self._choose_game)
        opponents = {
            "easy": tr("Easy computer"),
            "normal": tr("Normal"),
            "hard": tr("Hard"),
            FRIEND: tr("A friend here"),
            BOTH_SIDES: tr("Myself"),
            DUMMY: tr("A dummy"),
        }
        self.opponents = ButtonRow(
            tr("Against"), opponents, self.settings.opponent, self._choose_opponent
        )
        self.names = [QLineEdit(name, maxLength=MAX_NAME) for name in self.settings.names]
        self.play = button(tr("Play"), self._play, "main")
        self.play.setObjectName("play")
        self.resume = button("", self._resume)
        self.resume.hide()
        self._unfinished: Path | None = None
        self.best_of = QCheckBox(tr("Best of three"))
        self.best_of.setChecked(self.settings.best_of > 1)
        self.best_of.toggled.connect(self._choose_length)
        self.learn = button(tr("Learn and puzzles"), self.lessons_wanted.emit)
        self.recent = button(tr("Your games"), self.games_wanted.emit)
        self.editor = button(tr("Deck editor"), lambda: self.editor_wanted.emit(None))
        self.page = self._make_page()
        self._column = self._lay_out()
        self._name_players()
        self.play.setFocus()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            felt(painter, QRectF(self.rect()))
        if not self._painted:
            self._painted = True
            QTimer.singleShot(0, self, self._show_decks)
            QTimer.singleShot(0, self, self._offer_the_last_game)
            QTimer.singleShot(0, self, self._tell_of_skipped_files)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste):
            self.page.pickers[0].edit_list(QGuiApplication.clipboard().text())
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            focused = self.focusWidget()
            pressed = focused if isinstance(focused, QPushButton) else self.play
            (self.play if pressed.isCheckable() else pressed).click()
        elif event.key() == Qt.Key.Key_F2:
            self._play()
        elif event.key() == Qt.Key.Key_Escape and self.resume.isVisible():
            self._resume()

    def offer_the_open_game(self) -> None:
        self._unfinished = None
        self.resume.setText(tr("Back to the game"))
        self.resume.show()

    def _offer_the_last_game(self) -> None:
        from playmat.records.shelf import shelved_games

        last = next(shelved_games(), None)
        if last and last.terms and not last.result and self.resume.isHidden():
            self._unfinished = last.path
            self.resume.setText(tr("Go on with your last game"))
            self.resume.show()
            if self.play.hasFocus():
                self.resume.setFocus()

    def _resume(self) -> None:
        if self._unfinished:
            self.file_wanted.emit(self._unfinished)
        else:
            self.resume_wanted.emit()

    def _tell_of_skipped_files(self) -> None:
        from playmat.ui.start.deck_facts import skipped_files

        if problems := skipped_files():
            self.warn(" ".join([self.notice.text(), *problems[:2]]).strip())

    def _choose_length(self, best_of_three: bool) -> None:
        self.settings.best_of = 3 if best_of_three else 1
        self._remember()

    def play_saved_deck(self, game: str, key: str) -> None:
        if game != self.settings.game:
            self.games.buttons[game].click()
        self.page.pickers[0].choose_saved(key)
        self.page.use_chosen_decks()
        self._play()

    def refresh_decks(self) -> None:
        for picker in self.page.pickers:
            picker.refresh()

    def _make_page(self) -> GamePage:
        game = self.settings.game
        page = GamePage(game, self.settings.games[game])
        page.changed.connect(self._remember)
        page.editor_wanted.connect(self.editor_wanted)
        return page

    def _lay_out(self) -> QVBoxLayout:
        head, actions = QHBoxLayout(), QHBoxLayout()
        head.addWidget(label("playmat", "title"))
        head.addStretch()
        head.addWidget(self.learn)
        head.addWidget(self.recent)
        head.addWidget(self.editor)
        head.addSpacing(16)
        self.games.setFixedWidth(260)
        head.addWidget(self.games)
        for number, name in enumerate(self.names, 1):
            name.setPlaceholderText(tr("Name of player {number}", number=number))
            name.setFixedWidth(190)
            name.textEdited.connect(self._rename)
        actions.addWidget(self.names[0])
        actions.addStretch()
        actions.addWidget(self.best_of)
        actions.addWidget(self.play)
        actions.addWidget(self.resume)
        actions.addStretch()
        actions.addWidget(self.names[1])
        sheet = QWidget()
        sheet.setMaximumSize(1100, 860)
        column = QVBoxLayout(sheet)
        column.setSpacing(10)
        column.addLayout(head)
        column.addWidget(self.page, 1)
        column.addWidget(self.opponents)
        column.addWidget(self.notice)
        column.addSpacing(4)
        column.addLayout(actions)
        # Below the size that playmat is made for, the screen scrolls rather than lose its foot.
        centred, scroller, frame = QWidget(), QScrollArea(widgetResizable=True), QHBoxLayout(self)
        QHBoxLayout(centred).addWidget(sheet)
        scroller.setWidget(centred)
        scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        frame.setContentsMargins(0, 0, 0, 0)
        frame.addWidget(scroller)
        return column

    def _show_decks(self) -> None:
        for picker in self.page.pickers:
            picker.show_deck()

    def _choose_game(self, game: str) -> None:
        self.settings.game = game
        old, self.page = self.page, self._make_page()
        self._column.insertWidget(self._column.indexOf(old), self.page, 1)
        old.hide()
        old.deleteLater()
        self._name_players()
        self._show_decks()
        self._remember()

    def _choose_opponent(self, opponent: str) -> None:
        self.settings.opponent = opponent
        self._name_players()
        self._remember()

    def _rename(self) -> None:
        self.settings.names = (self.names[0].text().strip(), self.names[1].text().strip())
        self._name_players()

    def _name_players(self) -> None:
        shared = self.settings.opponent in (FRIEND, BOTH_SIDES)
        for name in self.names:
            name.setVisible(shared)
        if shared:
            names = player_names(self.settings.opponent, self.settings.names)
            self.page.name_players(
                (tr("Deck of {player}", player=names[0]), tr("Deck of {player}", player=names[1])),
                names,
            )
        else:
            self.page.name_players(
                (tr("Your deck"), tr("Your opponent's deck")), (tr("Me"), tr("My opponent"))
            )

    def warn(self, text: str) -> None:
        self.notice.setText(text)
        self.notice.setHidden(False)

    def _play(self) -> None:
        page, settings, decks = self.page, self.settings, []
        for picker in page.pickers if page.choices.needs_decks(page.settings.choices) else ():
            if (deck := picker.deck()) is None:
                picker.mend()
                return
            decks.append(deck)
        self._remember()
        options = page.choices.options(page.settings.choices)
        plan = Plan(
            settings.game,
            tuple(decks),
            settings.opponent,
            options,
            names=settings.names,
            best_of=settings.best_of,
        )
        unsupported = list(dict.fromkeys(name for deck in decks for name in deck.unsupported))
        if not unsupported:
            self.game_wanted.emit(plan)
        elif decks[1].unsupported and plan.opponent not in (FRIEND, BOTH_SIDES, DUMMY):
            cards = all_of(decks[1].unsupported)
            questions.tell(
                self,
                tr(
                    "The computer can't play {cards}, whose text playmat does not know.",
                    cards=cards,
                ),
            )
        else:
            question = tr(
                "Playmat does not know the text of {cards}. You can still play, and carry it out "
                "by hand in the sandbox.",
                cards=all_of(unsupported),
            )
            questions.ask(
                self, question, {tr("Play by hand"): partial(self.game_wanted.emit, plan)}
            )
