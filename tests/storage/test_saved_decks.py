import pytest

from playmat.catalogue.errors import InputError
from playmat.decks.deck_list import DeckList
from playmat.games import GAMES
from playmat.storage.collection import Collection, collection_file
from playmat.storage.deck_library import judge_text, open_deck
from playmat.storage.languages import best_language
from playmat.storage.pictures import tcgdex
from playmat.storage.saved_decks import (
    decks_folder,
    delete_deck,
    file_stem,
    restore_deck,
    save_deck,
    saved_decks,
)
from playmat.storage.stand_ins import remember_stand_in, stand_ins_file

pytestmark = pytest.mark.usefixtures("home")

NAMES = [
    "../x",
    "CON",
    "<b>",
    "🔥🐉",
    "Mine",
    "mine",
    "a/b\\c:d*?",
    "tRue",
    "089",
    " x ",
    "#: - {0}",
]


def deck(text="4 Dreepy TWM 128", title="Mine"):
    return DeckList.of(judge_text(text, title))


def test_any_name_is_safe_and_opens_its_own_deck(home):
    for copies, name in enumerate(NAMES, 1):
        save_deck(deck(f"{copies} Fire Energy", name))
    assert sorted(each.title for each in saved_decks("pokemon")) == sorted(NAMES)
    assert [open_deck(name).size for name in NAMES] == list(range(1, len(NAMES) + 1))
    files = [path for path in home.parent.rglob("*") if path.is_file()]
    assert {path.parent for path in files} == {decks_folder() / "pokemon"}
    assert len({path.name.lower() for path in files}) == len(NAMES)
    assert all(path.name.isascii() for path in files)
    assert file_stem("CON", "deck") == "con-deck"


@pytest.mark.parametrize("word", ["..", "../x", "/x", "C:\\x"])
def test_no_set_code_card_number_or_language_becomes_a_path(word):
    assert tcgdex.address("TWM 1") and best_language([word]) == "en"
    assert tcgdex.address(f"{word} 1") is tcgdex.address(f"TWM {word}") is None


def test_a_name_that_fits_two_saved_decks_is_refused_with_their_files():
    keys = [save_deck(deck(title=title)) for title in ("Mine", "mine")]
    with pytest.raises(InputError, match="several saved decks") as refusal:
        open_deck("MINE")
    assert all(key in str(refusal.value) for key in keys)
    assert open_deck(keys[1]).name == "mine"


def test_a_saved_deck_never_takes_a_bundled_decks_name():
    save_deck(deck(title="dragapult"))
    assert open_deck("dragapult").size == 60


@pytest.mark.parametrize("text", ["9 Dreepy TWM 128\n2 Newmon ZZZ 1\nmore Energy?\n1 Judge", None])
def test_an_illegal_unfinished_or_empty_deck_is_saved_whole(text):
    saved = deck(text) if text else DeckList("pokemon", "classic", "Mine")
    save_deck(saved)
    again = DeckList.of(open_deck("Mine"))
    assert (again.cards, again.format) == (saved.cards, saved.format)
    assert [line[:2] for line in again.loose] == [line[:2] for line in saved.loose]
    assert len(saved.loose) == (2 if text else 0)


def test_a_deck_file_that_a_tool_has_rewritten_as_json_is_no_plain_list():
    text = '{"cards": {"Dreepy TWM 128": 3}, "game": "pokemon", "playmat": 1, "title": "Mine"}'
    assert deck(text, "") == deck("3 Dreepy TWM 128")


def test_a_deleted_deck_comes_back():
    key = save_deck(deck())
    [before] = saved_decks("pokemon")
    delete_deck("pokemon", key)
    assert saved_decks("pokemon") == []
    restore_deck("pokemon", key)
    assert saved_decks("pokemon") == [before]


def test_a_broken_file_is_named_and_the_rest_is_listed():
    save_deck(deck())
    (decks_folder() / "pokemon" / "torn.yaml").write_text("playmat: 1\ngame: pokemon\ncards: [")
    mine, torn = saved_decks("pokemon")
    assert (mine.title, mine.problem) == ("Mine", "")
    assert "torn.yaml, line 3: is not valid YAML" in torn.problem


def test_the_choice_for_an_unknown_printing_is_remembered_and_said():
    [unknown] = judge_text("2 Dreepy MEALT 7", "").entries
    remember_stand_in(unknown.spelling, "TWM 128")
    verdict = judge_text("2x dreepy mealt 007\n1 Dreepy MEALT 8", "")
    assert [entry.printing and entry.printing.code for entry in verdict.entries] == [
        "TWM 128",
        None,
    ]
    assert "as you chose" in str(verdict.notes[0])
    stand_ins_file().write_text("cards: [")
    assert "stand-ins.yaml, line 1" in str(judge_text("2 Dreepy MEALT 7", "").notes[-1])


def test_a_collection_counts_any_printing_and_keeps_what_it_does_not_know():
    catalogue = GAMES["pokemon"].catalogue()
    one, other = Collection("pokemon", catalogue), Collection("pokemon", catalogue)
    one.add(deck("2 Ultra Ball SVI 196\n1 Dreepy TWM 128\n3 Lugia V SIT 138"))
    other.set(catalogue.printing("MEG 131"), 1)
    wanted = deck("4 Ultra Ball MEG 131\n1 Dreepy ASC 158\n2 Judge SVI 176")
    lacking = Collection("pokemon", catalogue).lacking(wanted)
    assert [(each.card.name, copies) for each, copies in lacking] == [
        ("Ultra Ball", 1),
        ("Judge", 2),
    ]
    assert "Lugia V SIT 138: 3" in collection_file("pokemon").read_text()


def test_a_collection_that_cannot_be_read_is_never_written_over():
    collection_file("pokemon").parent.mkdir(parents=True)
    collection_file("pokemon").write_text("playmat: 1\ncards:\n  Judge: many\n")
    collection = Collection("pokemon", GAMES["pokemon"].catalogue())
    assert "collection-pokemon.yaml, line 3" in collection.problem
    with pytest.raises(InputError):
        collection.add(deck())
    assert "many" in collection_file("pokemon").read_text()
