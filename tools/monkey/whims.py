"""Aimless gestures. Each says what it did."""

from random import Random

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect
from PySide6.QtGui import QHelpEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QLineEdit,
    QTabBar,
    QWidget,
)

from playmat.ui.table.pieces import Layer, Piece
from playmat.ui.table.view import TableView
from tools.monkey.hands import LEFT, RIGHT, Hands, let_time_pass

_COMMON_KEYS = "Esc Space Tab Shift+Tab Return Return Up Down Left Right PgUp PgDown Home End E I"
_RARE_KEYS = "F1 F2 F3 Ctrl+B Ctrl+B Ctrl+R Ctrl+R Ctrl+H Ctrl+D Ctrl+I Ctrl+L Ctrl+M Ctrl+S Ctrl+O"
_RARE_KEYS += " Ctrl+G Ctrl+E Ctrl+T Ctrl+N Ctrl+V Ctrl+F F5 Alt+G Alt+P Alt+S"
_TYPED_KEYS = "A R 0 2 4 + - Backspace Del Shift+Return Ctrl+Z Ctrl+Y"
_CONTROLS = (QAbstractButton, QAbstractScrollArea, QAbstractSpinBox, QComboBox, QLineEdit, QTabBar)
_SIZES = (*[(1280, 720), (1024, 600), (800, 900), (480, 360)] * 2, (1366, 768), (1920, 1080))


def on_the_table(whim: Random, table: TableView) -> str:
    hands, (start, what) = Hands(table), _somewhere(whim, table, to_take=True)
    kind = _weighted(
        whim, click=30, drag=24, key=16, undo=4, hover=6, wait=2, double=4, right=2, peek=3,
        scroll=2, resize=1, menu=0.7,
    )  # fmt: skip
    match kind:
        case "click" | "right":
            hands.click(start, LEFT if kind == "click" else RIGHT)
        case "double":
            hands.double_click(start, whim.choice((LEFT, LEFT, RIGHT)))
        case "drag":
            end, where = _somewhere(whim, table, to_take=False)
            hands.lift(start)
            if whim.random() < 0.2:
                hands.move(end)
                between = _weighted(whim, key=5, undo=2, wait=2, peek=1, resize=1, scroll=1)
                where += f", with {_anywhere(whim, hands, between, end)} on the way"
            hands.drop(end)
            return f"drag {what} to {where}"
        case "hover":
            hands.move(start)
            point = table.viewport().mapFrom(table.window(), start)
            QApplication.sendEvent(table.viewport(), QHelpEvent(QEvent.Type.ToolTip, point, start))
        case "menu":
            return _open_a_menu(whim, hands, table.window())
        case _:
            return _anywhere(whim, hands, kind, start)
    return f"{kind} {what}"


def among_widgets(whim: Random, screen: QWidget) -> str:
    """On the start screen, in a dialog or in a menu."""
    hands, (start, what) = Hands(screen), _some_control(whim, screen)
    kind = _weighted(whim, click=50, double=8, drag=6, key=18, typing=14, scroll=3, resize=1)
    match kind:
        case "click":
            hands.click(start)
        case "double":
            hands.double_click(start)
        case "drag":
            end, where = _some_control(whim, screen)
            hands.lift(start)
            hands.drop(end)
            return f"drag {what} to {where}"
        case _:
            return _anywhere(whim, hands, kind, start)
    return f"{kind} {what}"


def _anywhere(whim: Random, hands: Hands, kind: str, point: QPoint) -> str:
    match kind:
        case "resize":
            hands.resize(*(size := whim.choice(_SIZES)))
            return f"resize to {size}"
        case "wait":
            let_time_pass(pause := whim.choice((20, 20, 40, 80, 300)))
            return f"a wait of {pause} ms"
        case "scroll":
            hands.scroll(point, whim.choice((-3, -1, 1, 3)))
            return "scroll"
        case "peek":
            action = whim.choice((QTest.KeyAction.Press, QTest.KeyAction.Release))
            hands.key("P", action)
            return f"{action.name} P"
    if kind == "key":
        keys = _RARE_KEYS if whim.random() < 0.08 else _COMMON_KEYS
    else:
        keys = _TYPED_KEYS if kind == "typing" else "Ctrl+Z Ctrl+Z Ctrl+Y"
    hands.key(key := whim.choice(keys.split()))
    return key


def _open_a_menu(whim: Random, hands: Hands, window: QWidget) -> str:
    bar = window.menuBar()
    action = whim.choice(bar.actions())
    hands.click(bar.mapTo(window, bar.actionGeometry(action).center()))
    return f"the menu {action.text()}"


def _somewhere(whim: Random, table: TableView, *, to_take: bool) -> tuple[QPoint, str]:
    """Mostly on what answers to the mouse. The top bar would end a game before it got anywhere."""

    def tempts(piece: Piece) -> bool:
        if not to_take:
            return piece.takes_drops or piece.home
        in_top_bar = piece.z == Layer.COVER + 2
        return bool(piece.click or piece.drag or piece.peeks or piece.slides) and not in_top_bar

    pieces, roll = table.director.scene.in_reach(), whim.random()
    piece = whim.choice((roll > 0.08 and list(filter(tempts, pieces))) or pieces)
    return point_on(table, whim, piece), str(piece.key)


def point_on(table: TableView, whim: Random, piece: Piece) -> QPoint:
    """In the window's coordinates."""
    across, down = (whim.uniform(-0.4, 0.4) * side for side in piece.rect.size().toTuple())
    point = table.mapFromScene(piece.rect.center() + QPointF(across, down))
    return table.viewport().mapTo(table.window(), point)


def _some_control(whim: Random, screen: QWidget) -> tuple[QPoint, str]:
    window = screen.window()
    controls = [
        each
        for each in screen.findChildren(QWidget)
        if isinstance(each, _CONTROLS) and each.isVisible() and each.window() is window
    ]
    views = [each for each in controls if isinstance(each, QAbstractScrollArea)]
    control = whim.choice([screen, *controls, *views, *views])
    room = QRect(control.mapTo(window, QPoint()), control.size())
    point = QPoint(whim.randint(0, room.width()), int(room.height() * whim.random() ** 2))
    name = control.text() if isinstance(control, QAbstractButton) else control.accessibleName()
    return room.topLeft() + point, f"{type(control).__name__} {name}"


def _weighted(whim: Random, **weights: float) -> str:
    return whim.choices(list(weights), list(weights.values()))[0]
