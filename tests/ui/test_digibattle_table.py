"""The Digi-Battle table: laying cards, the sums, the warnings and two players at one screen."""

from functools import partial

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from playmat.engine.moves import DONE
from playmat.storage.deck_library import playable_decks
from playmat.ui.table.match import Match
from playmat.ui.table.pieces import Mark
from playmat.ui.table.plan import Plan
from tests.ui.seat import LEFT

PREPARING = """
phase: regroup
step: prepare
p1:
  duel: [Tentomon, Kabuterimon, MegaKabuterimon]
  hand: [HerculesKabuterimon, Digivice Red & Green, Digivice Yellow, Garurumon, Blitz]
p2: {duel: [Agumon]}
"""
BATTLE = """
phase: battle
p1: {duel: [Agumon, Greymon], hand: [Yellow Offensive, Option Eater, Biyomon]}
p2: {duel: [Gabumon, Garurumon], hand: [Metal Attack, Patamon], port: [Black Gears]}
"""


@pytest.fixture
def sit(sit):
    return partial(sit, game="digibattle")


def test_a_refusal_names_the_missing_requirement(sit):
    seat = sit("""
phase: regroup
step: prepare
p1: {duel: [Agumon], hand: [Greymon, MetalGreymon Bo-01, Digivice Red]}
p2: {duel: [Gabumon]}
""")
    seat.drag(seat.hand_card("MetalGreymon"), ("digivolve zone", 0))
    assert seat.notice.startswith("MetalGreymon digivolves from Greymon")
    assert seat.notice.endswith("and your Digimon is Agumon.")
    seat.drag(seat.hand_card("Greymon"), ("port", 0))
    assert seat.notice == "Greymon goes in your Digivolve Zone."
    seat.lift(seat.hand_card("Greymon"))
    assert seat.marked(Mark.TARGET) == {("digivolve zone", 0)}


@pytest.mark.parametrize("step", [1, -1])
def test_a_digimon_and_its_option_are_laid_in_either_order_and_taken_back(sit, step):
    seat = sit(PREPARING)
    (first, its_zone), (second, other_zone) = [
        ("HerculesKabuterimon", "digivolve zone"),
        ("Digivice Red & Green", "port"),
    ][::step]
    seat.drag(seat.hand_card(first), (its_zone, 0))
    seat.click(seat.button("Ready"))
    assert seat.items["refusal"]
    seat.drag(seat.hand_card(second), (other_zone, 0))
    seat.drag(seat.hand_card(first), "hand")
    assert seat.names(move.card for move in seat.model.sides[0].sealed) == [second]
    seat.click(seat.hand_card(first))
    seat.click(seat.button("Ready"))
    seat.drag(("card", seat.model.sides[0].prepared[0]), ("duel", 0))
    assert seat.items["score track"].face.points == (300, 0)


def test_each_digimon_shows_what_it_can_become_and_what_is_missing(sit):
    seat = sit(PREPARING.replace("Digivice Red & Green, ", ""))
    assert seat.items[seat.hand_card("HerculesKabuterimon")].face.outlook == "Needs a red Digivice"
    seat = sit(Match.deal(Plan("digibattle", playable_decks("starter-1", "starter-2"))))
    agumon = next(
        item
        for key, item in seat.items.items()
        if key[0] == "card" and item.face.card.name == "Agumon"
    )
    assert "Greymon" in agumon.face.outlook
    assert "SkullGreymon" in agumon.piece.about.notes[0]


def test_discarding_shows_the_draw_and_what_a_reshuffle_would_cost(sit):
    seat = sit("""
phase: regroup
p1: {duel: [Gabumon, Garurumon], hand: [Blitz, Patamon], online: 8}
p2: {duel: [Agumon]}
""")
    assert seat.text("detail").startswith("Draw 8, Online has 8.")
    assert "reshuffle" not in seat.text("detail")
    seat.drag(seat.hand_card("Blitz"), ("offline", 0))
    assert (
        seat.text("detail")
        == "Draw 9, Online has 8. That is a reshuffle, which costs you Garurumon."
    )
    seat.click(seat.hand_card("Blitz"))
    seat.click(seat.button("Draw"))
    assert seat.model.digimon(0).name == "Garurumon"


def test_the_table_does_the_sums(sit):
    seat = sit(BATTLE, "self")
    assert seat.items["power", 1].face.steps[1] == ("+100 Black Gears", 510)
    assert "A pass is final" in seat.text("detail")
    seat.drag(seat.hand_card("Option Eater"), ("card", seat.model.sides[1].port[0]))
    seat.click(seat.button("Pass"))
    seat.drag(seat.hand_card("Yellow Offensive"), ("port", 0))
    assert seat.items["power", 0].face.steps == (("Nova Blast, by Yellow Offensive", 420),)
    assert seat.items["card", seat.model.sides[0].duel[-1]].face.attack == "yellow"
    assert seat.text("detail").startswith("You lead by 10.")


def test_friends_battle_on_the_open_board_and_hold_to_peek(sit):
    seat = sit(BATTLE, "human")
    viewport, back = seat.table.viewport(), seat.point(("hidden", 0, 1))
    assert not seat.buttons("Show my hand")
    seat.assert_scene_is_model()
    QTest.mousePress(viewport, LEFT, pos=back)
    assert seat.hand_card("Yellow Offensive") in seat.items
    QTest.mouseRelease(viewport, LEFT, pos=back)
    assert seat.hand_card("Yellow Offensive") not in seat.items
    QTest.keyPress(seat.table, Qt.Key.Key_P)
    seat.click(seat.hand_card("Yellow Offensive"))
    assert seat.model.player == 1
    assert seat.hand_card("Patamon") not in seat.items
    # A held key repeats as a release and a press, which not every system marks as such.
    QTest.keyRelease(seat.table, Qt.Key.Key_P)
    QTest.keyPress(seat.table, Qt.Key.Key_P)
    assert seat.hand_card("Patamon") not in seat.items
    QTest.keyRelease(seat.table, Qt.Key.Key_P)
    seat.assert_scene_is_model()


def test_a_refused_card_is_not_named_once_the_hand_is_down(sit):
    seat = sit(BATTLE, "human")
    seat.drag_from_hidden_hand(seat.hand_card("Biyomon")[1], ("port", 0))
    assert seat.items["refusal"]
    assert "Biyomon" not in seat.notice
    seat.assert_scene_is_model()
    assert seat.hand_card("Biyomon") not in seat.items


def test_the_last_sitters_hand_is_down_before_the_duel_is_announced(sit):
    seat = sit(
        PREPARING.replace("p2: {duel: [Agumon]}", "p2: {duel: [Agumon], done: true}"),
        "human",
        animated=True,
    )
    seat.click(seat.button("Show my hand"))
    seat.click(seat.button("Ready"))
    assert seat.table.sitting.controller.busy
    assert seat.hand_card("Blitz") not in seat.items


def test_two_quick_clicks_do_not_pass_for_both_friends(sit):
    seat = sit(BATTLE, "human", animated=True)
    for _ in range(2):
        seat.click(seat.button("Pass"))
    assert (seat.model.phase, seat.model.player) == ("battle", 1)


def test_a_dna_partner_is_pointed_out_and_kept_in_hand(sit):
    seat = sit("""
phase: regroup
step: prepare
p1: {duel: [Gabumon, Garurumon], hand: [WereGarurumon St-47, Wizardmon]}
p2: {duel: [Agumon]}
""")
    assert seat.items[seat.hand_card("Wizardmon")].face.outlook == "DNA partner for WereGarurumon"
    seat.click(seat.hand_card("WereGarurumon"))
    assert "Wizardmon from your hand is spent" in seat.text("detail")
    seat.drag(seat.hand_card("Wizardmon"), ("port", 0))
    assert seat.notice == "Keep the DNA partner in your hand until you digivolve."


def test_the_open_board_looks_the_same_whatever_a_hand_lacks(sit):
    able, unable = (
        sit(BATTLE, "human"),
        sit(BATTLE.replace("Yellow Offensive, Option Eater", "Palmon, Gomamon"), "human"),
    )
    assert able.table.grab().toImage() == unable.table.grab().toImage()


def test_a_regroup_takes_three_sittings_and_no_choice_shows_until_both_are_made(sit):
    seat = sit(
        BATTLE.replace("phase: battle", "phase: regroup").replace(", port: [Black Gears]", ""),
        "human",
    )
    sittings = []
    while seat.model.phase != "digivolve" and seat.model.turn == 1:
        if seat.match.seating.covered:
            sittings.append(seat.text("dialog title"))
            seat.click(seat.button("Show my hand"))
        if seat.model.phase == "discard":
            assert [seat.text(("offline count", player)) for player in (0, 1)] == ["Offline 0"] * 2
            seat.make(seat.match.decision.options[0])
        seat.make(DONE)
    assert sittings == ["Over to Player 1", "Over to Player 2", "Over to Player 1"]
    assert seat.text(("offline count", 0)) == "Offline 1"
