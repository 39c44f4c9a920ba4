"""Someone at the table who has no mouse."""

from contextlib import contextmanager

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from playmat.engine.moves import NOTHING


def press(table, key, modifier=Qt.KeyboardModifier.NoModifier):
    focused = QApplication.focusWidget()
    QTest.keyClick(focused if focused and table.isAncestorOf(focused) else table, key, modifier)


def tab_to(table, wanted):
    """Tab until the ring is on a piece that is wanted. False if Tab never gets there."""
    seen = set()
    while not ((piece := table.focus.piece) and wanted(piece)):
        press(table, Qt.Key.Key_Tab)
        if table.focus.piece is None or table.focus.piece.key in seen:
            return False
        seen.add(table.focus.piece.key)
    return True


def enter(table, key):
    assert tab_to(table, lambda piece: piece.key == key), key
    press(table, Qt.Key.Key_Return)


@contextmanager
def peeking(seat):
    if seat.match.seating.in_the_open:
        seat.table.director.peek(held=False)
        seat.table._letting_go.stop()
        QTest.keyPress(seat.table, Qt.Key.Key_P)
        yield
        QTest.keyRelease(seat.table, Qt.Key.Key_P)
    else:
        yield


def make(seat, move):
    """Find the piece that stands for a move, and then its target if it asks for one."""
    table, decision = seat.table, seat.match.decision
    twins = {move.card, *(card for card, listed in decision.twins.items() if listed == move.card)}

    def is_it(action):
        made = action[0] if isinstance(action, tuple) and len(action) == 1 else None
        same = made and (made.verb, made.spot, made.value) == (move.verb, move.spot, move.value)
        return same and (made.card in twins or move.card == NOTHING)

    def leads_to_it(piece):
        if piece.click:
            return is_it(piece.click)
        return piece.drag and any(map(is_it, piece.drag.targets().values()))

    with peeking(seat):
        assert tab_to(table, leads_to_it), move
        press(table, Qt.Key.Key_Return)
        if table.pointer.targets:
            assert tab_to(table, lambda piece: is_it(table.pointer.targets.get(piece.key))), move
            press(table, Qt.Key.Key_Return)
