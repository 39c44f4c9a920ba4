"""What every game in the registry must do, played on its bundled decks.

Sampling has a file of its own, test_sampling.py.
"""

import pickle

import pytest

from playmat.engine.endings import Result
from playmat.engine.game import IllegalMove
from playmat.engine.invariants import AUDIENCES
from playmat.engine.moves import Move
from playmat.games import GAMES
from playmat.opponent.matches import Pairing, checked, play_match
from playmat.storage.deck_library import playable_deck
from tests.engine.playing import DECKS, every_game, random_moves, start

# Each deck meets itself and a neighbour. All pairs are too many here, and tools/soak.py plays them.
PAIRS = [
    (game, deck, DECKS[game][place - step])
    for game in GAMES
    for place, deck in enumerate(DECKS[game])
    for step in (0, 1)
]


@every_game
def test_every_option_can_be_played_and_leaves_the_original_alone(name):
    game = start(name, 3)
    referee = GAMES[name].referee(game)
    for move in random_moves(name, game, 3, limit=60):
        before = referee.state(game.table)
        for option in game.decision.options:
            assert game.why_not(option) is None
            game.copy().answer(option)
        assert referee.state(game.table) == before
        game.answer(move)


@every_game
def test_another_answer_is_refused_with_a_reason_and_changes_nothing(name):
    game = start(name, 4)
    referee = GAMES[name].referee(game)
    for move in random_moves(name, game, 4, limit=60):
        before = referee.state(game.table), game.decision
        assert str(game.why_not(Move("juggle")))
        with pytest.raises(IllegalMove):
            game.answer(Move("juggle"))
        assert (referee.state(game.table), game.decision) == before
        game.answer(move)


@every_game
def test_a_copy_of_a_copy_at_every_decision_plays_the_same_game(name):
    mid_effect = 0
    for seed in range(3, 8):
        game = twin = start(name, seed)
        for move in random_moves(name, game, seed):
            mid_effect += not game.decision.top_level
            twin = twin.copy()
            assert twin.answer(move) == game.answer(move)
        assert twin.over and twin.result == game.result
    assert mid_effect > 30


@every_game
def test_no_view_at_any_decision_holds_or_rests_on_a_hidden_card(name):
    game = start(name, 4)
    checker, views = checked(GAMES[name], game), 0
    for move in random_moves(name, game, 4, limit=80):
        for audience in AUDIENCES:
            checker.check_view(audience)
            checker.check_redeal(audience)
            views += 1
        checker.answer(move)
    assert views > 100


@every_game
def test_one_seed_gives_one_game_and_another_seed_another(name):
    def events(seed):
        game = start(name, seed)
        return [game.answer(move) for move in random_moves(name, game, 0)]

    assert events(1) == events(1) != events(1 + len(DECKS[name]))


@pytest.mark.sweep
@pytest.mark.parametrize(("name", "first", "second"), PAIRS)
def test_checked_random_games_end_with_every_invariant_whole(name, first, second):
    decks = tuple(tuple(map(str, playable_deck(deck).printings())) for deck in (first, second))
    place = PAIRS.index((name, first, second))
    for seed in (place, place + len(PAIRS)):
        match = play_match(Pairing(name, decks, ("random", "random")), seed, check=True)
        assert (match.fault, match.cause) == (None, "")
        assert match.result is not None


@every_game
@pytest.mark.parametrize("loser", [0, 1])
def test_either_player_may_concede_at_any_decision(name, loser):
    game = start(name, 5)
    for move in random_moves(name, game, 5, limit=60):
        twin = game.copy()
        events = twin.concede(loser)
        assert [(each.kind, each.player) for each in events] == [
            ("conceded", loser),
            ("game_over", 1 - loser),
        ]
        for ended in (twin, twin.copy(), pickle.loads(pickle.dumps(twin))):
            assert ended.over and ended.result == Result(1 - loser, ("conceded",))
            assert ended.decision.options == []
            assert ended.view(loser).result == ended.result
        assert ["Ann", "Bo"][loser] in str(twin.rules.explain(twin.result, ["Ann", "Bo"]))
        with pytest.raises(IllegalMove):
            twin.answer(move)
        with pytest.raises(IllegalMove):
            twin.concede(1 - loser)
        game.answer(move)


@every_game
def test_a_pickled_game_plays_on_as_the_original_does(name):
    game = start(name, 6)
    for move in random_moves(name, game, 6, limit=60):
        assert pickle.loads(pickle.dumps(game)).answer(move) == game.answer(move)
