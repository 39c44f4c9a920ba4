"""Whatever befalls a file, the player is told, and the window goes on working."""

import pytest
from PySide6.QtTest import QTest

from playmat.decks.deck_list import DeckList
from playmat.games import GAMES
from playmat.learning.lessons import lessons
from playmat.records.autosave import games_folder
from playmat.records.reading import open_game
from playmat.storage.collection import collection_file
from playmat.storage.deck_library import judge_text, open_deck
from playmat.storage.progress import progress_file
from playmat.storage.saved_decks import decks_folder, save_deck, saved_decks
from playmat.storage.settings import load_settings, settings_file
from playmat.ui.preferences import Preferences
from tests.storage.faults import disk_full, read_only
from tests.ui.builder import answer
from tests.ui.conftest import seat_at
from tests.ui.seat import LEFT

POSITION = "playmat: 1\ngame: pokemon\np1: {active: Budew PRE 4}\np2: {active: Budew PRE 4}\n"


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


@pytest.fixture
def window(open_window):
    return open_window()


def test_a_game_that_cannot_be_saved_says_so_once_and_is_saved_when_it_can(window, home):
    window.preferences.settings.warnings = False
    window.open_file(write(home / "position.yaml", POSITION))
    seat = seat_at(window.table)
    with read_only(home):
        seat.click(seat.button("End turn"))
        assert "can't be saved as you play (Permission denied)" in answer(window, "OK")
        seat.click(seat.button("End turn"))
        window.change_setting("animation", "fast")
        assert "settings.yaml: can't be written (Permission denied)" in answer(window, "OK")
    window.close()
    [path] = games_folder().iterdir()
    assert open_game(path).history.game.table.turn == 7
    assert load_settings().animation == "fast"


def test_the_start_screen_names_a_broken_deck_and_offers_the_others(open_window, qtbot):
    save_deck(DeckList.of(open_deck("dragapult")))
    write(decks_folder() / "pokemon" / "torn.yaml", "")
    start = open_window().start
    qtbot.waitUntil(start.notice.isVisible)
    assert "torn.yaml, line 1: is empty" in start.notice.text()
    assert start.page.pickers[0].choices.itemData(0)[1].startswith("dragapult")


def test_settings_that_break_while_playmat_runs_are_left_alone_until_they_are_mended(window):
    write(settings_file(), "playmat: 1\ntheme: [")
    QTest.mouseClick(window.start.opponents.buttons["dummy"], LEFT)
    assert "settings.yaml, line 2: is not valid YAML" in window.start.notice.text()
    assert settings_file().read_text() == "playmat: 1\ntheme: ["
    write(settings_file(), "playmat: 1\ntheme: light")
    window.close()
    assert (load_settings().theme, load_settings().opponent) == ("light", "dummy")


def test_closing_one_window_keeps_what_another_has_chosen(window):
    other = Preferences()
    other.settings.games["pokemon"].seats[0].bundled = "crustle"
    other.settings.warnings = False
    other.remember()
    window.close()
    kept = load_settings()
    assert (kept.games["pokemon"].seats[0].bundled, kept.warnings) == ("crustle", False)
    assert kept.window


def test_the_editor_outlasts_a_full_disk_and_keeps_a_deck_that_was_changed_elsewhere(window):
    save_deck(DeckList.of(judge_text("4 Dreepy TWM 128", "Mine")))
    [stored] = saved_decks("pokemon")
    editor, judge = window.edit_deck(stored), GAMES["pokemon"].catalogue().find("Judge SVI 176")
    editor.bench.add(judge)
    with disk_full():
        assert not editor.save()
    assert f"{stored.key}: can't be written" in answer(editor, "OK")
    assert editor.save() and editor.bench.key == stored.key
    theirs = write(stored.path, stored.text.replace(": 4", ": 2")).read_text()
    editor.bench.add(judge)
    assert editor.save()
    assert "changed elsewhere" in answer(window, "OK")
    assert stored.path.read_text() == theirs
    assert sorted(open_deck(deck.key).size for deck in saved_decks("pokemon")) == [2, 6]

    editor.import_text("4 Dreepy TWM 128\n" + "x" * 1000)
    assert "over the limit of 1,000 characters" in answer(editor, "OK")
    assert editor.bench.deck.size == 6


def test_the_editor_tells_of_a_broken_collection_and_of_progress_that_is_not_kept(window):
    write(collection_file("pokemon"), "playmat: 1\ncards: {Judge: 999999999}")
    write(progress_file(), "playmat: 3")
    window.begin_lesson(next(each for each in lessons("lessons", "pokemon") if each.build))
    editor = window.editor
    editor.bench.change(DeckList.of(open_deck("fire-starter")))
    assert "progress.yaml, line 1: was written by a newer playmat" in editor.status.text()
    assert "collection-pokemon.yaml, line 2" in " ".join(editor.desk.check.remarks.texts())
