"""Every rule, named option, card effect and word has a test and a place in the docs."""

import re
from pathlib import Path

import pytest

from playmat.digibattle.cards import Card
from playmat.digibattle.catalogue import catalogue
from playmat.digibattle.options import NamedOptions
from playmat.digibattle.vocabulary.words import Condition, Effect, script
from playmat.scenario import files, running

TESTS = Path(__file__).parents[1]
SCENARIOS = TESTS / "scenarios" / "digibattle"
DOCS = TESTS.parent / "docs"
RULES = list(range(1, 73))


def scenarios(folder):
    return [each for path in (SCENARIOS / folder).glob("*.yaml") for each in files.load(path)]


def test_every_rule_has_a_test():
    titles = [re.match(r"(D\d+ )*", scenario.name)[0] for scenario in scenarios("rules")]
    for path in (TESTS / "digibattle").glob("test_*.py"):
        titles += re.findall(r"(?m)^def test_((?:d\d+_)+)", path.read_text("utf-8"))
    assert sorted({int(number) for number in re.findall(r"\d+", " ".join(titles))}) == RULES


def test_every_rule_and_named_option_is_on_the_rules_page():
    page = (DOCS / "digibattle-rules.md").read_text("utf-8")
    assert [int(each) for each in re.findall(r"(?m)^- \*\*D(\d+)\*\* \S", page)] == RULES
    assert re.findall(r"(?m)^\| `(\w+)` \|", page) == list(NamedOptions.__struct_fields__)


def test_every_named_option_that_acts_after_set_up_has_a_scenario():
    changed = {key for scenario in scenarios("rules") for key in scenario.table.options}
    in_set_up = {"first_player", "youngest", "draft"}
    assert changed == set(NamedOptions.__struct_fields__) - in_set_up


def test_every_card_with_an_effect_is_used_in_a_scenario_named_after_it():
    used = set()
    for scenario in scenarios("cards"):
        table, events = scenario.table, running.play(scenario).events
        in_use = [side.duel[-1] for side in table.sides] + [
            card
            for event in events
            if event.kind in ("played", "revealed_option", "digivolved")
            for card in event.cards
        ]
        used |= {
            table.cards[card]
            for card in in_use
            if scenario.name.startswith(f"{table.printings[card]} ")
        }
    with_effects = {card for card in catalogue().cards if card.effects or card.kind != "digimon"}
    assert with_effects - used == set()


@pytest.mark.parametrize(("heading", "family"), [("Effects", Effect), ("Conditions", Condition)])
def test_the_cards_page_has_a_row_for_each_word_with_its_fields(heading, family):
    script(catalogue().cards[0])  # makes the words known
    page = (DOCS / "digibattle-cards.md").read_text("utf-8")
    table = re.search(rf"(?ms)^## {heading}$(.*?)(?=^#+ |\Z)", page)[1]
    rows = re.findall(r"(?m)^\| `(\w+)` \|([^|]*)\|", table)
    assert {word: re.findall(r"`(\w+)`", fields) for word, fields in rows} == {
        name: [field for field in word.__struct_encode_fields__ if field != "if"]
        for name, word in family.words.items()
    }


def test_the_cards_page_has_a_row_for_each_key():
    page = (DOCS / "digibattle-cards.md").read_text("utf-8")
    assert [key for key in Card.__struct_encode_fields__ if f"| `{key}` |" not in page] == []
