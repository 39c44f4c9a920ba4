"""Saved games, aids and settings, through the window's menus."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QColor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMessageBox

from playmat.cli.main import main
from playmat.records.autosave import games_folder
from playmat.records.reading import open_game
from playmat.scenario import files
from playmat.storage.settings import load_settings
from playmat.ui import theme
from playmat.ui.practice.games_dialog import GamesDialog
from playmat.ui.practice.keys_dialog import KeysDialog
from playmat.ui.practice.unseen_dialog import UnseenDialog
from playmat.ui.practice.workings_dialog import WorkingsDialog
from playmat.ui.table.replay import Replay
from playmat.ui.widgets import questions
from tests.records.games import state
from tests.ui.seats import seat_at

POSITION = """playmat: 1
game: pokemon
p1:
  active: {card: Dragapult ex TWM 130, attached: [Fire Energy]}
  hand: [Ultra Ball, Hilda, Dawn]
  deck: [Budew PRE 4, Judge, Judge]
  prizes: [Crispin]
p2: {active: Fezandipiti ex SFA 38}
"""


def menu(window, text):
    [action] = [
        each for each in window.menuBar().findChildren(QAction) if each.iconText().startswith(text)
    ]
    assert action.isEnabled()
    action.trigger()


@pytest.fixture
def seat(open_window, tmp_path):
    window = open_window()
    (path := tmp_path / "position.yaml").write_text(POSITION)
    window.preferences.settings.warnings = False
    window.open_file(path)
    return seat_at(window.table)


def test_the_start_screen_offers_the_last_game_in_the_middle_of_its_choice(
    seat, open_window, qtbot
):
    for name in ("Ultra Ball", "Hilda"):
        seat.click(seat.hand_card(name))
    window = open_window()
    qtbot.waitUntil(window.start.resume.isVisible)
    window.start.resume.click()
    again = seat_at(window.table)
    assert state(again.match.history) == state(seat.match.history)
    again.click(again.tray_card("Budew"))
    [path] = games_folder().iterdir()
    assert state(open_game(path).history) == state(again.match.history)
    again.undo()
    assert len(again.model.sides[0].hand) == 3


def test_a_finished_game_is_listed_counted_and_opened_as_a_replay(open_window):
    window = open_window()
    window.start.play.click()
    window.command("concede", True)
    menu(window, "Recent games")
    games = window.findChild(GamesDialog)
    decks = window.table.sitting.history.terms.deck_names
    assert games.recent.rows()[0][2:] == [*decks, "Easy computer", "Lost"]
    assert games.record.rows()[0][1:] == [*decks, "Easy computer", "0", "1", "0", "0%"]
    games.open_button.click()
    assert isinstance(window.table.director, Replay)


def test_a_game_and_a_report_are_saved_where_the_user_says(seat, monkeypatch, tmp_path):
    monkeypatch.setattr(questions, "file_to_write", lambda _, title, path: tmp_path / path.name)
    seat.click(seat.button("Jet Headbutt"))
    menu(seat.table.window(), "Save the game")
    menu(seat.table.window(), "Report this position")
    assert state(open_game(tmp_path / "game.playmat").history) == state(seat.match.history)
    assert files.load(tmp_path / "report.yaml")[0].steps[0].move == {"attack": "Jet Headbutt"}
    assert main(["picture", str(tmp_path / "game.playmat"), str(tmp_path / "game.png")]) == 0
    assert (tmp_path / "game.png").read_bytes().startswith(b"\x89PNG")


def test_a_damaged_autosave_is_named_and_never_written_to(seat, open_window):
    seat.click(seat.button("End turn"))
    [path] = games_folder().iterdir()
    path.write_bytes(damaged := path.read_bytes() + b"?\n")
    window = open_window()
    window.open_file(path)
    assert f"{path.name}, line 4: is damaged" in window.findChild(QMessageBox).text()
    window.findChild(QMessageBox).close()
    window.command("concede", True)
    assert (path.read_bytes(), len(list(games_folder().iterdir()))) == (damaged, 2)


def test_the_aids_follow_the_game(seat):
    window = seat.table.window()
    menu(window, "What is left")
    menu(window, "Damage and power")
    unseen, sums = window.findChild(UnseenDialog), window.findChild(WorkingsDialog)
    assert ["Judge", "2", "50.0%", "50.0%", "100.0%"] in unseen.rows.rows()
    for name in ("Ultra Ball", "Hilda"):
        seat.click(seat.hand_card(name))
    seat.click(seat.tray_card("Budew"))
    assert [row[:4] for row in unseen.rows.rows()] == [
        ["Crispin", "0", "1", "0.0%"],
        ["Judge", "2", "–", "100.0%"],
    ]
    seat.click(seat.button("Jet Headbutt"))
    assert "Jet Headbutt on Fezandipiti ex: 70 damage" in sums.lines.texts()


def test_the_sheet_of_keys_has_the_menus_and_no_key_twice(seat):
    QTest.keyClick(seat.table, Qt.Key.Key_F1)
    rows = seat.table.window().findChild(KeysDialog).in_the_menus.rows()
    assert ["Ctrl+Z", "Undo"] in rows and len(dict(rows)) == len(rows)


def test_settings_take_hold_at_once_and_are_kept_with_the_windows_size(seat, open_window):
    window, table = seat.table.window(), seat.table
    scale = table.transform().m11()
    menu(window, "Light")
    assert table.grab().toImage().pixelColor(3, 3) == QColor(theme.PALETTES["light"]["CHROME"])
    menu(window, "Fast")
    menu(window, "200%")
    window.findChild(QMessageBox).close()
    QTest.qWait(10)
    assert table.transform().m11() == pytest.approx(2 * scale, rel=0.01)
    seat.press(Qt.Key.Key_Tab)
    assert table.viewport().rect().contains(table.mapFromScene(table.focus.piece.rect.center()))
    assert table.focus.piece.face.card.name in window.page.caption.toPlainText()
    window.resize(700, 500)
    window.close()
    again = type(window)()
    again.show_on_screen()
    settings = again.preferences.settings
    assert (settings.theme, settings.animation, settings.text_size) == ("light", "fast", 200)
    assert again.size().toTuple() == (700, 500)
    again.deleteLater()


def contrast(one, other):
    def luminance(colour):
        linear = [
            c / 12.92 if c <= 0.03928 else ((c + 0.055) / 1.055) ** 2.4
            for c in QColor(colour).getRgbF()
        ]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    dark, light = sorted((luminance(one), luminance(other)))
    return (light + 0.05) / (dark + 0.05)


@pytest.mark.parametrize("name", theme.PALETTES)
def test_text_has_the_contrast_that_wcag_asks_for(name):
    colours = theme.PALETTES[name]
    texts = ("TEXT", "QUIET", "ACCENT", "MINT", "ROSE", "FIRST_PLAYER", "SECOND_PLAYER")
    pairs = [
        (text, ground) for text in texts for ground in ("FELT", "FELT_EDGE", "CHROME", "RAISED")
    ]
    pairs += [("ROSE", "FLAGGED"), ("ACCENT", "NOTED"), ("MINT", "CHOSEN"), ("TEXT", "SELECTED")]
    assert [pair for pair in pairs if contrast(*map(colours.get, pair)) < 4.5] == []


def test_a_change_of_language_rewords_the_window_and_keeps_the_game(seat, qtbot):
    window = seat.table.window()
    seat.click(seat.button("Jet Headbutt"))
    before = state(seat.match.history)
    menu(window, "Svenska")
    qtbot.waitUntil(lambda: window.start.play.text() == "Spela")
    assert seat.items["undo"].face.label == "Ångra" and "Spelare 1" in seat.match.names
    assert state(seat.match.history) == before
    assert window.pages.currentWidget() is window.page


def test_the_warning_is_switched_off_and_on_from_the_menu(open_window):
    window = open_window()
    for wanted in (False, True):
        menu(window, "Warn me")
        assert load_settings().warnings is wanted
