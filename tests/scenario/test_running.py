"""The runner passes what is right, and fails what is wrong with its line."""

import pytest

from playmat.scenario import files, running

POSITION = """\
playmat: 1
game: pokemon
coins: [tails]
p1:
  active: {card: Dragapult ex TWM 130, attached: [Fire Energy, Psychic Energy]}
  bench: [{card: Munkidori TWM 95, attached: [Darkness Energy], damage: 30}, Abra MEG 54]
  hand: [Poké Pad, Boss's Orders, Switch, Night Stretcher, Kadabra MEG 55]
  deck: [Dreepy TWM 128, Budew PRE 4, Fire Energy]
  discard: [Fire Energy, Duskull SFA 18]
p2:
  active: {card: Snorlax SSP 144, conditions: [confused]}
  bench: [Dreepy TWM 128, Drakloak TWM 129]
  hand: 2
"""
"""Thirteen lines, so that the first move or expectation is on line 15."""


def failures(*moves, expect=(), position=POSITION):
    lines = ["moves:", *(f"  - {move}" for move in moves)] if moves else []
    lines += ["expect:", *(f"  {each}" for each in expect)]
    [scenario] = files.parse(position + "\n".join(lines))
    return running.run(scenario)


@pytest.mark.parametrize(
    ("path", "right", "wrong", "shown"),
    [
        ("p1.hand", "5", "4", "5"),
        (
            "p1.discard",
            "[Duskull, Basic Fire Energy]",
            "[Duskull, Duskull]",
            "[Basic Fire Energy, Duskull]",
        ),
        ("p2.bench", "[Drakloak, Dreepy]", "[Dreepy]", "[Dreepy, Drakloak]"),
        ("p2.discard", "[]", "[Dreepy]", "[]"),
        ("p2.deck", "20", "0", "20"),
        ("p2.prizes", "6", "5", "6"),
        ("p1.deck.1", "Dreepy", "Budew", "Dreepy"),
        ("p1.deck.bottom", "Fire Energy", "Dreepy", "Basic Fire Energy"),
        ("p1.shuffles", "0", "1", "0"),
        ("p2.active", "Snorlax", "Dreepy", "Snorlax"),
        ("p2.active.card", "Snorlax SSP 144", "Snorlax SVP 122", "Snorlax"),
        ("p2.bench.3.card", "none", "Dreepy", "none"),
        ("p1.bench.1.damage", "30", "0", "30"),
        ("p1.bench.1.hp", "110", "80", "110"),
        ("p1.bench.1.attached", "Darkness Energy", "[]", "[Basic Darkness Energy]"),
        ("p1.active.under", "0", "[Drakloak]", "[]"),
        ("p1.active.energy", "2", "1", "2"),
        ("p2.active.retreat_cost", "3", "2", "3"),
        ("p2.active.conditions", "[confused]", "[asleep]", "[confused]"),
        ("p1.active.conditions", "none", "confused", "[]"),
        ("stadium", "none", "Jamming Tower", "none"),
        ("coins", "[tails]", "0", "1"),
        ("turn", "5", "6", "5"),
        ("to_move", "p1", "p2", "p1"),
        ("winner", "none", "p1", "none"),
    ],
)
def test_each_path_passes_on_the_right_value_and_fails_on_a_wrong_one(path, right, wrong, shown):
    assert failures(expect=[f"{path}: {right}"]) == []
    assert failures(expect=[f"{path}: {wrong}"]) == [
        f"line 15: {path} is {shown}, expected {wrong}"
    ]


def test_every_wrong_expectation_is_named_after_its_own_move():
    assert failures(
        "{play: Switch, pick: p1.bench.2, expect: {p1.active: Munkidori}}",
        "end: turn",
        expect=["to_move: p1", "p2.hand: 3", "p2.bench.4.damage: 0"],
    ) == [
        "line 15: p1.active is Abra, expected Munkidori",
        "line 18: to_move is p2, expected p1",
        "line 20: p2.bench.4.damage: there is no Pokémon at p2.bench.4",
    ]


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("{play: Switch, pick: [p1.bench.1, p1.bench.2]}", "nothing more to decide: p1.bench.2"),
        ("{end: turn, pick: [done]}", "left over, with nothing more to decide: done"),
        ("{end: turn, order: [Lucky Helmet]}", "nothing more to decide: Lucky Helmet"),
        ("play: Switch", "and no pick is left"),
        ("{play: Switch, pick: p2.bench.1}", 'and "p2.bench.1" is no legal answer'),
        ("{play: Night Stretcher, pick: done}", 'and "done" is no legal answer'),
        ("play: Ultra Ball", "the move was refused (P27)"),
        ("attack: Bite", "the move was refused (P36)"),
        ("{play: Switch, refused: true}", "the move was allowed, but should have been refused"),
        ("{attack: Bite, refused: true, rule: P42}", "refused under P36, not P42"),
        ("{play: Kadabra, onto: p1.bench.5}", "there is no Pokémon at p1.bench.5"),
        ("{play: Poké Pad, pick: Budew, offered: [Budew, done]}", '"offered" leaves out Dreepy'),
        ("{play: Poké Pad, pick: Budew, offered: [Budew, Dreepy]}", '"offered" leaves out done'),
        ("{play: Switch, pick: p1.bench.1, offered: [p1.bench.1]}", '"offered" leaves out a spot'),
        (
            "{play: Poké Pad, pick: Budew, offered: [Budew, Dreepy, done, Fire Energy]}",
            '"Fire Energy" was never offered',
        ),
        ("{play: Boss's Orders, pick: p2.bench.1, asks: p2}", "asks is [p1], expected [p2]"),
        ("{play: Poké Pad, pick: Budew, revealed: []}", "revealed is [Budew], expected []"),
        ("{end: turn, revealed: [Water Energy]}", "revealed is [], expected [Water Energy]"),
    ],
)
def test_a_move_that_goes_otherwise_fails_with_its_line(move, cause):
    [failure] = failures(move)
    assert failure.startswith("line 15: ")
    assert cause in failure


def test_nothing_is_played_or_checked_after_a_move_that_fails():
    assert len(failures("attack: Bite", "attack: Bite", expect=["p1.hand: 0"])) == 1


def test_a_refused_move_changes_nothing():
    [scenario] = files.parse(POSITION + "moves: [{retreat: p2.bench.1, refused: true}]")
    outcome = running.play(scenario)
    assert (outcome.failures, outcome.events) == ([], [])
    game = scenario.card_game
    assert files.write(game, outcome.game.table) == files.write(game, scenario.table)


@pytest.mark.parametrize(
    "picks",
    [
        "[p1.bench.1, 2, p2.bench.2]",
        "[2, p2.bench.2]",
        "[2, p1.bench.1, p2.bench.2]",
        "[p2.bench.2, 2]",
    ],
)
def test_a_forced_pick_may_be_listed_or_left_out_and_a_number_may_stand_anywhere(picks):
    move = f"{{ability: Adrena-Brain, pick: {picks}}}"
    assert failures(move, expect=["p1.bench.1.damage: 10", "p2.bench.2.damage: 20"]) == []


@pytest.mark.parametrize("picks", ["[Abra]", "[Abra, Abra]", "[Abra, Abra, Abra]"])
def test_a_pick_that_fits_a_forced_decision_may_be_meant_for_a_later_one(picks):
    position = """\
playmat: 1
game: pokemon
p1: {active: Abra MEG 54, hand: [Ultra Ball, Abra MEG 54, Abra MEG 54], deck: [Abra MEG 54]}
p2: {active: Abra MEG 54}
"""
    move = f"{{play: Ultra Ball, pick: {picks}}}"
    assert failures(move, expect=["p1.hand: [Abra]", "p1.deck: 0"], position=position) == []


@pytest.mark.parametrize(("pick", "hand"), [("yes", 6), ("true", 6), ("no", 4), ("false", 4)])
def test_yes_and_no_may_be_written_as_booleans(pick, hand):
    move = f"{{play: Kadabra, onto: p1.bench.2, pick: [{pick}]}}"
    assert failures(move, expect=[f"p1.hand: {hand}"]) == []


@pytest.mark.parametrize(("last_pick", "promoted"), [("", "Dreepy"), (", p2.bench.2", "Drakloak")])
def test_the_first_benched_pokemon_moves_up_unless_a_pick_says_otherwise(last_pick, promoted):
    move = f"{{attack: Phantom Dive, pick: [{', '.join(['p2.bench.1'] * 6)}{last_pick}]}}"
    assert failures(move, expect=[f"p2.active: {promoted}", "p1.prizes: 5"]) == []


def test_after_the_end_of_the_game_every_move_is_refused():
    position = POSITION + "  deck: 0\n"
    moves = ("end: turn", "{end: turn, refused: true}")
    assert failures(*moves, expect=["winner: p1"], position=position) == []
    assert failures("end: turn", "end: turn", position=position) == [
        "line 17: the game is already over"
    ]


def test_a_position_written_in_mid_turn_plays_on_as_the_game_did():
    [scenario] = files.parse(
        POSITION + "moves: [{ability: Adrena-Brain, pick: [1, p2.active]}, {play: Poké Pad,"
        " pick: Budew}, {play: Boss's Orders, pick: p2.bench.1}]"
    )
    written = files.write(scenario.card_game, running.play(scenario).game.table)
    assert files.write(scenario.card_game, files.parse(written)[0].table) == written
    move = "{ability: Adrena-Brain, refused: true, rule: P66}"
    expect = ["p2.active: Dreepy", "p2.bench.1.damage: 10", "p1.shuffles: 1"]
    assert failures(move, expect=expect, position=written) == []


def test_a_used_ability_may_be_written_in_any_case():
    position = POSITION.replace("damage: 30}", "damage: 30, used: [adrena brain]}")
    assert failures("{ability: Adrena-Brain, refused: true, rule: P66}", position=position) == []


def test_a_position_can_be_read_back_after_a_used_pokemon_is_exchanged():
    [scenario] = files.parse("""\
playmat: 1
game: pokemon
p1:
  active: {card: Munkidori TWM 95, used: [Adrena-Brain]}
  hand: [Transformation Tome, Transformation Tome]
  discard: [Budew PRE 4]
p2: {active: Abra MEG 54}
moves: [play: Transformation Tome]
""")
    written = files.write(scenario.card_game, running.play(scenario).game.table)
    assert failures(expect=["p1.active: Budew"], position=written) == []
