"""A Prize card that has been turned over is open to all, and the others stay hidden."""

import pytest

from playmat.catalogue.errors import InputError
from playmat.engine.game import Game
from playmat.engine.moves import NOTHING
from playmat.engine.sampling import Sampler
from playmat.games import GAMES
from playmat.pokemon.catalogue import catalogue
from playmat.pokemon.position import read_position
from playmat.pokemon.position_writing import write_position


def table_with(face_up):
    side = {"active": "Dreepy TWM 128", "prizes": ["Switch", "Cheren", "Dawn"]}
    side["face_up_prizes"] = face_up
    return read_position({"p1": side, "p2": side})


@pytest.mark.parametrize("viewer", [0, 1])
def test_both_players_see_a_face_up_prize_card_and_no_other(viewer):
    view = Game(GAMES["pokemon"].rules, table_with([2])).view(viewer)
    for side in view.sides:
        first, second, third = side.face_up_prizes
        assert (first, view.cards[second].card.name, third) == (NOTHING, "Cheren", NOTHING)


def test_a_sample_keeps_the_face_up_prize_cards():
    game = Game(GAMES["pokemon"].rules, table_with([2]))
    sampler = Sampler(game, [catalogue().find("Ultra Ball")] * 60)
    for seed in range(5):
        table = sampler.sample(seed).table
        own, other = ([table.cards[card].name for card in side.prizes] for side in table.sides)
        assert own[1] == "Cheren"
        assert other == ["Ultra Ball", "Cheren", "Ultra Ball"]


def test_a_written_position_says_which_are_face_up():
    assert write_position(table_with([3, 1]))["p2"]["face_up_prizes"] == [1, 3]


def test_a_place_with_no_prize_card_is_refused():
    with pytest.raises(InputError, match="no Prize card number 4"):
        table_with([4])
