"""The computer in its own process, hints, the review of a game, and testing a deck."""

import os
import signal

import pytest
from PySide6.QtCore import Qt

from playmat.catalogue.folders import user_data
from playmat.opponent.players import ask, make_player
from playmat.opponent.trials import play_trial
from playmat.records.lines import whole_file
from playmat.records.reading import open_game
from playmat.storage.deck_library import playable_decks
from playmat.ui.practice.review_dialog import ReviewDialog
from playmat.ui.table.match import Match
from playmat.ui.table.page import TablePage
from playmat.ui.table.pieces import Mark
from playmat.ui.table.plan import Plan
from playmat.ui.table.replay import Replay
from playmat.ui.trials.dialog import TrialDialog
from tests.records.games import PAIRS, played

WAIT = {"timeout": 60_000}
THEIR_TURN_NEXT = """
p1: {active: Fezandipiti ex SFA 38, hand: [Fire Energy]}
p2: {active: {card: Dragapult ex TWM 130, attached: [Fire Energy]}, hand: [Psychic Energy]}
"""


def is_running(process):
    try:
        os.kill(process, 0)
    except ProcessLookupError:
        return False
    return True


@pytest.fixture
def thinking(sit):
    seat = sit(THEIR_TURN_NEXT, "hard")
    seat.click(seat.button("End turn"))
    assert "thinking" in seat.items and seat.match.decision is None
    yield seat
    seat.table.sitting.close()


@pytest.mark.parametrize("decks", PAIRS[::2])
def test_the_other_process_gives_the_answers_that_this_one_would(sit, qtbot, decks):
    verdicts = playable_decks(*decks.split())
    seat = sit(Match.deal(Plan(verdicts[0].game, verdicts, "normal", seed=2)))
    history, normal = seat.match.history, make_player(verdicts[0].game, "normal", 2)
    while history.game.table.turn < 4 and not history.game.over:
        qtbot.waitUntil(lambda: not seat.match.computer_to_move, **WAIT)
        seat.table.director.perform((ask(normal, history.game),))
    seat.table.sitting.close()
    theirs = [at for at, step in enumerate(history.steps) if at and step.player == 1]
    assert len(theirs) > 5 and not seat.table.sitting.mind.stumbled
    assert [history.steps[at].deed for at in theirs] == [
        ask(normal, history.game_after(at - 1)) for at in theirs
    ]


@pytest.mark.skipif(os.name == "nt", reason="asks the system about a process as POSIX does")
@pytest.mark.parametrize("stop", ["undo", "new game", "quit"])
def test_thinking_stops_at_once_and_leaves_no_process(thinking, stop):
    seat, process = thinking, thinking.table.sitting.mind.worker.process_id
    assert is_running(process)
    {
        "undo": seat.undo,
        "new game": lambda: seat.press(Qt.Key.Key_F2),
        "quit": seat.table.sitting.close,
    }[stop]()
    assert not is_running(process)
    assert seat.model.turn == (6 if stop == "quit" else 5)


def test_the_game_goes_on_when_that_process_dies(thinking, qtbot):
    os.kill(thinking.table.sitting.mind.worker.process_id, signal.SIGTERM)
    qtbot.waitUntil(lambda: thinking.match.decision is not None, **WAIT)
    assert thinking.model.sides[0].active.damage > 0
    [report] = (user_data() / "reports").glob("*.playmat")
    assert "lost its train of thought" in thinking.notice and report.name in thinking.notice
    assert Match(open_game(report).history).computer_to_move


def test_a_hint_rings_the_card_and_its_target(sit, qtbot):
    seat = sit("""
p1:
  active: {card: Dragapult ex TWM 130, attached: [Fire Energy]}
  hand: [Psychic Energy]
  prizes: 2
p2: {active: Meowth ex POR 62, bench: [Fezandipiti ex SFA 38]}
""")
    seat.click("hint")
    qtbot.waitUntil(lambda: seat.notice.startswith("Hint"), **WAIT)
    assert seat.notice == "Hint: Psychic Energy → Dragapult ex"
    assert seat.marked(Mark.AIMED) == {seat.hand_card("Psychic Energy"), seat.pokemon(0, 0)}
    seat.drag(seat.hand_card("Psychic Energy"), seat.pokemon(0, 0))
    assert seat.marked(Mark.AIMED) == set()
    seat.table.sitting.close()


@pytest.mark.parametrize("decks", PAIRS[::2])
def test_the_graph_of_chances_ends_in_the_result_and_opens_the_replay_at_a_swing(
    open_window, tmp_path, decks
):
    history, window = played(decks, 1), open_window()
    (path := tmp_path / "game.playmat").write_bytes(whole_file(history))
    window.open_file(path)
    window.command("review")
    review = window.findChild(ReviewDialog)
    assert review.graph.accessibleDescription().endswith(
        ": 0%" if history.result.winner else ": 100%"
    )
    turn = review.swings[1].text().split(":")[0]
    review.grab()
    review.swings[1].click()
    assert window.table.scene().by_key["heading"].face.text.split(" · ")[0] == turn


@pytest.fixture
def testing(open_window):
    window = open_window()
    editor = window.edit_deck(window.start.page.pickers[0].chosen())
    editor.buttons["test"].click()
    dialog = editor.findChild(TrialDialog)
    dialog.level.setCurrentIndex(dialog.level.findData("easy"))
    for row in range(2, dialog.decks.count()):
        dialog.decks.item(row).setCheckState(Qt.CheckState.Unchecked)
    yield dialog
    dialog.runner.cancel()


def test_a_deck_is_tested_from_both_seats_and_any_game_opens_as_a_replay(testing, qtbot):
    testing.count.number.setValue(4)
    testing.run.click()
    rates, games = testing.results.rates, testing.results.games
    qtbot.waitUntil(lambda: rates.rows()[0][1] == "8", **WAIT)
    trials = [trial for each in testing.runner.trials for trial in each]
    assert [trial.went_first for trial in trials] == [True, False] * 4
    assert rates.rows()[0][2].startswith(f"{sum(trial.score for trial in trials) / 8:.0%} (")
    assert (
        play_trial(trials[3].pairing, trials[3].match.seed).match.answers == trials[3].match.answers
    )
    assert sum(testing.results.turns.shares) == pytest.approx(1)
    assert not any(worker.process_id for worker in testing.runner.workers)
    testing.grab()
    games.selectRow(0)
    games.activated.emit(games.currentIndex())
    replay = testing.findChild(TablePage).view.director
    assert isinstance(replay, Replay) and replay.history.result == trials[0].match.result
    assert next(event.player for event in replay.history.events if event.kind == "turn") == 0


def test_a_test_is_cancelled_with_what_it_has(testing, qtbot):
    testing.count.number.setValue(1000)
    testing.run.click()
    qtbot.waitUntil(lambda: testing.runner.played > 1, **WAIT)
    testing.run.click()
    assert (testing.run.text(), testing.runner.running) == ("Start", False)
    assert not any(worker.process_id for worker in testing.runner.workers)
    qtbot.waitUntil(lambda: testing.results.rates.rows()[0][1] == str(testing.runner.played))
