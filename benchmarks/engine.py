"""The speed of random play and of copying, against a reference loop timed in the same run.

A score is decisions per CPU-second, divided by millions of loop iterations per CPU-second.
"""

import argparse
import json
import sys
from collections.abc import Sequence
from statistics import median
from time import process_time
from typing import Any

from playmat import compiled
from playmat.engine.cards import Printing
from playmat.engine.game import Game
from playmat.games import GAMES
from playmat.opponent.players import ask, make_player
from tools.strength import tournament_decks

TARGETS = {"random_play": 4_400, "copy_and_answer": 2_500}
_TIMINGS = 5

Deck = Sequence[Printing[Any]]


def reference_loop() -> float:
    """The CPU-seconds of one million iterations."""
    began = process_time()
    sums: dict[int, int] = {}
    for number in range(1_000_000):
        key = number & 1023
        sums[key] = sums.get(key, 0) + number
    return process_time() - began


def top_decks() -> dict[str, Deck]:
    find = GAMES["pokemon"].catalogue().find
    return {name: list(map(find, cards)) for name, cards in tournament_decks("pokemon")}


def random_play(deck: Deck, seeds: range) -> tuple[int, float]:
    """The decisions with more than one answer, and the CPU-seconds, set-up included."""
    rules, decisions = GAMES["pokemon"].rules, 0
    began = process_time()
    for seed in seeds:
        game = Game.start(rules, [deck, deck], seed)
        player = make_player("pokemon", "random", seed)
        while not game.over:
            decisions += len(game.decision.options) > 1
            game.answer(ask(player, game))
    return decisions, process_time() - began


def copy_and_answer(deck: Deck, seeds: range) -> tuple[int, float]:
    """The top-level decisions, and the CPU-seconds of one copy and one random answer at each."""
    rules, decisions, seconds = GAMES["pokemon"].rules, 0, 0.0
    for seed in seeds:
        game = Game.start(rules, [deck, deck], seed)
        player = make_player("pokemon", "random", seed)
        while not game.over:
            move = ask(player, game)
            if game.decision.top_level and len(game.decision.options) > 1:
                began = process_time()
                game.copy().answer(move)
                seconds += process_time() - began
                decisions += 1
            game.answer(move)
    return decisions, seconds


def measure(games_per_timing: int) -> dict[str, Any]:
    """The loop and the games take turns, so that both meet the same load on the machine."""
    decks, loops = top_decks(), []
    work = {"random_play": random_play, "copy_and_answer": copy_and_answer}
    decisions = {task: dict.fromkeys(decks, 0) for task in work}
    seconds = {task: dict.fromkeys(decks, 0.0) for task in work}
    for deck in decks.values():
        # A card's text is read when it is first needed, which is loading and not play.
        random_play(deck, range(-2, 0))
    for timing in range(_TIMINGS):
        loops.append(reference_loop())
        seeds = range(timing * games_per_timing, (timing + 1) * games_per_timing)
        for task, play in work.items():
            for name, deck in decks.items():
                made, spent = play(deck, seeds)
                decisions[task][name] += made
                seconds[task][name] += spent
    loop_rate = 1 / median(loops)
    figures: dict[str, Any] = {
        "rules": "compiled" if compiled.build_in_use() else "source",
        "games": _TIMINGS * games_per_timing * len(decks),
        "million_loops_per_second": round(loop_rate, 2),
    }
    for task, target in TARGETS.items():
        rate = sum(decisions[task].values()) / sum(seconds[task].values())
        figures[task] = {
            "score": round(rate / loop_rate),
            "target": target,
            "met": rate / loop_rate >= target,
            "decisions_per_second": round(rate),
            "by_deck": {
                name: round(decisions[task][name] / seconds[task][name] / loop_rate)
                for name in decks
            },
        }
    return figures


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--games", type=int, default=10, help=f"with each deck, in each of {_TIMINGS} timings"
    )
    games = parser.parse_args().games
    if games < 1:
        parser.error("--games must be at least 1")
    if not compiled.build_in_use():
        print("The targets need the compiled rules: python3 run.py compile", file=sys.stderr)
    figures = measure(games)
    print(json.dumps(figures, indent=2))
    return 0 if all(figures[task]["met"] for task in TARGETS) else 1


if __name__ == "__main__":
    sys.exit(main())
