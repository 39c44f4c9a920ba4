"""A user's names show as they were typed, whatever they look like."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from playmat.catalogue.folders import user_cache
from playmat.records.autosave import games_folder
from playmat.records.lines import whole_file
from playmat.storage.languages import languages
from playmat.storage.settings import Settings, save_settings
from playmat.ui.practice.games_dialog import GamesDialog
from tests.records.games import PAIRS, played
from tests.ui.odd_names import NAMES

SEEN_AT_LEAST = {
    "accessible": set(NAMES),
    "painted": set(NAMES) - {"zqo"},
    "label": {"zqp", "zqd", "zqn", "zqo"},
    "button": {"zqp", "zqf"},
    "menu": {"zqp", "zqf", "zqc"},
    "combo box": {"zqd", "zqn", "zqg"},
    "list": {"zqp", "zqd", "zqc", "zqa", "zqn"},
    "tooltip": {"zqc"},
    "log": {"zqp", "zqc", "zqa", "zqb", "zqt"},
    "sheet": {"zqd", "zqc", "zqe", "zqt"},
    "export": {"zqc", "zqe", "zqt"},
}


@pytest.mark.sweep
@pytest.mark.parametrize("language", languages())
def test_on_every_screen_and_in_every_export(tmp_path, pytestconfig, language):
    if user_cache().is_dir():
        shutil.copytree(user_cache(), tmp_path / "cache")
    root = pytestconfig.rootpath
    surroundings = {"PLAYMAT_HOME": str(tmp_path), "PYTHONPATH": str(root / "app")}
    printed = subprocess.check_output(
        [sys.executable, "-m", "tests.ui.odd_names", language],
        cwd=root,
        env=os.environ | surroundings,
        timeout=300,
    )
    tour = json.loads(printed)
    assert tour["mangled"] == []
    for kind, keys in SEEN_AT_LEAST.items():
        assert keys <= set(tour["seen"][kind]), kind


def test_a_deck_named_like_a_button_is_not_translated(open_window):
    history = played(PAIRS[0], 1, deck_names=("Undo", "Play"), opponent="easy")
    games_folder().mkdir(parents=True)
    (games_folder() / "game.playmat").write_bytes(whole_file(history))
    save_settings(Settings(language="sv"))
    dialog = GamesDialog(open_window(), print)
    assert dialog.recent.rows()[0][2:4] == dialog.record.rows()[0][1:3] == ["Undo", "Play"]
