import io
import json

import pytest

from playmat.cli.main import main
from playmat.pokemon.catalogue import catalogue

LEGAL = "4 Dreepy TWM 128\n56 Basic {R} Energy SVE 2\n"


@pytest.fixture
def check(tmp_path, monkeypatch, capsys):
    """Run `deck check` beside a file mine.txt, with Dreepy supported."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(catalogue().find("TWM 128").card, "unsupported", False)

    def run(text, *arguments):
        (tmp_path / "mine.txt").write_text(text, encoding="utf-8")
        return main(["deck", "check", *arguments]), *capsys.readouterr()

    return run


def test_a_legal_deck_is_a_yes(check):
    assert check(LEGAL, "mine.txt") == (0, "mine.txt: legal in Standard (Pokémon, 60 cards)\n", "")


def test_an_illegal_deck_is_a_no_with_every_problem(check):
    status, out, err = check("5 Dreepy TWM 128\n54 Fire Energy", "mine.txt")
    assert (status, err) == (1, "")
    assert out.splitlines() == [
        "mine.txt: not legal in Standard (Pokémon, 59 cards)",
        "  The deck has 59 cards, and must have exactly 60.",
        "  Line 1: The deck has 5 copies of Dreepy, and may have at most 4.",
    ]


def test_an_unsupported_card_is_named_with_its_line_and_the_deck_stays_legal(check, monkeypatch):
    monkeypatch.setattr(catalogue().find("TWM 128").card, "unsupported", True)
    status, out, _ = check(LEGAL, "mine.txt")
    assert status == 0
    assert "but not playable" in out
    assert "Line 1: Dreepy is not supported yet." in out
    found = json.loads(check(LEGAL, "mine.txt", "--json")[1])
    assert (found["legal"], found["playable"], found["unsupported"]) == (True, False, ["Dreepy"])


def test_json_is_one_object_a_deck(check):
    status, out, _ = check(LEGAL, "mine.txt", "Dragapult", "--json")
    mine, bundled = map(json.loads, out.splitlines())
    assert (status, bundled["file"], bundled["size"]) == (0, "Dragapult", 60)
    expected = {"file": "mine.txt", "game": "pokemon", "format": "standard", "size": 60}
    expected |= {"legal": True, "playable": True, "problems": [], "unsupported": []}
    assert {key: mine[key] for key in expected} == expected
    assert [(c["count"], c["name"], c["set"], c["number"]) for c in mine["cards"]] == [
        (4, "Dreepy", "TWM", "128"),
        (56, "Basic Fire Energy", "SVE", "2"),
    ]


def test_json_keeps_an_unknown_card(check):
    status, out, _ = check("2 Mew VMAX LOR-TG 30", "mine.txt", "--json")
    assert status == 1
    assert json.loads(out)["cards"] == [
        {"count": 2, "name": "Mew VMAX", "set": "LOR-TG", "number": "30", "line": 1, "known": False}
    ]


def test_the_format_asked_for_overrules_the_one_suggested(check):
    rotated = LEGAL.replace("56", "55") + "1 Iono PAL 185"
    status, out, _ = check(rotated, "mine.txt")
    assert status == 0
    assert "legal in Open" in out
    assert "Standard does not allow Iono" in out
    assert check(rotated, "mine.txt", "--format", "Standard")[0] == 1


def test_advice_is_shown_only_when_asked_for(check):
    status, out, _ = check(LEGAL, "mine.txt", "--advice")
    assert status == 0
    assert "Advice: 12 to 15 Energy" in out


def test_a_list_on_standard_input(check, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(LEGAL.encode("utf-16"))))
    assert check("", "-")[:2] == (0, "-: legal in Standard (Pokémon, 60 cards)\n")


def test_unreadable_input_is_one_line_and_the_other_decks_are_still_judged(check):
    status, out, err = check("999999999 Fire Energy", "mine.txt", "dragapult")
    assert status == 2
    assert err == "playmat: mine.txt, line 1: the count 999999999 is over the limit of 99\n"
    assert out.startswith("dragapult: legal in Standard")


@pytest.mark.parametrize("argument", ["missing.txt", ".", "", "x" * 5000], ids=lambda a: a[:12])
def test_what_is_no_file_is_one_line(check, argument):
    status, out, err = check("", argument)
    assert (status, out, len(err.splitlines())) == (2, "", 1)
