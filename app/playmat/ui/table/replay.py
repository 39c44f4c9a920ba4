"""Going over a game, forwards and back, from either side or with everything shown."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF, QTimer

from playmat.engine.events import EVERYONE, only
from playmat.language import tr
from playmat.records.game_log import GameLog
from playmat.records.history import History
from playmat.records.mishaps import write_mishap
from playmat.records.report import report
from playmat.records.timeline import Timeline
from playmat.ui import theme
from playmat.ui.faces.controls import Button, Fill, Track
from playmat.ui.table import chrome
from playmat.ui.table.board import Situation
from playmat.ui.table.boards import BOARDS
from playmat.ui.table.chrome import BarButton
from playmat.ui.table.director import Director, Moment
from playmat.ui.table.pieces import Action, Command, Layer, Layout, Piece
from playmat.ui.table.scene import TableScene
from playmat.ui.table.surroundings import open_pile, surrounded

RUNNING_MS = 1100
_BUTTON = 46


class Replay(Director):
    timeline_height = chrome.TIMELINE

    def __init__(self, scene: TableScene, history: History, audience: int, near: int) -> None:
        super().__init__(scene, BOARDS[history.card_game.name])
        self.history, self.timeline = history, Timeline(history)
        self.audience, self.near = audience, near
        dealt = history.steps[self.timeline.stops[0]].turn == 0
        first_turn = self.timeline.turn_after(0) if dealt else 0
        self.place = first_turn if history.result else len(self.timeline.stops) - 1
        """Among the timeline's stops."""
        self._log = GameLog(history)
        self._running = QTimer(self, interval=RUNNING_MS)
        self._running.timeout.connect(self._run_on)

    @property
    def moment(self) -> Moment:
        return Moment(self.timeline.stops[self.place], self.audience, self.near)

    def layout(self) -> Layout:
        history, index, regions = self.history, self.moment.step, self.regions
        lines = self._log.lines(self.audience, steps=index + 1)
        view = history.card_game.rules.view(history.table_after(index), self.audience, ())
        names, result = history.terms.player_names, history.steps[index].result
        self.situation = Situation(view, regions.board, self.near, names, True, lines[-1].text)
        spread = self.board.spread(self.situation)
        pieces = spread.layout.pieces
        sides = [
            BarButton(
                tr("As {player}", player=name),
                Command("side", player),
                chosen=self.audience == only(player),
            )
            for player, name in enumerate(self._side_names())
        ]
        buttons = [
            *sides,
            BarButton(tr("Show all"), Command("side"), chosen=self.audience == EVERYONE),
            BarButton(tr("Copy the log"), Command("copy log")),
            BarButton(tr("Play from here"), Command("play from here"), result is None),
            BarButton(tr("Close"), Command("close replay")),
        ]
        pieces += chrome.top_bar(regions, spread.heading, (), buttons)
        pieces += self._timeline(regions.timeline)
        if (key := self.glance.open_pile) is not None and (
            pile := self.board.pile(self.situation, key)
        ):
            pieces += open_pile(pile, regions, self.board)
        advice = tr(
            "Replay: move {move} of {moves}. ← and → go by move, Page Up and Page Down by turn.",
            move=self.place,
            moves=len(self.timeline.stops) - 1,
        )
        return surrounded(
            spread, regions, self.glance, lines, self._log.outcome(result) if result else advice
        )

    def obey(self, action: Action) -> None:
        last, place, running = len(self.timeline.stops) - 1, self.place, self._running.isActive()
        places = {
            "first move": 0,
            "turn back": self.timeline.turn_before(place),
            "move back": place - 1,
            "move on": place + 1,
            "turn on": self.timeline.turn_after(place),
            "last move": last,
        }
        if running:
            # Whatever is asked stops it, and the button must say so.
            self._running.stop()
            self.refresh()
        match action:
            case Command(name) if name in places:
                self.go_to(places[name])
            case Command("undo" | "redo" as name):
                self.go_to(places["move back" if name == "undo" else "move on"])
            case Command("slide", float(share)):
                self.go_to(round(share * last))
            case Command("toggle"):
                if not running:
                    self._running.start()
                self.go_to(0 if place == last and not running else place)
            case Command("side", player):
                self.audience = only(player) if isinstance(player, int) else EVERYONE
                self.near = player if isinstance(player, int) else self.near
                self.refresh(glide=False)
            case Command("escape"):
                super().obey(Command("close replay"))
            case Command():
                super().obey(action)

    def go_to(self, place: int) -> None:
        self.scene.haste.begin()
        before, self.place = self.place, max(0, min(place, len(self.timeline.stops) - 1))
        self.glance.log_scrolled = 0
        self.refresh(glide=abs(self.place - before) == 1)

    def pause(self) -> None:
        self._running.stop()
        super().pause()

    def write_mishap(self, error: BaseException) -> Path:
        return write_mishap(error, self.history, partial(report, self.history, self.moment.step))

    def _step(self, *, back: bool) -> bool:
        if possible := self.place > 0 or not back:
            self.place += -1 if back else 1
        return possible

    def _side_names(self) -> list[str]:
        terms = self.history.terms
        me = terms.against_computer and not terms.names[terms.seat]
        return [
            tr("me") if me and at == terms.seat else name
            for at, name in enumerate(terms.player_names)
        ]

    def _run_on(self) -> None:
        if self.place + 2 >= len(self.timeline.stops):
            self._running.stop()
        self.go_to(self.place + 1)

    def _timeline(self, bar: QRectF) -> list[Piece]:
        timeline, last, z = self.timeline, len(self.timeline.stops) - 1, Layer.CHROME + 1
        back, on, running = self.place > 0, self.place < last, self._running.isActive()
        buttons = [
            ("turn back", "«", tr("A turn back"), back),
            ("move back", "‹", tr("A move back"), back),
            ("toggle", tr("Stop") if running else tr("Run"), "", last > 0),
            ("move on", "›", tr("A move on"), on),
            ("turn on", "»", tr("A turn on"), on),
        ]
        pieces = [Piece("timeline bar", bar, Fill(theme.CHROME), Layer.CHROME)]
        left = bar.left() + 10
        for command, sign, name, enabled in buttons:
            rect = QRectF(left, bar.top() + 7, _BUTTON + 18 * (not name), bar.height() - 14)
            face = Button(sign, "plain" if name else "main", enabled, 20 if name else 14)
            pieces.append(Piece(command, rect, face, z, click=Command(command), name=name))
            left = rect.right() + 5
        turns = tuple(
            (place / max(1, last), self.history.steps[timeline.stops[place]].turn)
            for place in timeline.turn_starts
        )
        rect = QRectF(left + 16, bar.top() + 3, bar.right() - left - 36, bar.height() - 6)
        track = Track(self.place / max(1, last), turns)
        return [*pieces, Piece("timeline", rect, track, z, slides=True, name=tr("Timeline"))]
