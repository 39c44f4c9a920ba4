"""Dragging and clicking cards, refusals, and taking things back."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from playmat.ui.table.pieces import Mark

BOARD = """
p1:
  active: {card: Dreepy TWM 128, attached: [Fire Energy]}
  bench: [Duskull SFA 18, {card: Dreepy TWM 128, new: true}]
  hand: [Psychic Energy, Darkness Energy, Drakloak TWM 129, Budew PRE 4, Boss's Orders, Ultra Ball,
         Crushing Hammer, Air Balloon, Jamming Tower]
  deck: [Fire Energy, Munkidori TWM 95, Dawn, Dreepy TWM 128, Dawn, Dreepy TWM 128]
  discard: [Dawn, Crispin, Dawn]
p2:
  active: {card: Tapu Bulu SFA 6, attached: [Grass Energy]}
  bench: [Applin TWM 17, Celebi MEG 12]
  hand: [Briar]
"""


def test_legal_targets_light_up_during_a_drag(sit):
    seat = sit(BOARD)
    seat.lift(seat.hand_card("Drakloak"))
    assert seat.marked(Mark.TARGET) == {seat.pokemon(0, 0)}
    seat.drop(seat.pokemon(0, 0))
    assert seat.model.sides[0].active.card.name == "Drakloak"
    assert seat.marked(Mark.TARGET) == set()


def test_a_refused_drop_slides_back_and_names_the_rule(sit):
    seat = sit(BOARD)
    seat.drag(seat.hand_card("Psychic Energy"), seat.pokemon(0, 1))
    second = seat.hand_card("Darkness Energy")
    assert second not in seat.marked(Mark.PLAYABLE)
    assert seat.hand_card("Budew") in seat.marked(Mark.PLAYABLE)
    seat.drag(second, seat.pokemon(0, 0))
    assert (
        seat.notice
        == seat.items["refusal"].face.text
        == "You have already attached an Energy this turn."
    )
    seat.assert_scene_is_model()


def test_each_wrong_place_has_its_own_reason(sit):
    seat = sit(BOARD)
    for card, place, reason in [
        ("Drakloak", seat.pokemon(0, 1), "Drakloak evolves from Dreepy, not from Duskull."),
        ("Drakloak", seat.pokemon(0, 2), "Dreepy is new this turn, so it can't evolve yet."),
        ("Drakloak", ("bench", 0, 3), "Drakloak must be played onto your Dreepy."),
        (
            "Psychic Energy",
            seat.pokemon(1, 0),
            "Psychic Energy must be attached to one of your Pokémon.",
        ),
        ("Budew", seat.pokemon(0, 0), "A Basic Pokémon goes on an empty place on your Bench."),
    ]:
        seat.drag(seat.hand_card(card), place)
        assert seat.notice == reason
    assert len(seat.model.sides[0].hand) == 9


def test_a_card_dropped_back_in_the_hand_or_let_go_with_escape_is_not_played(sit):
    seat = sit(BOARD)
    seat.drag(seat.hand_card("Jamming Tower"), seat.hand_card("Budew"))
    seat.lift(seat.hand_card("Jamming Tower"))
    seat.escape()
    seat.drop("table")
    assert not seat.model.stadium
    seat.assert_scene_is_model()


def test_a_click_does_whatever_a_drag_does(sit):
    seat = sit(BOARD)
    seat.click(seat.hand_card("Budew"))
    seat.click(seat.hand_card("Air Balloon"))
    assert len(seat.marked(Mark.TARGET)) == 4
    seat.click(seat.pokemon(0, 0))
    seat.click(seat.button("Retreat (0)"))
    seat.click(seat.pokemon(0, 3))
    seat.click(seat.hand_card("Jamming Tower"))
    side = seat.model.sides[0]
    assert side.active.card.name == "Budew"
    assert seat.names(side.bench[2].attached) == ["Air Balloon", "Fire Energy"]
    assert seat.names(seat.model.stadium) == ["Jamming Tower"]


def test_one_click_on_a_benched_pokemon_does_not_retreat(sit):
    seat = sit(BOARD)
    seat.click(seat.pokemon(0, 1))
    assert seat.model.sides[0].active.card.name == "Dreepy"
    seat.click(seat.pokemon(0, 0))
    assert seat.model.sides[0].active.card.name == "Duskull"


def test_bosss_orders_is_dropped_straight_on_its_target(sit):
    seat = sit(BOARD)
    seat.drag(seat.hand_card("Boss's Orders"), seat.pokemon(1, 2))
    assert seat.model.sides[1].active.card.name == "Celebi"
    seat.undo()
    assert seat.model.sides[1].active.card.name == "Tapu Bulu"
    assert "Boss's Orders" in seat.names(seat.model.sides[0].hand)


def test_the_lights_do_not_give_away_a_coming_coin(sit):
    for coin in ("heads", "tails"):
        seat = sit(f"{BOARD}coins: [{coin}]")
        seat.lift(seat.hand_card("Crushing Hammer"))
        assert seat.marked(Mark.TARGET) == {"play here"}


def test_escape_puts_a_card_back_until_it_has_revealed_something(sit):
    seat = sit(BOARD)
    hand = seat.names(seat.model.sides[0].hand)
    seat.drag(seat.hand_card("Ultra Ball"), "table")
    seat.click(seat.hand_card("Budew"))
    seat.escape()
    assert seat.names(seat.model.sides[0].hand) == hand
    seat.drag(seat.hand_card("Ultra Ball"), "table")
    seat.click(seat.hand_card("Budew"))
    seat.drag(seat.hand_card("Air Balloon"), "table")
    seat.escape()
    assert "too late" in seat.notice
    seat.click(seat.tray_card("Munkidori"))
    assert "Munkidori" in seat.names(seat.model.sides[0].hand)
    seat.undo()
    assert seat.names(seat.model.sides[0].hand) == hand
    assert "will come up the same" in seat.notice
    seat.assert_scene_is_model()


def test_a_picked_card_is_unpicked_by_another_click(sit):
    seat = sit(BOARD)
    seat.click(seat.hand_card("Ultra Ball"))
    seat.click(seat.hand_card("Budew"))
    assert seat.marked(Mark.PICKED) == {seat.hand_card("Budew")}
    for name in ("Budew", "Drakloak", "Air Balloon"):
        seat.click(seat.hand_card(name))
    assert seat.names(seat.model.sides[0].discard[3:]) == ["Air Balloon", "Drakloak"]


def test_a_search_shows_the_whole_deck_stacked_with_eligible_cards_first(sit):
    seat = sit(BOARD)
    for name in ("Ultra Ball", "Budew", "Air Balloon"):
        seat.click(seat.hand_card(name))
    shown = [(item.face.card.title, item.face.copies, item.mark) for item in seat.tray()]
    assert shown == [
        ("Dreepy", 2, Mark.TARGET),
        ("Munkidori", 1, Mark.TARGET),
        ("Dawn", 2, Mark.DIM),
        ("Fire Energy", 1, Mark.DIM),
    ]
    hand = seat.items[seat.hand_card("Drakloak")].piece.rect
    assert not seat.items["tray"].piece.rect.intersects(hand)
    seat.press(Qt.Key.Key_Space)
    assert not seat.tray()
    seat.hover(seat.pokemon(1, 1))
    assert seat.items["inspector"].face.printing.card.name == "Applin"
    seat.click(seat.button("Back to the choice"))
    seat.click(seat.tray_card("Dreepy"))
    assert seat.match.decision.top_level


def test_a_stack_gives_a_copy_for_each_click_and_takes_them_back(sit):
    seat = sit(BOARD.replace("Ultra Ball", "Buddy-Buddy Poffin"))
    seat.click(seat.hand_card("Buddy-Buddy Poffin"))
    dreepy = seat.tray_card("Dreepy")
    seat.click(dreepy)
    seat.click(seat.button("1 picked"))
    assert not seat.match.decision.picked
    seat.click(dreepy)
    seat.click(dreepy)
    assert len(seat.model.sides[0].bench) == 4


def test_a_discard_pile_opens_and_closes(sit):
    seat = sit(BOARD)
    seat.click(("discard", 0))
    assert [(item.face.card.name, item.face.copies) for item in seat.tray()] == [
        ("Crispin", 1),
        ("Dawn", 2),
    ]
    seat.escape()
    assert not seat.tray()
    seat.click(("discard", 0))
    seat.click("end turn")
    assert (seat.tray(), seat.model.turn) == ([], 5)


def test_an_unpaid_attack_is_greyed_and_says_why(sit):
    seat = sit(BOARD)
    assert not seat.items[seat.button("Bite")].face.enabled
    seat.click(seat.button("Bite"))
    assert seat.notice == "Dreepy lacks the Energy for Bite."
    seat.drag(seat.hand_card("Psychic Energy"), seat.pokemon(0, 0))
    assert seat.items[seat.button("Bite")].face.enabled
    assert seat.items["chip", 0].face.text == "Energy: used"


def test_copied_attacks_are_buttons_with_their_expected_damage(sit):
    seat = sit("""
p1:
  active: {card: N's Zoroark ex JTG 98, attached: [Darkness Energy, Darkness Energy]}
  bench: [N's Zekrom ASC 155]
p2: {active: Munkidori TWM 95, bench: [Budew PRE 4]}
""")
    seat.click(seat.button("Night Joker"))
    shred = seat.items[seat.button("Shred")].face
    assert (shred.damage, shred.knocks_out) == ("140", True)
    seat.click(seat.button("Shred"))
    seat.drag(("prize", 0, 3), ("hand", 0))
    assert len(seat.model.sides[0].prizes) == 5


def test_a_dragapult_turn_takes_at_most_30_gestures(sit):
    seat = sit("""
p1:
  active: {card: Dragapult ex TWM 130, attached: [Fire Energy], damage: 30}
  bench: [Drakloak TWM 129, Drakloak TWM 129, Drakloak TWM 129,
          {card: Munkidori TWM 95, attached: [Darkness Energy], damage: 10}]
  hand: [Ultra Ball, Crispin]
  deck: [Dawn, Poké Pad, Budew PRE 4, Judge, Boss's Orders, Crushing Hammer, Dusknoir SFA 20,
         Dreepy TWM 128, Fire Energy, Psychic Energy, Darkness Energy]
p2:
  active: Meganium MEG 10
  bench: [Applin TWM 17, Celebi MEG 12, Hoothoot SCR 114]
""")
    for wanted in ("Dawn", "Budew", "Boss's Orders"):
        ready = [
            key for key in seat.buttons("Recon Directive") if seat.match.decision.allows(key[1])
        ]
        seat.click(ready[0])
        seat.click(seat.tray_card(wanted))
    seat.drag(seat.hand_card("Ultra Ball"), "table")
    seat.click(seat.hand_card("Dawn"))
    seat.click(seat.hand_card("Budew"))
    seat.click(seat.tray_card("Dusknoir"))
    seat.drag(seat.hand_card("Crispin"), "table")
    for name in ("Psychic Energy", "Fire Energy", "Fire Energy"):
        seat.click(seat.tray_card(name))
    seat.click(seat.pokemon(0, 0))
    seat.click(seat.button("Adrena-Brain"))
    seat.click(seat.pokemon(0, 0))
    seat.click(seat.button("3"))
    seat.click(seat.pokemon(1, 1))
    seat.click(seat.button("Phantom Dive"))
    celebi = seat.pokemon(1, 2)
    seat.click(seat.pokemon(1, 1))
    for counters in range(1, 5):
        seat.click(celebi)
        assert seat.items[celebi].face.damage == 10 * counters
    seat.click(celebi)
    for _ in range(2):
        seat.drag(("prize", 0, 0), ("hand", 0))
    assert seat.model.turn == 7
    assert len(seat.model.sides[0].prizes) == 4
    assert seat.names(seat.model.sides[1].discard) == ["Applin", "Meganium"]
    assert seat.gestures == 28 <= 30


def test_cards_are_ordered_by_picking_them(sit):
    seat = sit("""
p1: {active: Budew PRE 4, hand: [Ciphermaniac's Codebreaking], deck: [Dawn, Hilda, Briar, Cyrano]}
p2: {active: Budew PRE 4}
""")
    seat.click(seat.hand_card("Ciphermaniac's Codebreaking"))
    seat.click(seat.tray_card("Hilda"))
    seat.click(seat.tray_card("Briar"))
    assert [seat.model.cards[card].name for card in seat.model.sides[0].deck.top(2)] == [
        "Hilda",
        "Briar",
    ]


def test_a_double_click_with_the_right_button_picks_nothing_up(sit):
    seat = sit("p1: {active: Dreepy TWM 128, hand: [Fire Energy]}\np2: {active: Dreepy TWM 128}")
    point = seat.point(seat.hand_card("Fire Energy"))
    QTest.mouseDClick(seat.table.viewport(), Qt.MouseButton.RightButton, pos=point)
    seat.hover(seat.pokemon(0, 0))
    assert not seat.table.pointer.holds
    seat.assert_at_rest()
