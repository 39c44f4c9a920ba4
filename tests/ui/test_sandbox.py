import random

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QInputDialog

from playmat.engine.sandbox import Place
from playmat.records.autosave import games_folder
from playmat.records.game_files import open_game_file
from playmat.records.reading import open_game
from playmat.storage.deck_library import playable_decks
from playmat.ui.practice.card_finder import CardFinder
from playmat.ui.table.match import Match
from playmat.ui.table.pieces import Command
from playmat.ui.table.plan import Plan
from playmat.ui.widgets import questions
from tests.records.games import PAIRS
from tests.ui.seats import seat_at

POKEMON = """
p1:
  active: Dreepy TWM 128
  hand: [Dragapult ex TWM 130, Fire Energy, Psychic Energy, Crushing Hammer, Pineco SVI 1]
  deck: [Hilda, Dawn, Judge]
p2: {active: {card: Fezandipiti ex SFA 38, attached: [Darkness Energy]}, bench: [Budew PRE 4]}
"""
DIGIMON = """
p1: {duel: Agumon St-01, hand: [Greymon St-02, Biyomon St-03]}
p2: {duel: Gabumon St-05}
"""


@pytest.fixture
def open_position(open_window, tmp_path):
    def open_position(position, game="pokemon"):
        (path := tmp_path / "position.yaml").write_text(f"playmat: 1\ngame: {game}\n{position}")
        window = open_window()
        window.preferences.settings.warnings = False
        window.open_file(path)
        return seat_at(window.table)

    return open_position


def choose(*titles):
    """Go through the menu that is open."""
    menu = top = QApplication.activePopupWidget()
    for title in titles:
        [action] = [each for each in menu.actions() if each.text().startswith(title)]
        menu = action.menu()
    top.close()
    action.trigger()


def type_number(seat, number):
    dialog = next(
        each for each in seat.table.window().findChildren(QInputDialog) if each.isVisible()
    )
    dialog.setIntValue(number)
    dialog.accept()


def test_cards_go_anywhere_and_play_goes_on_under_the_rules(open_position):
    seat = open_position(POKEMON)
    own, theirs = seat.pokemon(0, 0), seat.pokemon(1, 0)
    seat.click("sandbox")
    for name in ("Dragapult ex", "Fire Energy", "Psychic Energy"):
        seat.drag(seat.hand_card(name), own)
    seat.drag(("deck", 0), ("discard", 0))
    seat.drag(seat.pokemon(1, 1), theirs)
    seat.click(seat.pokemon(1, 1))
    choose("Poisoned")
    seat.click(theirs)
    choose("Damage")
    type_number(seat, 155)
    seat.click(seat.button("Rules on"))
    one, other = seat.model.sides
    assert seat.names(one.active.stack + one.discard) == ["Dragapult ex", "Dreepy", "Hilda"]
    assert (other.active.card.name, other.active.conditions) == ("Budew", ("poisoned",))
    assert other.bench[0].damage == 150
    assert seat.items[seat.button("Phantom Dive")].face.enabled
    seat.assert_scene_is_model()
    seat.undo()
    assert seat.model.sides[0].active.card.name == "Dreepy"


def test_the_deck_is_stacked_and_the_next_coin_fixed(open_position):
    for side, left in (("heads", 0), ("tails", 1)):
        seat = open_position(POKEMON)
        seat.click("sandbox")
        seat.click(("deck", 0))
        seat.click(seat.tray_card("Judge"))
        choose("Top of the deck")
        seat.drag(seat.tray_card("Dawn"), ("hand", 0))
        seat.escape()
        seat.click("dials")
        choose(f"Fix one more coin: {side}")
        seat.click("sandbox")
        seat.click(seat.hand_card("Crushing Hammer"))
        assert len(seat.model.sides[1].active.attached) == left
        assert [seat.model.cards[card].name for card in seat.model.sides[0].deck] == [
            "Hilda",
            "Judge",
        ]


def test_any_card_is_added_by_its_name(open_position):
    seat = open_position(POKEMON)
    seat.click("sandbox")
    seat.click("add a card")
    finder = seat.table.window().findChild(CardFinder)
    QTest.keyClicks(finder.typed, "night stretcher\r")
    finder.reject()
    seat.click("sandbox")
    assert "Night Stretcher" in seat.names(seat.model.sides[0].hand)


@pytest.mark.parametrize(
    ("card", "place", "cause"),
    [
        (("pokemon", 1), ("discard", 0), "Player 1: the Active Spot is empty."),
        ("Crushing Hammer", ("pokemon", 1), "Crushing Hammer can't be here: only Energy or Tool"),
    ],
)
def test_an_impossible_position_is_explained_and_can_be_mended_or_dropped(
    open_position, card, place, cause
):
    seat = open_position(POKEMON)
    seat.click("sandbox")
    seat.drag(seat.hand_card(card) if isinstance(card, str) else card, place)
    seat.click("sandbox")
    assert seat.items["dialog text"].face.text.startswith(cause)
    seat.click(seat.button("Mend it"))
    seat.click("sandbox")
    seat.click(seat.button("Drop my changes"))
    assert len(seat.match.history.steps) == 1
    seat.assert_scene_is_model()


def test_an_unsupported_card_is_carried_out_by_hand_down_to_its_knock_out(open_position):
    seat = open_position(POKEMON)
    pineco = seat.hand_card("Pineco")
    seat.drag(pineco, ("bench", 0, 0))
    seat.click(seat.button("Open the sandbox"))
    seat.drag(pineco, ("bench", 0, 0))
    seat.click(seat.pokemon(1, 1))
    choose("Knocked Out")
    seat.click("sandbox")
    seat.click(seat.button("End turn"))
    seat.click(("prize", 0, 0))
    one, other = seat.model.sides
    assert (one.bench[0].card.name, len(one.prizes), other.bench) == ("Pineco", 5, [])


def test_digimon_points_and_phase_are_set_and_the_position_saved(
    open_position, monkeypatch, tmp_path
):
    seat = open_position(DIGIMON, "digibattle")
    greymon, agumon = seat.hand_card("Greymon"), ("card", seat.model.sides[0].duel[0])
    seat.click("sandbox")
    seat.drag(greymon, agumon)
    seat.click("dials")
    choose("Points · Player 2")
    type_number(seat, 900)
    seat.click("dials")
    choose("Phase", "Battle")
    monkeypatch.setattr(questions, "file_to_write", lambda *_: tmp_path / "saved.yaml")
    seat.click("save position")
    seat.click("sandbox")
    for table in (seat.model, open_game_file(tmp_path / "saved.yaml").history.game.table):
        assert (table.digimon(0).name, table.sides[1].points, table.phase) == (
            "Greymon",
            900,
            "battle",
        )


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("decks", PAIRS[::2])
def test_whatever_is_put_anywhere_can_be_shown_and_is_played_on_or_explained(sit, decks, seed):
    verdicts, whim = playable_decks(*decks.split()), random.Random(seed)
    seat = sit(Match.deal(Plan(verdicts[0].game, verdicts, "self", seed=seed)))
    for _ in range(8):
        seat.table.command(Command("sandbox"))
        director = seat.table.director
        for _ in range(whim.randint(1, 8)):
            sandbox = director.sandbox
            places = [*sandbox.places(0), *sandbox.places(1)]
            whole = [each.piece.cards for each in seat.items.values() if each.piece.drag]
            loose = [(card,) for _, zone in sandbox.table.zones() for card in zone]
            cards = whim.choice([each for each in whim.choice([whole, loose]) if each] or loose)
            director.perform(Command("put", (cards, whim.choice(places))))
            dial = whim.choice(director.sandbox.dials() + director.sandbox.dials_of(cards[0]))
            values = dial.choices or {bool: [True, False], int: dial.range[:9]}.get(
                type(dial.value)
            )
            director.change(
                lambda dial=dial, values=values: dial.set(whim.choice([*(values or [0])]))
            )
            held = [card for _, zone in director.sandbox.table.zones() for card in zone]
            assert sorted(held) == sorted(card for (card,) in loose)
        seat.table.grab()
        director.perform(Command("open", Place(0, "hand")))
        seat.table.command(Command("sandbox"))
        if director.glance.question:
            seat.click(seat.button("Drop my changes"))
        for _ in range(4):
            if seat.match.decision:
                seat.table.director.perform((whim.choice(seat.match.decision.options),))
        assert seat.table.director is seat.table.sitting.controller


def test_the_saved_game_follows_the_sandbox_before_it_is_left(sit):
    def saved_hand():
        [path] = games_folder().glob("*.playmat")
        return len(open_game(path).history.game.table.sides[0].hand)

    seat = sit("""
p1: {active: Dreepy TWM 128, hand: [Fire Energy, Psychic Energy]}
p2: {active: Dreepy TWM 128}
""")
    seat.click("sandbox")
    for left, name in ((1, "Fire Energy"), (0, "Psychic Energy")):
        seat.drag(seat.hand_card(name), seat.pokemon(0, 0))
        assert saved_hand() == left
    seat.undo()
    assert saved_hand() == 1
    # With no Active Pokémon the position is impossible, and the file keeps the one before.
    seat.drag(seat.pokemon(0, 0), ("discard", 0))
    assert saved_hand() == 1
    seat.click("sandbox")
    seat.click(seat.button("Drop my changes"))
    assert saved_hand() == 2
