import io
import json
import subprocess
import sys

import pytest

from playmat.catalogue.errors import InputError
from playmat.cli.main import main
from playmat.engine.table import Table
from playmat.opponent import matches
from playmat.records.reading import open_game, read_game
from playmat.storage.bundled_decks import bundled_decks

STARTERS = ("fire-starter", "lightning-starter")
DIGI = ("starter-1", "starter-2", "--players", "easy,random")
QUICK = (*STARTERS, "--players", "random,random")


@pytest.fixture
def simulate(capsys):
    def run(*words):
        status = main(["simulate", *map(str, words)])
        return status, *capsys.readouterr()

    return run


def test_json_is_one_line_whose_counts_add_up(simulate):
    status, out, err = simulate(*QUICK, "--games", 5, "--check", "--json")
    report = json.loads(out)
    assert (status, err, out.count("\n")) == (0, "", 1)
    assert report["games"] == sum(report["wins"]) + report["draws"] == 5
    assert report["unfinished"] == report["errors"] == 0
    assert report["interval"][0] <= report["wins"][0] / 5 <= report["interval"][1]
    assert report["decisions"] > report["turns"] > 5 and report["cpu_seconds"] > 0


def test_the_first_player_named_plays_the_first_deck(simulate):
    status, out, _ = simulate(*STARTERS, "--players", "Dummy, easy", "--games", 2)
    assert status == 0
    assert "Fire starter (dummy): 0 wins\nLightning starter (easy): 2 wins\n" in out


def test_any_number_of_jobs_gives_the_same_games(simulate, tmp_path):
    words = ["dragapult", "alakazam", "--players", "easy,random", "--games", "5", "--json"]
    alone = json.loads(simulate(*words, "--save", tmp_path / "1")[1])
    command = [sys.executable, "-m", "playmat", "simulate", *words, "--jobs", "2"]
    output = subprocess.check_output([*command, "--save", tmp_path / "2"])
    assert json.loads(output) | {"cpu_seconds": 0} == alone | {"cpu_seconds": 0}
    saved = [{path.name: path.read_bytes() for path in (tmp_path / n).iterdir()} for n in "12"]
    assert saved[0] == saved[1] and len(saved[0]) == 5


def test_a_saved_game_replays_to_its_result(simulate, tmp_path):
    folder = tmp_path / "new" / "games"
    _, out, _ = simulate(*QUICK, "--games", 3, "--seed", 8, "--save", folder, "--json")
    winners = []
    for seed in (8, 9, 10):
        opened = open_game(folder / f"game-{seed}.playmat")
        terms = opened.history.terms
        assert (terms.seed, len(terms.decks[1]), opened.corrected) == (seed, 60, False)
        winners.append(opened.history.result.winner)
    assert json.loads(out)["wins"] == [winners.count(0), winners.count(1)]


def test_named_options_are_played_under_and_saved(simulate, tmp_path):
    options = (
        "--option",
        "target_score=100",
        "--option",
        " Payment = Hand",
        "--option=youngest=p2",
    )
    status, out, _ = simulate(
        *DIGI, *options, "--games", 1, "--check", "--json", "--save", tmp_path
    )
    meant = {"target_score": 100, "payment": "hand", "youngest": "p2"}
    assert (status, json.loads(out)["options"]) == (0, meant)
    text = (tmp_path / "game-1.playmat").read_text(encoding="utf-8")
    history = read_game(text).history
    assert history.terms.options == meant
    assert history.result and 100 <= max(side.points for side in history.game.table.sides) < 1000
    with pytest.raises(InputError, match='line 1: payment: "gold"'):
        read_game(text.replace('"payment":"hand"', '"payment":"gold"'))


@pytest.mark.parametrize("first", [0, 1])
def test_an_option_names_who_starts_a_game_of_pokemon(simulate, tmp_path, first):
    simulate(*QUICK, "--option", f"first_player={first}", "--games", 3, "--save", tmp_path)
    games = [open_game(path).history.game for path in tmp_path.iterdir()]
    assert [game.table.first_player for game in games] == [first] * 3


def test_a_draft_gives_no_win_to_a_deck_that_was_not_played(simulate):
    status, out, _ = simulate(*DIGI, "--option", "draft=true", "--games", 1, "--check")
    assert status == 0 and "p1 (easy): " in out and "Starter deck" not in out


def test_saving_replaces_no_other_game(simulate, tmp_path):
    for decks in (STARTERS, STARTERS[::-1], STARTERS):
        simulate(*decks, "--players", "random", "--games", 1, "--save", tmp_path)
    assert sorted(path.name for path in tmp_path.iterdir()) == [
        "game-1.playmat",
        "game-1_2.playmat",
    ]


def test_one_list_on_standard_input_plays_itself(simulate, monkeypatch):
    text = io.BytesIO(bundled_decks()[0].text.encode())
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(text))
    assert simulate("-", "-", "--players", "random", "--games", 1)[0] == 0


def test_an_exception_is_counted_with_the_seed_that_repeats_it(simulate, monkeypatch):
    shuffle = Table.shuffle

    def faulty(table, player, zone):
        if table.chance.seed == 3:
            raise KeyError("a fault")
        shuffle(table, player, zone)

    monkeypatch.setattr(Table, "shuffle", faulty)
    status, out, err = simulate(*QUICK, "--games", 4, "--json")
    report = json.loads(out)
    assert (status, report["errors"], sum(report["wins"]) + report["draws"]) == (1, 1, 3)
    assert report["failures"][0]["seed"] == 3
    assert "--seed 3 --games 1" in err and "KeyError" in err and "Traceback" not in err
    assert simulate(*QUICK, "--seed", 3, "--games", 1)[0] == 1


@pytest.mark.patches_rules
def test_a_broken_invariant_is_a_clear_no(simulate, monkeypatch):
    monkeypatch.setattr("playmat.pokemon.board.cure", lambda pokemon: setattr(pokemon, "damage", 5))
    assert simulate(*QUICK, "--games", 2)[0] == 0
    status, _, err = simulate(*QUICK, "--games", 2, "--check")
    assert status == 1 and "has 5 damage" in err


def test_an_unfinished_game_fails_only_a_check(simulate, monkeypatch):
    monkeypatch.setattr(matches, "MAX_TURNS", 1)
    status, out, _ = simulate(*QUICK, "--games", 2, "--json")
    assert (status, json.loads(out)["unfinished"], json.loads(out)["interval"]) == (0, 2, [0, 1])
    assert simulate(*QUICK, "--games", 2, "--check")[0] == 1


@pytest.mark.parametrize(
    ("words", "saying"),
    [
        ((*STARTERS, "--players", "easy,eazy"), 'did you mean "easy"'),
        ((*STARTERS, "--players", "easy,easy,easy"), "--players takes"),
        ((*STARTERS, "--players", "easy,"), "--players takes"),
        (("starter-1", "alakazam"), "different games"),
        ((*DIGI, "--option", "payment"), '--option: "payment" is not written NAME=VALUE'),
        ((*DIGI, "--option", "paymant=hand"), 'did you mean "payment"'),
        ((*DIGI, "--option", "payment=gold"), 'payment: "gold" is not one of'),
        ((*DIGI, "--option", "target_score=1001"), "target_score: expected a whole number <= 1000"),
        ((*DIGI, "--option", "target_score=" + "9" * 5000), "expected a whole number"),
        ((*DIGI, "--option", "draft=yes", "--option", "draft=no"), "draft is given two values"),
        ((*DIGI, "--option", "first_player=1"), "first_player: expected text"),
        ((*STARTERS, "--option", "first_player=coin"), "first_player: expected a whole number"),
        ((*STARTERS, "--option", "payment=hand"), "choose from first_player, tiebreaker"),
        (("dragapolt", "alakazam"), 'did you mean "dragapult"'),
        ((*STARTERS, "--save", __file__), "can't be saved there"),
    ],
)
def test_bad_input_gets_one_line(simulate, words, saying):
    status, out, err = simulate(*words)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert saying in err


@pytest.mark.parametrize("words", [("--games", 0), ("--games", "ten"), ("--jobs", 1000)])
def test_a_number_out_of_range_is_refused(simulate, capsys, words):
    with pytest.raises(SystemExit, match="2"):
        simulate(*STARTERS, *words)
    assert "must be a whole number from 1 to" in capsys.readouterr().err
