"""German needs cases, genders, plurals and a moving verb. The expected words are model-written."""

import pytest

from playmat.pokemon.card_text import full_text
from playmat.pokemon.catalogue import catalogue
from playmat.storage.languages import use_language

GRAMMAR = {
    "an article for each gender": (
        "Secret Box TWM 163",
        "ein Item, eine Ausrüstung, einen Unterstützer und ein Stadion",
    ),
    "the dative of a pile": ("Night Stretcher SFA 61", "aus deinem Ablagestapel"),
    "the dative and the genitive": ("Drakloak TWM 129", "aus den obersten 2 Karten deines Decks"),
    "two cases in one sentence": (
        "Munkidori TWM 95",
        "von einem deiner Pokémon auf eines der gegnerischen Pokémon",
    ),
    "a preposition joined to its article": ("Handheld Fan TWM 150", "vom angreifenden Pokémon"),
    "an adjective in the dative plural": (
        "Teal Mask Ogerpon ex TWM 25",
        "für jede Energie an den beiden Aktiven Pokémon",
    ),
    "a compound": ("Meganium MEG 10", "Jede Basis-Pflanzen-Energie an deinen Pokémon"),
    "the verb second": ("Munkidori TWM 95", "Dann wird das gegnerische Aktive Pokémon verwirrt."),
    "a verb in two parts": ("Raichu ASC 56", "Dann wirft dieses Pokémon 1 Elektro-Energie ab."),
    "the verb last in a condition": (
        "Lillie's Determination MEG 119",
        "Wenn genau 6 deiner Preiskarten übrig sind, zieh 8 Karten.",
    ),
    "one less": ("Rescue Board TEF 159", "1 Energie weniger"),
    "two less": ("Air Balloon BLK 79", "2 Energien weniger"),
}


@pytest.mark.parametrize("point", GRAMMAR)
def test_a_card_reads_as_german(point):
    card, words = GRAMMAR[point]
    use_language("de")
    assert words in full_text(catalogue().find(card).card)
