"""The first start, the lessons and the rules at hand."""

import re
from pathlib import Path

import pytest
from PySide6.QtCore import QEvent, QRectF, Qt
from PySide6.QtGui import QHelpEvent
from PySide6.QtWidgets import QApplication, QToolTip

from playmat.games import GAMES
from playmat.learning import rule_pages
from playmat.learning.lessons import lessons
from playmat.opponent.players import ask, make_player
from playmat.scenario import running
from playmat.storage.progress import finished
from playmat.ui.learning.building import BuildingCoach
from playmat.ui.learning.lessons_dialog import LessonsDialog
from playmat.ui.learning.rules_viewer import RulesViewer
from playmat.ui.table.pieces import Mark
from playmat.ui.window import Window
from tests.ui import keyboard
from tests.ui.seats import seat_at

LESSONS = [lesson for game in GAMES for lesson in lessons("lessons", game)]


def by_key(lesson):
    return lesson.key


def named(name):
    return next(lesson for lesson in LESSONS if lesson.name == name)


def begin(window, lesson):
    window.preferences.settings.warnings = False
    window.begin_lesson(lesson)
    seat = seat_at(window.table)
    if lesson.coaching.intro:
        seat.click(seat.button("Begin"))
    return seat


def test_the_first_start_offers_three_things_and_only_once(open_window):
    open_window()
    window = Window()
    assert window.pages.currentWidget() is window.welcome
    titles = [each.text() for each in window.welcome.buttons.values()]
    assert titles == ["Learn to play", "Play now", "Build a deck"]
    window.welcome.buttons["learn"].click()
    window.findChild(LessonsDialog).start.click()
    assert window.table.director.lesson is LESSONS[0]
    again = Window()
    assert again.pages.currentWidget() is again.start
    for each in (window, again):
        each.deleteLater()


@pytest.mark.parametrize("lesson", [each for each in LESSONS if not each.build], ids=by_key)
def test_a_lesson_is_played_to_its_end_by_dragging(open_window, cut_short, lesson):
    seat = begin(open_window(), lesson)
    coach, sense = seat.table.director, make_player(lesson.game, "easy", 1)
    if lesson.scenario:
        assert lesson.scenario.expect and running.run(lesson.scenario) == []
    while not coach.succeeded:
        made = len(seat.match.history.steps)
        if lesson.scenario or lesson.deal.until == "set_up":
            assert seat.items["coaching"].face.text
            seat.table.grab()
        seat.make(coach.ahead.moves[0] if lesson.scenario else ask(sense, seat.match.game))
        assert len(seat.match.history.steps) > made, seat.notice
    assert seat.items["dialog text"].face.text.splitlines()[-1] == lesson.coaching.outro
    seat.table.grab()
    assert (finished(), cut_short) == ([lesson.key], set())


@pytest.mark.parametrize("lesson", [each for each in LESSONS if each.build], ids=by_key)
def test_a_deck_is_finished_in_the_editor_and_the_next_lesson_follows(open_window, lesson):
    window = open_window()
    window.begin_lesson(lesson)
    coach, bench = window.editor.findChild(BuildingCoach), window.editor.bench
    QApplication.processEvents()
    assert coach.visibleRegion().boundingRect() == coach.rect()
    assert coach.onward.isHidden() and finished() == []
    find = GAMES[lesson.game].catalogue().find
    bench.add(find("Fire Energy MEE 2"), 4)
    assert bench.deck.size == 60 and coach.onward.isHidden() and finished() == []
    bench.add(find("Cheren WHT 81"), -1)
    bench.add(find("Fire Energy MEE 2"), 1)
    assert (coach.text.text(), finished()) == (lesson.coaching.outro, [lesson.key])
    coach.onward.click()
    assert window.table.director.lesson.deal.until == "end"


@pytest.mark.parametrize("game", GAMES)
def test_each_series_ends_in_a_game_against_easy(game):
    last = lessons("lessons", game)[-1]
    assert (last.deal.until, last.begin().terms.opponent) == ("end", "easy")


def test_a_wrong_move_gets_a_nudge_and_changes_nothing(open_window):
    seat = begin(open_window(), next(each for each in LESSONS if each.scenario))
    seat.click(seat.button("End turn"))
    assert "this lesson wants another move" in seat.notice
    assert len(seat.match.history.steps) == 1 and seat.marked(Mark.AIMED)


@pytest.mark.parametrize("lesson", [each for each in LESSONS if each.scenario], ids=by_key)
def test_no_step_of_a_lesson_is_a_dead_end_for_the_keyboard(open_window, lesson):
    window = open_window()
    window.begin_lesson(lesson)
    seat = seat_at(window.table)
    coach, history = seat.table.director, seat.match.history
    seat.press(Qt.Key.Key_H, Qt.KeyboardModifier.ControlModifier)
    assert len(history.steps) == 1
    seat.press(Qt.Key.Key_Return)
    while not coach.succeeded:
        made, right = len(history.steps), coach.ahead.moves
        for wrong in [move for move in seat.match.decision.options if move not in right]:
            coach.perform((wrong,))
            assert len(history.steps) == made and seat.marked(Mark.AIMED)
        keyboard.make(seat, right[0])
        after = len(history.steps)
        assert after > made
        seat.undo()
        assert coach.ahead.moves and seat.items["coaching"].face.text
        seat.click("redo")
        assert len(history.steps) == after
    assert finished() == [lesson.key]


def test_a_lesson_goes_on_after_esc_a_replay_the_menu_and_a_change_of_language(open_window):
    window = open_window()
    seat = begin(window, named("Trainer cards"))
    for name, target in (("Potion", seat.pokemon(0, 0)), ("Cheren", "table")):
        seat.drag(seat.hand_card(name), target)
    said = seat.items["coaching"].face.text
    assert "Drag Lucky Helmet" in said
    for command in ("escape", "replay", "close replay", "sandbox", "concede", "menu"):
        window.command(command)
    window.start.resume_wanted.emit()
    window.table.sitting.sit_down_again()
    assert seat.items["coaching"].face.text == said
    seat.press(Qt.Key.Key_F2)
    assert seat_at(window.table).buttons("Begin") and len(window.table.sitting.history.steps) == 1


def test_the_outro_can_be_put_aside_and_no_move_is_made_behind_it(open_window):
    seat = begin(open_window(), named("Special Conditions, part 2"))
    while not seat.table.director.succeeded:
        seat.make(seat.table.director.ahead.moves[0])
    made = len(seat.match.history.steps)
    seat.click(seat.button("See the board"))
    assert "dialog" not in seat.items and seat.notice == "Well done!"
    seat.click("bring back")
    seat.click(seat.button("See the board"))
    seat.click(seat.button("End turn"))
    assert seat.buttons("Next lesson") and len(seat.match.history.steps) == made


def test_a_conceded_first_game_is_not_ticked(open_window):
    window = open_window()
    seat = begin(window, LESSONS[-1])
    window.command("concede", True)
    assert seat.buttons("Rematch") and finished() == []


def test_a_refusal_links_to_its_rule(open_window, tmp_path):
    position = "{playmat: 1, game: pokemon, used: [energy], p1: {active: Budew PRE 4, hand: 1}"
    (path := tmp_path / "p.yaml").write_text(position + ", p2: {active: Budew PRE 4}}")
    window = open_window()
    window.open_file(path)
    seat = seat_at(window.table)
    seat.drag(seat.hand_card("Water Energy"), seat.pokemon(0, 0))
    seat.click("rule")
    viewer = window.findChild(RulesViewer)
    assert viewer.text.extraSelections()[0].cursor.selectedText().startswith("P40 ")
    viewer.search.setText("MULLIGAN")
    found = viewer.text.toPlainText()
    assert "P22" in found and "P40" not in found


def test_a_row_that_is_found_keeps_the_head_of_its_table():
    """Without it, what the Swedish sheet gets wrong would read as a rule."""
    lines = rule_pages.page("pokemon", "retreat costs energy cards").splitlines()
    assert lines[0] == "## Beyond the Swedish rules sheet"
    assert lines[2] == "| the sheet | playmat | rule |"
    assert lines[4].startswith("| A retreat costs Energy cards.")


def test_every_rule_that_the_source_names_is_on_a_page():
    source = "".join(
        path.read_text("utf-8") for path in Path(__file__).parents[2].glob("app/**/*.py")
    )
    named = set(re.findall(r'"([PCD]\d{1,3})"', source))
    assert len(named) > 40
    assert {rule for rule in named if not rule_pages.game_of_rule(rule, list(GAMES))} == set()


@pytest.mark.parametrize("game", GAMES)
def test_the_viewer_shows_every_word_of_the_page_in_docs(game):
    page = (Path(__file__).parents[2] / "docs" / f"{game}-rules.md").read_text("utf-8")
    assert rule_pages.page(game).split() == page.split()


def test_the_terms_on_a_card_have_a_tooltip(sit):
    seat = sit("p1: {active: Munkidori TWM 95}\np2: {active: Budew PRE 4}")
    point = seat.point(seat.pokemon(0, 0))
    QApplication.sendEvent(seat.table.viewport(), QHelpEvent(QEvent.Type.ToolTip, point, point))
    assert "Confused: it flips to attack" in QToolTip.text()
    QToolTip.hideText()


def test_the_terms_of_a_card_cover_neither_the_side_bar_nor_that_card(sit):
    seat = sit("""
p1: {active: Dragapult ex TWM 130}
p2: {active: Dreepy TWM 128, discard: [Drakloak TWM 129], bench: [Fezandipiti ex SFA 38]}
""")
    viewport, board = seat.table.viewport(), seat.table.director.regions.board
    for key in (seat.pokemon(0, 0), seat.pokemon(1, 1), ("discard", 1)):
        point = seat.point(key)
        QApplication.sendEvent(viewport, QHelpEvent(QEvent.Type.ToolTip, point, point))
        [tip] = [each for each in QApplication.topLevelWidgets() if each.inherits("QTipLabel")]
        covered = QRectF(viewport.mapFromGlobal(tip.pos()), tip.size())
        assert tip.isVisible() and board.contains(covered)
        assert not covered.intersects(seat.items[key].piece.rect)
