"""The table with the rules off: any card can be dragged anywhere, and anything can be set."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import Signal

from playmat.catalogue.errors import InputError
from playmat.engine.cards import Printing
from playmat.engine.events import EVERYONE
from playmat.engine.moves import NOTHING
from playmat.engine.sandbox import Impossible, Place
from playmat.engine.table import Table
from playmat.language import tr
from playmat.records.game_log import GameLog
from playmat.records.history import History, Position
from playmat.records.mishaps import write_mishap
from playmat.records.report import position_file
from playmat.ui.faces.controls import Back
from playmat.ui.table import chrome
from playmat.ui.table.board import Situation, Tray, TrayCard
from playmat.ui.table.boards import BOARDS
from playmat.ui.table.chrome import BarButton
from playmat.ui.table.director import Director, Moment
from playmat.ui.table.pieces import Action, Command, Drag, Key, Layer, Layout, Piece
from playmat.ui.table.scene import TableScene
from playmat.ui.table.surroundings import open_pile, surrounded


class SandboxDirector(Director):
    """Works on a copy of the table as it was after one step. The game changes only on leaving."""

    edited = Signal()

    def __init__(self, scene: TableScene, history: History, moment: Moment) -> None:
        super().__init__(scene, BOARDS[history.card_game.name])
        self.history, self._moment, self._names = history, moment, history.terms.player_names
        table = history.table_after(moment.step)
        assert table
        self.sandbox = history.card_game.sandbox(table.copy(), self._names)
        self._own_audience = moment.audience
        self._before: list[Table[Any]] = []
        self._undone: list[Table[Any]] = []
        self._log = GameLog(history)

    @property
    def moment(self) -> Moment:
        return self._moment

    @property
    def changed(self) -> bool:
        return bool(self._before)

    def position(self) -> Position:
        """InputError explains one that is impossible."""
        if gaps := self.sandbox.gaps():
            raise InputError(" ".join(map(str, gaps)))
        notation = self.history.card_game.notation
        position = notation.write_position(self.sandbox.table)
        notation.read_position(position)
        return position

    def change(self, act: Callable[[], object]) -> None:
        before = self.sandbox.table.copy()
        try:
            act()
            self.sandbox.tidy()
        except Exception as reason:
            self.sandbox.table = before
            if not isinstance(reason, Impossible):
                raise
            self.refuse(str(reason))
        else:
            self._before.append(before)
            self._undone = []
            self.edited.emit()
        self.refresh()

    def add(self, printing: Printing[Any], player: int) -> None:
        if player != self._moment.near:
            self._moment = replace(self._moment, audience=EVERYONE)
        self.change(lambda: self.sandbox.add(printing, player))

    def layout(self) -> Layout:
        moment, regions, glance = self._moment, self.regions, self.glance
        view = self.history.card_game.rules.view(self.sandbox.table, moment.audience, ())
        hint = tr("The rules are off. Drag any card anywhere, or click it for more.")
        self.situation = Situation(view, regions.board, moment.near, self._names, True, hint)
        spread = self.board.spread(self.situation)
        pieces = spread.layout.pieces
        pieces[:] = [self._loosened(piece) for piece in pieces]
        buttons = [
            BarButton(tr("Undo"), Command("undo"), bool(self._before)),
            BarButton(tr("Redo"), Command("redo"), bool(self._undone)),
            BarButton(tr("Add a card"), Command("add a card")),
            BarButton(tr("Turn and more"), Command("dials")),
            BarButton(tr("Both hands"), Command("hands"), chosen=moment.audience == EVERYONE),
            BarButton(tr("Save"), Command("save position")),
            BarButton(tr("Rules on"), Command("sandbox"), main=True),
        ]
        chips = [(tr("Sandbox: rules off"), True)]
        pieces += chrome.top_bar(regions, spread.heading, chips, buttons)
        if isinstance(glance.open_pile, Place) and not glance.question:
            shown = open_pile(self._pile(glance.open_pile), regions, self.board)
            pieces += [self._carried(each) if each.cards else each for each in shown]
        lines = self._log.lines(self._own_audience, steps=moment.step + 1)
        reminders = " ".join(map(str, self.sandbox.reminders()))
        return surrounded(spread, regions, glance, lines, hint, pinned=reminders)

    def obey(self, action: Action) -> None:
        sandbox = self.sandbox
        match action:
            case Command("put", (tuple(cards), Place() as place)):
                self.change(partial(sandbox.put, cards, place))
            case Command("shuffle", Place() as place):
                self.change(partial(sandbox.table.shuffle, place.player, sandbox.pile(place)))
            case Command("undo" | "redo" as name):
                self._step(back=name == "undo")
                self.refresh()
            case Command("hands"):
                hidden = self._moment.audience != EVERYONE
                audience = EVERYONE if hidden else self._own_audience
                self._moment = replace(self._moment, audience=audience)
                self.refresh(glide=False)
            case Command(name) if name not in ("escape", "toggle"):
                self.refresh()
                super().obey(action)
            case _:
                self.refresh()

    def write_mishap(self, error: BaseException) -> Path:
        """The position as it lies, be it possible or not."""
        game, notation = self.history.terms.game, self.history.card_game.notation
        return write_mishap(
            error,
            self.history,
            lambda: position_file(game, notation.write_position(self.sandbox.table)),
        )

    def _step(self, *, back: bool) -> bool:
        source, target = (self._before, self._undone)[:: 1 if back else -1]
        if not source:
            return False
        target.append(self.sandbox.table)
        self.sandbox.table = source.pop()
        self.edited.emit()
        return True

    def _place_of(self, key: Key | None) -> Place | None:
        return None if key is None else self.board.place_of(self.situation, key)

    def _loosened(self, piece: Piece) -> Piece:
        """A card in sight is carried. A pile is opened, and its top card can be carried off."""
        place = self._place_of(piece.key)
        piece = replace(piece, click=None, drag=None, takes_drops=place is not None, home=False)
        is_pile = place is not None and self.board.is_pile(place)
        if piece.cards and NOTHING not in piece.cards and not is_pile:
            return self._carried(piece)
        if place is None or not (piece.cards or isinstance(piece.face, Back)):
            return piece
        opens = Command("open", place)
        top = self.sandbox.cards_at(place)[:1]
        return replace(piece, click=opens, drag=self._drag(tuple(top)) if is_pile and top else None)

    def _carried(self, piece: Piece) -> Piece:
        menu = Command("card menu", piece)
        drag = replace(self._drag(piece.cards), lifts_tray=piece.z >= Layer.TRAY)
        return replace(piece, click=menu, drag=drag)

    def _drag(self, cards: tuple[int, ...]) -> Drag:
        def targets() -> dict[Key, Action]:
            pieces = [item.piece for item in self.scene.by_key.values()]
            return {
                piece.key: Command("put", (cards, place))
                for piece in pieces
                if piece.takes_drops
                and piece.cards != cards
                and (place := self._place_of(piece.key))
            }

        return Drag(targets, lambda key: (), tr("Drop it on any place that is lit."))

    def _pile(self, place: Place) -> Tray:
        table, cards = self.sandbox.table, self.sandbox.cards_at(place)
        title = tr(
            "{player} · {count} cards, the top one first",
            player=self._names[place.player],
            count=len(cards),
        )
        shuffles: Sequence[tuple[str, Action]] = (
            [(tr("Shuffle"), Command("shuffle", place))]
            if place.zone in (self.history.card_game.aids.deck, "prizes")
            else []
        )
        return Tray(title, [TrayCard(table.printings[card], (card,)) for card in cards], shuffles)
