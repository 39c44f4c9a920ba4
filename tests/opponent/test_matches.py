import itertools

import pytest

from playmat.engine.endings import Result
from playmat.opponent import matches
from playmat.opponent.matches import Match, play_match
from playmat.opponent.matchups import Tally, wilson
from playmat.opponent.players import RandomPlayer


@pytest.mark.parametrize(
    ("successes", "trials", "interval"),
    # The roots of (p - successes / trials)² = 1.96² p (1 - p) / trials.
    [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775)), (10, 10, (0.7225, 1)), (0, 0, (0, 1))],
)
def test_the_wilson_interval(successes, trials, interval):
    assert wilson(successes, trials) == pytest.approx(interval, abs=5e-5)


def test_each_game_is_counted_once_and_a_draw_is_half_a_win():
    tally = Tally()
    for winner in (0, 0, 1, None):
        tally.add(Match(0, result=Result(winner, ())))
    for fault in ("unfinished", "error", "broken"):
        tally.add(Match(0, fault=fault))
    assert (tally.games, tally.wins, tally.draws) == (7, [2, 1], 1)
    assert (tally.unfinished, tally.errors) == (1, 2)
    assert tally.interval == wilson(2.5, 4)


@pytest.mark.parametrize("limit", ["MAX_TURNS", "MAX_ANSWERS"])
def test_a_game_past_a_limit_is_unfinished(pairing, monkeypatch, limit):
    monkeypatch.setattr(matches, limit, 3)
    match = play_match(pairing("dragapult", "alakazam"), 1)
    assert (match.fault, match.result) == ("unfinished", None)


def test_a_seed_that_gives_two_games_is_caught(pairing, monkeypatch):
    seeds = itertools.count()
    monkeypatch.setattr(matches, "make_player", lambda *_: RandomPlayer(next(seeds)))
    match = play_match(pairing("fire-starter", "fire-starter"), 1, check=True)
    assert match.fault == "broken" and match.cause.startswith("seed:")


def test_only_real_choices_count_as_decisions(pairing):
    decks = pairing("dragapult", "alakazam")
    match, game, choices = play_match(decks, 1), decks.start(1), 0
    for move in match.answers:
        choices += len(game.decision.options) > 1
        game.answer(move)
    assert match.decisions == choices < len(match.answers)
