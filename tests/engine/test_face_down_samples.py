"""What each game knows of its hidden cards still holds in a sample, even on a wrong guess."""

import pytest

from playmat.engine.game import Game
from playmat.engine.moves import DONE, Move
from playmat.engine.sampling import Sampler
from playmat.games import GAMES
from playmat.scenario import files
from tests.engine.playing import deck

SEEDS = range(12)


def position(game, text):
    return files.parse(f"playmat: 1\ngame: {game}\n{text}")[0].start()


def cards(game, *names):
    return [GAMES[game].catalogue().find(name) for name in names]


def names(game, zone):
    return [game.table.cards[card].name for card in zone]


def facing(their_side):
    own = "duel: [Agumon St-01], prepared: Greymon St-02, hand: 9"
    return position("digibattle", f"p1: {{{own}}}\np2: {{{their_side}, hand: 3}}")


def test_a_swapped_rookie_and_its_champion_fit_each_other():
    game = facing("duel: [Gabumon St-05], swapped: Palmon St-09, prepared: Togemon St-10")
    guess = cards("digibattle", "Otamamon St-24", "Starmon St-26", "Patamon St-13", "Unimon St-16")
    sampler = Sampler(game, guess + cards("digibattle", "Garurumon St-06", "Blitz"))
    laid = set()
    for sample in map(sampler.sample, SEEDS):
        side = sample.table.sides[1]
        laid.add(tuple(names(sample, side.rookie + side.prepared)))
    assert laid == {("Otamamon", "Starmon"), ("Patamon", "Unimon")}


def test_a_prepared_ultimate_has_its_digivice_or_its_partner():
    base = "duel: [Gabumon St-05, Garurumon St-06], prepared: "
    guess = cards("digibattle", "Mammothmon St-46", "WereGarurumon St-47", "Wizardmon St-44")
    guess += cards("digibattle", "Digivice Red", "Digivice Yellow", *["Blitz"] * 10)
    for seed in SEEDS:
        sample = Sampler(facing(base + "[Mammothmon St-46, Digivice Red]"), guess).sample(seed)
        side = sample.table.sides[1]
        assert names(sample, side.prepared + side.prepared_option) == ["Mammothmon", "Digivice Red"]
        sample = Sampler(facing(base + "WereGarurumon St-47"), guess).sample(seed)
        side = sample.table.sides[1]
        assert names(sample, side.prepared) == ["WereGarurumon"]
        assert "Wizardmon" in names(sample, side.hand)


def test_a_guess_with_nothing_that_fits_is_helped_out():
    game = facing("duel: [Gabumon St-05], prepared: Garurumon St-06")
    sample = Sampler(game, cards("digibattle", "Blitz")).sample(1)
    [prepared] = sample.table.sides[1].prepared
    assert "Gabumon" in [way.from_ for way in sample.table.cards[prepared].digivolves]


@pytest.mark.parametrize("step", ["discard", "prepare"])
def test_a_sealed_choice_is_made_anew_and_owes_nothing_to_the_true_one(step):
    text = f"phase: regroup\nstep: {step}\np2: {{duel: [Gabumon St-05], hand: 10}}\n"
    text += "p1: {duel: [Agumon St-01], hand: [Greymon St-02, Blitz, Piximon St-30]}"
    referee, samples = GAMES["digibattle"].referee(position("digibattle", text)), []
    for lays_a_card in (True, False):
        game = position("digibattle", text)
        if lays_a_card:
            game.answer(Move(step, game.table.sides[0].hand[0]))
        game.answer(DONE)
        samples.append(list(map(Sampler(game, deck("digibattle", 1)).sample, SEEDS)))
        assert all(sample.view(1) == game.view(1) for sample in samples[-1])
    states = [[referee.state(sample.table) for sample in each] for each in samples]
    assert states[0] == states[1]
    assert len({tuple(state["p1.sealed"]) for state in states[0]}) > 1


@pytest.mark.parametrize("right_guess", [True, False])
def test_face_down_pokemon_are_basic(right_guess):
    own = deck("pokemon", 0)
    game = Game.start(GAMES["pokemon"].rules, [own, own], 1)
    while not game.table.sides[1 - game.decision.player].active:
        game.answer(game.decision.options[0])
    sampler = Sampler(game, own if right_guess else cards("pokemon", "Fire Energy SVE 2"))
    for sample in map(sampler.sample, SEEDS):
        for pokemon in sample.table.sides[1 - game.decision.player].pokemon:
            assert pokemon.card is sample.table.cards[pokemon.stack[0]]
            assert pokemon.card.is_basic_pokemon


def test_an_effect_keeps_its_name_after_its_card_has_gone_out_of_sight():
    text = "p1: {active: Budew ASC 16, bench: [Dreepy ASC 158]}\np2: {active: Snorlax SSP 144}"
    game = position("pokemon", text)
    game.answer(next(move for move in game.decision.options if move.verb == "attack"))
    side = game.table.sides[0]
    side.hand += side.active.stack
    side.active = side.bench.pop()
    game = Game(game.rules, game.table.copy())
    sample = Sampler(game, cards("pokemon", "Fire Energy SVE 2")).sample(1)
    assert [felt.source for felt in sample.view(1).sides[1].effects] == ["Budew"]
    assert "Budew" not in names(sample, sample.table.sides[0].hand)
