"""`deck check` and `scenario`, for this game."""

import json

import pytest
from msgspec import structs

from playmat.cli.main import main
from playmat.digibattle.card_text import kind_line
from playmat.digibattle.catalogue import catalogue

POSITION = "playmat: 1\ngame: digibattle\np2: {duel: [Gabumon St-05]}\n"
AGUMON = "p1: {duel: [Agumon St-01]}\n"


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(*arguments, text=""):
        (tmp_path / "mine").write_text(text, encoding="utf-8")
        return main(arguments), *capsys.readouterr()

    return run


def test_a_verdict_names_the_game_once(run):
    assert run("deck", "check", "deep-sea") == (
        0,
        "deep-sea: legal in Digi-Battle (30 cards)\n",
        "",
    )
    status, out, _ = run("deck", "check", "mine", text="1 Agumon St-01")
    assert (status, out.splitlines()[0]) == (1, "mine: not legal in Digi-Battle (1 card)")


def test_a_card_has_its_set_and_number_in_json(run):
    verdict = json.loads(run("deck", "check", "mine", "--json", text="agumon")[1])
    assert (verdict["game"], verdict["format"], verdict["size"]) == ("digibattle", "digibattle", 1)
    assert [(each["name"], each["set"], each["number"]) for each in verdict["cards"]] == [
        ("Agumon", "St", "01")
    ]


def test_a_wrong_expectation_is_a_no_with_its_line(run):
    status, out, _ = run("scenario", "mine", text=POSITION + AGUMON + "expect: {p1.power: 140}")
    assert (status, out.splitlines()[1].strip()) == (1, "line 5: p1.power is 230, expected 140")


def test_a_refusal_names_the_missing_requirement(run):
    rest = """\
p1: {duel: [Agumon], hand: [Kimeramon]}
phase: regroup
step: prepare
moves: [{prepare: Kimeramon, by: p1}]
"""
    status, out, _ = run("scenario", "mine", text=POSITION + rest)
    assert status == 1
    assert "Kimeramon digivolves from Nanimon, and your Digimon is Agumon." in out


def test_a_price_that_is_a_choice_needs_its_pick(run):
    rest = """\
p1: {duel: [Agumon], hand: [Metal Attack, Meat, Flood]}
phase: battle
moves: [play: Metal Attack]
"""
    status, out, _ = run("scenario", "mine", text=POSITION + rest)
    assert status == 1
    assert "no pick is left" in out


@pytest.mark.parametrize(
    ("rest", "cause"),
    [
        ("p1: {duel: [Greymon]}", "line 4: a Duel Zone starts with a Rookie"),
        ("p1: {duel: [Palmon, Togemon]}", 'line 4: several cards are named "Togemon"'),
        ("p1: {duel: [Agumon], points: 1000}", "line 4: this player has won already"),
        (AGUMON + "options: {payment: cash}", 'line 5: payment: "cash" is not one of online, hand'),
        (AGUMON + "moves: [play: Blits]", 'line 5: unknown card "Blits"; did you mean "Blitz"?'),
        (
            AGUMON + "moves:\n  - {pass: turn}\n\t- pass: turn",
            "line 7: is not valid YAML: did not find expected '-' indicator; line 7 is indented",
        ),
        (AGUMON + "expect: {p1.deck: 3}", 'line 5: unknown part of a side "deck"'),
    ],
)
def test_a_file_that_cannot_be_read_is_one_line(run, rest, cause):
    status, out, err = run("scenario", "mine", text=POSITION + rest)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert err.startswith(f"playmat: mine, {cause}")


def test_a_digimon_without_a_group_has_no_gap_for_one():
    agumon = structs.replace(catalogue().find("Agumon St-01").card, group="")
    assert kind_line(agumon) == "Rookie"
