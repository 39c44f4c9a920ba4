"""Each of the Digi-Battle referee's checks can fail: a table or a rule is broken on purpose."""

import ast
from pathlib import Path

import pytest
from msgspec import structs

from playmat.digibattle import (
    battle_phase,
    digivolve_phase,
    invariants,
    piles,
    power,
    requirements,
    set_up,
    state,
)
from playmat.engine.endings import Result
from playmat.engine.events import EVERYONE, Event, only
from playmat.engine.game import Game
from playmat.engine.invariants import Broken
from playmat.engine.moves import DONE, NOTHING, Move
from playmat.games import GAMES
from playmat.opponent.matches import checked
from playmat.opponent.players import ask, make_player
from playmat.scenario import files
from tests.engine.playing import deck

DIGIBATTLE = GAMES["digibattle"]
PASS = Move("pass")
AGUMON, GREYMON = "Agumon St-01", "Agumon St-01, Greymon St-02"
GARURUMON = "Gabumon St-05, Garurumon St-06"
OPTIONS = "hand: [Yellow Offensive, Metal Attack, Counter Attack, Digivice Red, Biyomon St-03]"


def start(phase, p1=f"duel: [{AGUMON}], {OPTIONS}", p2=f"duel: [{GARURUMON}], hand: 3"):
    text = f"playmat: 1\ngame: digibattle\nphase: {phase}\np1: {{{p1}}}\np2: {{{p2}}}"
    return checked(DIGIBATTLE, files.parse(text)[0].start(), phase=1)


def prepared(cards="Greymon St-02", duel=AGUMON, hand="3"):
    return start("digivolve", f"duel: [{duel}], prepared: [{cards}], hand: {hand}")


def new_game(**options):
    decks = [deck("digibattle", seat) for seat in (0, 1)]
    return checked(DIGIBATTLE, Game.start(DIGIBATTLE.rules, decks, 1, options))


def held(checker, name):
    table = checker.game.table
    return next(card for card in table.sides[0].hand if table.cards[card].name == name)


def make(checker, *moves):
    """A name stands for playing that card, and None for the first option."""
    for move in moves:
        meant = Move("play", held(checker, move)) if isinstance(move, str) else move
        checker.answer(meant or checker.game.decision.options[0])


def play_to_the_first_duel(checker):
    while not checker.game.table.turn:
        checker.answer(ask(make_player("digibattle", "dummy", 0), checker.game))


def fails(saying):
    return pytest.raises(Broken, match=saying)


@pytest.fixture
def allow(monkeypatch):
    """Make one of the rules' refusals allow everything."""
    return lambda module: monkeypatch.setattr(module, "refusal", lambda *_: None)


@pytest.fixture
def skip(monkeypatch):
    return lambda module, name: monkeypatch.setattr(module, name, lambda *_, **__: None)


def test_the_referee_imports_none_of_the_rules():
    allowed = {"cards", "state", "view", "vocabulary", "invariants"}
    imported = {
        f"{node.module}.{name.name}".split(".")[2]
        for path in Path(invariants.__file__).parent.glob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.ImportFrom) and node.module.startswith("playmat.digibattle")
        for name in node.names
    }
    assert imported == allowed


def test_the_positions_used_here_pass_while_nothing_is_broken():
    make(prepared(), None, PASS, PASS, DONE, DONE, DONE, DONE)
    make(start("battle"), "Metal Attack", None, PASS, PASS, DONE, DONE)
    play_to_the_first_duel(new_game(draft=True, youngest="p2"))


@pytest.mark.parametrize(
    ("phase", "name", "zone", "saying"),
    [
        ("battle", "Biyomon", "duel", "level by level"),
        ("battle", "Biyomon", "rookie", "still face down in the battle phase"),
        ("regroup", "Biyomon", "prepared", "still face down in the discard phase"),
        ("digivolve", "Metal Attack", "rookie", "not one Rookie"),
        ("digivolve", "Digivice Red", "prepared_option", "not one Digimon"),
    ],
)
def test_a_card_where_it_has_no_business(phase, name, zone, saying):
    p1 = f"duel: [{AGUMON}], {OPTIONS}" + (", prepared: Greymon St-02" * (phase == "digivolve"))
    checker = start(phase, p1)
    side, card = checker.game.table.sides[0], held(checker, name)
    side.hand.remove(card)
    getattr(side, zone).append(card)
    if zone == "prepared_option":
        side.hand.append(side.prepared.pop())
    with fails(saying):
        checker.referee.check()


def test_a_rookie_laid_on_a_champion():
    checker = prepared("MetalGreymon Bo-01, Ultra Digivolve", GREYMON, "[Biyomon St-03]")
    side = checker.game.table.sides[0]
    side.rookie.append(side.hand.pop())
    with fails("has digivolved"):
        checker.referee.check()


def test_an_empty_duel_zone():
    checker = start("battle")
    checker.game.table.sides[0].duel.clear()
    with fails("Duel Zone is empty"):
        checker.referee.check()


def test_a_choice_left_sealed():
    checker = start("battle")
    checker.game.table.sides[0].sealed = (Move("discard", held(checker, "Biyomon")),)
    with fails("still sealed"):
        checker.check()


@pytest.mark.parametrize(("size", "saying"), [(9, "9 cards after drawing"), (11, "holds 11 cards")])
def test_a_hand_that_is_not_ten_after_a_regroup(monkeypatch, size, saying):
    monkeypatch.setattr(piles, "HAND_SIZE", size)
    with fails(saying):
        make(start("regroup"), DONE, DONE)


def test_a_draw_in_a_battle():
    checker = start("battle")
    table = checker.game.table
    table.watcher = checker.referee.hear
    with fails("drawn outside a regroup"):
        piles.draw(table, 0)


def test_a_reshuffle_with_cards_online(skip):
    skip(piles, "draw")
    with fails("reshuffle that nothing called for"):
        make(start("regroup"), DONE, DONE)


def test_a_short_draft(monkeypatch):
    monkeypatch.setattr(set_up, "DECK_SIZE", 29)
    with fails("not 30 cards"):
        play_to_the_first_duel(new_game(draft=True))


@pytest.mark.parametrize(
    ("cards", "duel", "saying"),
    [
        ("MetalGreymon Bo-01", AGUMON, "not the next level after Agumon"),
        ("Garurumon St-06", AGUMON, "Agumon meets no requirement of Garurumon"),
        ("Greymon St-02, Digivice Red", AGUMON, "meets no requirement"),
        ("Greymon St-02, Crest Tag", AGUMON, "meets no requirement"),
        ("Garurumon St-06, To Champion", GREYMON, "not the next level"),
        ("Triceramon St-29, Digivice Red", "Otamamon St-24, Starmon St-26", "no requirement"),
    ],
)
def test_a_digivolution_that_no_requirement_allows(allow, cards, duel, saying):
    allow(requirements)
    with fails(saying):
        make(prepared(cards, duel), None)


def test_a_digivolution_that_is_not_paid_for(skip):
    skip(piles, "send_from_online")
    with fails("Greymon was not paid for"):
        make(prepared(), None)


def test_a_wrong_dna_partner(monkeypatch):
    async def first_card(*_):
        return held(checker, "Biyomon")

    monkeypatch.setattr(digivolve_phase, "pick_card", first_card)
    checker = prepared("WereGarurumon St-47", GARURUMON, "[Wizardmon St-44, Biyomon St-03]")
    with fails("Biyomon is no DNA partner"):
        make(checker, None)


def test_an_option_that_is_not_paid_for(monkeypatch):
    async def free(*_):
        pass

    monkeypatch.setattr(battle_phase, "discard_from_hand", free)
    with fails("Metal Attack was not paid for"):
        make(start("battle"), "Metal Attack", PASS)


def test_a_first_player_who_gives_up_what_is_prepared(allow):
    allow(digivolve_phase)
    with fails("passes with a Digimon prepared"):
        make(prepared(), PASS)


@pytest.mark.parametrize(
    ("name", "saying"),
    [("Counter Attack", "against its restriction"), ("Digivice Red", "is played in a battle")],
)
def test_an_option_that_may_not_be_played(allow, name, saying):
    allow(battle_phase)
    with fails(saying):
        make(start("battle"), name)


@pytest.mark.parametrize(
    ("phase", "events", "saying"),
    [
        ("battle", [Event("stayed", 0)], "second digivolve turn"),
        ("battle", [Event("passed", 1)], "p2 moves out of turn"),
        ("battle", [Event("passed", 0), Event("passed", 0)], "after a pass, which is final"),
        ("battle", [Event("passed", 0), Event("passed", 1)], "tells what a hand lacks"),
        ("battle", [Event("passed", 0), Event("duel_won", 1)], "before both have passed"),
        ("battle", [Event("scored", 0, amount=100)], "100 points were given for 0 earned"),
        ("battle", [Event("paid", 0)], "paid for nothing"),
        ("digivolve", [Event("passed", 0)], "before both digivolve turns"),
        ("digivolve", [Event("digivolved", 0, source="hand")], "not prepared"),
        ("regroup", [Event("turn", 1)], "not begun by the last winner"),
        ("regroup", [Event("discarded", 0)], "before both are made"),
    ],
)
def test_an_event_out_of_its_place(phase, events, saying):
    checker = prepared() if phase == "digivolve" else start(phase)
    for event in events[:-1]:
        checker.referee.hear(event)
    with fails(saying):
        checker.referee.hear(events[-1])


def test_a_start_by_the_older_player():
    with fails("youngest player does not start"):
        new_game(youngest="p2").referee.hear(Event("goes_first", 0))


def test_a_power_that_the_cards_do_not_give(monkeypatch):
    monkeypatch.setattr(power, "attack_in_use", lambda *_: "green")
    with fails(r"the cards give \[230, 410\]"):
        make(start("battle"), PASS, PASS)


def test_points_that_the_chart_does_not_give(monkeypatch):
    monkeypatch.setattr(power, "points_for_a_win", lambda *_: 150)
    with fails("150 points were given for 100 earned"):
        make(start("battle"), PASS, PASS)


def test_points_that_are_not_given(skip):
    skip(piles, "gain")
    with fails("100 points were earned and not given"):
        make(start("battle"), PASS, PASS)


def test_points_from_nowhere():
    checker = start("battle")
    checker.game.table.sides[0].points += 100
    with fails("the score is not"):
        checker.check()


def test_a_game_that_goes_on_past_the_target(skip):
    skip(state.DigiTable, "finish")
    with fails("does not fit the score"):
        make(start("battle", p2=f"duel: [{GARURUMON}], hand: 3, points: 900"), PASS, PASS)


def test_a_game_that_ends_short_of_the_target():
    checker = start("battle")
    checker.game.table.result = Result(0, ("points",))
    with fails("does not fit the score"):
        checker.referee.check()


def test_a_loser_who_keeps_a_champion(skip):
    skip(piles, "fall_back")
    with fails("a stack of 2 is left, and not 1"):
        make(start("battle", f"duel: [{GREYMON}], hand: 3"), PASS, PASS)


def test_an_option_that_outstays_its_duel(skip):
    skip(piles, "clear_port")
    with fails("Yellow Offensive stays in a Power Port"):
        make(start("battle"), "Yellow Offensive", PASS, PASS)


@pytest.mark.parametrize("zone", [state.Hand, state.Prepared])
def test_a_view_that_shows_a_hidden_zone(monkeypatch, zone):
    checker = prepared()
    monkeypatch.setattr(zone, "audience", (EVERYONE, EVERYONE))
    with fails("the view of audience 2 holds the hidden"):
        checker.check_view(only(1))


def test_an_event_that_shows_a_drawn_card(monkeypatch):
    checker = start("regroup")
    make(checker, DONE)
    monkeypatch.setattr(state.Hand, "audience", (EVERYONE, EVERYONE))
    with fails('"drew" shows'):
        make(checker, DONE)


def test_an_event_about_a_card_in_hand():
    checker = start("battle")
    with fails("about the hidden Biyomon"):
        checker.referee.hear(Event("battle", 0, subject=held(checker, "Biyomon")))


@pytest.mark.parametrize("with_cards", [True, False])
def test_a_view_that_tells_of_a_sealed_choice(monkeypatch, with_cards):
    checker = start("regroup")
    make(checker, Move("discard", held(checker, "Biyomon")))
    honest = DIGIBATTLE.rules.view

    def leaky(table, audience, shown):
        view, sealed = honest(table, audience, shown), table.sides[0].sealed
        told = sealed if with_cards else (Move("discard", NOTHING),) * len(sealed)
        return structs.replace(
            view, sides=(structs.replace(view.sides[0], sealed=told), view.sides[1])
        )

    monkeypatch.setattr(DIGIBATTLE.rules, "view", leaky)
    with fails("hidden"):
        (checker.check_view if with_cards else checker.check_redeal)(only(1))


def test_a_field_that_a_position_does_not_keep():
    checker = start("battle")
    checker.game.table.chance.fixed_coins = (True,)
    with fails("position: chance was"):
        checker.check_position()
