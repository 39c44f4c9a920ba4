"""Digi-Battle's `normal` and `hard`, and the winning chances."""

from pathlib import Path
from random import Random

import pytest
from msgspec import structs

from playmat.opponent.digibattle import normal
from playmat.opponent.digibattle.chances import learned, winning_chance
from playmat.opponent.digibattle.hard import foresight
from playmat.opponent.digibattle.random_decks import random_deck, random_options
from playmat.opponent.digibattle.standing import RULES_OF_THUMB
from playmat.opponent.matches import Pairing, play_match
from playmat.opponent.players import ask, make_player
from playmat.opponent.worker import LENGTH_BYTES, packed, unpacked
from playmat.scenario import files, running
from tests.opponent.digibattle_secrets import with_other_secrets

POSITIONS = files.load(Path(__file__).with_name("digibattle_sound_play.yaml"))
levels = pytest.mark.parametrize("level", ["normal", "hard:40"])


def player(level):
    return make_player("digibattle", level, 1)


def afresh(level, game):
    """The answer of a player that has never seen this game."""
    foresight.best_discards.cache_clear()
    foresight.ranked_preparations.cache_clear()
    return ask(player(level), game)


@pytest.mark.parametrize("scenario", POSITIONS, ids=lambda scenario: scenario.name)
@pytest.mark.parametrize("level", ["normal", "hard:300"])
def test_a_position(scenario, level):
    end = "discard" if scenario.table.phase == "battle" else "battle"
    game, seats = scenario.start(), [player(level), player("dummy")]
    while not game.over and game.table.phase != end:
        game.answer(ask(seats[game.decision.player], game))
    assert running.run(structs.replace(scenario, table=game.table)) == []


@levels
@pytest.mark.parametrize("decks", [("starter-2", "deep-sea"), ("wind-and-forest", "starter-1")])
def test_nothing_hidden_and_no_earlier_move_changes_a_choice(pairing, decks, level):
    game, random, seasoned = pairing(*decks).start(5), Random(5), player(level)
    kinds, sealed = set(), False
    while not game.over and game.table.turn < 4:
        move, other = ask(seasoned, game), with_other_secrets(game, random)
        assert other.table.printings != game.table.printings
        assert afresh(level, other) == move
        sealed = sealed or game.table.sides[1 - game.decision.player].sealed
        kinds.add(game.decision.kind)
        game.answer(move)
    assert sealed and kinds >= {"rookie", "prepare", "digivolve", "battle", "discard"}


def test_normal_chooses_the_same_on_a_whole_table_as_from_its_view(pairing):
    game = pairing("wind-and-forest", "starter-2").start(3)
    while not game.over:
        move = ask(player("normal"), game)
        assert normal.answer(game.table, game.decision) == move
        game.answer(move)


def test_hard_chooses_the_same_in_a_game_sent_to_another_process(pairing):
    game = pairing("deep-sea", "deep-sea").start(2)
    while game.table.turn < 3:
        move = ask(player("hard:40"), game)
        assert afresh("hard:40", unpacked(packed(game)[LENGTH_BYTES:])) == move
        game.answer(move)


@pytest.mark.parametrize(
    "options",
    [
        {"draft": True, "target_score": 200},
        {"payment": "hand", "reshuffle": "at_zero", "target_score": 400},
        random_options(Random(4)) | {"target_score": 300},
    ],
)
def test_they_finish_games_with_any_cards_and_options(options):
    random = Random(len(options))
    decks = (random_deck(random), random_deck(random))
    match = play_match(Pairing("digibattle", decks, ("hard:20", "normal"), options), 1)
    assert (match.fault, match.cause) == (None, "")


@levels
def test_it_completes_a_preparation_that_a_person_began(level):
    [scenario] = files.parse(
        "{playmat: 1, game: digibattle, phase: regroup, step: prepare, turn: 3,"
        " p1: {duel: [Agumon St-01, Greymon St-02], sealed: [Triceramon],"
        " hand: [Triceramon, SkullGreymon, Digivice Green & Yellow]},"
        " p2: {duel: [Gabumon St-05], hand: 10}}"
    )
    game = scenario.start()
    assert game.table.cards[ask(player(level), game).card].name == "Digivice Green & Yellow"


def table(p1, p2, phase="regroup"):
    text = f"{{playmat: 1, game: digibattle, phase: {phase}, p1: {{{p1}}}, p2: {{{p2}}}}}"
    return files.parse(text)[0].table


def test_the_chance_rises_with_the_points_and_the_two_add_up():
    tables = [
        table(f"duel: [Agumon], points: {points}", "duel: [Agumon], points: 400")
        for points in (0, 400, 900)
    ]
    behind, level, ahead = (winning_chance(each, 0) for each in tables)
    assert 0 < behind < 0.3 < level < 0.7 < ahead < 1
    assert winning_chance(tables[0], 1) == pytest.approx(1 - behind)


def test_the_chance_sees_a_win_in_hand_and_leaves_the_table_alone():
    winning = table(
        "duel: [Agumon], hand: [Yellow Offensive], points: 900",
        "duel: [Gabumon], points: 900, done: true",
        "battle",
    )
    assert (winning_chance(winning, 0), winning_chance(winning, 1)) == (1, 0)
    assert (winning.result, len(winning.sides[0].hand)) == (None, 1)


def test_every_term_has_a_learned_weight():
    assert learned().keys() > RULES_OF_THUMB.keys()


@levels
def test_a_face_down_digimon_does_not_change_how_the_first_player_pays(level):
    def payment(face_down):
        [scenario] = files.parse(
            "{playmat: 1, game: digibattle, options: {payment: hand},"
            " p1: {duel: [Biyomon], prepared: [Birdramon], hand: [Red Offensive, Green Offensive]},"
            f" p2: {{duel: [Patamon], prepared: [{face_down}], hand: 5}}}}"
        )
        game = scenario.start()
        game.answer(game.decision.options[0])
        assert len(game.decision.options) == 2
        return afresh(level, game)

    assert payment("Angemon") == payment("Centarumon") == payment("Musyamon")
