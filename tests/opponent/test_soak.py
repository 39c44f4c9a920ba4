from playmat.opponent.matches import Pairing, play_match
from tools import soak


def test_the_seeds_draw_every_format_and_every_level_but_hard():
    drawn = [soak.draw(soak.Mix(), seed) for seed in range(150)]
    assert {format for format, _ in drawn} == {"digibattle", "standard", "classic", "open"}
    levels = {level for _, pairing in drawn for level in pairing.players}
    assert levels == {"random", "dummy", "easy", "normal"}


def test_a_short_soak_finds_no_fault(capsys):
    assert soak.main(["12"]) == 0, capsys.readouterr().out


def test_a_fault_comes_with_the_command_that_repeats_it(capsys, monkeypatch):
    monkeypatch.setattr("playmat.digibattle.power.points_for_a_win", lambda *_: 1)
    assert soak.main(["1", "--format", "digibattle", "--seed", "7"]) == 1
    assert "python -m tools.soak 1 --format digibattle --seed 7" in capsys.readouterr().out


def test_a_card_that_is_only_held_has_not_been_played():
    decks = (("Agumon St-01", "Greymon St-02"), ("Gabumon St-05", "Blitz St-52"))
    pairing = Pairing("digibattle", decks, ("dummy", "dummy"), {"youngest": "p2"})
    heard, printings = [], pairing.start(1).table.printings
    play_match(pairing, 1, heard=heard)
    played = {printings[card].code for card in soak.cards_played(heard)}
    assert played == {"St-01", "St-05"}
