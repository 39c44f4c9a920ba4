"""The table for a screen reader, which knows widgets and not the items of a scene."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QAccessible, QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QGraphicsView, QPushButton

from playmat.games import CardGame
from playmat.ui.faces.controls import Coaching, Label, Notice
from playmat.ui.faces.log import Log
from playmat.ui.overrides import overrides_qt
from playmat.ui.table.director import Director
from playmat.ui.table.focus import Focus
from playmat.ui.table.pieces import Key, Piece
from playmat.ui.table.spoken import name_of, state_of, text_of
from playmat.ui.widgets.labels import announce

_MOST_NEWS = 12


@overrides_qt
class _StandIn(QPushButton):
    """Invisible, over its piece. Keys and the mouse go through it to the table."""

    def __init__(self, view: QGraphicsView) -> None:
        super().__init__(view)
        self._view = view
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def paintEvent(self, event: QPaintEvent) -> None:
        pass

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
            assert isinstance(event, QKeyEvent)
            return self._view.event(event)
        return super().event(event)


class ScreenReader(QObject):
    """Costs nothing until a screen reader is running."""

    def __init__(
        self, view: QGraphicsView, director: Director, focus: Focus, card_game: CardGame
    ) -> None:
        super().__init__()
        self._view, self._director, self._focus, self._card_game = view, director, focus, card_game
        self.stand_ins: dict[Key, _StandIn] = {}
        self._heard: tuple[str, ...] = ()
        self._told = ""
        director.shown.connect(self._follow_table)
        focus.moved.connect(self._follow_focus)

    def read_aloud(self) -> None:
        if piece := self._focus.piece:
            announce(self._view, text_of(self._card_game, piece) or self._name(piece))

    def clear(self) -> None:
        for key in list(self.stand_ins):
            self._drop(key)

    def _follow_table(self) -> None:
        if not QAccessible.isActive():
            return
        self._announce_news()
        if self._director.busy:
            return
        pieces = {piece.key: piece for piece in self._focus.readable()}
        for piece in pieces.values():
            self._stand_in_for(piece)
        self._follow_focus()
        for key in self.stand_ins.keys() - pieces.keys():
            self._drop(key)

    def _follow_focus(self) -> None:
        if QAccessible.isActive() and (piece := self._focus.piece):
            stand_in = self._stand_in_for(piece)
            if self._view.hasFocus() or any(each.hasFocus() for each in self.stand_ins.values()):
                stand_in.setFocus()

    def _stand_in_for(self, piece: Piece) -> _StandIn:
        if piece.key not in self.stand_ins:
            made = self.stand_ins[piece.key] = _StandIn(self._view)
            made.clicked.connect(partial(self._activate, piece.key))
            made.show()
        stand_in = self.stand_ins[piece.key]
        stand_in.setGeometry(self._view.mapFromScene(piece.rect).boundingRect())
        stand_in.setAccessibleName(self._name(piece))
        stand_in.setAccessibleDescription(text_of(self._card_game, piece))
        return stand_in

    def _drop(self, key: Key) -> None:
        stand_in = self.stand_ins.pop(key)
        if stand_in.hasFocus():
            self._view.setFocus()
        stand_in.hide()
        stand_in.deleteLater()

    def _name(self, piece: Piece) -> str:
        director = self._director
        return ", ".join(filter(None, (name_of(director, piece), state_of(director, piece))))

    def _activate(self, key: Key) -> None:
        if item := self._director.scene.by_key.get(key):
            self._focus.go_to(item.piece)
            self._focus.activate()

    def _announce_news(self) -> None:
        """The log's new lines, and then what is asked, if that has changed."""
        faces = {key: item.face for key, item in self._director.scene.by_key.items()}
        log = faces["log"]
        lines = tuple(line.text for line in log.lines) if isinstance(log, Log) else self._heard
        # Earlier lines change their wording when another player takes the seat.
        news = list(lines[len(self._heard) :][-_MOST_NEWS:])
        if len(lines) == len(self._heard) and lines[-1:] != self._heard[-1:]:
            news = [lines[-1]]
        self._heard = lines
        keys = ("dialog title", "dialog text") if "dialog" in faces else _PROMPTS
        prompts = [
            face.text
            for key in keys
            if isinstance(face := faces.get(key), Label | Notice | Coaching)
        ]
        told = " ".join(dict.fromkeys(prompts))
        if not self._director.busy and told != self._told:
            news.append(told)
            self._told = told
        if news:
            announce(self._view, " ".join(news))


_PROMPTS = ("coaching", "tray title", "wanted", "detail", "notice")
