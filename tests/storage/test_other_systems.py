"""What differs on Windows and macOS, and in PyYAML without libyaml, as far as Linux can show it."""

import errno
import os
import re
import subprocess
import sys
import unicodedata
from pathlib import Path, PurePosixPath
from types import SimpleNamespace

import appdirs
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from playmat.catalogue import folders, locks
from playmat.catalogue.cache import cached
from playmat.catalogue.errors import InputError
from playmat.catalogue.text_files import decode, read_text
from playmat.catalogue.yaml_files import read_documents, write_document
from playmat.cli.main import main
from playmat.records.shelf import shelved_games
from playmat.storage.documents import write_file
from playmat.storage.pictures import settings as pictures
from playmat.storage.pictures import tcgdex
from playmat.storage.saved_decks import saved_decks
from tests.storage.faults import disk_full, read_only

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX system")


@pytest.fixture(params=["libyaml", "python"])
def either_parser(request, monkeypatch):
    if request.param == "python":
        monkeypatch.setattr(yaml, "__with_libyaml__", False)
        monkeypatch.delattr(yaml, "CSafeLoader", raising=False)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a: ééééééééé\nb: \a", "control character"),
        ('a: 1\nb: "\\ud800"', "not valid YAML"),
        ('a: 1\nb: "\\U99999999"', "not valid YAML"),
        ("a: 1\nb: [\n\n", "not valid YAML"),
        ("a: &x [1]\nb: *x", "aliases and tags"),
        ("a: &x {c: 1}\n<<: *x", "aliases and tags"),
        ("a: 1\nb: !!python/object/apply:builtins.len [[]]", "aliases and tags"),
        ("a: 1\n!!python/name:builtins.len b: 1", "aliases and tags"),
        ("a: 1\nb: " + "[" * 41 + "]" * 41, "deeper than the limit of 40"),
    ],
)
def test_both_parsers_refuse_the_same(either_parser, text, cause):
    with pytest.raises(InputError, match=f"line 2: .*{cause}"):
        read_documents(text)


def test_both_parsers_read_back_any_text_that_is_written(either_parser):
    @settings(max_examples=40, derandomize=True, database=None, deadline=None)
    @given(st.text("a0 é\u0301🔥#:-'\"\\\n\t\r\0\x1a\x85\xa0\u2028\ufeff`~", max_size=8))
    def check(text):
        for an_entry_a_line in (False, True):
            written = write_document({text: [text]}, an_entry_a_line=an_entry_a_line)
            assert read_documents(decode(written.encode())) == [{text: [text]}]

    check()


def test_a_folder_is_remembered_with_its_accents_as_the_disk_has_them(home):
    folder = unicodedata.normalize("NFD", "/Bilder/Pokémon")
    pictures.save_settings(pictures.PictureSettings(folder=folder), pictures.PictureSettings())
    assert pictures.load_settings().folder == folder


@posix
@pytest.mark.parametrize(
    ("system", "data", "config"),
    [
        ("linux", ".local/share", ".config"),
        ("darwin", "Library/Application Support", "Library/Application Support"),
    ],
)
def test_the_users_folders_never_depend_on_the_working_folder(monkeypatch, system, data, config):
    monkeypatch.delenv("PLAYMAT_HOME")
    monkeypatch.setattr(appdirs, "system", system)
    for name, value in {"HOME": "/Å sa", "XDG_DATA_HOME": "", "XDG_CONFIG_HOME": "here"}.items():
        monkeypatch.setenv(name, value)
    assert folders.user_data() == Path("/Å sa", data, "playmat")
    assert folders.user_config() == Path("/Å sa", config, "playmat")
    monkeypatch.setenv("PLAYMAT_HOME", "~/cards")
    assert folders.user_data() == Path("/Å sa/cards/data")


def test_the_files_that_macos_adds_on_other_disks_are_passed_over(home):
    for name in ("decks/pokemon/._mine.yaml", "games/._game.playmat", "games/.DS_Store"):
        write_file(home / "data" / name, b"\0\5\26\7")
    assert (saved_decks("pokemon"), list(shelved_games())) == ([], [])


def test_a_file_that_windows_has_open_elsewhere_is_waited_for(tmp_path, monkeypatch):
    refusals, replace = [5, 32], Path.replace

    def as_on_windows(draft, path):
        if refusals:
            error = PermissionError(errno.EACCES, "Access is denied")
            error.winerror = refusals.pop()
            raise error
        replace(draft, path)

    monkeypatch.setattr(Path, "replace", as_on_windows)
    write_file(path := tmp_path / "file", b"old")
    monkeypatch.setattr(locks, "PATIENCE_SECONDS", 0)
    refusals.append(32)
    with pytest.raises(InputError, match="Access is denied"):
        write_file(path, b"new")
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], b"old")


@posix
def test_a_drive_without_locks_is_still_written_to(home, monkeypatch):
    def no_locks(*_):
        raise OSError(errno.ENOLCK, "No locks available")

    monkeypatch.setattr(locks, "fcntl", SimpleNamespace(flock=no_locks, LOCK_EX=0, LOCK_NB=0))
    pictures.save_settings(pictures.PictureSettings(show=False), pictures.PictureSettings())
    assert pictures.load_settings().show is False


@posix
def test_a_link_is_kept_a_long_name_is_written_and_a_pipe_is_not_replaced(tmp_path):
    (link := tmp_path / "link").symlink_to(long := tmp_path / ("x" * 255))
    write_file(link, b"new")
    assert link.is_symlink() and long.read_bytes() == b"new"
    os.mkfifo(pipe := tmp_path / "pipe")
    with pytest.raises(InputError, match="not an ordinary file"):
        write_file(pipe, b"new")
    for impossible in (tmp_path / ("x" * 256), tmp_path / "a\0b"):
        for attempt in (read_text, lambda path: write_file(path, b"")):
            with pytest.raises(InputError):
                attempt(impossible)


def test_every_bundled_name_suits_windows_and_macos():
    top = folders.bundled()
    paths = [path for name in ("cards", "resources") for path in (top / name).rglob("*")]
    names = [path.relative_to(top).as_posix().lower() for path in paths]
    names += [f"downloads/{code.lower()}" for code in tcgdex.sets()]
    assert len(set(names)) == len(names)
    for name in names:
        assert re.fullmatch(r"[a-z0-9_./-]{1,80}", name)
        assert not re.match(r"(con|prn|aux|nul|(com|lpt)\d)(\.|$)", PurePosixPath(name).name)


def test_commands_work_without_a_console(monkeypatch, capsys):
    for name in ("stdin", "stdout", "stderr"):
        monkeypatch.setattr(sys, name, None)
    assert main(["simulate", "starter-1", "starter-2", "--games", "1"]) == 0
    assert main(["deck", "check", "-"]) == 2
    for name in ("stdin", "stdout", "stderr"):
        getattr(sys, name).close()


@pytest.mark.sweep
def test_output_is_utf_8_on_a_windows_pipe_and_a_full_disk_is_told(tmp_path):
    command = [sys.executable, "-m", "playmat", "cards", "show", "Nidoran♀"]
    shown = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert "♀".encode() in shown
    with (tmp_path / "out").open("wb") as file, disk_full():
        done = subprocess.run(command, stdout=file, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (2, b"playmat: File too large\n")


def test_a_cache_that_is_stale_damaged_or_unwritable_is_rebuilt_in_silence(
    tmp_path, monkeypatch, capsys
):
    monkeypatch.setenv("PLAYMAT_HOME", str(tmp_path))

    def get(source, built):
        return cached("test", [source], list[int], lambda: [built])

    assert [get(b"a", 1), get(b"a", 2), get(b"b", 3)] == [[1], [1], [3]]
    [path] = (tmp_path / "cache").iterdir()
    for built, spoil in enumerate([lambda d: b"", lambda d: d[:-1], lambda d: d[:-1] + b"\x63"]):
        path.write_bytes(spoil(path.read_bytes()))
        assert get(b"b", built) == get(b"b", 9) == [built]
    monkeypatch.setattr("playmat.catalogue.cache.__version__", "later")
    for trouble in (read_only(tmp_path), disk_full()):
        with trouble:
            assert get(b"b", 7) == [7]
    assert list((tmp_path / "cache").iterdir()) == [path] and capsys.readouterr() == ("", "")
