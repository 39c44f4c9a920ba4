"""Winning chances by turn, as a graph that opens the replay."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from playmat.language import tr
from playmat.opponent.review import Standing, Swing, biggest_swings, standings
from playmat.ui import theme
from playmat.ui.faces.drawing import CENTRE, RIGHT, box, faded, write
from playmat.ui.overrides import overrides_qt
from playmat.ui.table.pieces import Command
from playmat.ui.table.view import TableView
from playmat.ui.widgets.labels import button, label, menu_text
from playmat.ui.widgets.sheets import Sheet

_LEAST_LABEL_ROOM = 26


@overrides_qt
class ChanceGraph(QWidget):
    chosen = Signal(object)

    def __init__(self, course: list[Standing], swings: list[Swing]) -> None:
        super().__init__()
        self._course, self._swings = course, swings
        self.setMinimumHeight(200)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName(tr("Winning chances by turn"))
        self.setAccessibleDescription(
            ", ".join(f"{each.turn}: {each.chance:.0%}" for each in course)
        )

    def point_of(self, index: int) -> QPointF:
        plot, share = self._plot, index / max(1, len(self._course) - 1)
        return QPointF(
            plot.left() + plot.width() * share,
            plot.bottom() - plot.height() * self._course[index].chance,
        )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        across = event.position().x()
        nearest = min(range(len(self._course)), key=lambda at: abs(self.point_of(at).x() - across))
        self.chosen.emit(self._course[nearest])

    def paintEvent(self, event: QPaintEvent) -> None:
        plot, points = self._plot, [self.point_of(index) for index in range(len(self._course))]
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            box(painter, QRectF(self.rect()), 10, theme.WELL)
            for swing in self._swings:
                start = self._course.index(swing.before)
                band = QRectF(
                    QPointF(points[start].x(), plot.top()),
                    QPointF(points[start + 1].x(), plot.bottom()),
                )
                painter.fillRect(band.adjusted(1, 0, -1, 0), faded(theme.GOLD, 0.22))
            for share in (0, 0.25, 0.5, 0.75, 1):
                y = plot.bottom() - plot.height() * share
                line = theme.OUTLINE if share == 0.5 else theme.HAIRLINE
                painter.fillRect(QRectF(plot.left(), y, plot.width(), 1), QColor(line))
                write(
                    painter, QRectF(4, y - 8, 42, 16), f"{share:.0%}", 12, theme.QUIET, align=RIGHT
                )
            painter.setPen(QPen(QColor(theme.MINT), 2.5))
            painter.drawPolyline(QPolygonF(points))
            every = 1 + int(_LEAST_LABEL_ROOM * len(points) / plot.width())
            for index, (standing, point) in enumerate(zip(self._course, points, strict=True)):
                box(painter, QRectF(point.x() - 3.5, point.y() - 3.5, 7, 7), 3.5, theme.MINT)
                if not index % every and index < len(points) - 1:
                    below = QRectF(point.x() - 13, plot.bottom() + 8, 26, 16)
                    write(painter, below, str(standing.turn), 12, theme.QUIET, align=CENTRE)

    @property
    def _plot(self) -> QRectF:
        return QRectF(self.rect()).adjusted(56, 16, -20, -32)


class ReviewDialog(Sheet):
    def __init__(self, table: TableView) -> None:
        super().__init__(table, tr("Winning chances"), QSize(820, 480))
        self._table, history, player = table, table.sitting.history, table.director.moment.near
        course = standings(history, player)
        swings = biggest_swings(course)
        about = tr(
            "{player}: the chance to win as each turn began, by the computer's estimate with all "
            "cards known. Click a turn to replay it.",
            player=history.terms.player_names[player],
        )
        heading = label(about if swings else tr("This game was over before it began."), "quiet")
        heading.setWordWrap(True)
        self.column.addWidget(heading)
        if swings:
            self.graph = ChanceGraph(course, swings)
            self.graph.chosen.connect(self._replay)
            self.column.addWidget(self.graph, 1)
        self.swings = []
        for index, swing in enumerate(swings):
            turn = history.card_game.aids.turn_title(swing.before.turn, "").strip(" ·")
            text = menu_text(f"{turn}: {swing.change:+.0%}".replace("-", "−"))
            self.swings.append(button(text, partial(self._replay, swing.before)))
            self.foot.insertWidget(index, self.swings[-1])
        if swings:
            self.foot.insertWidget(0, label(tr("Biggest swings"), "quiet"))

    def _replay(self, standing: Standing) -> None:
        self.accept()
        self._table.command(Command("replay at", standing.place))
