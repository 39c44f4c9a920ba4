"""The speed of random play, against a reference loop timed in the same run.

The score is decisions per CPU-second, divided by millions of loop iterations per CPU-second.
"""

import json
import sys
from statistics import median
from time import process_time

from playmat.engine.game import Game
from playmat.games import GAMES
from playmat.opponent.players import ask, make_player
from playmat.storage.deck_library import playable_deck

DECKS = ("dragapult", "ns-zoroark", "alakazam", "ogerpon-meganium")
TARGET = 2_200
_TIMINGS = 5


def reference_loop() -> float:
    """The CPU-seconds of one million iterations."""
    began = process_time()
    sums: dict[int, int] = {}
    for number in range(1_000_000):
        key = number & 1023
        sums[key] = sums.get(key, 0) + number
    return process_time() - began


def mirror_matches(deck: str, seeds: range) -> tuple[int, float]:
    """The decisions with more than one answer, and the CPU-seconds, set-up included."""
    verdict = playable_deck(deck)
    rules, cards, decisions = GAMES[verdict.game].rules, verdict.printings(), 0
    began = process_time()
    for seed in seeds:
        game = Game.start(rules, [cards, cards], seed)
        player = make_player(verdict.game, "random", seed)
        while not game.over:
            decisions += len(game.decision.options) > 1
            game.answer(ask(player, game))
    return decisions, process_time() - began


def measure(games_per_timing: int = 20) -> dict[str, object]:
    """The loop and the games take turns, so that both meet the same load on the machine."""
    loops = []
    decisions, seconds = dict.fromkeys(DECKS, 0), dict.fromkeys(DECKS, 0.0)
    for timing in range(_TIMINGS):
        loops.append(reference_loop())
        seeds = range(timing * games_per_timing, (timing + 1) * games_per_timing)
        for deck in DECKS:
            made, spent = mirror_matches(deck, seeds)
            decisions[deck] += made
            seconds[deck] += spent
    loop_rate = 1 / median(loops)
    rate = sum(decisions.values()) / sum(seconds.values())
    return {
        "score": round(rate / loop_rate),
        "target": TARGET,
        "met": rate / loop_rate >= TARGET,
        "by_deck": {deck: round(decisions[deck] / seconds[deck] / loop_rate) for deck in DECKS},
        "games": _TIMINGS * games_per_timing * len(DECKS),
        "decisions_per_second": round(rate),
        "million_loops_per_second": round(loop_rate, 2),
    }


if __name__ == "__main__":
    figures = measure()
    print(json.dumps(figures, indent=2))
    sys.exit(0 if figures["met"] else 1)
