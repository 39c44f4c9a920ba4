from pathlib import Path
from random import Random

import pytest
from msgspec import structs

from playmat.digibattle.catalogue import catalogue
from playmat.engine.game import Game
from playmat.games import GAMES
from playmat.opponent.digibattle.random_decks import random_deck, random_options
from playmat.opponent.matches import Pairing, play_match
from playmat.opponent.players import ask, make_player
from playmat.scenario import files, running
from playmat.storage.bundled_decks import bundled_decks
from tests.opponent.digibattle_secrets import with_other_secrets

POSITIONS = files.load(Path(__file__).with_name("digibattle_easy.yaml"))
DECKS = [deck.name for deck in bundled_decks() if deck.game == "digibattle"]
RULES = GAMES["digibattle"].rules


def players(*levels, seed=1):
    return [make_player("digibattle", level, seed) for level in levels]


def play(game, seats, until):
    events = []
    while not game.over and not until(game.table):
        events += game.answer(ask(seats[game.decision.player], game))
    return events


@pytest.mark.parametrize("scenario", POSITIONS, ids=lambda scenario: scenario.name)
@pytest.mark.parametrize("seed", [1, 2])
def test_a_position(scenario, seed):
    end = "discard" if scenario.table.phase == "battle" else "battle"
    game = scenario.start()
    play(game, players("easy", "dummy", seed=seed), until=lambda table: table.phase == end)
    assert running.run(structs.replace(scenario, table=game.table)) == []


def test_the_dummy_drafts_picks_a_rookie_and_then_only_passes():
    game = Game.start(RULES, [], 1, {"draft": True})
    play(game, players("dummy", "dummy"), until=lambda table: table.turn)
    assert [(len(side.duel), len(side.hand)) for side in game.table.sides] == [(1, 10)] * 2
    events = play(game, players("dummy", "dummy"), until=lambda table: table.turn > 3)
    assert "passed" in {event.kind for event in events}
    assert not any(event.cards for event in events)


@pytest.mark.parametrize("seed", range(3))
def test_it_starts_with_the_rookie_that_has_a_whole_line(seed):
    names = ["Agumon St-01", "Greymon St-02", "Gabumon St-05", "Otamamon St-24", "Starmon St-26"]
    deck = [catalogue().find(name) for name in (*names, "Triceramon St-29", "Piximon St-30")]
    deck += map(catalogue().find, ["Gekomon St-27", "Tortomon St-25", "SaberLeomon St-34"])
    game = Game.start(RULES, [deck, deck], seed)
    move = ask(*players("easy", seed=seed), game)
    assert game.table.cards[move.card].name == "Otamamon"


def test_its_drafts_strand_few_digimon_and_mostly_reach_a_mega():
    def reachable(deck):
        names = {card.name for card in deck if card.level == "rookie"}
        for _ in range(3):
            names |= {card.name for card in deck if names & {way.from_ for way in card.digivolves}}
        return names

    megas, stranded = 0, [0, 0]
    for seed in range(4):
        game = Game.start(RULES, [], seed, {"draft": True})
        play(game, players("easy", "random", seed=seed), until=lambda table: table.phase != "draft")
        decks = [[game.table.cards[card] for card in side.online] for side in game.table.sides]
        for seat, deck in enumerate(decks):
            stranded[seat] += sum(card.name not in reachable(deck) for card in deck if card.level)
        megas += any(card.level == "mega" and card.name in reachable(decks[0]) for card in decks[0])
    assert stranded[0] <= 8 < stranded[1]
    # The other player may take the one card that a line needs.
    assert megas >= 3


@pytest.mark.parametrize("deck", DECKS)
def test_hidden_cards_coming_coins_and_earlier_moves_change_no_choice(pairing, deck):
    game, random, kinds = pairing(deck, deck).start(5), Random(5), set()
    [easy] = players("easy")
    while not game.over and game.table.turn < 7:
        move, other = ask(easy, game), with_other_secrets(game, random)
        assert other.table.printings != game.table.printings
        assert ask(*players("easy"), other) == move
        kinds.add(game.decision.kind)
        game.answer(move)
    assert kinds >= {"rookie", "prepare", "digivolve", "battle", "discard"}


@pytest.mark.parametrize("deck", DECKS)
def test_it_beats_random_play_from_either_seat(pairing, deck):
    wins = 0
    for seed in range(4):
        levels = ("easy", "random") if seed % 2 == 0 else ("random", "easy")
        match = play_match(pairing(deck, deck, levels), seed)
        assert match.fault is None, match.cause
        wins += match.result.winner == seed % 2
    assert wins >= 3


@pytest.mark.parametrize("levels", [("easy", "easy"), ("easy", "dummy"), ("dummy", "dummy")])
def test_a_mirror_match_that_begins_with_a_tie_ends(pairing, levels):
    match = play_match(pairing("starter-1", "starter-1", levels, target_score=300), 1)
    assert match.fault is None and match.result


@pytest.mark.parametrize("seed", range(4))
def test_it_finishes_checked_games_with_any_cards_and_options(seed):
    random = Random(seed)
    decks = (random_deck(random), random_deck(random))
    pairing = Pairing("digibattle", decks, ("easy", "easy"), random_options(random))
    match = play_match(pairing, seed, check=True)
    assert (match.fault, match.cause) == (None, "")


def test_random_decks_are_legal_and_between_them_hold_every_card():
    held = set()
    for seed in range(150):
        deck = [catalogue().find(name).card for name in random_deck(Random(seed))]
        assert len(set(deck)) == len(deck) == 30
        assert {"rookie", "mega"} <= {card.level for card in deck}
        held.update(deck)
    assert held == set(catalogue().cards)
