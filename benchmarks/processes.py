"""What a second process adds to random play, and whether memory grows over many games.

Both need a machine with two idle cores. Memory is read from `/proc`, and so only on Linux.
"""

import argparse
import gc
import json
import sys
from functools import cache
from pathlib import Path
from time import perf_counter
from typing import Any

from playmat.opponent.matches import Match, Pairing, play_match
from playmat.opponent.matchups import for_each_seed
from tools.strength import tournament_decks

LEAST_SPEED_UP = 1.8
MOST_GROWTH = 1.05
_READINGS = 10
_STATUS = Path("/proc/self/status")


@cache
def _pairings() -> list[Pairing]:
    decks = tournament_decks("pokemon")
    return [Pairing("pokemon", (cards, cards), ("random", "random")) for _, cards in decks]


def play(seed: int) -> Match:
    """A mirror match of the top deck whose turn it is."""
    match = play_match(_pairings()[seed % len(_pairings())], seed)
    if match.fault:
        raise RuntimeError(f"the game with seed {seed} failed: {match.cause}")
    return match


def _seconds(seeds: range, jobs: int) -> float:
    began = perf_counter()
    for _ in for_each_seed(play, seeds, jobs):
        pass
    return perf_counter() - began


def second_process(games: int) -> dict[str, Any]:
    """The same games on one process and on two, as `simulate --jobs` plays them, by the clock.

    Starting the two processes and loading their cards is counted against them. The one plays half
    of its games before them and half after, so that a drift in the machine's speed cancels out.
    """
    _pairings()
    one = _seconds(range(games // 2), 1)
    two = _seconds(range(games), 2)
    one += _seconds(range(games // 2, games), 1)
    return {
        "speed_up": round(one / two, 2),
        "target": LEAST_SPEED_UP,
        "met": one / two >= LEAST_SPEED_UP,
        "games_per_second": {"one": round(games / one, 1), "two": round(games / two, 1)},
    }


def _resident_mb() -> float:
    gc.collect()
    line = next(each for each in _STATUS.read_text().splitlines() if each.startswith("VmRSS"))
    return int(line.split()[1]) / 1024


def memory(games: int) -> dict[str, Any]:
    """Resident memory after each tenth of the games. The first tenth has filled the caches."""
    readings = []
    for part in range(_READINGS):
        for seed in range(games * part // _READINGS, games * (part + 1) // _READINGS):
            play(seed)
        readings.append(_resident_mb())
    growth = max(readings) / readings[0]
    return {
        "growth": round(growth, 3),
        "target": MOST_GROWTH,
        "met": growth <= MOST_GROWTH,
        "resident_mb": [round(each, 1) for each in readings],
    }


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000, help="for each of the three runs")
    games = parser.parse_args().games
    if games < _READINGS:
        parser.error(f"--games must be at least {_READINGS}")
    if not _STATUS.exists():
        parser.error(f"memory is read from {_STATUS}, which this system lacks")
    # Memory comes first, since games played before it would hide a cache that keeps growing.
    figures = {"memory": memory(games), "second_process": second_process(games)}
    print(json.dumps({"games": games, **figures}, indent=2))
    return 0 if all(each["met"] for each in figures.values()) else 1


if __name__ == "__main__":
    sys.exit(main())
