from collections import Counter
from pathlib import Path
from random import Random

import pytest
from msgspec import structs

from playmat.engine.chance import Chance
from playmat.engine.game import Game
from playmat.opponent.matches import play_match
from playmat.opponent.players import ask, make_player
from playmat.opponent.pokemon import hard
from playmat.opponent.pokemon.chances import winning_chance
from playmat.opponent.pokemon.habits import habit
from playmat.opponent.pokemon.habits.deck_plan import DeckPlan, plan_of
from playmat.opponent.pokemon.habits.insight import Insight
from playmat.pokemon.catalogue import catalogue
from playmat.scenario import files, running

TURNS = files.load(Path(__file__).with_name("pokemon_turns.yaml"))
HABITS = files.load(Path(__file__).with_name("pokemon_habits.yaml"))
LEVELS = ["normal", "hard:40"]


def play_turn(game, level):
    player, turn, answers = make_player("pokemon", level, 1), game.table.turn, 0
    while not game.over and game.table.turn == turn:
        game.answer(ask(player, game))
        answers += 1
        assert answers < 100


@pytest.mark.parametrize("scenario", TURNS, ids=lambda scenario: scenario.name)
@pytest.mark.parametrize("level", ["normal", "hard:150"])
def test_a_turn(scenario, level):
    game = scenario.start()
    play_turn(game, level)
    assert running.run(structs.replace(scenario, table=game.table)) == []


@pytest.mark.parametrize("scenario", HABITS, ids=lambda scenario: scenario.name)
def test_a_habit(scenario):
    test_a_turn(scenario, "normal")


def with_other_secrets(table, viewer, random):
    """Other orders, Prize cards and coins, and other cards in the unseen part of the other list."""
    twin = table.copy()
    strangers = [catalogue().find(name) for name in ("Snorlax SSP 144", "Cheren", "Metal Energy")]
    for player, side in enumerate(twin.sides):
        piles = [side.deck, side.prizes] + [side.hand] * (player != viewer)
        cards = [card for pile in piles for card in pile]
        random.shuffle(cards)
        sources = {timed.card for timed in twin.timed}
        for card in cards[:25] if player != viewer else ():
            if card not in sources:
                twin.replace(card, random.choice(strangers))
        for pile in piles:
            pile[:], cards = cards[: len(pile)], cards[len(pile) :]
    twin.chance = Chance(random.randrange(10**9))
    return twin


@pytest.mark.parametrize("deck", ["dragapult", "raging-bolt", "overgrowth"])
@pytest.mark.parametrize("level", LEVELS)
def test_hidden_cards_and_coming_coins_change_no_choice(pairing, deck, level):
    game, random, compared = pairing(deck, deck).start(1), Random(3), 0
    player = make_player("pokemon", level, 3)
    while not game.over and game.table.turn < 9:
        move, decision = ask(player, game), game.decision
        if decision.top_level:
            other = Game(game.rules, with_other_secrets(game.table, decision.player, random))
            assert other.table.cards != game.table.cards
            assert ask(make_player("pokemon", level, 3), other) == move
            compared += 1
        elif game.table.turn and decision.player == game.table.player:
            other = game.copy()
            other.edit(lambda table: disguise_their_hand(table, 1 - table.player))
            assert ask(make_player("pokemon", level, 3), other) == move
        game.answer(move)
    assert compared > 15


def disguise_their_hand(table, player):
    """In the middle of a move, where ids must stay as they are."""
    sources = {timed.card for timed in table.timed}
    for card in {*table.sides[player].hand, *table.sides[player].prizes} - sources:
        table.replace(card, catalogue().find("Metal Energy"))
    table.chance = Chance(99)


@pytest.mark.parametrize("level", LEVELS)
def test_a_seed_repeats_a_game(pairing, level):
    decks = pairing("mega-lucario", "beedrill", (level, "easy"))
    first, second = play_match(decks, 4), play_match(decks, 4)
    assert first.fault is None, first.cause
    assert first.answers == second.answers


@pytest.mark.parametrize("level", LEVELS)
def test_a_turn_ends_in_spite_of_free_retreats_and_repeatable_powers(level):
    [scenario] = files.parse("""
playmat: 1
game: pokemon
format: classic
p1:
  active: {card: Scyther JU 10, damage: 30}
  bench: [Scyther JU 10, {card: Alakazam BS 1, damage: 20},
          {card: Venusaur BS 15, attached: [Grass Energy]}]
  prizes: 1
p2: {active: Chansey BS 3}
""")
    game = scenario.start()
    play_turn(game, level)
    assert game.table.player == 1


@pytest.mark.parametrize("deck", ["slowking", "ns-zoroark", "rockets-honchkrow", "water-blast"])
def test_the_habits_leave_the_table_as_they_found_it(pairing, deck):
    game = pairing(deck, deck).start(2)
    plans, twin = [plan_of(game.table, player) for player in (0, 1)], game.copy()
    while not game.over and game.table.turn < 14:
        move = habit(game, plans[game.decision.player])
        assert game.answer(move) == twin.answer(move)
    assert game.view(0) == twin.view(0)


def chance_of_p1(p1_prizes, p2_prizes, damage=0):
    [scenario] = files.parse(f"""
playmat: 1
game: pokemon
p1: {{active: {{card: Dragapult ex TWM 130, attached: [Fire Energy, Psychic Energy]}},
     bench: [Dreepy TWM 128], prizes: {p1_prizes}}}
p2: {{active: {{card: Dragapult ex TWM 130, attached: [Fire Energy, Psychic Energy],
              damage: {damage}}},
     bench: [Dreepy TWM 128], prizes: {p2_prizes}}}
""")
    chances = [winning_chance(scenario.table, player) for player in (0, 1)]
    assert sum(chances) == pytest.approx(1)
    return chances[0]


def test_winning_chances_follow_the_prize_race():
    assert chance_of_p1(6, 1) < chance_of_p1(4, 4) < chance_of_p1(2, 6)
    assert chance_of_p1(2, 2, damage=200) > 0.85


def test_a_finished_game_has_no_chances_left(pairing):
    game = pairing("dragapult", "dragapult").start(1)
    game.concede(1)
    assert [winning_chance(game.table, player) for player in (0, 1)] == [1, 0]


def test_a_plan_can_be_made_around_any_card():
    """Some amounts are spelled like effects, and have none of their keys."""
    cards = [card for card in catalogue().cards if not card.unsupported]
    for start in range(0, len(cards), 30):
        plan = DeckPlan(Counter(cards[start : start + 30]))
        assert all(plan.promise(card) >= 0 <= plan.help_from(card) for card in plan.pokemon)


def test_hard_keeps_an_item_that_would_bench_nothing():
    """The last place on the Bench is worth more than the Basic Pokémon that is left to find."""
    [scenario] = files.parse("""
playmat: 1
game: pokemon
p1:
  active: Dragapult ex TWM 130
  bench: [Dragapult ex TWM 130, Dragapult ex TWM 130, Snorlax SSP 144, Snorlax SSP 144]
  hand: [Buddy-Buddy Poffin]
  deck: [Psyduck ASC 39, Psyduck ASC 39, Psyduck ASC 39, Potion, Potion, Potion, Potion, Potion,
         Potion, Potion, Fire Energy, Psychic Energy]
  discard: [Poké Pad, Poké Pad, Poké Pad, Poké Pad, Buddy-Buddy Poffin]
p2: {active: Snorlax SSP 144, bench: [Pikachu ASC 55]}
""")
    game = scenario.start()
    play_turn(game, "hard:40")
    side = game.table.sides[0]
    assert (len(side.hand), len(side.bench)) == (1, 4)


def promoted_after_a_knock_out(bench, more):
    """p2's attack Knocks Out p1's Active Pokémon, and `normal` chooses the next."""
    [scenario] = files.parse(f"""
playmat: 1
game: pokemon
to_move: p2
p1: {{active: Pikachu ASC 55, bench: {bench}, {more}}}
p2:
  active: {{card: Dragapult ex TWM 130, attached: [Fire Energy]}}
  bench: [Meowth ex]
  prizes: 4
""")
    game = scenario.start()
    play_turn(game, "normal")
    return game.table.sides[0].active.card.name


def test_it_promotes_the_pokemon_that_can_win_by_bringing_up_a_target():
    attacker = "{card: Mega Kangaskhan ex, damage: 250, attached: [Fire Energy, Fire Energy]}"
    bench = f"[Snorlax SSP 144, {attacker}]"
    hand = "prizes: 2, hand: [Fire Energy, {}]"
    assert promoted_after_a_knock_out(bench, hand.format("Potion")) == "Snorlax"
    assert promoted_after_a_knock_out(bench, hand.format("Boss's Orders")) == "Mega Kangaskhan ex"


def test_a_knock_out_counts_for_more_where_it_leaves_fewer_to_make():
    def worth_of_one_prize(prizes):
        [scenario] = files.parse(f"""
playmat: 1
game: pokemon
p1: {{active: Snorlax SSP 144, prizes: {prizes}}}
p2: {{active: Pikachu ASC 55, bench: [Meowth ex, Meowth ex]}}
""")
        game = scenario.start()
        return Insight(game, plan_of(game.table, 0)).knock_out(game.table.sides[1].active)

    # Two Pokémon ex give four Prize cards, whether or not one more has been taken.
    assert worth_of_one_prize(5) > worth_of_one_prize(4)


def test_hard_keeps_off_the_bench_a_pokemon_that_would_lose_the_game():
    [scenario] = files.parse("""
playmat: 1
game: pokemon
p1:
  active: Snorlax SSP 144
  bench: [Snorlax SSP 144]
  hand: [Meowth ex]
  deck: 30
p2:
  active: {card: Dragapult ex TWM 130, attached: [Fire Energy, Psychic Energy]}
  bench: [Drakloak TWM 129]
  hand: 8
  prizes: 2
""")
    for level, benched in (("normal", 2), ("hard:150", 1)):
        game = scenario.start()
        play_turn(game, level)
        assert len(game.table.sides[0].bench) == benched


def test_a_failed_search_for_a_win_leaves_most_of_the_budget(monkeypatch):
    [scenario] = files.parse("""
playmat: 1
game: pokemon
p1: {active: Snorlax SSP 144, hand: [Fire Energy], prizes: 1}
p2: {active: Snorlax SSP 144, bench: [Pikachu ASC 55]}
""")
    left = []

    def finds_nothing(rehearsal, budget):
        rehearsal.left -= budget

    monkeypatch.setattr(hard, "winning_move", finds_nothing)
    monkeypatch.setattr(hard, "best_move", lambda rehearsal, *_: left.append(rehearsal.left))
    ask(make_player("pokemon", "hard:600", 1), scenario.start())
    assert left == [400]
