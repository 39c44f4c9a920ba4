"""What a player is told before choosing: an attack's forecast, and the price of a bonus."""

from playmat.engine.game import Game
from playmat.engine.moves import Move
from playmat.games import GAMES
from playmat.pokemon.position import read_position


def game_with(card, energy):
    attacker = {"card": card, "attached": [energy] * 4}
    position = {"p1": {"active": attacker}, "p2": {"active": "Mega Dragonite ex ASC 152"}}
    return Game(GAMES["pokemon"].rules, read_position(position))


def test_a_scripted_attack_has_a_forecast():
    attacks = game_with("DRI 23", "Grass Energy").view(0).sides[0].active.attacks
    assert {each.name: each.damage for each in attacks}["Oil Salvo"] == 120


def test_the_question_about_extra_damage_names_its_price():
    game = game_with("Dondozo ex DRI 66", "Water Energy")
    game.answer(Move("attack", value="Dynamic Dive"))
    assert "50 damage to this Pokémon" in str(game.decision.prompt)
