"""The scene: one item for each piece, gliding from one layout to the next."""

from collections.abc import Iterator
from dataclasses import dataclass

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, QVariantAnimation
from PySide6.QtWidgets import QGraphicsScene

from playmat.ui.table.haste import Haste
from playmat.ui.table.items import PieceItem
from playmat.ui.table.pieces import Key, Layer, Layout, Piece

GLIDE_MS = 260


@dataclass(frozen=True)
class _Pose:
    centre: QPointF
    angle: float = 0
    opacity: float = 1


class TableScene(QGraphicsScene):
    """It never changes the game, and holds nothing that a layout does not say."""

    def __init__(self) -> None:
        super().__init__()
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.pace = 1.0
        """How long animations take, as a share of the usual. 0 turns them off."""
        self.haste = Haste(self)
        self.by_key: dict[Key, PieceItem] = {}
        self._topmost_first: list[tuple[tuple[float, float, float, float], Piece]] = []
        self._leaving: list[PieceItem] = []
        self._glides: list[tuple[PieceItem, _Pose, _Pose]] = []
        self._clock = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=GLIDE_MS)
        self._clock.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._clock.valueChanged.connect(self._glide)
        self._clock.finished.connect(self.come_to_rest)

    @property
    def gliding(self) -> bool:
        return bool(self._glides)

    def show_layout(self, layout: Layout, *, glide: bool) -> None:
        self._clock.stop()
        self._remove_leaving()
        self._glides = []
        before, self.by_key = self.by_key, {}
        was_at = {card: item.pos() for item in before.values() for card in item.piece.cards}
        for piece in layout.pieces:
            item = before.pop(piece.key, None)
            if item is None:
                item = PieceItem(piece, self.haste)
                self.addItem(item)
                start = _entrance(piece, was_at, layout.source)
            else:
                item.show_piece(piece)
                moves = piece.cards or piece.drag or piece.rides
                start = _pose_of(item) if moves else _Pose(piece.rect.center(), piece.angle)
            self.by_key[piece.key] = item
            self._plan(item, start, _Pose(piece.rect.center(), piece.angle))
        stacked = sorted(layout.pieces, key=lambda piece: piece.z)[::-1]
        self._topmost_first = [(_edges(piece.rect), piece) for piece in stacked]
        now_at = {card: piece.rect for piece in layout.pieces for card in piece.cards}
        for item in before.values():
            self._leaving.append(item)
            cards = item.piece.cards
            goal = next(
                (now_at[card] for card in cards if card >= 0 and card in now_at), layout.destination
            )
            if cards and goal is not None and item.piece.z < Layer.TRAY:
                self._plan(item, _pose_of(item), _Pose(goal.center(), 0, 0))
            else:
                item.hide()
        # Painting everything is far quicker than painting through a clip of many small holes.
        self.update()
        if glide and self._glides and self.pace:
            self._clock.setDuration(round(GLIDE_MS * self.pace))
            self._glide(0.0)
            self._clock.start()
        else:
            self.come_to_rest()

    def come_to_rest(self) -> None:
        self._clock.stop()
        self._glide(1.0)
        self._glides = []
        self._remove_leaving()

    def release(self, key: Key) -> None:
        """Leave an item to the pointer."""
        self._glides = [glide for glide in self._glides if glide[0].piece.key != key]
        self.by_key[key].setOpacity(1)

    def lift_tray(self, held: Key) -> None:
        """Put the tray out of sight and reach until the next layout, but for one of its cards."""
        in_tray = {
            key for key, item in self.by_key.items() if Layer.TRAY - 1 < item.piece.z < Layer.CUE
        }
        for key in in_tray - {held}:
            self.by_key[key].hide()
        self._topmost_first = [each for each in self._topmost_first if each[1].key not in in_tray]

    def clear_pieces(self) -> None:
        """So that the next layout is painted afresh, as after a change of theme."""
        self.show_layout(Layout(), glide=False)

    def in_reach(self) -> list[Piece]:
        """The pieces that nothing solid covers, bottommost first."""
        solids = [piece for _, piece in self._topmost_first if piece.solid]
        return [
            piece
            for _, piece in reversed(self._topmost_first)
            if not any(
                each.z > piece.z and each.rect.contains(piece.rect.center()) for each in solids
            )
        ]

    def under(self, point: QPointF) -> Iterator[Piece]:
        """The pieces at a point, topmost first, where they lie once they are at rest."""
        x, y = point.x(), point.y()
        for (left, top, right, bottom), piece in self._topmost_first:
            if left <= x <= right and top <= y <= bottom:
                yield piece
                if piece.solid:
                    return

    def _plan(self, item: PieceItem, start: _Pose, end: _Pose) -> None:
        if start != end:
            self._glides.append((item, start, end))
        else:
            _strike(item, end)

    def _glide(self, progress: float) -> None:
        for item, start, end in self._glides:
            # A card that is on its way into another piece stays in sight for most of the way.
            fade = progress**4 if end.opacity == 0 else progress
            centre = start.centre + (end.centre - start.centre) * progress
            angle = start.angle + (end.angle - start.angle) * progress
            _strike(
                item, _Pose(centre, angle, start.opacity + (end.opacity - start.opacity) * fade)
            )

    def _remove_leaving(self) -> None:
        for item in self._leaving:
            self.removeItem(item)
        self._leaving = []


def _entrance(piece: Piece, was_at: dict[int, QPointF], source: QRectF | None) -> _Pose:
    if piece.cards and piece.z < Layer.TRAY:
        for card in piece.cards:
            if card >= 0 and card in was_at:
                return _Pose(was_at[card])
        if source is not None:
            return _Pose(source.center(), 0, 0.3)
    return _Pose(piece.rect.center(), piece.angle)


def _edges(rect: QRectF) -> tuple[float, float, float, float]:
    return rect.left(), rect.top(), rect.right(), rect.bottom()


def _pose_of(item: PieceItem) -> _Pose:
    return _Pose(item.pos(), item.rotation(), item.opacity())


def _strike(item: PieceItem, pose: _Pose) -> None:
    item.setPos(pose.centre)
    item.setRotation(pose.angle)
    item.setOpacity(pose.opacity)
