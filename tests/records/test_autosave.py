import random
import re
import subprocess
import sys
import time

import pytest
from msgspec import structs

from playmat.records.autosave import Autosave, games_folder
from playmat.records.history import Placing
from playmat.records.reading import open_game
from playmat.records.shelf import Tally, shelved_games, tallies
from tests.records.games import PAIRS, answers, dealt, played, state
from tests.storage.faults import disk_full

PLAY_UNTIL_KILLED = """
import os, sys
from playmat.records.autosave import Autosave
from tests.records.games import answers, dealt

for seed in range(int(sys.argv[2]), 10_000):
    history = dealt(sys.argv[1], seed)
    autosave = Autosave(history)
    for _ in answers(history):
        autosave.save()
        os.write(1, f"{autosave.path.name} {len(history.steps)}\\n".encode())
"""
GO_ON = """
import sys
from pathlib import Path
from playmat.records.autosave import Autosave
from playmat.records.reading import open_game
from tests.storage.faults import move_into

move_into(sys.argv[1])
opened = open_game(path := Path(sys.argv[2]))
autosave = Autosave(opened.history, path, opened.content)
opened.history.concede(0)
autosave.save()
print(autosave.path.name)
"""


@pytest.mark.parametrize("run", range(6))
def test_a_kill_at_any_moment_loses_at_most_the_move_under_way(pytestconfig, run):
    decks, whim = PAIRS[run % 3], random.Random(run)
    command = [sys.executable, "-c", PLAY_UNTIL_KILLED, decks, str(run)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=pytestconfig.rootpath) as player:
        said = b"".join(player.stdout.readline() for _ in range(whim.randint(1, 90)))
        time.sleep(whim.random() / 100)
        player.kill()
        said += player.stdout.read()
    name, steps = said.decode().splitlines()[-1].split()
    opened = open_game(games_folder() / name)
    torn_line = opened.content.count(b"\n") + 1
    assert not opened.corrected and (opened.damage is None or opened.damage.line == torn_line)
    assert len(opened.history.steps) - int(steps) in (0, 1)
    again = played(decks, opened.history.terms.seed, len(opened.history.steps))
    assert state(opened.history) == state(again)


def test_undo_and_redo_are_appended_and_the_file_follows_them(home):
    history, whim = dealt(PAIRS[0], 1), random.Random(1)
    autosave, before = Autosave(history), b""
    autosave.save()
    assert autosave.path is None
    for _, _ in zip(answers(history), range(80), strict=False):
        autosave.save()
        if whim.random() < 0.2:
            history.go_to(max(2, len(history.steps) - whim.randint(1, 5)))
            autosave.save()
            assert state(open_game(autosave.path).history) == state(history)
        assert autosave.path.read_bytes().startswith(before)
        before = autosave.path.read_bytes()
    assert b"back_to" in before


def test_two_windows_that_go_on_with_one_game_keep_a_file_each(home):
    first = Autosave(played(PAIRS[0], 1, 20))
    first.save()
    games = [open_game(first.path) for _ in range(2)]
    autosaves = []
    for length, game in zip((25, 30), games, strict=True):
        # The second is slow to sit down, and by then the first has played.
        autosaves.append(Autosave(game.history, first.path, game.content))
        for _ in answers(game.history, length):
            autosaves[-1].save()
    assert autosaves[0].path == first.path
    assert [len(open_game(each.path).history.steps) for each in autosaves] == [25, 30]


@pytest.mark.sweep
def test_a_game_in_play_is_never_written_to_by_another_copy(home, pytestconfig):
    history = played(PAIRS[2], 1, 10)
    autosave = Autosave(history)
    autosave.save()
    path, before = autosave.path, autosave.path.read_bytes()

    def go_on_in_another_copy():
        command = [sys.executable, "-c", GO_ON, str(home), str(path)]
        return subprocess.check_output(command, cwd=pytestconfig.rootpath, text=True).strip()

    assert go_on_in_another_copy() != path.name and path.read_bytes() == before
    for _ in answers(history, 12):
        autosave.save()
    assert autosave.path == path
    del autosave
    assert go_on_in_another_copy() == path.name


def test_a_move_that_the_disk_has_no_room_for_leaves_the_file_whole_and_is_saved_later(home):
    history = played(PAIRS[0], 1, 20)
    autosave = Autosave(history)
    autosave.save()
    path, before = autosave.path, autosave.path.read_bytes()
    for _ in answers(history, 23):
        with disk_full(room=len(before) + 10), pytest.raises(OSError):
            autosave.save()
        assert path.read_bytes() == before
    autosave.save()
    assert list(games_folder().iterdir()) == [path]
    assert state(open_game(path).history) == state(history)


def test_no_amount_of_undoing_takes_a_file_past_its_limit(home, monkeypatch):
    monkeypatch.setattr("playmat.records.autosave.MAX_UNDONE_LINES", 20)
    history = played(PAIRS[2], 1, 20)
    autosave = Autosave(history)
    for length in (20, 15) * 30:
        history.go_to(length)
        autosave.save()
        assert autosave.path.read_bytes().count(b"\n") < 50
    assert state(open_game(autosave.path).history) == state(history)
    assert len(list(games_folder().iterdir())) == 1


def test_nothing_in_a_saved_game_chooses_where_it_is_written(home):
    outside = "../../../x"
    history = played(PAIRS[2], 1, 5, names=(outside, "CON"), deck_names=(outside, "C:\\x"))
    history.terms = structs.replace(history.terms, began=outside, id=outside)
    autosave = Autosave(history)
    autosave.save()
    assert autosave.path.parent == games_folder()
    assert re.fullmatch(r"digibattle-[0-9a-f]{8}\.playmat", autosave.path.name)


def test_after_a_failure_the_next_move_saves_everything(home):
    history = played(PAIRS[0], 1, 10)
    games_folder().parent.mkdir(parents=True)
    games_folder().write_text("in the way")
    autosave = Autosave(history)
    with pytest.raises(OSError):
        autosave.save()
    games_folder().unlink()
    autosave.save()
    assert state(open_game(autosave.path).history) == state(history)


def test_the_record_counts_each_fair_game_once_from_the_persons_side(home):
    def concede(loser, *, edited=False, **terms):
        history = played(PAIRS[0], 1, 20, **{"opponent": "easy"} | terms)
        if edited:
            history.place(Placing(history.position_after(history.checkpoint(19))))
        history.concede(loser)
        Autosave(history).save()
        return history

    Autosave(concede(1)).save()
    concede(1)
    concede(0)
    concede(0, seat=1)
    concede(1, edited=True)
    concede(1, opponent="dummy")
    Autosave(played(PAIRS[0], 1, 20, opponent="easy")).save()
    (games_folder() / "empty.playmat").touch()
    games = list(shelved_games())
    assert tallies(games) == [
        Tally("pokemon", "dragapult", "ns-zoroark", "easy", 2, 1, 0),
        Tally("pokemon", "ns-zoroark", "dragapult", "easy", 1, 0, 0),
    ]
    assert len(games) == 9
    assert [each.problem.split("empty.playmat")[1] for each in games if each.problem] == [
        ", line 1: is not a saved game"
    ]
