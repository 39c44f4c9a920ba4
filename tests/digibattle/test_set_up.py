"""The draft, set-up, who goes first, and conceding."""

import pytest

from playmat.catalogue.errors import InputError
from playmat.digibattle.catalogue import catalogue
from playmat.digibattle.rules import DigiRules
from playmat.engine.game import Game
from playmat.engine.moves import DONE, NOTHING, Move
from tests.digibattle.games import move, names, new_game

STARTER = [f"St-{number:02}" for number in range(1, 63)]


def choose_rookies(game):
    game.answer(move(game, "pick", "Agumon"))
    return game.answer(move(game, "pick", "Gabumon"))


def set_up(game):
    return choose_rookies(game) + game.answer(DONE) + game.answer(DONE)


def draft(seed=1):
    return new_game(seed, (), draft=True)


def pick(game, *, rookie):
    cards = game.table.cards
    return Move("pick", next(c for c in game.table.pool if (cards[c].level == "rookie") == rookie))


def test_d9_the_starter_cards_lie_face_up_and_a_coin_decides_who_picks_first():
    starters = set()
    for seed in range(12):
        game = draft(seed)
        [coin] = [event for event in game.opening_events if event.kind == "coin"]
        assert game.decision.player == 1 - coin.amount
        starters.add(game.decision.player)
    assert starters == {0, 1}
    for view in (game.view(0), game.view(1)):
        assert sorted(view.cards[card].code for card in view.pool) == STARTER


def test_d9_the_players_pick_in_turn_until_each_has_thirty_and_play_with_those():
    game = draft()
    first, picks = game.decision.player, []
    while game.decision.kind == "draft":
        picks.append((game.decision.player, game.decision.options[0].card))
        game.answer(game.decision.options[0])
    assert [player for player, _ in picks] == [first, 1 - first] * 30
    assert (len(game.table.pool), game.decision.kind) == (2, "rookie")
    for player in (0, 1):
        own = {game.table.cards[card] for picker, card in picks if picker == player}
        assert (len(own), set(game.view(player).sides[player].deck)) == (30, own)


def test_d9_the_last_rookie_is_kept_for_a_player_who_has_none():
    game = draft()
    for _ in range(11):
        game.answer(pick(game, rookie=True))
        game.answer(pick(game, rookie=False))
    assert game.why_not(pick(game, rookie=True)).rule == "D9"
    game.answer(pick(game, rookie=False))
    assert game.why_not(pick(game, rookie=True)) is None


def test_d9_the_last_pick_of_a_deck_without_a_rookie_is_one():
    game = draft()
    for turn in range(29):
        game.answer(pick(game, rookie=False))
        game.answer(pick(game, rookie=turn < 10))
    assert game.why_not(pick(game, rookie=False)).rule == "D9"
    assert game.why_not(pick(game, rookie=True)) is None


def test_d10_any_rookie_of_the_deck_may_start_and_nothing_else():
    game = new_game()
    offered = names(game, [option.card for option in game.decision.options])
    assert sorted(offered) == ["Agumon", "Biyomon", "Gomamon", "Otamamon", "Palmon"]
    assert game.why_not(move(game, "pick", "Greymon")).rule == "D10"


def test_d8_a_deck_without_a_rookie_is_not_dealt():
    deck = [catalogue().find("Greymon")] * 30
    with pytest.raises(ValueError, match="Rookie"):
        Game.start(DigiRules(), [deck, deck], 1)


def test_d1_d11_each_has_ten_in_hand_nineteen_online_no_points_and_no_redraw():
    hands = set()
    for seed in range(5):
        game = new_game(seed)
        choose_rookies(game)
        for side in game.table.sides:
            assert (len(side.hand), len(side.online), side.offline, side.points) == (10, 19, [], 0)
        assert game.decision.kind == "prepare"
        hands.add(frozenset(names(game, game.table.sides[0].hand)))
    assert len(hands) == 5


def test_d12_d72_no_rookie_shows_until_both_are_chosen_and_both_hands_are_drawn():
    views = []
    for rookie in ("Agumon", "Palmon"):
        game = new_game()
        assert game.answer(move(game, "pick", rookie)) == []
        views.append(game.view(1))
    assert views[0] == views[1]
    events = game.answer(move(game, "pick", "Gabumon"))
    assert [event.kind for event in events[-3:]] == ["drew", "turned_up", "turned_up"]
    assert [names(game, side.duel) for side in game.view_for(0).sides] == [["Palmon"], ["Gabumon"]]


def test_d13_d15_a_champion_may_be_prepared_before_the_first_duel():
    deck = [catalogue().find(name) for name in ["Agumon", "Gabumon", *["Greymon"] * 28]]
    game = Game.start(DigiRules(), [deck, deck], 1, {"youngest": "p1"})
    choose_rookies(game)
    game.answer(DONE)
    greymon = next(option for option in game.decision.options if option.verb == "prepare")
    game.answer(greymon)
    game.answer(DONE)
    assert [side.prepared for side in game.view(1).sides] == [(NOTHING,), ()]
    assert (game.decision.kind, names(game, game.table.sides[0].prepared)) == (
        "digivolve",
        ["Greymon"],
    )


def test_d63_no_rookie_is_swapped_in_set_up():
    deck = [catalogue().find(name) for name in ["Agumon", "Gabumon", *["Palmon"] * 28]]
    game = Game.start(DigiRules(), [deck, deck], 1)
    choose_rookies(game)
    held = game.table.sides[game.decision.player].hand[0]
    assert game.why_not(Move("swap", held)).rule == "D63"


@pytest.mark.parametrize(("youngest", "first"), [("p1", 0), ("p2", 1)])
def test_d14_the_youngest_goes_first(youngest, first):
    for seed in range(4):
        game = new_game(seed, youngest=youngest)
        assert "coin" not in [event.kind for event in set_up(game)]
        assert game.decision.player == game.table.first_player == first


@pytest.mark.parametrize("options", [{"first_player": "coin", "youngest": "p1"}, {}])
def test_d14_a_coin_after_preparing_decides_by_agreement_or_with_no_youngest(options):
    firsts = set()
    for seed in range(12):
        game = new_game(seed, **options)
        before = game.opening_events + choose_rookies(game) + game.answer(DONE)
        assert "coin" not in [event.kind for event in before]
        [coin] = [event for event in game.answer(DONE) if event.kind == "coin"]
        assert game.table.first_player == 1 - coin.amount
        firsts.add(game.table.first_player)
    assert firsts == {0, 1}


@pytest.mark.parametrize("target", [0, 1100])
def test_d67_the_target_can_only_be_lowered(target):
    with pytest.raises(InputError, match="target_score"):
        new_game(target_score=target)


@pytest.mark.parametrize("player", [0, 1])
@pytest.mark.parametrize("answers", range(9))
def test_d69_either_player_may_concede_at_any_time(player, answers):
    game = new_game()
    for _ in range(answers):
        game.answer(game.decision.options[-1])
    game.concede(player)
    assert (game.over, game.result.winner) == (True, 1 - player)
    assert (
        str(game.rules.explain(game.result, ("Ann", "Bo"))) == f"{('Ann', 'Bo')[player]} conceded."
    )
