"""Whole games by mouse events, with the scene held against the model after every move."""

import random

import pytest

from playmat.opponent.players import ask, make_player
from playmat.storage.deck_library import playable_decks
from playmat.ui.table.match import Match
from playmat.ui.table.plan import Plan


def told(seat, events):
    """By name, since a stack in a tray may give any one of its copies."""
    return [(event.kind, event.spot, event.amount, seat.names(event.cards)) for event in events]


@pytest.mark.parametrize(
    ("first", "second", "opponent", "seed"),
    [
        ("dragapult", "ns-zoroark", "easy", 1),
        ("ns-zoroark", "alakazam", "human", 2),
        ("ogerpon-meganium", "dragapult", "self", 3),
        ("alakazam", "ogerpon-meganium", "easy", 4),
        ("fire-starter", "lightning-starter", "human", 5),
        ("lightning-starter", "fire-starter", "dummy", 6),
    ],
)
def test_a_whole_game_is_played_with_the_mouse(sit, cut_short, first, second, opponent, seed):
    seat = sit(Match.deal(Plan(playable_decks(first, second), opponent, seed=seed)))
    match, whim, sense = seat.match, random.Random(seed), make_player("pokemon", "easy", seed)
    while not match.game.over:
        if match.covered:
            assert not any(
                key[0] == "card" and key[1] in side.hand
                for key in seat.items
                for side in seat.model.sides
            )
            seat.click(seat.button("Show my hand"))
        seat.assert_scene_is_model()
        # Mostly sensible play gets somewhere; a whim now and then reaches the odd choices.
        move = (
            ask(sense, match.game)
            if whim.random() < 0.8
            else whim.choice(match.game.decision.options)
        )
        twin, heard = match.game.copy(), len(match.events)
        expected, decision = twin.answer(move), match.game.decision
        seat.make(move, by_clicks=whim.random() < 0.3)
        assert match.game.over or match.game.decision is not decision, (move, seat.notice)
        assert told(seat, match.events[heard : heard + len(expected)]) == told(seat, expected)
        if whim.random() < 0.1:
            seat.table.viewport().repaint()
    seat.assert_scene_is_model()
    assert seat.gestures > 30
    assert seat.items["dialog title"].face.text.endswith(("win!", "wins", "tie"))
    assert cut_short == set()
