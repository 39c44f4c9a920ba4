"""What a Digimon can become in its deck, and what is missing for that."""

import pytest

from playmat.digibattle import prospects
from playmat.digibattle.catalogue import catalogue
from playmat.digibattle.requirements import Means


def cards(written):
    return [catalogue().find(name).card for name in written.split(", ") if name]


def next_steps(name, deck, hand="", online=10, from_hand=False):
    [card] = cards(name)
    steps = prospects.next_steps(card, cards(deck), Means(card, cards(hand), online, from_hand))
    return [(step.new.name, *map(str, step.missing)) for step in steps]


def way_in(name, base, deck, hand="", online=10):
    [card], [fighting] = cards(name), cards(base)
    means = Means(fighting, [card, *cards(hand)], online, False)
    prospect = prospects.way_in(card, cards(deck), means)
    return prospect and (prospect.base, *map(str, prospect.missing))


def test_only_this_decks_digimon_are_listed_and_the_nearest_first():
    steps = next_steps("Agumon", "Greymon, Garurumon, Meramon, Triceramon", "Meramon")
    assert steps == [("Meramon",), ("Greymon", "Greymon")]


def test_a_mega_becomes_nothing():
    assert next_steps("Boltmon", "Greymon, Triceramon, SaberLeomon") == []


def test_a_price_that_online_cannot_pay_is_missing():
    steps = next_steps("Agumon", "Greymon, Devimon", "Greymon, Devimon", online=1)
    assert steps == [("Devimon",), ("Greymon", "2 cards from Online")]


def test_a_champion_is_no_part_of_its_own_price():
    steps = next_steps("Agumon", "Greymon", "Agumon, Greymon, Meat", from_hand=True)
    assert steps == [("Greymon", "2 cards from your hand")]


@pytest.mark.parametrize(
    ("option", "missing"),
    [
        ("Digivice Red", ("a green Digivice",)),
        ("Digivice Red & Green", ()),
        ("Crest Tag", ()),
        ("Ultra Digivolve", ()),
    ],
)
def test_an_ultimate_needs_its_digivice_or_an_option_that_waives_it(option, missing):
    steps = next_steps("Greymon", "Triceramon", f"Triceramon, {option}")
    assert steps == [("Triceramon", *missing)]
    assert way_in("Triceramon", "Greymon", "Greymon", option) == ("Greymon", *missing)


def test_the_partner_asked_for_is_one_that_the_deck_has():
    deck = "Birdramon, Veedramon, Garudamon"
    assert next_steps("Birdramon", deck, "Garudamon") == [("Garudamon", "Veedramon as DNA partner")]
    assert way_in("Garudamon", "Birdramon", deck) == ("Birdramon", "Veedramon as DNA partner")


def test_any_ultimate_is_a_partner_but_the_digimon_itself():
    hand = "MarineDevimon, Pukumon"
    assert next_steps("MarineDevimon", "Pukumon", hand) == [
        ("Pukumon", "any Ultimate as DNA partner")
    ]
    assert next_steps("MarineDevimon", "Pukumon", f"{hand}, Zudomon") == [("Pukumon",)]


def test_the_digimon_missing_underneath_is_one_of_this_deck():
    missing = way_in("Triceramon", "Agumon", "Agumon, Greymon")
    assert missing == ("Greymon", "Greymon", "a green Digivice")


def test_to_champion_opens_a_way_down():
    assert way_in("Garurumon", "Zudomon", "Gabumon") == ("Gabumon", "Gabumon")
    assert way_in("Garurumon", "Zudomon", "Gabumon", "To Champion") == ("Zudomon",)


@pytest.mark.parametrize("name", ["Gabumon", "Meat"])
def test_nothing_digivolves_into_a_rookie_or_an_option(name):
    assert way_in(name, "Agumon", "Agumon") is None
