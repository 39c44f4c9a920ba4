"""From two decks to the first turn. A scenario starts later, so these are played in Python."""

import pytest

from playmat.engine.chance import Chance
from playmat.engine.events import only
from playmat.engine.game import Game
from playmat.engine.moves import DONE, NO, NOTHING, YES, Move
from playmat.pokemon.catalogue import catalogue
from playmat.pokemon.rules import PokemonRules

DREEPY, SNORLAX, DRAKLOAK = "Dreepy TWM 128", "Snorlax SVP 122", "Drakloak TWM 129"
ENERGY = "Fire Energy SVE 2"
NO_BASIC = [DRAKLOAK] + [ENERGY] * 6
ONE_BASIC = [DREEPY] + [ENERGY] * 6


class StackedShuffles(Chance, kw_only=True):
    """Each shuffle of a player's deck leaves the next list of cards on top."""

    table: object
    tops: list

    def shuffle(self, player, cards):
        top = []
        for name in self.tops[player].pop(0):
            wanted = catalogue().find(name).card
            top.append(next(card for card in cards if self.table.cards[card] is wanted))
            cards.remove(top[-1])
        cards += reversed(top)


class SetUp:
    """A new game. Each player is given the top of the deck after each of their shuffles."""

    def __init__(self, first_tops, second_tops, *, heads=True, **options):
        names = {name for top in first_tops + second_tops for name in top} - {ENERGY}
        deck = [catalogue().find(name) for name in sorted(names) for _ in range(8)]
        deck += [catalogue().find(ENERGY)] * (60 - len(deck))
        self.table = PokemonRules().deal([deck, deck], 1, options)
        tops = [list(first_tops), list(second_tops)]
        self.table.chance = StackedShuffles(0, fixed_coins=(heads,), table=self.table, tops=tops)
        self.game = Game(PokemonRules(), self.table)
        self.events = list(self.game.opening_events)

    @property
    def decision(self):
        return self.game.decision

    def answer(self, *moves):
        for move in moves:
            self.events += self.game.answer(self.play(move) if isinstance(move, str) else move)

    def play(self, name):
        hand = self.table.sides[self.decision.player].hand
        wanted = catalogue().find(name).card
        return Move("play", next(card for card in hand if self.table.cards[card] is wanted))

    def names(self, cards):
        return sorted(self.table.cards[card].title for card in cards)

    def story(self, *kinds):
        return [(event.kind, event.player) for event in self.events if event.kind in kinds]


@pytest.mark.parametrize(
    ("heads", "answer", "winner", "first"),
    [(True, YES, 0, 0), (True, NO, 0, 1), (False, YES, 1, 1), (False, NO, 1, 0)],
)
def test_p16_the_coins_winner_chooses_who_starts_before_any_hand_is_drawn(
    heads, answer, winner, first
):
    game = SetUp([ONE_BASIC], [ONE_BASIC], heads=heads)
    assert (game.decision.player, game.decision.options) == (winner, [YES, NO])
    assert [len(side.hand) for side in game.table.sides] == [0, 0]
    assert game.game.why_not(Move("end")).rule == "P16"
    game.answer(answer, DREEPY, DONE, DREEPY, DONE)
    assert (game.table.turn, game.decision.player) == (1, first)


def test_p16_either_player_can_win_the_coin():
    deck = [catalogue().find(DREEPY)] * 60
    winners = [
        Game.start(PokemonRules(), [deck, deck], seed).decision.player for seed in range(100)
    ]
    assert 30 < sum(winners) < 70


def test_p17_each_player_shuffles_and_draws_seven():
    game = SetUp([ONE_BASIC], [ONE_BASIC], first_player=0)
    assert game.story("shuffled", "drew") == [
        ("shuffled", 0),
        ("drew", 0),
        ("shuffled", 1),
        ("drew", 1),
    ]
    assert [(len(side.hand), len(side.deck)) for side in game.table.sides] == [(7, 53)] * 2


def test_p18_a_hand_with_no_basic_is_shown_and_redrawn_as_often_as_needed():
    game = SetUp([ONE_BASIC], [NO_BASIC, NO_BASIC, ONE_BASIC], first_player=0)
    game.answer(DREEPY, DONE)
    mulligans = [event.seen(only(0)) for event in game.events if event.kind == "mulligan"]
    assert [game.names(each.cards) for each in mulligans] == [
        ["Drakloak"] + ["Fire Energy"] * 6
    ] * 2
    side = game.table.sides[1]
    assert (game.names(side.hand), len(side.deck)) == (["Dreepy"] + ["Fire Energy"] * 6, 53)


def test_p18_a_hand_with_a_basic_must_be_kept():
    game = SetUp([ONE_BASIC], [ONE_BASIC], first_player=0)
    assert game.decision.options == [game.play(DREEPY)]
    assert game.game.why_not(DONE).rule == "P19"


def test_p19_one_active_and_up_to_five_benched_pokemon_go_face_down():
    game = SetUp([[SNORLAX] + [DREEPY] * 6], [[DRAKLOAK, *ONE_BASIC[:6]]], first_player=0)
    game.answer(SNORLAX, *[DREEPY] * 5)
    assert game.decision.player == 1
    assert game.game.why_not(game.play(DRAKLOAK)).rule == "P19"
    own, theirs = game.game.view(0).sides[0], game.game.view(1).sides[0]
    assert game.names([own.active.card]) == ["Snorlax"]
    assert (len(own.bench), len(own.hand)) == (5, 1)
    assert [(each.card, each.face_down, each.hp) for each in theirs.pokemon] == [
        (NOTHING, True, 0)
    ] * 6


def test_p19_nobody_has_to_bench_a_pokemon():
    game = SetUp([[DREEPY] * 7], [ONE_BASIC], first_player=0)
    game.answer(DREEPY, DONE, DREEPY, DONE)
    assert (game.table.turn, game.table.sides[0].bench) == (1, [])


def test_p20_the_next_six_cards_become_prize_cards_that_nobody_sees():
    game = SetUp([ONE_BASIC + [SNORLAX] * 6 + [DRAKLOAK]], [ONE_BASIC], first_player=0)
    assert game.table.sides[0].prizes == []
    game.answer(DREEPY, DONE)
    assert game.names(game.table.sides[0].prizes) == ["Snorlax"] * 6
    [event] = [event for event in game.events if event.kind == "prizes_set"]
    assert event.seen(only(0)).cards == event.seen(only(1)).cards == (NOTHING,) * 6


def test_p21_a_lone_mulligan_is_shown_only_after_the_other_player_has_set_up():
    game = SetUp([NO_BASIC, ONE_BASIC], [ONE_BASIC], first_player=0)
    assert game.decision.player == 1
    game.answer(DREEPY, DONE)
    assert game.story("mulligan", "set_active", "prizes_set") == [
        ("set_active", 1),
        ("prizes_set", 1),
        ("mulligan", 0),
    ]


def test_p21_p22_mulligans_of_both_are_taken_together_and_give_no_cards():
    game = SetUp([NO_BASIC, ONE_BASIC], [NO_BASIC, ONE_BASIC], first_player=0)
    assert game.story("mulligan") == [("mulligan", 0), ("mulligan", 1)]
    game.answer(DREEPY, DONE, DREEPY, DONE)
    assert game.table.turn == 1


@pytest.mark.parametrize(("own", "theirs", "most"), [(0, 1, 1), (1, 3, 2), (2, 5, 3)])
@pytest.mark.parametrize("draws_all", [False, True])
def test_p22_a_player_may_draw_up_to_the_surplus_of_mulligans(own, theirs, most, draws_all):
    kept = ONE_BASIC + [ENERGY] * 9
    game = SetUp([NO_BASIC] * own + [kept], [NO_BASIC] * theirs + [kept], first_player=1)
    game.answer(DREEPY, DONE, DREEPY, DONE)
    assert len(game.story("mulligan")) == own + theirs
    assert game.decision.player == 0
    assert [option.value for option in game.decision.options] == list(range(most + 1))
    assert game.game.why_not(Move("pick", value=most + 1)).rule == "P22"
    game.answer(*([Move("pick", value=most), DONE] if draws_all else [Move("pick", value=0)]))
    assert game.table.turn == 1
    assert [len(side.hand) for side in game.table.sides] == [6 + most * draws_all, 7]


def test_p23_extra_cards_come_after_the_prize_cards_and_may_only_join_the_bench():
    top = [DREEPY, DREEPY] + [ENERGY] * 5 + [DRAKLOAK] * 6 + [SNORLAX]
    game = SetUp([top], [NO_BASIC, ONE_BASIC], first_player=0)
    game.answer(DREEPY, DONE, DREEPY, DONE)
    side = game.table.sides[0]
    assert (game.decision.kind, len(side.hand), len(side.prizes)) == ("number", 6, 6)
    game.answer(Move("pick", value=1))
    assert game.game.why_not(game.play(DREEPY)).rule == "P23"
    game.answer(SNORLAX)
    assert [pokemon.card.name for pokemon in side.pokemon] == ["Dreepy", "Snorlax"]


def test_p24_both_turn_up_together_and_no_ability_is_set_off():
    game = SetUp([[DREEPY, "Meowth ex POR 62", *[ENERGY] * 5]], [ONE_BASIC], first_player=0)
    game.answer(DREEPY, "Meowth ex POR 62", DONE, DREEPY)
    assert game.game.view(1).sides[0].active.card == NOTHING
    assert game.game.view(0).sides[1].active.card == NOTHING
    game.answer(DONE)
    seen = [each.card for side in game.game.view(1).sides for each in side.pokemon]
    assert game.names(seen) == ["Dreepy", "Dreepy", "Meowth ex"]
    assert (game.decision.kind, game.story("ability")) == ("turn", [])


def test_p26_the_first_player_draws_in_the_first_turn():
    game = SetUp([ONE_BASIC], [ONE_BASIC], first_player=1)
    game.answer(DREEPY, DONE, DREEPY, DONE)
    assert [len(side.hand) for side in game.table.sides] == [6, 7]


@pytest.mark.parametrize("first", [0, 1])
def test_p69_of_two_locks_that_start_together_the_first_players_stays(first):
    locks = ["Klefki SVI 96", "Flutter Mane TEF 78"]
    game = SetUp(*([[lock] + [ENERGY] * 6] for lock in locks), first_player=first)
    game.answer(locks[first], DONE, locks[1 - first], DONE)
    sides = game.game.view(0).sides
    assert (sides[first].active.abilities_off, sides[1 - first].active.abilities_off) == (
        False,
        True,
    )


def test_p120_a_tiebreaker_is_a_new_game_with_six_prize_cards():
    game = SetUp([ONE_BASIC], [ONE_BASIC], first_player=0, tiebreaker=True)
    game.answer(DREEPY, DONE, DREEPY, DONE)
    assert [len(side.prizes) for side in game.table.sides] == [6, 6]
    assert (game.game.over, game.table.turn) == (False, 1)


CINDERACE = "Cinderace MEG 28"


def test_a_card_that_may_start_can_be_kept_as_the_active_pokemon():
    game = SetUp([[CINDERACE, CINDERACE] + [ENERGY] * 5], [ONE_BASIC], first_player=0)
    game.answer(YES, CINDERACE)
    assert game.decision.options == [DONE]
    assert game.table.sides[0].active.card.name == "Cinderace"
    assert game.story("mulligan") == []


def test_a_card_that_may_start_need_not_stop_a_mulligan():
    game = SetUp([[CINDERACE] + [ENERGY] * 6, ONE_BASIC], [ONE_BASIC], first_player=0)
    game.answer(NO, DREEPY, DONE)
    assert game.story("mulligan") == [("mulligan", 0)]


def test_f28_mulligans_that_both_took_give_no_cards():
    kept = ONE_BASIC + [ENERGY] * 6 + [SNORLAX, ENERGY]
    game = SetUp([NO_BASIC, kept], [NO_BASIC] * 3 + [ONE_BASIC], first_player=0)
    game.answer(DREEPY, DONE, DREEPY, DONE)
    assert sorted(player for _, player in game.story("mulligan")) == [0, 1, 1, 1]
    assert (game.decision.player, [each.value for each in game.decision.options]) == (0, [0, 1, 2])
    game.answer(Move("pick", value=2), SNORLAX, DONE)
    assert [pokemon.card.name for pokemon in game.table.sides[0].pokemon] == ["Dreepy", "Snorlax"]
    assert (game.table.turn, len(game.table.sides[1].hand)) == (1, 6)


SEEL, DOLL = "Seel BS 41", "Clefairy Doll BS 70"
ONE_SEEL, ONE_DOLL = [SEEL] + [ENERGY] * 6, [DOLL] + [ENERGY] * 6


@pytest.mark.parametrize(("heads", "winner"), [(True, 0), (False, 1)])
def test_c3_the_coin_comes_after_the_prize_cards_and_its_winner_starts(heads, winner):
    game = SetUp([ONE_SEEL], [ONE_SEEL], heads=heads)
    game.answer(SEEL, DONE, SEEL, DONE)
    assert game.story("prizes_set", "won_toss") == [
        ("prizes_set", 0),
        ("prizes_set", 1),
        ("won_toss", winner),
    ]
    assert (game.table.turn, game.decision.player, game.decision.kind) == (1, winner, "turn")
    assert len(game.table.sides[winner].hand) == 7


def test_c4_c15_each_lone_mulligan_gives_up_to_two_cards_at_once_and_a_doll_averts_none():
    game = SetUp([ONE_DOLL, ONE_SEEL], [ONE_DOLL] * 3 + [ONE_SEEL])
    for mulligans, drawn, held in ((3, 2, 9), (4, 1, 10)):
        assert len(game.story("mulligan")) == mulligans
        assert (game.decision.player, [m.value for m in game.decision.options]) == (0, [0, 1, 2])
        assert game.game.why_not(Move("pick", value=3)).rule == "C4"
        game.answer(Move("pick", value=drawn))
        assert len(game.table.sides[0].hand) == held
    assert (game.decision.kind, game.story("prizes_set")) == ("set_up", [])


def test_c16_sudden_death_has_one_prize_card_each():
    game = SetUp([ONE_SEEL], [ONE_SEEL], tiebreaker=True)
    game.answer(SEEL, DONE, SEEL, DONE)
    assert [len(side.prizes) for side in game.table.sides] == [1, 1]
