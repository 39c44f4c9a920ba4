from copy import copy
from pathlib import Path
from random import Random

import pytest
from msgspec import structs

from playmat.engine.chance import Chance
from playmat.engine.game import Game
from playmat.engine.moves import NOTHING
from playmat.opponent.matches import Pairing, play_match
from playmat.opponent.players import ask, make_player
from playmat.opponent.pokemon.words import appraisal
from playmat.pokemon.catalogue import catalogue
from playmat.scenario import files, running
from playmat.storage.bundled_decks import bundled_decks

TURNS = files.load(Path(__file__).with_name("easy_turns.yaml"))
DECKS = [deck.name for deck in bundled_decks() if deck.game == "pokemon"]


@pytest.mark.parametrize("scenario", TURNS, ids=lambda scenario: scenario.name)
@pytest.mark.parametrize("seed", [1, 2])
def test_a_turn(scenario, seed):
    game, easy = scenario.start(), make_player("pokemon", "easy", seed)
    while not game.over and game.table.player == 0:
        game.answer(ask(easy, game))
    assert running.run(structs.replace(scenario, table=game.table)) == []


def with_other_secrets(game, random):
    """The same decision, with the other hand, both decks, the prizes and the coins changed."""
    twin = game.copy()
    table, decision = twin.table, twin.decision
    for player, side in enumerate(table.sides):
        piles = [side.deck, side.prizes] + [side.hand] * (player != decision.player)
        places = [(pile, at) for pile in piles for at in range(len(pile))]
        places = [(pile, at) for pile, at in places if pile[at] not in decision.shown]
        cards = [pile[at] for pile, at in places]
        for (pile, at), card in zip(places, random.sample(cards, len(cards)), strict=True):
            pile[at] = card
    table.chance = Chance(random.randrange(10**9))
    return Game(game.rules, table) if decision.top_level else twin


@pytest.mark.parametrize("deck", DECKS)
def test_hidden_cards_coming_coins_and_earlier_moves_change_no_choice(pairing, deck):
    game, random = pairing(deck, deck).start(5), Random(5)
    easy, changed = make_player("pokemon", "easy", 5), 0
    while not game.over and game.table.turn < 12:
        move, other = ask(easy, game), with_other_secrets(game, random)
        changed += other.table.sides[0].prizes != game.table.sides[0].prizes
        assert ask(make_player("pokemon", "easy", 5), other) == move
        game.answer(move)
    assert changed > 20


@pytest.mark.sweep
@pytest.mark.parametrize("deck", DECKS)
def test_it_beats_random_play_from_either_seat(pairing, deck):
    wins = 0
    for seed in range(6):
        players = ("easy", "random") if seed % 2 == 0 else ("random", "easy")
        match = play_match(pairing(deck, deck, players), seed)
        assert match.fault is None, match.cause
        wins += match.result.winner == seed % 2
    assert wins >= 4


def any_deck(random):
    """Cards that have nothing to do with each other, but for the earlier stages of each Pokémon."""
    supported = [c for c in catalogue().cards if not c.unsupported and "classic" not in c.formats]
    worded = [card for card in supported if card.abilities or any(a.then for a in card.attacks)]
    cards = random.sample([card for card in supported if card.kind != "pokemon"], 12)
    for card in [*random.sample(worded, 5), catalogue().find("Snorlax SSP 144").card]:
        while card:
            cards.append(card)
            card = next((each for each in supported if each.name == card.evolves_from), None)
    types = [card.types[0] for card in cards if card.types and card.kind == "pokemon"]
    energy = [card for card in supported if card.kind == "basic_energy" and card.types[0] in types]
    cards = cards * 2 + random.choices(energy or cards, k=12)
    return tuple(f"{card.name} {card.printings[0]}" for card in cards)


@pytest.mark.parametrize("seed", range(8))
def test_it_finishes_checked_games_with_any_cards(seed):
    random = Random(seed)
    decks = Pairing("pokemon", (any_deck(random), any_deck(random)), ("easy", "easy"))
    match = play_match(decks, seed, check=True)
    assert (match.fault, match.cause) == (None, "")


def test_it_still_plays_with_words_and_purposes_that_it_does_not_know(pairing, monkeypatch):
    monkeypatch.setattr(appraisal, "_APPRAISERS", {})
    game, easy = pairing("dragapult", "ns-zoroark").start(1), make_player("pokemon", "easy", 1)
    for _ in range(2_000):
        if not game.over:
            decision = copy(game.decision)
            decision.purpose, decision.source = "juggle", NOTHING
            game.answer(easy.choose(decision, game.view(decision.player)))
    assert game.over
