"""The catalogue against the reference's facts about every printing."""

import json
from collections import defaultdict

import pytest
import yaml

from playmat.catalogue.folders import bundled
from playmat.pokemon.cards import Text
from playmat.pokemon.catalogue import catalogue

LETTERS = {
    "Grass": "G",
    "Fire": "R",
    "Water": "W",
    "Lightning": "L",
    "Psychic": "P",
    "Fighting": "F",
    "Darkness": "D",
    "Metal": "M",
    "Colorless": "C",
}
TAGS = {"mega-ex": "mega", "ace-spec": "ace_spec", "two-part": "two_part"}
STAGES = {None: 0, "basic": 0, "stage1": 1, "stage2": 2}


@pytest.fixture
def printed(reference):
    """The reference's record of each printing, by its code."""
    return {
        f"{record['set']} {record['number']}": record
        for path in sorted((reference / "pokemon" / "cards").glob("*.json"))
        for record in json.loads(path.read_text(encoding="utf-8"))
    }


def printed_facts(record):
    owners = [tag for tag in record["tags"] if tag.startswith("owner:")]
    energy = record["energy_kind"] and f"{record['energy_kind']}_energy"
    return {
        "name": record["name"],
        "kind": record["trainer_kind"] or energy or "pokemon",
        "hp": record["hp"] or 0,
        "types": [each.lower() for each in record["types"]],
        "stage": STAGES[record["stage"]],
        "evolves_from": record["evolves_from"] or "",
        "tags": {TAGS.get(tag, tag) for tag in record["tags"] if tag not in owners},
        "owner": "".join(owners).removeprefix("owner:"),
        "weakness": record["weakness"] and record["weakness"].lower(),
        "resistance": record["resistance"] and record["resistance"].lower(),
        "retreat": record["retreat"] or 0,
        "abilities": [ability["name"] for ability in record["abilities"]],
        "attacks": [
            (attack["name"], sorted(LETTERS[each] for each in attack["cost"]), attack["damage"])
            for attack in record["attacks"]
        ],
        "standard": record["standard"],
    }


def catalogued_facts(card):
    plain = ("name", "kind", "hp", "stage", "evolves_from", "owner", "weakness", "resistance")
    return {field: getattr(card, field) for field in (*plain, "retreat")} | {
        "types": list(card.types),
        "tags": set(card.tags),
        "abilities": [ability.name for ability in card.abilities],
        "attacks": [
            (attack.name, sorted(attack.cost), attack.printed_damage.replace("−", "-"))
            for attack in card.attacks
        ],
        "standard": "standard" in card.formats,
    }


def test_the_catalogue_has_each_printing_once(printed):
    assert sorted(code for card in catalogue().cards for code in card.printings) == sorted(printed)


def test_every_printing_has_its_printed_numbers(printed):
    differences = []
    for code, record in printed.items():
        ours = catalogued_facts(catalogue().printing(code).card)
        differences += [
            f"{code}: {fact} is {ours[fact]}, printed {value}"
            for fact, value in printed_facts(record).items()
            if ours[fact] != value
        ]
    assert differences == []


def test_printings_that_play_alike_are_one_card_with_their_latest_mark(printed):
    alike = defaultdict(set)
    for code, record in printed.items():
        alike[record["same_as"]].add(code)
    assert {card.printings[0]: set(card.printings) for card in catalogue().cards} == alike
    # A mark means nothing on basic Energy, of which any printing is allowed (P13).
    marked = [card for card in catalogue().cards if card.kind != "basic_energy"]
    assert {card: card.mark for card in marked} == {
        card: max(printed[code]["regulation_mark"] or "" for code in card.printings)
        for card in marked
    }


def has_words(text):
    return any(getattr(text, field) is not None for field in Text.__struct_fields__)


def test_a_supported_card_has_words_just_where_it_has_printed_text(printed):
    wrong = []
    for card in catalogue().cards:
        if card.unsupported:
            continue
        record = printed[card.printings[0]]
        parts = [(record, has_words(card) or bool(card.provides))]
        parts += zip(record["abilities"], map(has_words, card.abilities), strict=True)
        parts += [
            (theirs, ours != type(ours)(ours.name, ours.cost, ours.damage))
            for theirs, ours in zip(record["attacks"], card.attacks, strict=True)
        ]
        wrong += [
            f"{card.printings[0]}: {part['name']}"
            for part, worded in parts
            if worded != bool(part["text"])
        ]
    assert wrong == []


@pytest.mark.parametrize(
    "deck",
    [
        "alakazam",
        "dragapult",
        "fire-starter",
        "lightning-starter",
        "ns-zoroark",
        "ogerpon-meganium",
    ],
)
def test_every_card_of_a_bundled_deck_is_supported(deck):
    text = bundled("resources", "decks", "pokemon", f"{deck}.yaml").read_text(encoding="utf-8")
    counts = yaml.safe_load(text)["cards"]
    assert sum(counts.values()) == 60
    assert [name for name in counts if catalogue().find(name).card.unsupported] == []
