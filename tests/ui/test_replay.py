import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from playmat.records.lines import whole_file
from playmat.ui.table.replay import Replay
from tests.records.games import PAIRS, played, state
from tests.ui.seat import LEFT
from tests.ui.seats import seat_at


@pytest.fixture(params=PAIRS[::2])
def watching(request, open_window, tmp_path):
    history = played(request.param, 1, opponent="easy")
    (path := tmp_path / "game.playmat").write_bytes(whole_file(history))
    window = open_window()
    window.open_file(path)
    return seat_at(window.table)


def cards_on_show(seat):
    return {card for item in seat.items.values() for card in item.piece.cards}


def test_a_finished_game_is_gone_over_by_move_by_turn_and_by_dragging(watching, cut_short):
    seat, replay = watching, watching.table.director
    history, stops = replay.history, replay.timeline.stops
    assert replay.situation.view.turn == 1
    seat.press(Qt.Key.Key_Home)
    for key, place in (
        ("Right", 1),
        ("Right", 2),
        ("Left", 1),
        ("End", len(stops) - 1),
        ("Home", 0),
    ):
        seat.press(getattr(Qt.Key, f"Key_{key}"))
        assert replay.place == place
    for turn in (1, 2, 3):
        seat.click("turn on")
        assert replay.situation.view.turn == turn
    track, viewport = seat.point("timeline"), seat.table.viewport()
    QTest.mousePress(viewport, LEFT, pos=track)
    assert abs(replay.place - len(stops) / 2) <= 1
    seat.table.grab()
    QTest.mouseMove(viewport, track + QPoint(600, -50))
    QTest.mouseRelease(viewport, LEFT, pos=track + QPoint(600, -50))
    assert seat.notice.startswith(f"Winner: {history.terms.player_names[history.result.winner]}.")
    seat.table.grab()
    assert cut_short == set()


def test_each_side_sees_its_own_hand_and_copies_its_own_log(watching):
    seat, replay = watching, watching.table.director
    replay.go_to(3)
    hands = [set(side.hand) for side in replay.history.table_after(replay.moment.step).sides]
    logs = set()
    for label, seen in (("As me", (0,)), ("As Computer", (1,)), ("Show all", (0, 1))):
        seat.click(seat.button(label))
        assert cards_on_show(seat) & (hands[0] | hands[1]) == set().union(
            *(hands[at] for at in seen)
        )
        seat.click(seat.button("Copy the log"))
        logs.add(QGuiApplication.clipboard().text())
    assert len(logs) == 3 and all("Winner: " in log for log in logs)


@pytest.mark.parametrize("side", [0, 1])
def test_play_from_here_takes_over_that_side_and_leaves_the_game_as_it_was(watching, side):
    seat, replay = watching, watching.table.director
    original, before = replay.history, state(replay.history)
    seat.click(seat.button(("As me", "As Computer")[side]))
    replay.go_to(12)
    kept = original.steps[: replay.moment.step + 1]
    seat.click(seat.button("Play from here"))
    assert not isinstance(seat.table.director, Replay)
    assert seat.match.history.steps[: len(kept)] == kept and seat.match.history.practice
    assert (seat.match.decision.player, seat.match.names[side]) == (side, "You")
    seat.assert_scene_is_model()
    seat.make(seat.match.decision.options[-1])
    assert state(original) == before


def test_a_game_under_way_is_replayed_from_my_side_and_then_goes_on(sit):
    seat = sit("""
p1: {active: Dreepy TWM 128}
p2: {active: Budew PRE 4, hand: [Hilda]}
moves: [{end: turn}]
""")
    seat.press(Qt.Key.Key_R, Qt.KeyboardModifier.ControlModifier)
    seat.press(Qt.Key.Key_Home)
    assert seat.table.director.situation.view.turn == 5
    assert cards_on_show(seat).isdisjoint(seat.model.sides[1].hand)
    seat.escape()
    seat.assert_scene_is_model()
    assert seat.model.turn == 7


def test_any_command_stops_a_running_replay_and_its_button_says_so(watching):
    watching.press(Qt.Key.Key_Space)
    assert watching.items["toggle"].face.label == "Stop"
    watching.table.window().command("menu")
    assert watching.items["toggle"].face.label == "Run"
