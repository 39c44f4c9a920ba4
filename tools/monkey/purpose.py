"""Gestures that get on with the game. Where they can't, the window is stuck."""

from random import Random

from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMessageBox, QWidget

from playmat.engine.moves import Move
from playmat.opponent.players import ask, make_player
from playmat.ui.table.coach import Coach
from playmat.ui.table.controller import Controller
from playmat.ui.table.hints import pieces_for
from playmat.ui.table.pieces import Command, Layout, Piece
from playmat.ui.table.view import KEY_REPEAT_MS, TableView
from tools.monkey.enclosure import STRAY_CLICK_MS, Fault
from tools.monkey.hands import Hands, let_time_pass
from tools.monkey.whims import point_on

_WAYS_ON = ("anyway", "drop changes", "uncover", "begin")
_TRIES_FOR_A_POINT = 30


def leave(whim: Random, screen: QWidget) -> str:
    """A menu or a dialog."""
    name, hands = type(screen).__name__, Hands(screen)
    if isinstance(screen, QMessageBox):
        button = whim.choice(screen.buttons())
        hands.click(button.mapTo(screen, button.rect().center()))
    else:
        hands.key("Esc")
    return f"leave {name}"


def clear_the_way(whim: Random, table: TableView) -> str:
    """One gesture against whatever stands before the next move. Empty where nothing does."""
    director, hands = table.director, Hands(table)
    glance, pieces = director.glance, director.scene.in_reach()
    if table.window().menuBar().hasFocus():
        hands.key("Esc")
        return "leave the menu bar"
    if table.pointer.holds:
        hands.key("Esc")
        return "put the card down"
    for piece in pieces:
        if isinstance(piece.click, Command) and piece.click.name in _WAYS_ON and not director.busy:
            hands.click(_in_reach(whim, table, piece))
            return f"press {piece.click.name}"
    if director.busy or glance.question or glance.open_pile is not None:
        hands.key("Esc")
        return "Esc"
    if not isinstance(director, Controller):
        hands.key("Ctrl+B" if "dials" in director.scene.by_key else "Esc")
        return f"leave the {type(director).__name__}"
    if "bring back" in director.scene.by_key:
        hands.key("Space")
        return "bring the choice back"
    return ""


def make_a_move(whim: Random, table: TableView) -> str:
    """By a drag or by clicks, on the pieces that a hint would ring."""
    controller, hands = table.sitting.controller, Hands(table)
    match, decision = controller.match, controller.match.decision
    move, last = _some_move(whim, controller), match.history.steps[-1]
    if controller.just_watched:
        let_time_pass(STRAY_CLICK_MS + 20)
    if peeks := match.seating.in_the_open:
        _hold_the_hand_up(hands, controller)
    pieces = pieces_for(Layout(controller.scene.in_reach()), decision, move)
    if not pieces:
        raise Fault(f"stuck: nothing on the table makes {move} for: {decision.prompt}")
    start, *target = pieces
    if target and start.movable and whim.random() < 0.7:
        hands.lift(_in_reach(whim, table, start))
        hands.drop(_in_reach(whim, table, target[0]))
    else:
        hands.click(_in_reach(whim, table, start))
        if target and table.pointer.holds:
            hands.click(_in_reach(whim, table, target[0]))
    if match.history.steps[-1] is last and not controller.glance.question:
        raise Fault(f"stuck: {[each.key for each in pieces]} did not make {move}")
    if peeks:
        hands.key("P", QTest.KeyAction.Release)
    return f"make {move}"


def _some_move(whim: Random, controller: Controller) -> Move:
    match = controller.match
    if isinstance(controller, Coach) and (ahead := controller.ahead) and ahead.moves:
        return ahead.moves[0]
    if whim.random() < 0.1:
        return whim.choice(match.decision.options)
    return ask(make_player(match.terms.game, "easy", 1), match.game)


def _hold_the_hand_up(hands: Hands, controller: Controller) -> None:
    """A press that comes just after a release is taken for the key's repeat."""
    hands.key("P", QTest.KeyAction.Press)
    if not controller.match.seating.audience:
        hands.key("P", QTest.KeyAction.Release)
        let_time_pass(KEY_REPEAT_MS + 20)
        hands.key("P", QTest.KeyAction.Press)


def _in_reach(whim: Random, table: TableView, piece: Piece) -> QPoint:
    """A point where no other piece would take the gesture, scrolled into sight."""
    scene, pointer = table.director.scene, table.pointer
    table.ensureVisible(piece.rect)
    for _ in range(_TRIES_FOR_A_POINT):
        point = point_on(table, whim, piece)
        inside = table.viewport().mapFrom(table.window(), point)
        place = table.mapToScene(inside)
        if pointer.holds:
            found = next((each for each in scene.under(place) if each.key in pointer.targets), None)
        else:
            found = pointer.actionable(place)
        if found and found.key == piece.key and table.viewport().rect().contains(inside):
            return point
    raise Fault(f"stuck: {piece.key} is out of the pointer's reach")
