"""Which rules a game is played under, and what of Classic no scenario can show."""

import pytest

from playmat.catalogue.errors import InputError
from playmat.engine.events import only
from playmat.engine.game import Game
from playmat.engine.invariants import Broken
from playmat.engine.moves import NOTHING, Move
from playmat.engine.sampling import Sampler
from playmat.games import GAMES
from playmat.opponent.matches import checked
from playmat.opponent.players import make_player
from playmat.pokemon.card_text import full_text, kind_line
from playmat.pokemon.catalogue import catalogue
from playmat.pokemon.position import read_position
from playmat.pokemon.rulebooks import OF_1999, TODAY
from playmat.pokemon.rules import PokemonRules
from playmat.pokemon.zones import OpenHand

SEEL, DREEPY = "Seel BS 41", "Dreepy TWM 128"
DCE = "Double Colorless Energy"


def game_from(p1, p2=None, **keys):
    position = {"format": "classic", "p1": p1, "p2": p2 or {"active": SEEL}, **keys}
    return Game(PokemonRules(), read_position(position))


def names(game, player, cards):
    view = game.view(player)
    return [view.cards[card].card.name if card != NOTHING else None for card in cards]


@pytest.mark.parametrize(
    ("first", "second", "options", "rulebook"),
    [
        (SEEL, SEEL, {}, OF_1999),
        (SEEL, DREEPY, {}, TODAY),
        (SEEL, SEEL, {"format": "open"}, TODAY),
        (DREEPY, DREEPY, {"format": "classic"}, OF_1999),
    ],
)
def test_two_classic_decks_play_under_the_1999_rules_by_default(first, second, options, rulebook):
    find = catalogue().find
    decks = [[find(each)] * 4 + [find("Water Energy SVE 3")] * 56 for each in (first, second)]
    game = Game.start(PokemonRules(), decks, 1, options)
    assert game.table.rulebook is game.copy().table.rulebook is rulebook


def test_every_1999_card_is_supported_and_has_the_words_of_its_day():
    cards = [card for card in catalogue().cards if card.is_of_1999]
    assert (len(cards), [card for card in cards if card.unsupported]) == (197, [])
    for card in cards:
        text = f"{kind_line(card)} {full_text(card)}"
        assert "Abilit" not in text and "Item" not in text, card
        assert ("Pokémon Power" in text) >= bool(card.abilities), card


def test_c13_a_classic_position_has_no_burn():
    with pytest.raises(InputError, match="Burned in Classic"):
        game_from({"active": {"card": SEEL, "conditions": ["burned"]}})


@pytest.mark.parametrize(("conditions", "seen"), [([], "Bill"), (["confused"], None)])
def test_clairvoyance_opens_only_their_hand_and_only_while_it_works(conditions, seen):
    game = game_from(
        {"active": {"card": "Omanyte", "conditions": conditions}, "hand": ["Potion"]},
        {"active": SEEL, "hand": ["Bill"]},
    )
    assert names(game, 0, game.view(0).sides[1].hand) == [seen]
    assert names(game, 1, game.view(1).sides[0].hand) == [None]


def test_the_referee_notices_a_hand_that_is_open_for_no_reason():
    game = game_from({"active": SEEL})
    game.table.sides[1].hand = OpenHand()
    with pytest.raises(Broken, match="open hand is out of date"):
        checked(GAMES["pokemon"], game)


@pytest.mark.parametrize(
    ("picks", "seen"),
    [(["1"], "Abra"), (["2"], "Onix"), (["3"], "Bill"), (["4", 2], "Jynx"), (["5", 1], "Doduo")],
)
def test_peek_shows_the_card_to_its_player_alone(picks, seen):
    game = game_from(
        {"active": "Mankey", "deck": ["Abra", SEEL], "prizes": [SEEL, "Jynx"]},
        {"active": SEEL, "hand": ["Bill"], "deck": ["Onix", SEEL], "prizes": ["Doduo", SEEL]},
    )
    referee = checked(GAMES["pokemon"], game)
    for value in ("Peek", *picks):
        referee.answer(next(move for move in game.decision.options if move.value == value))
    [card] = game.decision.shown
    assert names(game, 0, [card]) == [seen]
    assert seen == "Bill" or card not in game.view(1).cards


def test_a_sample_keeps_a_copy_an_open_hand_and_a_pokemon_that_is_energy():
    electrode = {"card": "Electrode BS 21", "provides": "FF"}
    game = game_from(
        {"active": {"card": "Ditto", "attached": [electrode]}, "bench": ["Omanyte"]},
        {"active": "Machop", "hand": ["Bill"]},
    )
    sample = Sampler(game, [catalogue().find(SEEL)] * 60).sample(1)
    assert sample.view(0) == game.view(0)
    assert len(sample.view(0).sides[0].active.energy) == 2


def test_pokemon_trader_shows_the_card_that_is_given_up():
    game = game_from({"active": SEEL, "hand": ["Pokémon Trader", "Abra"]})
    trader, abra = game.table.sides[0].hand
    game.answer(Move("play", trader))
    events = game.answer(Move("pick", abra))
    assert [e.seen(only(1)).cards for e in events if e.destination == "deck"] == [(abra,)]


def easy_turn(game):
    """The moves that `easy` makes in one turn."""
    easy, turn, moves = make_player("pokemon", "easy", 1), game.table.turn, []
    while not game.over and game.table.turn == turn:
        assert len(moves) < 40
        moves.append(easy.choose(game.decision, game.view(game.decision.player)))
        game.answer(moves[-1])
    return moves


def test_easy_attacks_in_the_first_turn_and_plays_pluspower_for_a_knock_out():
    game = game_from(
        {"active": {"card": "Machop", "attached": ["Fighting Energy"]}, "hand": ["PlusPower"] * 2},
        {"active": "Abra", "bench": [SEEL]},
        turn=1,
    )
    easy_turn(game)
    assert (len(game.table.sides[0].prizes), len(game.table.sides[0].discard)) == (5, 1)


def test_easy_burns_energy_once_to_pay_for_an_attack():
    moves = easy_turn(game_from({"active": {"card": "Charizard", "attached": [DCE, DCE]}}))
    assert [move.value for move in moves[:2]] == ["Energy Burn", "Fire Spin"]


def test_easy_ends_a_turn_in_which_retreats_and_powers_are_free_and_endless():
    bench = [{"card": "Alakazam", "damage": 30}, "Blastoise", "Rattata", "Slowbro"]
    bench.append({"card": "Venusaur", "attached": ["Grass Energy"] * 2})
    game = game_from({"active": "Doduo", "bench": bench, "hand": ["Water Energy"] * 3})
    moves = easy_turn(game)
    assert sum(move.verb == "retreat" for move in moves) <= 1
    assert moves[-1] == Move("end") or any(move.verb == "attack" for move in moves)
