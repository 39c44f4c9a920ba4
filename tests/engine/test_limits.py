"""Games that would never end."""

import pytest

from playmat.engine.limits import ENDLESS, TOO_LONG
from playmat.engine.moves import DONE, Move
from playmat.pokemon.catalogue import catalogue
from playmat.scenario import files

CARDS = """\
playmat: 1
game: pokemon
set: HOME
name: Home Brew
cards:
  - name: Yoyo
    printings: [HOME 1]
    types: [colorless]
    hp: 60
    abilities: [{name: Bounce, when: moved_up, effect: [switch]}]
  - name: Coin Jar
    printings: [HOME 2]
    kind: item
    effect:
      - draw: 1
      - flip: {coins: 1000}
      - repeat:
          for_each: heads
          do: [{flip: {coins: 1000}}, {repeat: {for_each: heads, do: [{flip: {coins: 1000}}]}}]
"""


@pytest.fixture
def start(tmp_path, monkeypatch):
    monkeypatch.setenv("PLAYMAT_HOME", str(tmp_path))
    (tmp_path / "data" / "cards").mkdir(parents=True)
    (tmp_path / "data" / "cards" / "home.yaml").write_text(CARDS, encoding="utf-8")
    with_own = catalogue.__wrapped__()
    assert not with_own.problems
    monkeypatch.setattr("playmat.pokemon.position.catalogue", lambda: with_own)
    return position


def position(text):
    return files.parse(f"playmat: 1\n{text}")[0].start()


def told(game):
    return str(game.rules.explain(game.result, ["Ada", "Bo"]))


@pytest.mark.sweep
@pytest.mark.parametrize(
    "p1",
    [
        "{active: Yoyo, bench: [Yoyo], hand: [Switch]}",
        "{active: Yoyo, bench: [Yoyo, Yoyo], hand: [Switch]}",
        "{active: Yoyo, hand: [Coin Jar]}",
    ],
)
def test_effects_without_end_stop_the_game_and_say_so(start, p1):
    game = start(f"game: pokemon\np1: {p1}\np2: {{active: Snorlax SVP 122}}")
    game.answer(Move("play", game.table.sides[0].hand[0]))
    while not game.over and not game.decision.top_level:
        game.answer(game.decision.options[0])
    assert game.result == ENDLESS
    assert told(game) == "Effects went on without end, so playmat stopped the game."


@pytest.mark.parametrize(
    "sides",
    [
        "game: pokemon\np1: {active: Snorlax SVP 122}\np2: {active: Snorlax SVP 122}",
        "game: digibattle\np1: {duel: [Agumon]}\np2: {duel: [Gabumon]}",
    ],
)
def test_the_thousandth_turn_is_played_and_is_the_last(sides):
    game, turns = position(f"turn: 999\n{sides}"), set()
    while not game.over:
        turns.add(game.table.turn)
        options = game.decision.options
        game.answer(next(each for each in (Move("end"), Move("pass"), DONE) if each in options))
    assert (turns, game.result) == ({999, 1000}, TOO_LONG)
    assert told(game) == "The game reached playmat's limit of 1000 turns."
