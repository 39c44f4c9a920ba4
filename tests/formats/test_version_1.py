"""The files in 1/ are as format 1 wrote them. They must open for good, so never change them."""

import json
import os
import shutil
import subprocess
import sys
from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages

import pytest

from playmat import storage
from playmat.catalogue.records import Record
from playmat.engine.events import EVERYONE
from playmat.games import GAMES
from playmat.records.game_log import GameLog
from playmat.records.reading import open_game, resume
from playmat.records.shelf import shelved_games
from playmat.scenario import files, running
from playmat.storage.collection import Collection
from playmat.storage.deck_library import open_deck, playable_deck
from playmat.storage.pictures import settings as picture_settings
from playmat.storage.progress import finished
from playmat.storage.settings import load_settings
from playmat.storage.stand_ins import stand_ins

SAMPLES = Path(__file__).with_name("1")


@pytest.fixture(autouse=True)
def stored(home):
    shutil.copytree(SAMPLES, home, ignore=shutil.ignore_patterns("cards"))


def test_settings():
    settings, pictures = load_settings(), picture_settings.load_settings()
    assert (settings.names, settings.theme, settings.language) == (("Åsa", "Jörg"), "light", "sv")
    assert settings.games["pokemon"].seats[0].saved == "asas-eld-8a5b3f.yaml"
    assert (pictures.folder, pictures.close_up) == ("scans", "text")


def test_decks_and_the_collection():
    assert [playable_deck(name).size for name in ("Åsas eld", "Jörgs Deck")] == [60, 30]
    catalogue = GAMES["pokemon"].catalogue()
    assert Collection("pokemon", catalogue).of_printing(catalogue.find("TWM 128")) == 3
    assert stand_ins() == {"Dreepy XYZ 1": "TWM 128"}


def test_progress():
    assert finished() == ["lessons/pokemon/02-energy-and-attacking"]


def test_saved_games():
    games = {each.terms.game: open_game(each.path) for each in shelved_games()}
    assert [each.damage for each in games.values()] == [None, None]
    assert (len(games["digibattle"].history.steps), games["digibattle"].history.result.winner) == (
        27,
        0,
    )
    history = games["pokemon"].history
    assert GameLog(history).text(EVERYONE).endswith("Attached Lightning Energy to Pikachu.\n")
    resume(history)
    assert (history.game.table.turn, history.game.decision.player) == (4, 1)


def test_a_game_from_a_position_with_an_undo_and_a_change_by_hand():
    opened = open_game(SAMPLES / "data" / "sandbox.playmat")
    history = opened.history
    assert (opened.damage, len(history.steps), history.practice) == (None, 4, True)
    assert (history.result.winner, history.position_after(2)["turn"]) == (1, 9)


def test_a_deck_with_lines_that_are_no_cards():
    deck = open_deck(str(SAMPLES / "data" / "unfinished.yaml"))
    assert [(entry.count, entry.printing is None) for entry in deck.entries] == [
        (4, False),
        (2, True),
    ]
    assert [text for _, text in deck.unread] == ["more Energy?"]


def test_a_digibattle_position():
    [scenario] = files.load(SAMPLES / "data" / "duel.yaml")
    assert (scenario.table.sides[0].points, scenario.table.digimon(1).name) == (300, "Agumon")


def test_every_stored_format_has_a_sample():
    for module in walk_packages(storage.__path__, "playmat.storage."):
        import_module(module.name)
    versioned = {
        kind.__name__
        for kind in Record.__subclasses__()
        # Lessons come with playmat, and are nothing that a user stores.
        if "playmat" in kind.__struct_fields__ and "learning" not in kind.__module__
    }
    samples = {
        "Settings": "config/settings.yaml",
        "PictureSettings": "config/pictures.yaml",
        "CardSet": "data/cards/home.yaml",
        "_CollectionFile": "data/collection-pokemon.yaml",
        "DeckFile": "data/unfinished.yaml",
        "Header": "data/sandbox.playmat",
        "_Progress": "data/progress.yaml",
        "_StandIns": "data/stand-ins.yaml",
        "_Frame": "data/report.yaml",
    }
    assert versioned == {name for name, path in samples.items() if (SAMPLES / path).is_file()}


def test_a_reported_position():
    [scenario] = files.load(SAMPLES / "data" / "report.yaml")
    assert scenario.steps and running.run(scenario) == []


def test_own_cards(home):
    shutil.copytree(SAMPLES / "data" / "cards", home / "data" / "cards")
    command = [sys.executable, "-m", "playmat", "cards", "show", "HOME 1", "--json"]
    shown = json.loads(
        subprocess.check_output(command, env=os.environ | {"PLAYMAT_HOME": str(home)})
    )
    assert (shown["name"], shown["supported"]) == ("Sparkit", True)
