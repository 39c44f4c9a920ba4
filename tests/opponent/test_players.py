from collections import Counter

import pytest

from playmat.catalogue.errors import InputError
from playmat.engine.decisions import Decision
from playmat.engine.moves import Move
from playmat.games import GAMES
from playmat.language import say
from playmat.opponent.players import LEVELS, ask, make_player


def test_every_game_has_a_random_player():
    assert all("random" in LEVELS[game] for game in GAMES)


@pytest.mark.parametrize(
    ("level", "saying"),
    [
        ("easy:100", "only hard takes a budget"),
        ("eazy", 'did you mean "easy"'),
        ("champion", 'unknown player "champion"; choose from'),
    ],
)
def test_a_level_that_there_is_not(level, saying):
    with pytest.raises(InputError, match=saying):
        make_player("pokemon", level, 0)


@pytest.mark.parametrize("looks", [True, False])
def test_a_player_gets_the_decision_and_at_most_its_own_view(pairing, looks):
    game, given = pairing("dragapult", "alakazam").start(1), []

    class Spy:
        def choose(self, *arguments):
            given.extend(arguments)

    Spy.looks = looks
    game.answer(game.decision.options[0])
    ask(Spy(), game)
    assert given == [game.decision, game.view(game.decision.player) if looks else None]


def test_random_gives_each_option_its_share():
    decision = Decision(0, "number", say("Pick."), [Move("pick", value=n) for n in range(3)])
    player = make_player("pokemon", "random", 1)
    counts = Counter(player.choose(decision, None) for _ in range(3_000))
    assert all(900 < counts[option] < 1_100 for option in decision.options)


def test_the_dummy_sets_down_its_basics_and_then_only_passes(pairing):
    game = pairing("fire-starter", "lightning-starter").start(2)
    dummy, table = make_player("pokemon", "dummy", 0), game.table
    while not table.turn:
        game.answer(ask(dummy, game))
    for side in table.sides:
        assert not any(table.cards[card].is_basic_pokemon for card in side.hand[:-1])
    assert any(side.bench for side in table.sides)
    kinds = set()
    while not game.over:
        kinds |= {event.kind for event in game.answer(ask(dummy, game))}
    assert kinds == {"passed", "turn", "drew", "game_over"}
