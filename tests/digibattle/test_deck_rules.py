import pytest

from playmat.storage.deck_library import judge_text, open_deck

LINES = [f"1 {printing}" for printing in open_deck("starter-1").printings()]
WITHOUT_ROOKIES = [
    f"1 {printing}"
    for name in ("starter-1", "starter-2")
    for printing in open_deck(name).printings()
    if printing.card.level != "rookie"
][:30]


def judged(lines):
    return judge_text("\n".join(lines), "mine")


def problems(lines):
    return [str(problem) for problem in judged(lines).problems]


@pytest.mark.parametrize("lines", [LINES[:29], [*LINES, "1 Meat Bo-106"]])
def test_d6_a_deck_has_exactly_thirty_cards(lines):
    assert problems(lines) == [f"The deck has {len(lines)} cards, and must have exactly 30."]


def test_d6_no_two_cards_are_alike_however_they_are_written():
    assert problems(["Meat Bo-106", *LINES[:28], "bo106"]) == [
        "Lines 1, 30: Meat Bo-106 is in the deck 2 times, and no two cards may be alike."
    ]
    assert problems([*LINES[:28], "2 Meat"]) == [
        "Line 29: Meat Bo-106 is in the deck 2 times, and no two cards may be alike."
    ]


def test_d7_two_cards_of_one_name_may_share_a_deck():
    assert "1 Togemon St-10" in LINES[:29]
    assert problems([*LINES[:29], "1 Togemon Bo-84"]) == []


def test_d7_a_name_that_two_cards_have_needs_its_number():
    assert problems([*LINES[:29], "1 Gatomon"]) == [
        'Line 30: Several cards are named "Gatomon". Add one of Bo-15, Bo-77.'
    ]


def test_d8_a_deck_needs_a_rookie():
    assert problems(WITHOUT_ROOKIES) == ["The deck has no Rookie, and needs one."]
    assert problems([*WITHOUT_ROOKIES[:29], "1 Gazimon"]) == []


def test_every_problem_is_named_at_once():
    assert problems(["1 Greymon St-02", "1 Greymon", "1 Dreepy TWM 128", "1 Greymon St-04"]) == [
        "The deck has no Rookie, and needs one.",
        "The deck has 4 cards, and must have exactly 30.",
        "Lines 1, 2: Greymon St-02 is in the deck 2 times, and no two cards may be alike.",
        'Line 3: "Dreepy TWM 128" is a Pokémon card, and this is a Digi-Battle deck.',
        'Line 4: St-04 is Birdramon, not "Greymon". Known cards named Greymon: St-02.',
    ]


@pytest.mark.parametrize(
    ("line", "card"),
    [
        ("1 Ultra Ball", "Ultra Ball"),
        ("Dreepy TWM 128", "Dreepy TWM 128"),
        ("Pikachu x1", "Pikachu"),
    ],
)
def test_a_pokemon_card_is_named_as_one(line, card):
    assert problems([*LINES[:29], line]) == [
        f'Line 30: "{card}" is a Pokémon card, and this is a Digi-Battle deck.'
    ]


@pytest.mark.parametrize("line", ["1 Agumon St-01", "Agumon St-01", "1 Togemon"])
def test_a_digimon_in_a_pokemon_list_is_named_as_one(line):
    assert problems(["4 Dreepy TWM 128", "55 Fire Energy", line]) == [
        f'Line 3: "{line.removeprefix("1 ")}" is a Digi-Battle card, and this is a Pokémon deck.'
    ]


@pytest.mark.parametrize(
    "line",
    [
        "Digivice Red & Green St-61",
        "1x digivice red and green (ST 61)",
        "St-61 Digivice Red/Green",
        "Digivice Red & Green,St-61,1",
        "St-61\tDigivice Red & Green\t1",
        "1;St-061;Digivice Red & Green",
        "Digivice Red & Green St 61",
        "st61",
    ],
)
def test_a_card_is_read_as_people_type_it(line):
    verdict = judged([*LINES[:29], "Digivolve options (1)", line])
    assert (verdict.problems, str(verdict.printings()[-1])) == ((), "Digivice Red & Green St-61")
