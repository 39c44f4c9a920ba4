import random

import pytest

from playmat.engine.endings import Result
from playmat.engine.events import EVERYONE, only
from playmat.engine.moves import Move
from playmat.records import series
from playmat.records.game_log import GameLog
from playmat.records.timeline import Timeline
from playmat.records.workings import workings
from tests.records.games import PAIRS, answers, at, dealt, played, state


@pytest.mark.parametrize("decks", PAIRS)
def test_undoing_any_answers_and_redoing_them_gives_the_same_game(decks):
    history, whim = dealt(decks, 3), random.Random(decks)
    states = [state(history)]
    for _ in answers(history, 250):
        states.append(state(history))
        if whim.random() < 0.25:
            kept = whim.randint(1, len(states))
            history.go_to(kept)
            assert state(history) == states[kept - 1]
            history.go_to(len(states))
            assert state(history) == states[-1]


@pytest.mark.parametrize("decks", PAIRS)
def test_answers_given_again_after_an_undo_meet_the_same_coins_and_shuffles(decks):
    history, whim = played(decks, 4, 200), random.Random(decks)
    end = state(history)
    for _ in range(4):
        kept = whim.randrange(1, len(history.steps))
        moves = [step.deed for step in history.steps[kept:]]
        history.go_to(kept)
        for move in moves:
            history.answer(move)
        assert state(history) == end


def test_playing_the_other_of_two_equal_cards_gives_no_other_shuffle():
    position = """
p1:
  active: Dreepy TWM 128
  hand: [Fire Energy, Ultra Ball, Rare Candy, Judge, Fire Energy]
  deck: [Budew PRE 4, Hilda, Dawn, Crispin]
p2: {active: Budew PRE 4}
"""
    hands = []
    for copy in (0, -1):
        history = at(position)
        side = history.game.table.sides[0]
        judge = side.hand[3]
        history.answer(Move("play", side.hand[copy], side.active.spot))
        history.answer(Move("play", judge))
        hands.append([history.game.table.cards[card].name for card in side.hand + side.deck])
    assert hands[0] == hands[1]


@pytest.mark.parametrize("decks", PAIRS)
def test_a_timeline_runs_from_the_deal_to_the_end_through_every_turn(decks):
    history = played(decks, 1)
    timeline = Timeline(history)
    assert (timeline.stops[0], timeline.stops[-1]) == (0, len(history.steps) - 1)
    place, turns = 0, [0]
    while place != timeline.turn_starts[-1]:
        place, before = timeline.turn_after(place), place
        assert timeline.turn_before(place) == before
        turns.append(history.table_after(timeline.stops[place]).turn)
    assert turns == list(range(history.game.table.turn + 1))


def test_the_log_keeps_the_other_players_cards_from_each_side():
    log = GameLog(
        at("""
p1: {active: Dreepy TWM 128}
p2: {active: Budew PRE 4, deck: [Hilda]}
moves: [{end: turn}]
""")
    )
    assert "Drew a card." in log.text(only(0)) and "Hilda" not in log.text(only(0))
    assert "Drew Hilda." in log.text(only(1)) and "Drew Hilda." in log.text(EVERYONE)


def told(history):
    [(turn, sums)] = workings(history, len(history.steps) - 1)
    return turn, {
        str(each.title): [(str(why), total) for why, total in each.steps] for each in sums
    }


def test_damage_is_explained_step_by_step():
    turn, sums = told(
        at("""
p1: {active: {card: Munkidori TWM 95, attached: [Psychic Energy, Psychic Energy, Maximum Belt]}}
p2: {active: Mega Lucario ex MEG 77}
moves: [{attack: Mind Bend}]
""")
    )
    steps = sums["Mind Bend on Mega Lucario ex: 220 damage"]
    assert (turn, steps[0]) == ("Turn 5 · Player 1", ("Printed on Munkidori: 60", None))
    assert steps[-3:] == [
        ("The attack's own damage", 60),
        ("Maximum Belt: +50", 110),
        ("Weakness: ×2", 220),
    ]


@pytest.mark.parametrize("seed", [1, 2])
def test_each_duels_workings_end_in_the_powers_that_decided_it(seed):
    history = played(PAIRS[2], seed)
    decided = [e for e in reversed(history.events) if e.kind in ("duel_won", "duel_tied")]
    explained = [sums for _, sums in workings(history, len(history.steps) - 1)]
    assert len(decided) > 3
    assert [sorted(each.steps[-1][1] for each in sums) for sums in explained] == [
        sorted(dict(event.steps).values()) for event in decided
    ]


@pytest.mark.parametrize(
    ("earlier", "winner", "goes_on"),
    [((), 0, True), ((0,), 0, False), ((0,), 1, True), ((0, 1), 1, False), ((0, 1), None, True)],
)
def test_a_best_of_three_ends_with_the_second_win(earlier, winner, goes_on):
    terms = dealt(PAIRS[0], 1, best_of=3, winners=earlier).terms
    assert series.goes_on(terms, Result(winner, ())) == goes_on
