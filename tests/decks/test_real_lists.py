import csv
import re
from collections import Counter

import pytest

from playmat.storage.deck_library import open_deck


@pytest.fixture
def decks(reference):
    return reference / "pokemon" / "decks"


@pytest.fixture
def index(decks):
    with (decks / "index.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    assert len(rows) > 500
    return rows


def test_every_list_gets_the_verdict_and_the_size_of_the_index(decks, index):
    verdicts = {row["file"]: open_deck(str(decks / row["file"]), "standard") for row in index}
    assert {file: (verdict.legal, verdict.size) for file, verdict in verdicts.items()} == {
        row["file"]: (row["expected_verdict"] == "legal in standard", int(row["cards"]))
        for row in index
    }


def test_the_cards_that_the_index_finds_rotated_are_named(decks, index):
    named = 0
    for row in index:
        if found := re.search(
            r"not in Standard: (.*?)( and \d+ more)?(;|$)", row["expected_verdict"]
        ):
            problems = open_deck(str(decks / row["file"]), "standard").problems
            rotated = " ".join(str(each) for each in problems if "in Standard" in str(each))
            for name in found[1].split(", "):
                assert f": {name} " in rotated, row["file"]
                named += 1
    assert named > 50


def test_the_1999_theme_decks_suggest_classic(decks, index):
    themes = [row for row in index if row["file"].startswith("classic/")]
    verdicts = [open_deck(str(decks / row["file"])) for row in themes]
    assert {verdict.format for verdict in verdicts} == {"classic"}
    assert [verdict.legal for verdict in verdicts] == [row["cards"] == "60" for row in themes]


@pytest.mark.parametrize(
    "file", ["01-dragapult", "02-ogerpon-meganium", "03-alakazam", "04-ns-zoroark"]
)
def test_a_bundled_deck_holds_the_printings_of_its_tournament_list(decks, file):
    text = (decks / "top" / f"{file}.txt").read_text(encoding="utf-8")
    expected = {code: int(n) for n, code in re.findall(r"^(\d+) .* (\w+ \d+)$", text, re.MULTILINE)}
    assert Counter(printing.code for printing in open_deck(file[3:]).printings()) == expected
