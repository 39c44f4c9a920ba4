"""Many games of one pairing, on any number of processes, and their sum."""

import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import islice
from math import sqrt
from multiprocessing import get_context
from time import perf_counter
from typing import TypeVar

from msgspec import Struct

from playmat.opponent.matches import Match, Pairing, play_match

T = TypeVar("T")

_Z_95 = 1.959964
_BATCH = 2_000
"""Games are handed out in batches, so that memory doesn't grow with their number."""
_FIRST_BATCH_A_JOB = 128
_PARCEL_SECONDS = 0.1
"""Quick games go several at a time, or handing them over would take a good part of the time."""


def play_matches(
    pairing: Pairing, seeds: Sequence[int], *, jobs: int = 1, check: bool = False
) -> Iterator[Match]:
    """A game for each seed, in their order, whichever process plays it."""
    return for_each_seed(partial(play_match, pairing, check=check), seeds, jobs)


def for_each_seed(play: Callable[[int], T], seeds: Sequence[int], jobs: int) -> Iterator[T]:
    """With more than one job, `play` must be something that can be pickled."""
    if jobs == 1 or len(seeds) <= 1:
        yield from map(play, seeds)
        return
    # Ctrl+C is left to this process, which then stops the others without a traceback from each.
    pool = ProcessPoolExecutor(
        min(jobs, len(seeds)), get_context("spawn"), signal.signal, (signal.SIGINT, signal.SIG_IGN)
    )
    waiting, size, parcel = iter(seeds), _FIRST_BATCH_A_JOB * jobs, 2
    try:
        while batch := list(islice(waiting, size)):
            began = perf_counter()
            yield from pool.map(play, batch, chunksize=parcel)
            seconds_a_game = (perf_counter() - began) * jobs / len(batch)
            size, parcel = _BATCH, max(2, min(32, int(_PARCEL_SECONDS / seconds_a_game)))
    finally:
        pool.shutdown(cancel_futures=True)


class Failure(Struct, frozen=True):
    seed: int
    fault: str
    cause: str


class Tally(Struct):
    """Each game is a win, a draw, unfinished or an error. A broken invariant is an error."""

    games: int = 0
    wins: list[int] = []
    draws: int = 0
    unfinished: int = 0
    errors: int = 0
    decisions: int = 0
    turns: int = 0
    cpu_seconds: float = 0
    failures: list[Failure] = []

    def __post_init__(self) -> None:
        self.wins = self.wins or [0, 0]

    def add(self, match: Match) -> None:
        self.games += 1
        self.decisions += match.decisions
        self.turns += match.turns
        self.cpu_seconds += match.cpu_seconds
        if match.fault:
            self.failures.append(Failure(match.seed, match.fault, match.cause))
            self.unfinished += match.fault == "unfinished"
            self.errors += match.fault != "unfinished"
        elif match.result is None or match.result.winner is None:
            self.draws += 1
        else:
            self.wins[match.result.winner] += 1

    @property
    def finished(self) -> int:
        return sum(self.wins) + self.draws

    @property
    def score(self) -> float:
        """The first deck's wins, with a draw as half of one."""
        return self.wins[0] + self.draws / 2

    @property
    def interval(self) -> tuple[float, float]:
        return wilson(self.score, self.finished)


def wilson(successes: float, trials: int) -> tuple[float, float]:
    """The 95% score interval of a proportion."""
    if not trials:
        return 0.0, 1.0
    square = _Z_95**2
    middle = successes + square / 2
    spread = _Z_95 * sqrt(successes * (trials - successes) / trials + square / 4)
    low, high = (middle - spread) / (trials + square), (middle + spread) / (trials + square)
    return (low if successes else 0.0), (high if successes < trials else 1.0)
