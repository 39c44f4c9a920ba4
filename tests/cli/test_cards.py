import json

import pytest

from playmat.cli.main import main

HEAD = "playmat: 1\ngame: {game}\nset: XY\nname: Mine\ncards:\n"
OPTION = "  - name: Spark\n    printings: [XY-01]\n    kind: power_blast\n"
CHAMPION = """\
  - name: Newmon
    printings: [XY-02]
    level: champion
    battle_type: red
    attacks: {red: [Guard, 100], green: [Kick, 200], yellow: [Bite, 300]}
    score: {rookie: 100, champion: 100, ultimate: 200, mega: 300}
"""
WAY = "    digivolves: [{from: Agumon, pay: 1}]\n"


@pytest.fixture
def cards(tmp_path, monkeypatch, capsys):
    """Run `cards` beside a card file mine.yaml."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, file="", game="digibattle"):
        (tmp_path / "mine.yaml").write_text(HEAD.format(game=game) + file, encoding="utf-8")
        return main(["cards", *arguments]), *capsys.readouterr()

    return run


def listed(cards, *arguments):
    status, out, err = cards("list", "--json", *arguments)
    assert (status, err) == (0, "")
    return [json.loads(line) for line in out.splitlines()]


def test_both_games_are_listed_with_the_same_fields(cards):
    everything = listed(cards)
    fields = {"game", "name", "printings", "formats", "supported", "scripted", "hp", "text"}
    assert all(fields <= card.keys() for card in everything)
    by_printing = {code: card for card in everything for code in card["printings"]}
    assert [
        (card["game"], card["name"], card["hp"])
        for card in (by_printing["TWM 130"], by_printing["St-01"])
    ] == [("pokemon", "Dragapult ex", 320), ("digibattle", "Agumon", None)]


@pytest.mark.parametrize("flag", ["--game", "--format"])
def test_a_list_can_be_narrowed_to_digi_battle(cards, flag):
    found = listed(cards, flag, "digibattle")
    assert len(found) == 170
    assert all(card["supported"] and card["text"] and not card["scripted"] for card in found)


def test_a_pokemon_format_lists_its_own_cards(cards):
    found = listed(cards, "--format", "classic")
    assert {card["game"] for card in found} == {"pokemon"}
    names = {card["name"] for card in found}
    assert ("Charizard" in names, "Dreepy" in names) == (True, False)


@pytest.mark.parametrize("typed", ["Greymon", "greymon St-02", "st-2", "Greymon (ST 02)"])
def test_a_digimon_is_shown_with_all_its_numbers(cards, typed):
    status, out, _ = cards("show", *typed.split())
    assert (status, out.splitlines()) == (
        0,
        [
            "Greymon (St-02)",
            "Champion · Dinosaur · battle type red",
            "Digivolves from Agumon + 2 cards from Online",
            "Against red: Defend 220",
            "Against green: Great Horns Attack 340",
            "Against yellow: Nova Blast 420",
            "Points for beating: Rookie 100, Champion 100, Ultimate 200, Mega 300",
        ],
    )


@pytest.mark.parametrize(
    ("typed", "printings"),
    [("Togemon", ["St-10", "Bo-84"]), ("TWM 130", ["TWM 130"]), ("twm-130", ["TWM 130"])],
)
def test_show_gives_every_card_that_is_meant(cards, typed, printings):
    _, out, _ = cards("show", typed, "--json")
    assert [json.loads(line)["printings"][0] for line in out.splitlines()] == printings


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("Agumonn", 'unknown card "Agumonn"; did you mean "Agumon"?'),
        ("Dragapolt ex", 'unknown card "Dragapolt ex"; did you mean "Dragapult ex"?'),
        ("Agumon St-02", 'St-02 is Greymon, not "Agumon"'),
    ],
)
def test_a_slip_is_one_line(cards, typed, cause):
    assert cards("show", typed) == (2, "", f"playmat: {cause}\n")


def test_the_bundled_files_of_both_games_have_no_problems(cards):
    status, out, _ = cards("check", "--json")
    reports = [json.loads(line) for line in out.splitlines()]
    assert status == 0
    assert sum(each["cards"] for each in reports if "digibattle" in each["file"]) == 170
    assert any(each["file"].endswith("TWM.yaml") for each in reports)


def test_a_sound_file_is_a_yes(cards):
    file = OPTION + "    effects: [add_power: 30]\n" + CHAMPION + WAY
    assert cards("check", "mine.yaml", file=file) == (0, "mine.yaml: 2 cards, no problems\n", "")


@pytest.mark.parametrize(
    ("file", "problem"),
    [
        (OPTION, 'line 6: Spark has no "effects"'),
        (OPTION + "    effects: [add_powr: 30]\n", 'line 9: effects: unknown effect "add_powr"'),
        (OPTION + "    effects: [digivice: [red]]\n", 'line 6: "digivice" does nothing on Spark'),
        (
            OPTION.replace("power_blast", "digivolve") + "    effects: [add_power: 30]\n",
            "line 6: Spark needs an effect that digivolves",
        ),
        (CHAMPION + WAY + "    effects: [stop_duel]\n", 'line 6: "stop_duel" does nothing on'),
        (CHAMPION, 'line 6: Newmon has no "digivolves"'),
        (CHAMPION + WAY + CHAMPION + WAY, "line 14: the printing XY-02 is given twice"),
    ],
)
def test_a_faulty_card_is_a_no_with_its_line(cards, file, problem):
    status, out, _ = cards("check", "mine.yaml", file=file)
    assert status == 1
    assert out.startswith(f"mine.yaml, {problem}")


@pytest.mark.parametrize("game", ["pokemon", "digibattle"])
def test_a_file_that_cannot_be_read_is_one_line(cards, game):
    status, out, err = cards("check", "mine.yaml", file="  - nmae: Spark\n", game=game)
    assert (status, out) == (2, "")
    assert err == 'playmat: mine.yaml, line 6: unknown key "nmae"; did you mean "name"?\n'
