"""Win rates with their intervals, and the turn of the first attack."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem, QWidget

from playmat.language import tr
from playmat.opponent.trials import Rate
from playmat.ui import theme
from playmat.ui.faces.drawing import CENTRE, RIGHT, box, write
from playmat.ui.overrides import overrides_qt

RATE = Qt.ItemDataRole.UserRole
_FIGURE = 44


def rate_text(rate: Rate) -> str:
    slots = {"share": f"{rate.share:.0%}", "low": f"{rate.low:.0%}", "high": f"{rate.high:.0%}"}
    return tr("{share} ({low} to {high})", **slots) if rate.games else ""


@overrides_qt
class RateBars(QStyledItemDelegate):
    """A bar up to the win rate, with a whisker across its interval and a tick at a half."""

    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        if not (figures := index.data(RATE)):
            super().paint(painter, option, index)
            return
        share, low, high = figures
        cell = QRectF(option.rect)
        lane = cell.adjusted(_FIGURE + 6, 5, -8, -5)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        figure = QRectF(cell.left(), cell.top(), _FIGURE, cell.height())
        write(painter, figure, f"{share:.0%}", 13, theme.TEXT, bold=True, align=RIGHT)
        box(painter, lane, 3, theme.RAISED)
        box(
            painter,
            QRectF(lane.left(), lane.top(), lane.width() * share, lane.height()),
            3,
            theme.BAR,
        )
        painter.fillRect(
            QRectF(lane.center().x(), lane.top() - 3, 1, lane.height() + 6), QColor(theme.OUTLINE)
        )
        left, right = (lane.left() + lane.width() * end for end in (low, high))
        for part in (
            QRectF(left, lane.center().y() - 0.75, right - left, 1.5),
            QRectF(left, lane.top() + 3, 1.5, lane.height() - 6),
            QRectF(right - 1.5, lane.top() + 3, 1.5, lane.height() - 6),
        ):
            painter.fillRect(part, QColor(theme.TEXT))


@overrides_qt
class TurnChart(QWidget):
    """The last bar is for that turn or later, and for never."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.shares: Sequence[float] = ()
        self.setFixedHeight(120)
        self.setAccessibleName(name)

    def show_shares(self, shares: Sequence[float]) -> None:
        self.shares = shares
        self.setAccessibleDescription(
            ", ".join(f"{turn}: {share:.0%}" for turn, share in enumerate(shares, 1))
        )
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        step, floor = self.width() / max(1, len(self.shares)), self.height() - 20
        tallest = max([*self.shares, 0.01])
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for place, share in enumerate(self.shares):
                height = max(1, (floor - 18) * share / tallest)
                bar = QRectF(place * step + 8, floor - height, step - 16, height)
                box(painter, bar, 3, theme.BAR)
                turn = tr("later") if place == len(self.shares) - 1 else str(place + 1)
                for text, top in ((f"{share:.0%}", bar.top() - 18), (turn, floor + 1)):
                    write(
                        painter,
                        QRectF(place * step, top, step, 18),
                        text,
                        12,
                        theme.QUIET,
                        align=CENTRE,
                    )
