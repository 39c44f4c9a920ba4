"""Generated text says what a player needs to play the card rightly."""

import pytest

from playmat.pokemon.card_text import full_text
from playmat.pokemon.catalogue import catalogue
from playmat.pokemon.vocabulary.conditions.outcomes import AllHeads, Heads
from playmat.pokemon.word_search import words_in, words_of


@pytest.mark.parametrize(
    ("card", "words"),
    [
        ("Area Zero Underdepths SCR 131", "For each player separately: while you have a Tera"),
        ("Elgyem BLK 40", "onto another of their Pokémon"),
        ("Crispin SCR 133", "Attach the other, if any, to one of your Pokémon."),
        ("Pecharunt ex SFA 39", "the new Active Pokémon becomes Poisoned"),
        ("Yveltal MEG 88", "the Pokémon now in their Active Spot cannot retreat"),
        ("Rillaboom TWM 16", "that Pokémon needs 1 more Energy to retreat"),
        ("Binding Mochi SFA 55", "Count this before Weakness."),
        ("Sacred Charm PFL 93", "Count this after Weakness."),
        ("N's Zoroark ex JTG 98", "as a cost, discard a card"),
        ("Transformation Tome CRI 83", "As a cost, play a second copy"),
        ("Ciphermaniac's Codebreaking TEF 145", "shuffle the rest"),
        ("Brilliant Blender SSP 164", "Pick up to 5 cards from your deck to discard."),
        ("Handheld Fan TWM 150", "even for a Knock Out"),
        ("Orthworm ex SCR 110", "even for a Knock Out"),
        ("Special Red Card CRI 82", "If that moved any cards, they draw 3"),
        ("Celebi MEG 12", "(each a Grass Pokémon or a Stadium)"),
        ("Raichu ASC 56", "if it is heads"),
        ("Miltank MEG 106", "If every coin is heads"),
        ("Spiritomb PBL 35", "pick 2 of their Pokémon. Each gets 3 damage counters for each"),
        ("Team Rocket's Hypno DRI 80", "For each of their Benched Pokémon, they flip a coin."),
        ("Grafaiai MEG 92", "Asleep, Burned, Confused, Paralyzed or Poisoned (your choice)."),
        ("Klefki SVI 96", "Before the damage, their Active Pokémon loses all Tools"),
        ("Enriching Energy SSP 191", "from your hand to a Pokémon:"),
        ("Telepathic Psychic Energy POR 88", "from your hand to a Psychic Pokémon:"),
        ("Prism Energy BLK 86", "On a Basic Pokémon it counts as"),
        ("Voltaic Lightning Energy PBL 84", "A Lightning Pokémon holding this deals"),
    ],
)
def test_a_card_says_what_could_be_misread(card, words):
    assert words in full_text(catalogue().find(card).card)


@pytest.mark.parametrize(
    ("card", "word", "prompt"),
    [
        ("Dusclops SFA 19", "counters", "Choose one of their Pokémon to get 5 damage counters."),
        (
            "Crushing Hammer SVI 168",
            "detach",
            "Take 1 Energy off one of their Pokémon, to the discard pile.",
        ),
        (
            "Scoop Up Cyclone TWM 162",
            "withdraw",
            "Send one of your Pokémon back to the hand, with every card on it.",
        ),
    ],
)
def test_a_statement_on_a_card_is_an_instruction_at_the_table(card, word, prompt):
    [effect] = [each for each in words_of(catalogue().find(card).card) if each.word == word]
    assert str(effect.instruction()) == prompt


def test_heads_is_asked_of_one_coin_and_all_heads_of_several():
    asked = set()
    for card in catalogue().cards:
        for text in card.script.powers + card.script.attacks:
            words = list(words_in(text))
            one_coin = all(word.coins == 1 for word in words if word.word == "flip")
            asked |= {(type(word), one_coin) for word in words if isinstance(word, Heads)}
    assert asked == {(Heads, True), (AllHeads, False)}
