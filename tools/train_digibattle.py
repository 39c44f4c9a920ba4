"""Learns Digi-Battle's weights by self-play: `python -m tools.train_digibattle --games 3000`.

Needs numpy. With `--check` it only scores the bundled weights, on games of its own.
"""

import argparse
import json
from collections.abc import Iterator
from functools import cache, partial
from importlib.util import find_spec
from random import Random
from statistics import fmean

from playmat.digibattle.state import DigiTable
from playmat.opponent.digibattle import chances, normal
from playmat.opponent.digibattle.random_decks import random_deck
from playmat.opponent.digibattle.standing import RULES_OF_THUMB, Terms
from playmat.opponent.matches import MAX_TURNS, Pairing
from playmat.opponent.matchups import for_each_seed
from playmat.opponent.players import ask, make_player
from tools.strength import tournament_decks

_RANDOM_DECKS, _MIRRORS = 0.25, 0.6
_LOOK_AHEAD = 0.6
"""The λ of TD(λ): how far a position's target rests on later duels than the next."""
_RIDGE = 2e-3
"""How firmly a weight is held to the rule of thumb, per squared point."""


@cache
def _bundled() -> list[tuple[str, ...]]:
    return [deck for _, deck in tournament_decks("digibattle")]


def _tables(level: str, seed: int) -> Iterator[DigiTable]:
    """One game's table as each phase begins, and as it ends."""
    random = Random(seed)
    decks = [
        random_deck(random) if random.random() < _RANDOM_DECKS else random.choice(_bundled())
        for _ in range(2)
    ]
    other = decks[0] if random.random() < _MIRRORS else decks[1]
    game = Pairing("digibattle", (decks[0], other), (level, level)).start(seed)
    players = [make_player("digibattle", level, 2 * seed + seat) for seat in (0, 1)]
    table, phase = game.table, ""
    while not game.over and table.turn <= MAX_TURNS:
        if table.turn and table.phase != phase:
            phase = table.phase
            yield table
        decision = game.decision
        # `normal` reads nothing hidden, so it is spared the making of views.
        quick = level == "normal"
        game.answer(
            normal.answer(table, decision) if quick else ask(players[decision.player], game)
        )
    yield table


def _regroups(level: str, seed: int) -> tuple[list[tuple[Terms, float]], float]:
    positions = []
    for table in _tables(level, seed):
        if table.phase == "discard":
            positions.append(chances.between_duels(table, 0))
    return positions, float(table.result.winner == 0) if table.result else 0.5


def fit(games: list[tuple[list[tuple[Terms, float]], float]]) -> dict[str, float]:
    """Logistic regression by Newton's method, on targets that look ahead through the game."""
    import numpy as np

    positions = [position for each, _ in games for position in each]
    names = sorted({name for terms, _ in positions for name in terms} | set(RULES_OF_THUMB))
    rows = np.array([[terms.get(name, 0) * near for name in names] for terms, near in positions])
    thumb = np.array([RULES_OF_THUMB.get(name, 0) for name in names], dtype=float)
    points = names.index("points")
    thumb[points] = 1
    weights = thumb / 100
    for _ in range(25):
        predicted = 1 / (1 + np.exp(-rows @ weights))
        targets, place = np.empty(len(rows)), len(rows)
        for each, target in reversed(games):
            for _ in each:
                place -= 1
                targets[place] = target
                target = _LOOK_AHEAD * target + (1 - _LOOK_AHEAD) * predicted[place]
        ridge = _RIDGE / weights[points] ** 2
        slope = rows.T @ (predicted - targets) + ridge * (weights - thumb * weights[points])
        curve = (rows.T * predicted * (1 - predicted)) @ rows + ridge * np.eye(len(names))
        weights -= np.linalg.solve(curve, slope)
    in_points = zip(names, weights / weights[points], strict=True)
    return {"slope": round(float(weights[points]), 6)} | {
        name: round(float(weight), 1) for name, weight in in_points
    }


def _forecasts(level: str, seed: int) -> list[tuple[float, float]]:
    forecasts = []
    for table in _tables(level, seed):
        forecasts.append(chances.winning_chance(table, 0))
    return [(forecast, forecasts[-1]) for forecast in forecasts[:-1]] if table.result else []


def report(pairs: list[tuple[float, float]]) -> None:
    brier = fmean((forecast - won) ** 2 for forecast, won in pairs)
    print(f"Brier score {brier:.3f} on {len(pairs)} positions; always saying 50% scores 0.250")
    for fifth in range(5):
        if band := [pair for pair in pairs if min(4, int(pair[0] * 5)) == fifth]:
            said, won = (fmean(each) for each in zip(*band, strict=True))
            print(f"said {said:.1%}, won {won:.1%}, in {len(band)} positions")


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=3000)
    parser.add_argument("--seed", type=int, default=100_000, help="training stays below 1,000,000")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--player", default="normal", help="the level that plays both sides")
    parser.add_argument("--check", action="store_true")
    arguments = parser.parse_args(argv)
    seeds = range(arguments.seed, arguments.seed + arguments.games)
    if arguments.check:
        games = for_each_seed(partial(_forecasts, arguments.player), seeds, arguments.jobs)
        report([pair for game in games for pair in game])
        return 0
    if find_spec("numpy") is None:
        parser.error('training needs numpy: pip install -e ".[train]"')
    weights = fit(list(for_each_seed(partial(_regroups, arguments.player), seeds, arguments.jobs)))
    chances.WEIGHTS_FILE.write_text(json.dumps(weights, indent=2) + "\n", "utf-8")
    print(f"wrote {chances.WEIGHTS_FILE}")
    return 0


if __name__ == "__main__":
    raise SystemExit(main())
