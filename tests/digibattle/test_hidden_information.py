"""What each player sees in views, events, log lines and decisions."""

import random
from itertools import groupby

import pytest

from playmat.engine.events import NOBODY, only
from playmat.engine.moves import DONE, NOTHING, Move
from tests.digibattle.games import game_at, log, move, names, new_game

PASS = Move("pass")

REGROUP = """
phase: regroup
p1:
  duel: [Agumon]
  hand: [Gabumon, Garurumon, Ultra Digivolve, Greymon, Meat, Flood]
  online: 12
  offline: [Pluck]
  port: [Fly Away]
  points: 200
p2: {duel: [Palmon, Nanimon], hand: 10}
"""


def prepared_game():
    """Ann has swapped and prepared, and Bo is to move."""
    game = game_at(REGROUP + "first: p2\nstep: prepare\nto_move: p1")
    game.answer(move(game, "swap", "Gabumon"))
    game.answer(move(game, "prepare", "Ultra Digivolve"))
    game.answer(move(game, "prepare", "Garurumon"))
    game.answer(DONE)
    game.ask_forced = True
    return game, game.answer(DONE)


def test_d70_only_the_owner_sees_a_hand_and_face_down_cards():
    game, _ = prepared_game()
    own, theirs = game.view(0).sides[0], game.view(1).sides[0]
    face_down = own.rookie + own.prepared + own.prepared_option
    assert names(game, face_down) == ["Gabumon", "Garurumon", "Ultra Digivolve"]
    assert names(game, own.hand) == ["Greymon", "Meat", "Flood"]
    assert theirs.rookie + theirs.prepared + theirs.prepared_option + theirs.hand == (NOTHING,) * 6
    assert not set(face_down + own.hand) & set(game.view(1).cards)


def test_d70_the_log_names_face_down_cards_to_their_owner_only():
    game, events = prepared_game()
    assert log(game, events, only(1)) == [
        "Ann laid a card face down in the Duel Zone.",
        "Ann laid a card face down in the Digivolve Zone.",
        "Ann laid a card face down in the Power Port.",
    ]
    assert log(game, events, only(0))[1] == "Ann laid Garurumon face down in the Digivolve Zone."


def test_d71_scores_counts_stacks_and_offline_are_public_and_deck_lists_are_not():
    game = game_at(REGROUP)
    ann, bo = game.view_for(NOBODY).sides
    assert (ann.points, len(ann.hand), ann.online) == (200, 6, 12)
    assert names(game, ann.offline + ann.port + bo.duel) == [
        "Pluck",
        "Fly Away",
        "Palmon",
        "Nanimon",
    ]
    assert [len(side.deck) for side in game.view(0).sides] == [21, 0]


@pytest.mark.parametrize("seed", range(6))
def test_d70_d71_no_view_event_or_decision_of_a_whole_game_holds_a_hidden_card(seed):
    decks = [("starter-1", "starter-2"), ("deep-sea", "wind-and-forest")][seed % 2]
    game, chance = new_game(seed, decks), random.Random(seed)

    def hidden_from(player):
        own, theirs = game.table.sides[player], game.table.sides[1 - player]
        zones = (theirs.hand, theirs.rookie, theirs.prepared, theirs.prepared_option)
        return {card for zone in (own.online, theirs.online, *zones) for card in zone}

    def hear(event):
        for player in (0, 1):
            # A card that goes back Online was seen on its way there.
            if event.destination != "online":
                assert not {*event.seen(only(player)).cards, event.subject} & hidden_from(player)

    while not game.over:
        decision = game.decision
        for player in (0, 1):
            searched = set(decision.shown) if player == decision.player else set()
            assert not set(game.view(player).cards) & hidden_from(player) - searched
        offered = {option.card for option in decision.options}
        assert not offered & hidden_from(decision.player) - set(decision.shown)
        assert decision.private or not offered & hidden_from(1 - decision.player)
        assert not decision.shown or decision.kind == "rookie"
        game.answer(chance.choice(decision.options), hear)
    assert game.result.winner in (0, 1)


@pytest.mark.parametrize(
    ("step", "choice"),
    [
        ("discard", [("discard", "Meat"), ("discard", "Fly Away")]),
        ("prepare", [("swap", "Gabumon"), ("prepare", "Garurumon")]),
    ],
)
def test_d72_the_other_player_sees_the_same_whatever_was_chosen(step, choice):
    idle, busy = (game_at(f"{REGROUP}step: {step}") for _ in range(2))
    for verb, name in choice:
        assert busy.answer(move(busy, verb, name)) == []
        assert busy.view(1) == idle.view(1)
    assert busy.answer(DONE) == idle.answer(DONE) == []
    assert (busy.view(1), busy.decision) == (idle.view(1), idle.decision)
    busy.answer(DONE)
    idle.answer(DONE)
    assert busy.view(1) != idle.view(1)


def test_d72_the_order_of_laying_does_not_show():
    events = []
    for order in (("Ultra Digivolve", "Garurumon"), ("Garurumon", "Ultra Digivolve")):
        game = game_at(REGROUP + "step: prepare")
        for name in order:
            game.answer(move(game, "prepare", name))
        events.append(game.answer(DONE) + game.answer(DONE))
    assert events[0] == events[1]


@pytest.mark.parametrize("first", ["p1", "p2"])
def test_d72_a_regroup_takes_three_sittings(first):
    game = game_at(f"{REGROUP}first: {first}")
    deciders = []
    while game.decision.kind in ("discard", "prepare"):
        deciders.append(game.decision.player)
        game.answer(game.decision.options[0])
    assert len(list(groupby(deciders))) == 3


@pytest.mark.parametrize(
    ("phase", "answer"), [("phase: battle", PASS), ("phase: regroup\nstep: prepare", DONE)]
)
def test_a_pass_looks_the_same_with_a_useful_hand_and_a_useless_one(phase, answer):
    seen, choices = [], []
    for hand in ("[Black Gears, Greymon]", "[Zudomon, Boltmon]"):
        game = game_at(
            f"{phase}\np1: {{duel: Agumon, hand: {hand}}}\np2: {{duel: Palmon, hand: 1}}"
        )
        asked, before = game.decision, game.view(1)
        choices.append(len(asked.options))
        facts = (asked.player, asked.kind, str(asked.prompt), asked.private, asked.in_the_open)
        seen.append((facts, before, game.answer(answer), game.view(1)))
    assert choices == [2, 1]
    assert seen[0] == seen[1]


def test_a_lone_dna_partner_is_asked_for_like_one_of_many():
    game = game_at(
        "p1: {duel: [Biyomon, Birdramon], prepared: Garudamon, hand: [Kiwimon, Meat]}\n"
        "p2: {duel: Agumon}"
    )
    game.answer(move(game, "digivolve", "Garudamon"))
    assert (game.decision.purpose, len(game.decision.options)) == ("partner", 1)
    assert game.why_not(move(game, "pick", "Meat")).rule == "D27"
