"""Presses, moves and releases, turned into clicks and drops."""

from collections.abc import Mapping
from dataclasses import dataclass

from PySide6.QtCore import QPointF

from playmat.ui.faces.controls import Notice
from playmat.ui.table.director import Director
from playmat.ui.table.pieces import Action, Command, Drag, Key, Layer, Mark, Piece

DRAG_DISTANCE = 6


@dataclass
class _Held:
    """A piece that has been picked up, by dragging it or by clicking it."""

    piece: Piece
    drag: Drag
    targets: Mapping[Key, Action]
    grip: QPointF | None
    """From the pointer to the piece's centre while it is dragged."""
    aimed: Key | None = None


class Pointer:
    """A click does whatever a drag does: click the piece, then click where it should go."""

    def __init__(self, director: Director) -> None:
        self._director, self._scene = director, director.scene
        self._pressed: tuple[Piece | None, QPointF] | None = None
        self._held: _Held | None = None
        self._last_pressed: Key | None = None
        self._peeking = False
        self._sliding: Piece | None = None
        director.shown.connect(self._pick_up_again)

    def press(self, point: QPointF, *, again: bool = False) -> None:
        """The second press of a double click counts only on the same piece, as for counters."""
        if not self._director.busy and any(piece.peeks for piece in self._scene.under(point)):
            self._peeking, again = True, False
            self._director.peek(held=True)
            self._inspect(point)
        piece = self.actionable(point)
        if piece and piece.slides:
            self._sliding = piece
            self.move(point)
            return
        if again and (piece is None or piece.key != self._last_pressed):
            return
        self._last_pressed = piece and piece.key
        if self._director.busy and not (piece and piece.z > Layer.COVER):
            self._director.skip()
            return
        if not (piece and piece.final and self._director.just_watched):
            self._pressed = (piece, point)

    def move(self, point: QPointF) -> None:
        if self._sliding:
            rect = self._sliding.rect
            self._director.perform(Command("slide", (point.x() - rect.left()) / rect.width()))
            return
        if self._pressed and not (self._held and self._held.grip is not None):
            piece, origin = self._pressed
            if (
                piece
                and piece.drag
                and piece.movable
                and (point - origin).manhattanLength() >= DRAG_DISTANCE
            ):
                self._pick_up(
                    _Held(piece, piece.drag, piece.drag.targets(), piece.rect.center() - origin)
                )
        if held := self._held:
            self._aim(held, point)
            if held.grip is not None:
                self._scene.by_key[held.piece.key].setPos(point + held.grip)
                return
        self._inspect(point)

    def _inspect(self, point: QPointF) -> None:
        piece = next((piece for piece in self._scene.under(point) if piece.about), None)
        if piece and piece.key != self._director.glance.inspected:
            self._director.inspect(piece.key)

    def release(self, point: QPointF) -> None:
        peeking, self._peeking, self._sliding = self._peeking, False, None
        if peeking and self._held is None:
            # Only a drag plays a card out of a hand that was pressed to see it.
            self._pressed = None
        self._finish_gesture(point)
        if peeking:
            self._director.peek(held=False)

    def _finish_gesture(self, point: QPointF) -> None:
        pressed, self._pressed = self._pressed, None
        if pressed is None:
            return
        held, piece = self._held, self.actionable(point)
        clicked = piece if piece and pressed[0] and piece.key == pressed[0].key else None
        if held and (held.grip is not None or self._target_at(held, point) is not None):
            self._drop(held, point)
        elif held and clicked and clicked.key != held.piece.key and not clicked.takes_drops:
            self.put_down()
            self._click(clicked)
        elif (
            held
            and (clicked is None or clicked.key != held.piece.key)
            and any(each.takes_drops and each.cards for each in self._scene.under(point))
        ):
            self._drop(held, point)
        elif held:
            self.put_down()
        elif clicked:
            self._click(clicked)

    @property
    def holds(self) -> bool:
        return self._held is not None

    @property
    def targets(self) -> Mapping[Key, Action]:
        """Of whatever is held."""
        return self._held.targets if self._held else {}

    def activate(self, piece: Piece) -> None:
        """The keyboard's click."""
        if piece.key in self.targets:
            action, self._held, self._pressed = self.targets[piece.key], None, None
            self._director.perform(action)
        elif self._held and self._held.piece.key == piece.key:
            self.put_down()
        else:
            self.put_down()
            self._click(piece)

    def put_down(self) -> bool:
        """Let go of whatever is held, which slides back. False where nothing was."""
        held, self._held, self._pressed, self._sliding = self._held, None, None, None
        if held:
            self._director.refresh()
        return held is not None

    def actionable(self, point: QPointF) -> Piece | None:
        return next(
            (
                piece
                for piece in self._scene.under(point)
                if piece.click or piece.drag or piece.peeks or piece.slides
            ),
            None,
        )

    def _click(self, piece: Piece) -> None:
        if piece.click:
            self._director.perform(piece.click)
        elif piece.drag:
            targets = piece.drag.targets()
            distinct = set(targets.values())
            if len(distinct) > 1 or (distinct and piece.drag.careful):
                self._pick_up(_Held(piece, piece.drag, targets, None))
            else:
                self._director.perform(distinct.pop() if distinct else piece.drag.request(None))

    def _pick_up(self, held: _Held) -> None:
        # Laying the table out anew would cost the drag a frame, so it is done only if need be.
        stale, self._held = self._held is not None or self._director.glance.refusal, held
        if stale:
            self._director.glance.refusal = ""
            self._director.refresh()
        else:
            self._pick_up_again()

    def _pick_up_again(self) -> None:
        """A new layout knows nothing of what is held."""
        held = self._held
        if held is None:
            return
        items = self._scene.by_key
        if held.piece.key not in items or items[held.piece.key].piece.drag is None:
            self._held = self._pressed = None
            return
        for key in held.targets:
            self._light(key, Mark.TARGET)
        held.aimed = None
        hint = (len(held.targets) > 1 and held.drag.hint_with_targets) or held.drag.hint
        if hint and held.targets:
            items["notice"].show_face(Notice(hint))
        elif objection := not held.targets and self._director.objection(held.drag.request(None)):
            items["notice"].show_face(Notice(objection, refusal=True))
        item = items[held.piece.key]
        item.show_mark(Mark.PICKED if held.grip is None else Mark.NONE)
        if held.grip is not None:
            self._scene.release(held.piece.key)
            if held.drag.lifts_tray:
                self._scene.lift_tray(held.piece.key)
            item.lift()
            for rider in items.values():
                if rider.piece.rides == held.piece.key:
                    rider.hide()

    def _light(self, target: Key, mark: Mark) -> None:
        item = self._scene.by_key[target]
        if item.piece.beacon is not None:
            key, face = item.piece.beacon
            item = self._scene.by_key[key]
            item.show_face(face)
        item.show_mark(mark)

    def _target_at(self, held: _Held, point: QPointF) -> Key | None:
        return next(
            (piece.key for piece in self._scene.under(point) if piece.key in held.targets), None
        )

    def _aim(self, held: _Held, point: QPointF) -> None:
        aimed = self._target_at(held, point)
        if aimed != held.aimed:
            for key, mark in ((held.aimed, Mark.TARGET), (aimed, Mark.AIMED)):
                if key is not None:
                    self._light(key, mark)
            held.aimed = aimed

    def _drop(self, held: _Held, point: QPointF) -> None:
        target = self._target_at(held, point)
        under = next(
            (piece for piece in self._scene.under(point) if piece.takes_drops or piece.home), None
        )
        if target is None and (under is None or under.home or under.key == held.piece.key):
            self.put_down()
            return
        self._held = None
        assert target is not None or under
        self._director.perform(
            held.targets[target] if target is not None else held.drag.request(under and under.key)
        )
