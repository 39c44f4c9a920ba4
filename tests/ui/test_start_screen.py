"""From the start screen to a game, on preset, pasted and opened decks."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from playmat.cli.main import main
from playmat.digibattle.options import NamedOptions
from playmat.storage.deck_library import playable_deck
from playmat.storage.settings import settings_file
from tests.ui.seat import LEFT, Seat


def as_list(deck):
    return "\n".join(f"{entry.count} {entry.printing}" for entry in playable_deck(deck).entries)


def names_in_deck(window, player):
    table = window.table.sitting.controller.match.game.table
    return {
        card.name for card, owner in zip(table.cards, table.owners, strict=True) if owner == player
    }


def remarks(dialog):
    return [dialog.remarks.item(row).text() for row in range(dialog.remarks.count())]


def test_one_click_starts_a_game_on_the_preset_decks(open_window):
    window = open_window()
    QTest.mouseClick(window.start.play, LEFT)
    assert window.pages.currentWidget() is window.page
    assert "Arcanine" in names_in_deck(window, 0)
    assert "Raichu" in names_in_deck(window, 1)
    seat = Seat(window.table)
    seat.click("menu")
    assert window.pages.currentWidget() is window.start
    QTest.mouseClick(window.start.resume, LEFT)
    assert window.pages.currentWidget().view is seat.table


def test_a_pasted_list_and_the_other_choices_are_remembered(open_window):
    start = open_window().start
    QGuiApplication.clipboard().setText(as_list("dragapult"))
    QTest.keyClick(start, Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)
    dialog = start.page.pickers[0].dialog
    dialog.name.setText("<b>&Mine</b> {0} 1e3")
    for clicked in (dialog.use, start.opponents.buttons["human"], start.page.main.buttons["p2"]):
        QTest.mouseClick(clicked, LEFT)
    window = open_window()
    assert window.start.page.pickers[0].choices.currentText() == "<b>&Mine</b> {0} 1e3"
    QTest.mouseClick(window.start.play, LEFT)
    match = window.table.sitting.controller.match
    assert "Dragapult ex" in names_in_deck(window, 0)
    assert (match.opponent, match.game.table.first_player) == ("human", 1)


def test_digibattles_options_and_the_players_names_reach_the_game_and_are_remembered(open_window):
    start = open_window().start
    QTest.mouseClick(start.games.buttons["digibattle"], LEFT)
    QTest.mouseClick(start.opponents.buttons["human"], LEFT)
    QTest.keyClicks(start.names[1], "<i>&Bo{0}")
    assert start.page.main.buttons["p2"].text() == "<i>&&Bo{0}"
    QTest.mouseClick(start.page.main.buttons["p2"], LEFT)
    for key in ("decks", "reshuffle", "lasting_options", "payment", "target_score"):
        QTest.keyClick(start.page.others[key], Qt.Key.Key_Down)
    window = open_window()
    QTest.mouseClick(window.start.play, LEFT)
    match = window.table.sitting.controller.match
    assert match.names == ("Player 1", "<i>&Bo{0}")
    assert match.game.decision.kind == "draft"
    assert match.game.table.named == NamedOptions(
        "youngest", "p2", "at_zero", "discard", "hand", 900, draft=True
    )


def test_a_list_of_the_other_game_is_named_as_such(open_window):
    picker = open_window().start.page.pickers[0]
    picker.edit_list(as_list("starter-1"))
    assert "Digi-Battle" in remarks(picker.dialog)[0]
    assert not picker.dialog.use.isEnabled()


def test_every_problem_of_a_list_is_named_and_the_text_stays_to_be_mended(open_window):
    faulty = "5 Ultra Ball MEG 131\n1 Drakloek\n1 Pineco SVI 1\n52 Fire Energy MEE 2"
    picker = open_window().start.page.pickers[0]
    QTest.mouseClick(picker.paste, LEFT)
    picker.dialog.editor.setPlainText(faulty)
    picker.dialog.judge()
    said = " ".join(remarks(picker.dialog))
    for problem in ("Line 1:", "Line 2:", "Drakloak", "Line 3: Pineco is not supported", "59"):
        assert problem in said
    assert not picker.dialog.use.isEnabled()
    assert set(picker.dialog.editor.flagged) == {1, 2, 3}
    picker.dialog.reject()
    picker = open_window().start.page.pickers[0]
    assert picker.choices.currentText() == "Fire starter"
    QTest.mouseClick(picker.paste, LEFT)
    assert picker.dialog.editor.toPlainText() == faulty


def test_a_deck_from_a_file_follows_the_file_and_outlives_it(open_window, tmp_path):
    path = tmp_path / "this week.txt"
    path.write_text(as_list("alakazam"), encoding="utf-16")
    open_window().start.page.pickers[1].open_file(path)
    path.write_text(as_list("ns-zoroark"), encoding="utf-8")
    for _ in range(2):
        window = open_window()
        QTest.mouseClick(window.start.play, LEFT)
        assert "N's Zorua" in names_in_deck(window, 1)
        path.unlink(missing_ok=True)


@pytest.mark.parametrize(
    ("text", "cause"), [("playmat: 1\nopponent: [", "line 2"), ("playmat: 2\n", "newer")]
)
def test_settings_that_cannot_be_read_are_reported_and_left_alone(open_window, text, cause):
    settings_file().parent.mkdir(parents=True)
    settings_file().write_text(text)
    window = open_window()
    assert cause in window.start.notice.text()
    QTest.mouseClick(window.start.opponents.buttons["dummy"], LEFT)
    QTest.mouseClick(window.start.play, LEFT)
    assert window.table.sitting.controller.match.opponent == "dummy"
    assert settings_file().read_text() == text


def test_play_names_the_problems_of_both_decks_before_any_window_opens(tmp_path, capsys):
    (tmp_path / "short.txt").write_text("4 Dreepy TWM 128\n55 Fire Energy")
    assert main(["play", str(tmp_path / "short.txt"), "alakazan"]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert "59" in line
    assert '"alakazam"' in line
