"""Random legal decks of all supported cards, so that cards outside the bundled decks meet."""

import json
from collections import Counter
from random import Random

import pytest

from playmat.cli.main import main
from playmat.pokemon.catalogue import catalogue
from playmat.pokemon.energy_types import LETTER_OF_TYPE
from tools import soak
from tools.proof.random_decks import deck as mixed_deck

GAMES = 160
SHARES = 20


@pytest.mark.sweep
@pytest.mark.parametrize("share", range(SHARES))
def test_games_of_random_decks_keep_every_invariant(share, capsys):
    games = GAMES // SHARES
    arguments = [str(games), "--format", "standard", "--seed", str(share * games)]
    arguments += ["--player", "easy" if share % 4 == 0 else "random"]
    assert soak.main(arguments) == 0, capsys.readouterr().out


@pytest.mark.sweep
@pytest.mark.parametrize("share", range(6))
def test_games_of_random_classic_decks_keep_every_invariant(share, capsys):
    arguments = ["8", "--format", "classic", "--seed", str(share * 8)]
    arguments += ["--player", "easy" if share % 3 == 0 else "random"]
    assert soak.main(arguments) == 0, capsys.readouterr().out


@pytest.mark.parametrize("format", ["standard", "classic"])
def test_random_decks_are_legal_and_playable(tmp_path, capsys, format):
    paths = [tmp_path / f"{seed}.txt" for seed in range(60)]
    for seed, path in enumerate(paths):
        counts = Counter(mixed_deck(Random(seed), format))
        lines = [f"{count} {catalogue().printing(code)}" for code, count in counts.items()]
        path.write_text("\n".join(lines), encoding="utf-8")
    assert main(["deck", "check", *map(str, paths), "--format", format, "--json"]) == 0
    verdicts = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [(each["legal"], each["playable"]) for each in verdicts] == [(True, True)] * len(paths)


def test_random_decks_have_whole_lines_and_the_energy_for_their_last_stages():
    for seed in range(60):
        cards = [catalogue().printing(code).card for code in mixed_deck(Random(seed))]
        earlier = {card.evolves_from for card in cards if card.stage}
        assert earlier <= {card.name for card in cards}
        energy = {LETTER_OF_TYPE[card.types[0]] for card in cards if card.kind == "basic_energy"}
        last = [card for card in cards if card.kind == "pokemon" and card.name not in earlier]
        assert {each for card in last for attack in card.attacks for each in attack.cost} <= {
            *energy,
            "C",
        }


@pytest.mark.sweep
@pytest.mark.parametrize("share", range(4))
def test_games_of_every_format_and_level_keep_every_invariant(share, capsys):
    assert soak.main(["25", "--seed", str(1000 + 25 * share)]) == 0, capsys.readouterr().out
