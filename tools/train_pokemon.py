"""Fits the Pokémon evaluation by self-play: `python -m tools.train_pokemon --games 4200`.

It needs numpy (`pip install numpy`), and writes resources/opponents/pokemon.json.
"""

import argparse
import json
import pickle
from functools import partial
from pathlib import Path
from random import Random

import numpy as np

from playmat.opponent.matches import Pairing
from playmat.opponent.matchups import for_each_seed
from playmat.opponent.pokemon.chances import GROUPS, WEIGHTS
from playmat.opponent.pokemon.features import Features, features, lateness
from playmat.opponent.pokemon.habits import habit
from playmat.opponent.pokemon.habits.deck_plan import plan_of
from tools.strength import Decks, beginners_decks, tournament_decks

MOST_TURNS = 60
EXPLORATION = 0.02
"""The share of random answers, which show what comes of positions that the habits avoid."""
TRUST_IN_LATER_TURNS = 0.7
"""The lambda of TD(lambda): 1 would learn from results alone."""
RIDGE = 12
RIDGE_ON_DIFFERENCES = 60
"""Holds a feature's weights together: early and late, and for the two players."""

DRAWBACKS = {
    *("prizes", "alone", "two_in_play", "active_damage", "bench_damage", "hindered", "sick"),
    *("no_deck", "deck_runs_out", "thin_deck", "stuck", "softened", "idle_targets"),
    *("energy_spent", "attackers_spent", "pulls_spent", "items_spent"),
    "turns_to_win",
}
"""These can only hurt their player, and the others only help. Else the fit would take a sign of a
lost game for its cause, and `hard` would avoid it."""
EITHER_WAY = {"one_prize", "two_prizes", "three_prizes", "active_outlook"}

Position = tuple[int, float, tuple[Features, ...]]
"""The player to move, the lateness and the features, as a turn begins."""
Played = tuple[list[Position], float]
"""A game's positions, and what its first player scored."""


def self_play(top: Decks, simple: Decks, seed: int) -> Played:
    """One game in ten has a beginner's deck. Of the others, two in three are mirror matches."""
    random = Random(seed)
    decks = simple if seed % 10 == 0 else top
    first = random.choice(decks)[1]
    second = first if seed % 3 or decks is simple else random.choice(decks)[1]
    game = Pairing("pokemon", (first, second), ("normal", "normal")).start(seed)
    table, positions, turn = game.table, [], 0
    plans = (plan_of(table, 0), plan_of(table, 1))
    while not game.over and table.turn <= MOST_TURNS:
        decision = game.decision
        if decision.top_level and table.turn > turn:
            turn = table.turn
            positions.append((table.player, lateness(table), features(table, plans)))
        explores = random.random() < EXPLORATION
        move = random.choice(decision.options) if explores else None
        game.answer(move if move and move.verb != "end" else habit(game, plans[decision.player]))
    winner = game.result and game.result.winner
    return positions, 0.5 if winner is None else 1 - winner


class Positions:
    """A row for each position: every feature times its earliness, then times its lateness."""

    def __init__(self, games: list[Played], names: list[tuple[int, str]]) -> None:
        flat = [position for positions, _ in games for position in positions]
        values = np.array(
            [[each[group].get(name, 0) for group, name in names] for _, _, each in flat]
        )
        late = np.array([[late] for _, late, _ in flat])
        self.rows = np.hstack([values * (1 - late), values * late])
        self.is_last = [at == len(each) - 1 for each, _ in games for at in range(len(each))]
        self.results = np.array(
            [1 - score if mover else score for each, score in games for mover, _, _ in each],
            dtype=float,
        )

    def chances(self, weights: np.ndarray) -> np.ndarray:
        return 1 / (1 + np.exp(-self.rows @ weights))

    def targets(self, weights: np.ndarray) -> np.ndarray:
        """Each result, blended with what the model makes of the turns that followed."""
        chances, targets = self.chances(weights), self.results.copy()
        for at in reversed(range(len(targets) - 1)):
            if not self.is_last[at]:
                later = TRUST_IN_LATER_TURNS * targets[at + 1]
                targets[at] = 1 - later - (1 - TRUST_IN_LATER_TURNS) * chances[at + 1]
        return targets


def _penalty(names: list[tuple[int, str]]) -> np.ndarray:
    unit, count = np.eye(2 * len(names)), len(names)
    ties = [unit[at] - unit[at + count] for at in range(count)]
    for at, (group, name) in enumerate(names):
        if group == 0 and (1, name) in names:
            other = names.index((1, name))
            ties += [unit[at] + unit[other], unit[at + count] + unit[other + count]]
    return RIDGE * unit / 4 + RIDGE_ON_DIFFERENCES * np.array(ties).T @ np.array(ties) / 4


def _sign(group: int, name: str) -> int:
    if name in EITHER_WAY or GROUPS[group] == "both":
        return 0
    return -1 if (name in DRAWBACKS) == (GROUPS[group] == "mover") else 1


def fit(positions: Positions, names: list[tuple[int, str]]) -> np.ndarray:
    """Newton's method, on the results at first and then on the blended targets."""
    rows, penalty = positions.rows, _penalty(names)
    weights = np.zeros(rows.shape[1])
    signs = np.array([_sign(group, name) for group, name in names] * 2)
    for step in range(10):
        targets = positions.targets(weights) if step >= 3 else positions.results
        chances = positions.chances(weights)
        curvature = (rows.T * (chances * (1 - chances))) @ rows
        pull = rows.T @ (targets - chances) + curvature @ weights
        weights = _within_signs(curvature + penalty, pull, signs)
    return weights


def _within_signs(curvature: np.ndarray, pull: np.ndarray, signs: np.ndarray) -> np.ndarray:
    """Holds the weight that is most in the wrong at zero, until none is."""
    free = np.ones(len(pull), dtype=bool)
    while True:
        weights = np.zeros(len(pull))
        weights[free] = np.linalg.solve(curvature[np.ix_(free, free)], pull[free])
        if (weights * signs).min() >= 0:
            return weights
        free[np.argmin(weights * signs)] = False


def report(held_out: Positions, weights: np.ndarray) -> None:
    chances, results = held_out.chances(weights), held_out.results
    print(
        f"Brier score on {len(results)} held-out positions: {np.mean((chances - results) ** 2):.3f}"
    )
    for fifth in range(5):
        among = np.minimum(chances * 5 // 1, 4) == fifth
        if among.any():
            told, won = chances[among].mean(), results[among].mean()
            print(f"  told {told:.0%}, won {won:.0%}, of {among.sum()}")


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=4200, help="one in seven is held out")
    parser.add_argument("--seed", type=int, default=100_000, help="tuning stays below 1,000,000")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--keep", type=Path, metavar="FILE", help="adds to the games kept there")
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    arguments = parser.parse_args(argv)
    kept = arguments.keep
    games: list[Played] = pickle.loads(kept.read_bytes()) if kept and kept.exists() else []
    play = partial(self_play, tournament_decks("pokemon"), beginners_decks())
    seeds = range(arguments.seed + len(games), arguments.seed + arguments.games)
    games += for_each_seed(play, seeds, arguments.jobs)
    if kept:
        kept.write_bytes(pickle.dumps(games))
    names = [(group, name) for group, each in enumerate(games[0][0][0][2]) for name in each]
    weights = fit(Positions([game for at, game in enumerate(games) if at % 7], names), names)
    report(Positions(games[::7], names), weights)
    lines: list[list[str]] = [[] for _ in GROUPS]
    for (group, name), pair in zip(names, weights.reshape(2, -1).T.round(3).tolist(), strict=True):
        lines[group].append(f'  "{name}": {json.dumps(pair)}')
    parts = (
        f'"{g}": {{\n' + ",\n".join(each) + "\n}" for g, each in zip(GROUPS, lines, strict=True)
    )
    arguments.out.write_text("{\n" + ",\n".join(parts) + "\n}\n", encoding="utf-8")
    return 0


if __name__ == "__main__":
    raise SystemExit(main())
