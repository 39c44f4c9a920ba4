from playmat.engine.decisions import DONE, Move
from playmat.opponent.matches import Match, Pairing
from tools import soak


def test_a_soak_that_leaves_cards_unplayed_fails_and_names_them(capsys):
    assert soak.main(["2", "--random-decks"]) == 1
    out = capsys.readouterr().out
    assert "0 errors, 0 unfinished" in out and "of 170 cards were played.\nNever played: " in out


def test_a_fault_comes_with_the_command_that_repeats_it(capsys, monkeypatch):
    monkeypatch.setattr("playmat.digibattle.power.points_for_a_win", lambda *_: 1)
    assert soak.main(["1", "--random-decks", "--seed", "7"]) == 1
    assert "soak.py 1 --random-decks --player random --seed 7" in capsys.readouterr().out


def test_a_card_that_is_only_held_has_not_been_played():
    decks = (("Agumon St-01", "Greymon St-02"), ("Gabumon St-05", "Blitz St-52"))
    pairing = Pairing("digibattle", decks, ("dummy", "dummy"), {"youngest": "p2"})
    game, answers = pairing.start(1), []
    while game.table.phase != "discard":
        options = game.decision.options
        answers.append(DONE if DONE in options else options[0])
        game.answer(answers[-1])
    assert Move("pass") in answers
    assert soak.cards_played(pairing, Match(1, answers)) == {"St-01", "St-05", "St-52"}
