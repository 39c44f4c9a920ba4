"""Every rule and every part of the vocabulary has a test and a place in the docs."""

import re
from pathlib import Path
from typing import get_args

import pytest
from msgspec import NODEFAULT, Struct, structs

from playmat.pokemon.catalogue import catalogue
from playmat.pokemon.vocabulary import reading  # noqa: F401  (makes the words known)
from playmat.pokemon.vocabulary.card_filters import CardLimits, Cards
from playmat.pokemon.vocabulary.moments import Moment
from playmat.pokemon.vocabulary.selectors import Place, Selection, Spots
from playmat.pokemon.vocabulary.texts import AttackText, Power
from playmat.pokemon.vocabulary.words import Amount, Condition, Effect, Modifier, QuotedModifier
from playmat.scenario import files
from tools import card_words

TESTS = Path(__file__).parents[1]
DOCS = TESTS.parent / "docs"
COUNTS = {"P": 120, "C": 20, "F": 30}
"""Today's rules, those of 1999, and the faults that other tables have had."""
FAMILIES = {"Effects": Effect, "Rules": Modifier, "Conditions": Condition, "Amounts": Amount}
WORDS = [word for family in FAMILIES.values() for word in family.words.values()]
RECORDS = [*WORDS, Power, AttackText, CardLimits, Selection]


@pytest.fixture(scope="module")
def scenarios():
    paths = (TESTS / "scenarios" / "pokemon").rglob("*.yaml")
    return [scenario for path in paths for scenario in files.load(path)]


@pytest.fixture(scope="module")
def cards_in_scenarios(scenarios):
    return {card for scenario in scenarios for card in scenario.table.cards}


def parts_of(text):
    """Every record in a card's text, down to its selectors and card filters."""
    if isinstance(text, Struct):
        yield text
        yield from parts_of(structs.astuple(text))
    elif isinstance(text, tuple | list):
        for part in text:
            yield from parts_of(part)
    elif isinstance(text, QuotedModifier):
        yield from parts_of(text.modifier)
    elif isinstance(text, Spots):
        yield from parts_of(text._selection)
    elif isinstance(text, Cards):
        yield from parts_of(text._alternatives)


def declared(record, field):
    """A field that several words inherit is one field."""
    owner = next(each for each in record.__mro__ if field.name in _own_annotations(each))
    return f"{owner.__name__}.{field.name}"


def _own_annotations(record):
    return getattr(record, "__annotations__", {}) if issubclass(record, Struct) else {}


@pytest.mark.parametrize("letter", COUNTS)
def test_every_rule_and_fault_has_a_test(scenarios, letter):
    titles = [re.match(r"([PCF]\d+ )*", scenario.name)[0] for scenario in scenarios]
    for path in (TESTS / "pokemon").glob("test_*.py"):
        titles += re.findall(r"(?m)^def test_((?:[pcf]\d+_)+)", path.read_text("utf-8"))
    tested = {int(number) for number in re.findall(rf"{letter}(\d+)", " ".join(titles).upper())}
    assert set(range(1, COUNTS[letter] + 1)) - tested == set()


@pytest.mark.parametrize("letter", "PC")
def test_every_rule_is_on_the_rules_page_once(letter):
    page = (DOCS / "pokemon-rules.md").read_text("utf-8")
    numbers = re.findall(rf"(?m)^- \*\*{letter}(\d+)\*\* \w", page)
    assert list(map(int, numbers)) == list(range(1, COUNTS[letter] + 1))


def test_every_pokemon_power_is_in_a_scenario(cards_in_scenarios):
    with_power = {card for card in catalogue().cards if card.is_of_1999 and card.abilities}
    assert len(with_power) > 20 and with_power - cards_in_scenarios == set()


def test_every_word_field_moment_and_place_is_used_by_a_card_in_a_scenario(cards_in_scenarios):
    scripts = [card.in_play.script for card in cards_in_scenarios]
    parts = [part for script in scripts for part in parts_of((script.powers, script.attacks))]
    assert set(WORDS) - {type(part) for part in parts} == set()
    used = {
        declared(type(part), field)
        for part in parts
        if type(part) in RECORDS
        for field in structs.fields(part)
        if field.default is NODEFAULT or getattr(part, field.name) != field.default
    }
    fields = {declared(record, field) for record in RECORDS for field in structs.fields(record)}
    assert fields - used == set()
    moments = {part.when for part in parts if type(part) is Power}
    moments |= {part.moment for part in parts if hasattr(part, "moment")}
    assert set(get_args(Moment)) - moments == set()
    assert set(get_args(Place)) - {part.in_ for part in parts if type(part) is Selection} == set()


def test_the_reference_of_words_is_current():
    page = card_words.PAGE.read_text("utf-8")
    assert page == card_words.generate(page), "run `python -m tools.card_words`"


def test_the_reference_has_a_meaning_and_an_example_for_every_word():
    page = card_words.PAGE.read_text("utf-8")
    entries = re.findall(r"(?ms)^### `(\w+)`\n\n\w.*?```yaml\n(.*?)```", page)
    assert len(entries) == len(WORDS)
    assert [word for word, examples in entries if not examples.startswith(f"- {word}")] == []
