import pytest

from playmat.language import all_of, any_of, noun, say, sentences, tr, verbatim

USER_TEXTS = [
    "{0}",
    "{name}",
    "{count}",
    "{",
    "}}",
    "%s",
    "%(name)s",
    "<b>x</b>",
    "iPlayer",
    "card",
]
PO = """
msgid "card"
msgstr "Karte"

msgid "the deck"
msgstr "der Stapel"

msgctxt "dative"
msgid "the deck"
msgstr "dem Stapel"

msgid "Take it from {place}."
msgstr "Nimm sie aus {place:dative}."

msgid "{first:*} and {second:*}"
msgstr "{first:*} und {second:*}"

msgid "the pile"
msgid_plural "{count} piles"
msgstr[0] "der Berg"
msgstr[1] "{count} Berge"

msgctxt "dative"
msgid "the pile"
msgid_plural "{count} piles"
msgstr[0] "dem Berg"
msgstr[1] "{count} Bergen"

msgid "Then {effect:lower}"
msgstr "Dann {effect:lower}"

msgid "It sleeps."
msgstr "Es schläft."

msgctxt "lower"
msgid "It sleeps."
msgstr "schläft es."
"""


@pytest.mark.parametrize("text", USER_TEXTS)
@pytest.mark.parametrize("wrap", [str, verbatim, lambda text: all_of([text])])
def test_a_users_text_stays_as_typed_wherever_it_stands(text, wrap, speak):
    speak(PO)
    wins = say("{name} wins.", name=wrap(text))
    assert str(wins) == f"{text} wins."
    assert tr("So {effect:lower}", effect=wins) == f"So {text} wins."
    assert str(noun("{name}", "{count} of {name}", 2, name=wrap(text))) == f"2 of {text}"
    assert str(sentences([wins, wins])) == f"{text} wins. {text} wins."


def test_a_sentence_starts_with_a_capital_unless_it_goes_on_from_another():
    sleeps = say("{who} sleeps.", who=say("this Pokémon"))
    assert str(sleeps) == "This Pokémon sleeps."
    assert tr("Then {effect:lower}", effect=sentences([sleeps, sleeps])) == (
        "Then this Pokémon sleeps. This Pokémon sleeps."
    )
    assert tr("Then {effect:lower}", effect=say("Draw.")) == "Then draw."


def test_going_on_from_another_sentence_leaves_a_nouns_capital():
    rests = say("{who} rest.", who=say("Basic Pokémon"))
    assert tr("Then {effect:lower}", effect=rests) == "Then Basic Pokémon rest."


@pytest.mark.parametrize(
    "worded", ["a Tool", "an Item", "an Energy card", "an N's Pokémon", "a Noctowl"]
)
def test_the_english_article_follows_the_sound(worded):
    thing = say("{thing:a}", thing=say(worded.split(" ", 1)[1]))
    assert str(thing) == worded
    assert tr("{thing} falls.", thing=thing) == f"A{worded[1:]} falls."


@pytest.mark.parametrize(("count", "worded"), [(0, "0 cards"), (1, "a card"), (2, "2 cards")])
def test_a_noun_follows_its_number(count, worded):
    assert str(noun("a card", "{count} cards", count)) == worded


def test_lists_of_any_length():
    assert [str(all_of("abc"[:length])) for length in range(4)] == [
        "",
        "a",
        "a and b",
        "a, b and c",
    ]
    assert str(any_of("abc")) == "a, b or c"
    assert str(sentences([])) == ""


def test_a_phrase_is_worded_in_the_language_of_the_moment(speak):
    deck = say("the deck")
    assert str(deck) == "the deck"
    speak(PO)
    assert str(deck) == "der Stapel"


def test_the_translated_sentence_names_the_case_and_a_list_hands_it_on(speak):
    speak(PO)
    places = [say("the deck"), *(noun("the pile", "{count} piles", count) for count in (1, 3))]
    assert tr("Take it from {place}.", place=all_of(places)) == (
        "Nimm sie aus dem Stapel, dem Berg und 3 Bergen."
    )


def test_a_missing_form_falls_back_on_the_plain_entry_and_then_on_english(speak):
    speak(PO)
    assert say("card").word("dative") == "Karte"
    assert noun("the pile", "{count} piles", 3).word("genitive") == "3 Berge"
    assert say("the hand").word("dative") == "the hand"


def test_a_translation_may_reorder_a_sentence_that_goes_on_from_another(speak):
    speak(PO)
    assert tr("It sleeps.") == "Es schläft."
    assert tr("Then {effect:lower}", effect=say("It sleeps.")) == "Dann schläft es."
