"""What is in force shows on the cards that it touches, and the 1999 game looks like itself."""

import pytest

from playmat.engine.endings import Result
from playmat.engine.events import Event
from playmat.pokemon.vocabulary.words import Modifier
from playmat.ui.faces.pokemon.badges import Badge
from playmat.ui.table.boards import BOARDS
from playmat.ui.table.pieces import Mark
from playmat.ui.table.pokemon import cues, effects
from playmat.ui.table.spoken import name_of

STANDARD = """
turn: 5
stadium: Team Rocket's Watchtower
effects:
  - {rule: cant_retreat, from: Yveltal MEG 88, by: p2, on: p1.active}
  - {rule: {cant_play: item}, from: Budew PRE 4, by: p2}
p1:
  active: {card: Dreepy TWM 128, attached: [Hero's Cape]}
  bench: [Dudunsparce TEF 129, {card: Duskull SFA 18, attached: [Air Balloon]}, Budew PRE 4]
p2:
  active: Antique Jaw Fossil POR 68
  bench: [Meowth ex POR 62, Carbink ASC 117]
"""
CLASSIC = """
format: classic
turn: 5
p1:
  active: {card: Ditto FO 3, attached: [Water Energy BS 102, PlusPower BS 84]}
  bench:
    - Alakazam BS 1
    - Omanyte FO 52
    - {card: Squirtle BS 63, attached: [{card: Electrode BS 21, provides: WW}]}
    - {card: Clefairy Doll BS 70, attached: [Defender BS 80]}
  hand: [Mysterious Fossil FO 62]
p2:
  active: Gastly BS 50
  bench: [Onix BS 56]
  hand: [Bill BS 91, Potion BS 94]
"""


def badges(seat, player, place):
    spot = seat.pokemon(player, place)[1]
    faces = [item.face for key, item in seat.items.items() if key[:2] == ("marker", spot)]
    return [(face.sign, face.text, face.more) for face in faces if isinstance(face, Badge)]


def close_up(seat, key):
    seat.hover(key)
    seat.table.grab()
    return seat.items["inspector"].face


def spoken(seat, key):
    return name_of(seat.table.director, seat.items[key].piece)


def test_every_rule_about_a_pokemon_has_a_label():
    def families(rule):
        return [rule, *(each for child in rule.__subclasses__() for each in families(child))]

    rules = [rule for rule in families(Modifier) if isinstance(getattr(rule, "query", 0), str)]
    queries = {rule.query for rule in rules if not (rule.about_players or rule.about_its_card)}
    assert queries == effects.LABELS.keys() | effects.CHANGES.keys()


def test_standing_and_timed_effects_show_on_the_cards_that_they_touch(sit, cut_short):
    seat = sit(STANDARD)
    assert badges(seat, 0, 0) == [("lock", "No retreat", 0), ("boost", "HP +100", 0)]
    assert badges(seat, 0, 1) == badges(seat, 1, 1) == [("lock", "No Ability", 0)]
    assert badges(seat, 0, 2) == [("boost", "Retreat −2", 0)]
    assert badges(seat, 0, 3) == []
    whole = close_up(seat, seat.pokemon(0, 1))
    assert whole.notes == ("Team Rocket's Watchtower: this Pokémon loses its Abilities.",)
    assert "loses its Abilities" in spoken(seat, seat.pokemon(0, 1))
    assert spoken(seat, ("ban", 0, 0)).endswith(": No Items")
    assert "Budew" in close_up(seat, ("ban", 0, 0)).text
    assert cut_short == set()


def test_a_benched_pokemon_counts_the_effects_that_it_has_no_room_for(sit):
    seat = sit(STANDARD.replace("Duskull SFA 18", "Meowth ex POR 62"))
    assert badges(seat, 0, 2) == [("lock", "No Ability", 1)]


def test_several_tools_and_both_halves_of_a_stadium_are_drawn(sit, cut_short):
    seat = sit("""
p1:
  active: {card: Rotom ex PFL 29, attached: [Hero's Cape, Air Balloon]}
  hand: [Legendary Summit DLR 96, Legendary Summit DLR 97]
p2: {active: Dreepy TWM 128}
""")
    seat.drag(seat.hand_card("Legendary Summit"), "table")
    seat.assert_scene_is_model()
    left, right = (seat.items["card", card].piece.rect for card in seat.model.stadium)
    assert not left.intersects(right)
    assert all(spoken(seat, ("card", card)).endswith("Stadium") for card in seat.model.stadium)
    assert seat.items[seat.pokemon(0, 0)].face.held == ("Hero's Cape", "Air Balloon")
    seat.table.grab()
    assert cut_short == set()


@pytest.mark.parametrize("name", ["Klinklang SCR 101", "Antique Cover Fossil SCR 129"])
def test_a_card_that_is_no_basic_pokemon_may_be_dragged_to_the_bench(sit, name):
    seat = sit(f"""
p1: {{active: Dreepy TWM 128, hand: [{name}]}}
p2: {{active: Dragapult ex TWM 130}}
""")
    card = ("card", seat.model.sides[0].hand[0])
    seat.lift(card)
    assert ("bench", 0, 0) in seat.marked(Mark.TARGET)
    seat.drop(("bench", 0, 0))
    assert [each.stack[0] for each in seat.model.sides[0].bench] == [card[1]]
    seat.assert_scene_is_model()


def test_the_1999_table_has_only_what_1999_had(sit):
    seat = sit(CLASSIC.replace("Ditto FO 3", "Blastoise BS 2"))
    assert "no stadium" not in seat.items
    assert [item.face.text for key, item in seat.items.items() if key[0] == "chip"] == [
        "Energy: ready"
    ]
    assert seat.buttons("Pokémon Power: Rain Dance")
    [(label, _)] = BOARDS["pokemon"].sequels(Result(None, ()), {"format": "classic"})
    assert label == "Play Sudden Death"


def test_cards_are_drawn_as_what_they_have_become(sit, cut_short):
    seat = sit(CLASSIC)
    seat.assert_scene_is_model()
    ditto, _, _, squirtle, doll = (seat.items[seat.pokemon(0, place)].face for place in range(5))
    assert (ditto.true_name, ditto.card.name, ditto.types) == ("Ditto", "Gastly", ("psychic",))
    assert (ditto.held, doll.held) == (("PlusPower",), ("Defender",))
    assert (squirtle.held, squirtle.energy) == (("Electrode as Energy",), ("W", "W"))
    whole = close_up(seat, seat.pokemon(0, 0))
    assert (whole.printing.card.name, whole.live.resistance) == ("Gastly", "fighting")
    assert "Ditto is a copy of Gastly" in spoken(seat, seat.pokemon(0, 0))
    assert "Electrode counts as 2 Water Energy." in close_up(seat, seat.pokemon(0, 3)).notes
    assert all(("card", card) in seat.items for card in seat.model.sides[1].hand)
    assert cut_short == set()


@pytest.mark.parametrize(
    ("kind", "name", "cue"),
    [
        ("transformed", "Onix", "Becomes Onix"),
        ("transformed", "", "Itself again"),
        ("named_type", "fire", "Type: Fire"),
    ],
)
def test_a_change_of_shape_or_type_is_pointed_out(sit, kind, name, cue):
    seat = sit(CLASSIC)
    spot = {"spot": seat.pokemon(0, 0)[1]} if kind == "transformed" else {}
    event, pieces = Event(kind, 0, name=name, **spot), [each.piece for each in seat.items.values()]
    assert cues.pause(event, by_computer=False) > 0
    assert [
        each.face.text
        for each in cues.cue_pieces(seat.table.director.situation.view, event, pieces)
    ] == [cue]


def test_a_face_up_prize_card_can_be_read_by_both(sit):
    seat = sit("""
p1: {active: Dreepy TWM 128}
p2: {active: Dreepy TWM 128, prizes: [Dawn, Crispin, Briar], face_up_prizes: [2]}
""")
    assert close_up(seat, ("prize", 1, 1)).printing.card.name == "Crispin"
    assert spoken(seat, ("prize", 1, 1)).startswith("Crispin. Prize card 2 of 3")
    assert [seat.items["prize", 1, place].piece.about for place in (0, 2)] == [None, None]
