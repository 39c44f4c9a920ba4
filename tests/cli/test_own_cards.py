"""Card files in the user's data folder."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from playmat.cli.main import main
from playmat.digibattle import catalogue as digibattle
from playmat.digibattle.deck_rules import DigiDeckRules
from playmat.pokemon import catalogue as pokemon

HEAD = "playmat: 1\ngame: pokemon\nset: HOME\nname: Home Brew\ncards:\n"
SPARKIT = """\
  - name: Sparkit
    printings: [HOME 1]
    mark: J
    types: [lightning]
    hp: 60
    attacks:
      - name: Jolt
        cost: L
        damage: 20
        then:
          - inflict: paralyzed
"""
ITEM = "  - {name: %s, printings: [%s], kind: item, effect: [draw: 7]}\n"
SPARK = """\
playmat: 1
game: digibattle
set: St
name: More starters
cards:
  - {name: Spark, printings: [St-90], kind: power_blast, effects: [add_power: 30]}
"""


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """Shared, so that the bundled cards are cached once."""
    return tmp_path_factory.mktemp("home")


@pytest.fixture
def own(home, monkeypatch):
    """Write the user's files, by name."""
    monkeypatch.setenv("PLAYMAT_HOME", str(home))
    written = set()

    def write(**files):
        for name, text in files.items():
            path = home / "data" / "cards" / f"{name}.yaml"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(text.encode() if isinstance(text, str) else text)
            written.add(path)
        return path

    yield write
    for path in written:
        path.unlink()


def load(game=pokemon):
    """Past the cache of the process, whose cards the other tests hold."""
    return game.catalogue.__wrapped__()


def problems(catalogue):
    return [(Path(each.file).name, each.line, each.cause) for each in catalogue.problems]


def test_files_add_cards_to_their_own_game(own):
    own(mine=HEAD + SPARKIT, digimon=SPARK)
    for _ in ("read", "from the cache"):
        cards, digimon = load(), load(digibattle)
        assert (cards.find("Sparkit").code, digimon.find("Spark").code) == ("HOME 1", "St-90")
        assert not (cards.problems or digimon.problems or digimon.named("Sparkit"))
    assert [len(each.cards) for each in digimon.sets if each.set == "St"] == [62]


def test_a_list_may_name_a_digi_battle_card_by_a_code_of_my_own(own):
    own(digimon=SPARK.replace("St-90", "My-01"))
    rules = DigiDeckRules(lambda: load(digibattle))
    assert rules.spelling("Spark my-01") == ("Spark", "My-01")
    assert rules.spelling("Fly-Trap").code == ""


def test_a_changed_file_is_read_again(own):
    own(mine=HEAD + SPARKIT)
    load()
    own(mine=HEAD + SPARKIT.replace("hp: 60", "hp: 70"))
    assert load().find("Sparkit").card.hp == 70


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (HEAD + SPARKIT.replace("inflict", "inflcit"), 16, 'did you mean "inflict"?'),
        (HEAD + SPARKIT.replace("hp:", "hpp:"), 10, 'did you mean "hp"?'),
        (HEAD + SPARKIT.replace("HOME 1", "HOME 001"), 7, "is not a printing"),
        (HEAD + SPARKIT.replace("60", "6" * 25), 10, "over the limit of 9,999"),
        (HEAD + SPARKIT + SPARKIT, 18, "given twice"),
        (HEAD.replace("pokemon", "pokemno") + SPARKIT, 2, 'did you mean "pokemon"?'),
        (HEAD + "  - [", 6, "is not valid YAML"),
        (b"\x89PNG\0\1\0\0\7", None, "is not a text file"),
        ("", 1, "is empty"),
    ],
)
def test_a_broken_file_is_reported_and_the_rest_loads(own, text, line, cause):
    own(broken=text, sound=HEAD + ITEM % ("Big Draw", "HOME 2"))
    for _ in ("read", "from the cache"):
        cards = load()
        [(file, found_line, found_cause)] = problems(cards)
        assert (file, found_line) == ("broken.yaml", line) and cause in found_cause
        assert cards.named("Big Draw") and cards.named("Dreepy") and not cards.named("Sparkit")


@pytest.mark.parametrize(
    ("card", "cause"),
    [
        (("Ultra Ball", "SVI 196"), "Ultra Ball SVI 196 is known already, and stays as it is"),
        (("Big Draw", "svi 196"), "svi 196 is Ultra Ball already; give Big Draw another printing"),
        (("Ultra Ball", "SVI 196, SVI 188"), "SVI 196 and SVI 188 are different cards"),
    ],
)
def test_a_bundled_card_that_plays_wins_a_clash(own, capsys, card, cause):
    path = own(mine=HEAD + ITEM % card + SPARKIT)
    cards = load()
    assert problems(cards) == [("mine.yaml", 6, cause)]
    assert cards.find("SVI 196").card.cost and cards.named("Sparkit")
    assert main(["cards", "check", str(path)]) == 1
    assert capsys.readouterr().out == f"{path}, line 6: {cause}\n"


def test_a_reprint_adds_its_printing_to_the_bundled_card(own):
    own(mine=HEAD + ITEM % ("Ultra Ball", "SVI 196, HOME 9"))
    cards = load()
    assert cards.find("HOME 9").card is cards.find("Ultra Ball").card
    assert cards.find("HOME 9").card.cost and not cards.problems


def test_a_card_takes_the_place_of_an_unsupported_one_with_all_its_printings(own):
    old = next(c for c in load().cards if c.unsupported and c.kind == "item" and c.printings[1:])
    own(mine=HEAD + ITEM % (old.name, old.printings[-1]))
    cards = load()
    new = cards.find(old.printings[0]).card
    assert (new.unsupported, new.printings, problems(cards)) == (False, old.printings, [])


def test_of_two_files_of_the_users_the_first_wins(own):
    own(a=HEAD + SPARKIT, b=HEAD + SPARKIT.replace("hp: 60", "hp: 70"))
    cards = load()
    assert (cards.find("Sparkit").card.hp, problems(cards)[0][0]) == (60, "b.yaml")


def test_a_users_card_is_played_while_a_broken_file_is_told_once(own, tmp_path):
    broken = own(mine=HEAD + SPARKIT, broken="playmat: 1\ncards: [")
    deck = tmp_path / "deck.txt"
    deck.write_text("4 Sparkit HOME 1\n56 Lightning Energy\n", encoding="utf-8")
    command = ["simulate", str(deck), str(deck), "--games", "2", "--check", "--json"]
    done = subprocess.run(
        [sys.executable, "-m", "playmat", *command],
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        capture_output=True,
        encoding="utf-8",
    )
    assert (done.returncode, json.loads(done.stdout)["errors"]) == (0, 0)
    [line] = done.stderr.splitlines()
    assert line.startswith(f"playmat: skipped: {broken}, line 2: is not valid YAML")


def test_check_without_a_file_covers_the_users_files(own, capsys):
    path = own(mine=HEAD + SPARKIT.replace("inflict", "inflcit"))
    assert main(["cards", "check"]) == 1
    last = capsys.readouterr().out.splitlines()[-1]
    assert last.startswith(f"{path}, line 16:") and '"inflcit"; did you mean "inflict"?' in last
