"""Every kept file under every fault. `home` has a space, a quote and an Å in its path."""

import os
import shutil
import signal
import subprocess
import sys
from copy import deepcopy

import pytest

from playmat.catalogue.errors import InputError
from playmat.catalogue.locks import locked
from playmat.decks.deck_list import DeckList, Loose
from playmat.records.shelf import shelved_games
from playmat.storage.saved_decks import (
    decks_folder,
    delete_deck,
    restore_deck,
    save_deck,
    saved_decks,
)
from playmat.storage.settings import GameSettings, Seat, Settings, load_settings, save_settings
from playmat.storage.stand_ins import stand_ins, stand_ins_file
from tests.storage.faults import disk_full, read_only
from tests.storage.stores import STORES

pytestmark = pytest.mark.usefixtures("home")

ANOTHER_COPY = """
import os, signal, sys
from tests.storage.faults import disk_full, move_into
from tests.storage.stores import STORES
move_into(sys.argv[1])
"""
DIE_WHILE_WRITING = """
import resource
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
for store in STORES.values():
    store.words()
    if not os.fork():
        # The system kills a process that writes past the limit, here in the middle of the file.
        signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
        with disk_full(room=20):
            store.add("second")
        os._exit(0)
    print(os.WTERMSIG(os.wait()[1]), flush=True)
"""
WRITE_AT_ONCE = """
for store in STORES.values():
    print(flush=True)
    input()
    for letter in "abcdefgh":
        store.add(sys.argv[2] + letter)
"""


@pytest.fixture(params=STORES)
def store(request):
    store = STORES[request.param]
    store.add("first")
    return store


@pytest.fixture
def another_copy(home, pytestconfig):
    def start(script, *arguments):
        command = [sys.executable, "-c", ANOTHER_COPY + script, str(home), *arguments]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        return subprocess.Popen(command, cwd=pytestconfig.rootpath, bufsize=0, **pipes)

    return start


def everything(home):
    return {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}


@pytest.mark.sweep
@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs POSIX signals")
def test_a_kill_during_a_write_leaves_the_old_file_and_no_lock(home, another_copy):
    for store in STORES.values():
        store.add("first")
    with another_copy(DIE_WHILE_WRITING) as copy:
        assert list(map(int, copy.stdout)) == [signal.SIGXFSZ] * len(STORES)
    assert [path.stat().st_size for path in home.rglob(".*.tmp")] == [20] * len(STORES)
    for store in STORES.values():
        store.add("third")
        assert store.words() == {"first", "third"}


@pytest.mark.sweep
def test_two_copies_that_write_at_once_lose_no_change(another_copy):
    with another_copy(WRITE_AT_ONCE, "one") as one, another_copy(WRITE_AT_ONCE, "two") as two:
        for _ in STORES:
            assert one.stdout.readline() and two.stdout.readline()
            for copy in (one, two):
                copy.stdin.write(b"\n")
    words = {name + letter for name in ("one", "two") for letter in "abcdefgh"}
    assert {name: store.words() for name, store in STORES.items()} == dict.fromkeys(STORES, words)


@pytest.mark.parametrize("fault", ["full", "read-only", "read-only file", "held by another"])
def test_a_write_that_fails_is_told_and_changes_nothing(store, home, fault, monkeypatch):
    monkeypatch.setattr("playmat.catalogue.locks.PATIENCE_SECONDS", 0)
    before, path = everything(home), store.path()
    trouble, cause = {
        "full": (disk_full(), "File too large"),
        "read-only": (read_only(home), "Permission denied"),
        "read-only file": (read_only(path), "Permission denied"),
        "held by another": (locked(path), "another playmat is writing it"),
    }[fault]
    with trouble:
        with pytest.raises(InputError) as refusal:
            store.add("second")
        assert store.words() == {"first"}
    assert str(refusal.value) == f"{path}: can't be written ({cause})"
    assert everything(home) == before
    store.add("second")
    assert store.words() == {"first", "second"}


def test_a_folder_that_has_gone_is_made_again(store, home):
    shutil.rmtree(home)
    store.add("second")
    assert store.words() == {"second"}


@pytest.mark.parametrize(
    ("spoil", "told"),
    [
        (lambda data: b"", "line 1: is empty"),
        (lambda data: data[:6], 'line 1: must start with "playmat: 1"'),
        (lambda data: data[:13], "line 2: is not valid YAML"),
        (lambda data: data[:13] + bytes(9), "line 2: is not a text file"),
        (lambda data: data.replace(b"\n", b"\nnotes: x\n", 1), 'line 2: unknown key "notes"'),
        (lambda data: data.replace(b": 1", b": 2\nnew: x", 1), "line 1: was written by a newer"),
        (lambda data: b"playmat: 1\n---\n" + data, "line 3: holds more than one"),
    ],
)
def test_a_broken_file_is_told_and_never_written_over(store, spoil, told):
    path = store.path()
    path.write_bytes(broken := spoil(path.read_bytes()))
    for attempt in (store.words, lambda: store.add("second")):
        with pytest.raises(InputError) as refusal:
            attempt()
        assert str(refusal.value).startswith(f"{path}, {told}")
    assert path.read_bytes() == broken


def test_a_file_whose_last_entry_was_removed_by_hand_is_sound():
    STORES["stand-ins"].add("first")
    stand_ins_file().write_text("playmat: 1\ncards:\n")
    assert stand_ins() == {}


def test_nothing_is_written_that_could_not_be_read_back(home, monkeypatch):
    with pytest.raises(InputError, match=r"can't be written .*limit of 1,000 characters"):
        STORES["decks"].add("x" * 1000)
    monkeypatch.setattr("playmat.catalogue.yaml_files.MAX_VALUES", 20)
    with pytest.raises(InputError, match=r"can't be written .*limit of 20 keys and values"):
        for letter in "abcdefgh":
            STORES["collection"].add(letter)
    assert list(everything(home)) == [STORES["collection"].path()]
    assert STORES["collection"].words() >= {"a", "b"}


def test_each_copy_writes_only_the_settings_that_it_has_changed():
    start = Settings(games={"pokemon": GameSettings((Seat("dragapult"), Seat("alakazam")))})
    save_settings(start)
    one, two = deepcopy(start), deepcopy(start)
    one.theme, one.games["pokemon"].seats = "light", (Seat(text="4 Dreepy"), Seat("alakazam"))
    two.window, two.games["pokemon"].seats = "AAAA", (Seat("dragapult"), Seat("crustle"))
    save_settings(one, start)
    save_settings(two, start)
    both = load_settings()
    assert (both.theme, both.window) == ("light", "AAAA")
    assert both.games["pokemon"].seats == (Seat(text="4 Dreepy"), Seat("crustle"))


def named(title):
    return DeckList("pokemon", "standard", title, loose=(Loose("x", 1, 1),))


@pytest.mark.parametrize("meanwhile", ["playmat: 1\ngame: pokemon\ncards: {}\n", "oops: ["])
def test_a_deck_that_was_changed_since_it_was_opened_is_kept_beside_the_new_one(meanwhile):
    save_deck(named("Mine"))
    [opened] = saved_decks("pokemon")
    opened.path.write_text(meanwhile)
    key = save_deck(named("Later"), opened.key, opened.text)
    assert opened.path.read_text() == meanwhile
    assert [deck.key for deck in saved_decks("pokemon") if deck.title == "Later"] == [key]


def test_deleting_and_restoring_never_replace_a_deck_of_the_same_file_name():
    folder, keys = decks_folder() / "pokemon", []
    for title in ("One", "Two", "Three"):
        key = save_deck(named(title))
        (folder / key).rename(folder / "mine.yaml")
        keys += [] if title == "Three" else [delete_deck("pokemon", "mine.yaml")]
    for key in keys:
        restore_deck("pokemon", key)
    assert [deck.title for deck in saved_decks("pokemon")] == ["One", "Three", "Two"]


def test_a_folder_that_cannot_be_listed_is_not_taken_for_an_empty_one(home):
    save_deck(named("Mine"))
    (games := home / "data" / "games").mkdir()
    with read_only(decks_folder() / "pokemon", 0), read_only(games, 0):
        problems = [each.problem for each in (*saved_decks("pokemon"), *shelved_games())]
    assert problems == [
        f"{folder}: can't be read (Permission denied)"
        for folder in (decks_folder() / "pokemon", games)
    ]
