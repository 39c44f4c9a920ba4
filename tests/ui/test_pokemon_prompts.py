"""Each kind of decision that the cards raise can be read and answered, by mouse and by keyboard."""

from itertools import combinations
from random import Random

import pytest
from PySide6.QtCore import Qt

from playmat.catalogue.errors import InputError
from playmat.catalogue.yaml_files import write_document
from playmat.engine.game import Game
from playmat.engine.moves import DONE, NO, NOTHING, Move
from playmat.games import GAMES
from playmat.pokemon.position import read_position
from playmat.ui.table.pieces import Command
from tests.ui import keyboard
from tools.proof.parts import parts_of
from tools.proof.positions import Positions
from tools.proof.selection import selected

ASKERS = [
    ("attached", "give_up", "Salamence ex JTG 114"),
    ("attached", "hinder", "Super Energy Removal BS 79"),
    ("attached", "spend", "Electivire DLR 31"),
    ("attack", "attack", "Clefairy BS 5"),
    ("cards", "attach", "Lapras ex SCR 32"),
    ("cards", "evolve", "Vivillon SSP 7"),
    ("cards", "give_up", "Banette JTG 60"),
    ("cards", "hinder", "Grafaiai SSP 121"),
    ("cards", "look", "Team Rocket's Blipbug DRI 15"),
    ("cards", "spend", "Naveen POR 79"),
    ("cards", "to_aside", "Crispin SCR 133"),
    ("cards", "to_bench", "Nidoran♀ JU 57"),
    ("cards", "to_deck", "Dialga 30C 103"),
    ("cards", "to_deck_bottom", "Kofu SCR 138"),
    ("cards", "to_deck_top", "Gothorita WHT 42"),
    ("cards", "to_discard", "Brilliant Blender SSP 164"),
    ("cards", "to_hand", "Eldegoss SCR 11"),
    ("cards", "to_shown", "Doublade POR 57"),
    ("number", "counters", "Sableye TEF 107"),
    ("cards", "name", "Tyme SSP 190"),
    ("number", "guess_hp", "Tyme SSP 190"),
    ("number", "healing", "Super Potion BS 90"),
    ("number", "look", "Team Rocket's Blipbug DRI 15"),
    ("number", "turn_up", "Team Rocket's Bother-Bot DRI 172"),
    ("option", "block", "Poliwhirl BS 38"),
    ("option", "copy", "Slowking SCR 58"),
    ("option", "either", "Mankey JU 55"),
    ("option", "energy", "Electrode BS 21"),
    ("option", "order", "Team Rocket's Pupitar DRI 95"),
    ("option", "resistance", "Porygon BS 39"),
    ("option", "type", "Venomoth JU 13"),
    ("option", "weakness", "Porygon BS 39"),
    ("pokemon", "attach", "Lapras ex SCR 32"),
    ("pokemon", "counter", "Dragapult ex TWM 130"),
    ("pokemon", "give_up", "Super Energy Removal BS 79"),
    ("pokemon", "heal", "Potion SVI 188"),
    ("pokemon", "help", "Shiftry TEF 5"),
    ("pokemon", "hinder", "Sylveon ex SSP 86"),
    ("pokemon", "hurt", "Arboliva ex DRI 23"),
    ("pokemon", "promote", "Slither Wing SFA 26"),
    ("pokemon", "pull_in", "Lisia's Appeal SSP 179"),
    ("pokemon", "rearrange", "Sableye TEF 107"),
    ("pokemon", "spend", "Mega Charizard X ex PFL 13"),
    ("pokemon", "switch", "Samurott WHT 23"),
    ("pokemon", "waste", "Grafaiai SSP 121"),
    ("pokemon", "withdraw", "Scoop Up BS 78"),
    ("prize", "prize", "Galvantula ex SCR 51"),
    ("yes_no", "ability", "Iron Leaves ex TEF 25"),
    ("yes_no", "may", "Porygon BS 39"),
    ("yes_no", "more_damage", "Poliwrath TWM 43"),
]


def way_to(kind, purpose, name):
    """A generated position, and the moves from there to such a decision."""
    random = Random(name)
    [card] = selected([" ".join(name.split()[-2:])])
    for part in parts_of(card) * 60:
        position = Positions(part, random).make(random.choice(("crowded", "rich")))
        try:
            game = Game(GAMES["pokemon"].rules, read_position(position))
        except InputError:
            continue
        moves, options = [], [] if game.over else uses_of(part, game)
        while options:
            moves += random.choices(options, [0.2 if each in (DONE, NO) else 1 for each in options])
            game.answer(moves[-1])
            if game.over or game.decision.top_level:
                break
            if (game.decision.kind, game.decision.purpose) == (kind, purpose):
                return write_document(position), moves
            options = game.decision.options
    raise AssertionError(f"{name} never asked for {kind}, {purpose}")


def uses_of(part, game):
    def uses_it(move):
        if move.verb in ("attack", "ability"):
            return move.value == part.name
        cards = game.table.stadium if move.verb == "stadium" else [move.card]
        return any(card != NOTHING and part.is_on(game.table.cards[card]) for card in cards)

    return list(filter(uses_it, game.decision.options))


def assert_every_option_is_offered(seat):
    """By a piece that Tab reaches and that nothing hides from the mouse."""
    decision, table, offered = seat.match.decision, seat.table, set()
    pieces = table.focus.choices()
    for piece in pieces:
        assert table.pointer.actionable(piece.rect.center()).key == piece.key
        assert table.sceneRect().contains(piece.rect)
        actions = [piece.click] if piece.click else piece.drag.targets().values()
        for move, *_ in (action for action in actions if not isinstance(action, Command)):
            card = decision.twins.get(move.card, move.card)
            offered.add(Move(move.verb, card, move.spot, move.value))
    assert offered == set(decision.options)
    buttons = [
        item.piece.rect
        for key, item in seat.items.items()
        if key == "end turn"
        or key[0] in ("answer", "tray button")
        or (key[0] == "move" and not item.piece.rides)
    ]
    assert all(rect.height() >= 15 for rect in buttons)
    assert not any(one.intersects(other) for one, other in combinations(buttons, 2))
    table.grab()


@pytest.mark.parametrize(("kind", "purpose", "name"), ASKERS)
def test_a_decision_is_asked_and_answered(sit, cut_short, kind, purpose, name):
    position, moves = way_to(kind, purpose, name)
    seat = sit(position, "self")
    for move in moves:
        assert_every_option_is_offered(seat)
        seat.make(move)
    decision = seat.match.decision
    assert (decision.kind, decision.purpose) == (kind, purpose)
    seat.assert_scene_is_model()
    assert_every_option_is_offered(seat)
    assert seat.items.get("asked", seat.items.get("tray title")).face.text
    keyboard.make(seat, decision.options[-1])
    assert seat.match.game.over or seat.match.decision is not decision
    assert cut_short == set()


def test_forty_numbers_lie_in_a_grid(sit, cut_short):
    seat = sit("""
p1: {active: {card: Alakazam TWM 82, attached: [Psychic Energy]}}
p2:
  active: {card: Dragapult ex TWM 130, damage: 400, attached: [Hero's Cape]}
  bench: [Dreepy TWM 128]
""")
    seat.click(seat.button("Strange Hacking"))
    seat.click(seat.pokemon(1, 0))
    assert len(seat.match.decision.options) == 40
    assert_every_option_is_offered(seat)
    keyboard.press(seat.table, Qt.Key.Key_Tab)
    assert seat.table.focus.piece.face.label == "1"
    assert seat.items["answer", 39].piece.rect.height() >= 24
    assert cut_short == set()


@pytest.mark.parametrize("benched", [1, 2, 3, 5, 8])
def test_a_long_list_of_granted_attacks_leaves_end_turn_free(sit, cut_short, benched):
    lenders = [
        "Dragapult ex TWM 130", "Dreepy TWM 128", "N's Darmanitan JTG 27", "Alakazam TWM 82",
        "Yveltal MEG 88", "Celebi MEG 12", "N's Reshiram JTG 116", "Teal Mask Ogerpon ex TWM 25",
    ]  # fmt: skip
    seat = sit(f"""
stadium: Area Zero Underdepths
p1:
  active: {{card: Mew ex 30C 66, attached: [Psychic Energy, Fire Energy, Darkness Energy]}}
  bench: [{", ".join(lenders[:benched])}]
p2: {{active: Dragapult ex TWM 130}}
""")
    assert_every_option_is_offered(seat)
    assert seat.items[seat.button("Phantom Dive")].piece.about.printing.card.name == "Dragapult ex"
    assert cut_short == set()


def test_a_card_that_is_only_looked_at_is_not_called_missing(sit):
    position, moves = way_to("cards", "look", "Mankey JU 55")
    seat = sit(position, "self")
    for move in moves:
        seat.make(move)
    assert seat.items["tray title"].face.text == "This is the card. It stays where it is."
    assert seat.buttons("Done")


def test_each_copy_in_a_stack_can_be_put_back_in_its_turn(sit):
    seat = sit("""
p1: {active: Dreepy TWM 128, hand: [Deduction Kit], deck: [Dawn, Dawn, Crispin, Briar]}
p2: {active: Dreepy TWM 128}
""")
    seat.click(seat.hand_card("Deduction Kit"))
    for name in ("Dawn", "Dawn", "Crispin"):
        assert_every_option_is_offered(seat)
        seat.click(seat.tray_card(name))
    assert seat.match.decision.top_level


def test_the_keyboard_goes_to_a_target_and_not_to_putting_the_card_back(sit):
    seat = sit("""
p1: {active: Dreepy TWM 128, hand: [Boss's Orders]}
p2: {active: Dreepy TWM 128, bench: [Budew PRE 4, Duskull SFA 18]}
""")
    keyboard.enter(seat.table, seat.hand_card("Boss's Orders"))
    assert seat.buttons("Put back")
    assert seat.table.focus.piece.key == seat.pokemon(1, 1)
