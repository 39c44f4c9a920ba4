"""A copy takes over the open decision, which must never leave it with the wrong moves."""

import gc
import weakref
from random import Random

import pytest

from playmat.engine.game import Game
from playmat.engine.moves import Move
from playmat.games import GAMES
from playmat.pokemon import turn
from playmat.pokemon.invariants.comparing import state
from playmat.scenario import files
from tests.pokemon.test_mixed_decks import mixed_deck
from tools.strength import tournament_decks

POSITION = """
playmat: 1
game: pokemon
p1:
  active: Pikachu ASC 55
  hand: [Snorlax SSP 144, Lightning Energy]
p2: {active: {card: Snorlax SSP 144, attached: [Air Balloon]}}
"""


def game_after_one_move():
    [position] = files.parse(POSITION)
    game = Game(GAMES["pokemon"].rules, position.table)
    game.answer(Move("play", game.table.sides[0].hand[0]))
    return game


def attachments(game):
    return [move for move in game.decision.options if move.verb == "play"]


@pytest.mark.patches_rules
def test_a_copy_does_not_list_the_moves_again(monkeypatch):
    game = game_after_one_move()
    monkeypatch.delattr(turn, "turn_decision")
    assert game.copy().copy().decision == game.decision


def test_a_copy_has_its_own_list_of_moves():
    game = game_after_one_move()
    game.copy().decision.options.clear()
    assert len(attachments(game)) == len(attachments(game.copy())) == 2


def test_a_copy_lists_the_moves_that_an_edit_has_opened():
    game = game_after_one_move()
    game.answer(attachments(game)[0])
    game.copy()

    def hand_the_energy_back(table):
        side = table.sides[0]
        table.move(side.active.attached[:], side.active.attached, side.hand)
        table.used = ()

    game.edit(hand_the_energy_back)
    assert attachments(game) == []
    assert len(attachments(game.copy())) == len(attachments(game.copy().copy())) == 2


def test_a_copy_that_is_thrown_away_needs_no_cycle_collector():
    class Witness:
        pass

    twin = game_after_one_move().copy()
    twin.answer(attachments(twin)[0])
    twin.table.watcher = Witness()
    witness = weakref.ref(twin.table.watcher)
    gc.disable()
    try:
        del twin
        assert witness() is None
    finally:
        gc.enable()


def test_a_copy_of_a_copy_made_in_the_middle_of_a_move_keeps_fixed_coins():
    [position] = files.parse(POSITION.replace("Snorlax SSP 144, Lightning Energy", "Energy Search"))
    game = Game(GAMES["pokemon"].rules, position.table)
    game.fix_coins([True, False, True])
    twin = game.copy()
    twin.answer(Move("play", twin.table.sides[0].hand[0]))
    assert not twin.decision.top_level
    assert twin.copy().table.chance.fixed_coins == (True, False, True)


def test_copies_share_a_checkpoint_and_still_replay_to_the_same_table():
    pokemon, random = GAMES["pokemon"], Random(1)
    deck = list(map(pokemon.catalogue().find, tournament_decks("pokemon")[0][1]))
    game, never_copied = (Game.start(pokemon.rules, [deck, deck], 1) for _ in range(2))
    replays = 0
    while not game.over:
        if game.decision.top_level or random.random() < 0.2:
            replays += not game.decision.top_level
            game = game.copy()
        move = random.choice(game.decision.options)
        assert game.answer(move) == never_copied.answer(move)
    assert replays > 3
    assert state(game.table) == state(never_copied.table)


@pytest.mark.parametrize("seed", range(24))
def test_a_move_changes_neither_an_earlier_copy_nor_the_game_that_was_copied(seed):
    pokemon, random = GAMES["pokemon"], Random(seed)
    lists = [tournament_decks("pokemon")[seed % 16][1], mixed_deck(random)]
    decks = [list(map(pokemon.catalogue().find, cards)) for cards in lists]
    game = Game.start(pokemon.rules, decks, seed)
    bystander = before = None
    while not game.over:
        if game.decision.top_level:
            assert bystander is None or state(bystander.table) == before
            game, bystander = random.sample([game, game.copy()], 2)
            before = state(bystander.table)
        game.answer(random.choice(game.decision.options))
    assert state(bystander.table) == before


def test_an_edit_does_not_reach_a_copy():
    game = game_after_one_move()
    twin = game.copy()
    game.edit(lambda table: table.sides[1].active.attached.clear())
    assert len(twin.table.sides[1].active.attached) == 1
