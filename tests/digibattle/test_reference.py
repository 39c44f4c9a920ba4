"""The cards and the bundled decks against the reference data."""

import json

import pytest

from playmat.catalogue.index import fold
from playmat.digibattle.catalogue import catalogue
from playmat.storage.deck_library import open_deck


@pytest.fixture
def records(reference):
    return json.loads((reference / "digibattle" / "cards.json").read_text("utf-8"))


def test_the_catalogue_has_the_170_cards_and_supports_them(records):
    known = sorted((card.printings, card.name, card.unsupported) for card in catalogue().cards)
    assert known == sorted(((each["number"],), each["name"], False) for each in records)
    assert len(known) == 170


def test_every_digimon_has_its_numbers_and_requirements(records):
    digimon = [record for record in records if record["kind"] == "digimon"]
    assert len(digimon) == 132
    for record in digimon:
        card = catalogue().printing(record["number"]).card
        facts = {
            "level": card.level,
            "battle_type": card.battle_type,
            "digimon_type": card.attribute,
            "group": card.group,
            "abilities": list(card.abilities),
            "score": card.score,
        }
        assert facts == {key: record[key] for key in facts}, card
        assert {colour: (fold(name), power) for colour, (name, power) in card.attacks.items()} == {
            colour: (fold(attack["name"]), attack["power"])
            for colour, attack in record["attacks"].items()
        }, card
        assert [(way.from_, way.pay, way.digivice, way.dna) for way in card.digivolves] == [
            (
                way["from"],
                way.get("pay") or 0,
                way["method"] == "digivice",
                way.get("partner") or way.get("partner_level") or "",
            )
            for way in record["digivolve"]
        ], card
        assert len(card.effects or ()) == len(record["effects"]), card


def test_every_option_has_its_kind_cost_duration_and_restrictions(records):
    options = [record for record in records if record["kind"] != "digimon"]
    assert len(options) == 38
    restrictions = {
        "not_own_rookie": {"not_level": "rookie"},
        "not_own_mega": {"not_level": "mega"},
        "not_after_opponent_passed": "before_their_pass",
        "once_per_duel": "first_this_duel",
    } | {f"needs_{ability}": {"has": ability} for ability in ("fly", "swim", "dig")}
    for record in options:
        card = catalogue().printing(record["number"]).card
        assert card.kind == record["option_kind"].replace("-", "_"), card
        assert {"hand": card.cost.hand, "online": card.cost.online} == record["cost"], card
        assert card.stays == record["duration"].replace("lasting-until-", "until_"), card
        assert (card.only_if or []) == [restrictions[each] for each in record["restrictions"]], card


@pytest.mark.parametrize("name", ["starter-1", "starter-2", "deep-sea", "wind-and-forest"])
def test_a_bundled_deck_has_the_cards_of_its_list(reference, name):
    lines = (reference / "digibattle" / "decks" / f"{name}.txt").read_text("utf-8").splitlines()
    assert sorted(f"1 {printing}" for printing in open_deck(name).printings()) == sorted(lines)
