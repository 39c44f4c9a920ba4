"""Give playmat's readers spoilt files: `python -m tools.fuzz saves --minutes 10`.

Only an InputError may come out, and whatever is accepted is then put to use. A seed alone repeats
an input: `python -m tools.fuzz saves --seed 123 --inputs 1 --keep DIR`.
"""

import argparse
import os
import signal
import sys
import time
import traceback
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import count, islice, takewhile
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

from playmat.catalogue.errors import InputError
from playmat.games import GAMES
from tools.fuzzing.kinds import KINDS
from tools.fuzzing.mutations import Mutator

MOST_CPU_SECONDS = 5
MEMORY_CAP = 2**30


@dataclass
class Findings:
    tried: int = 0
    accepted: int = 0
    faults: dict[str, tuple[int, str]] = field(default_factory=dict)
    """The first seed and its traceback, by the place where it struck."""


def fuzz(name: str, seeds: Iterable[int], keep: Path | None = None) -> Findings:
    kind, findings = KINDS[name], Findings()
    for game in GAMES.values():
        # While the usual cache is in reach.
        game.catalogue()
    with TemporaryDirectory() as home, patch.dict(os.environ, PLAYMAT_HOME=home):
        samples = kind.samples()
        mutator = Mutator([sample.text for sample in samples], kind.syntax)
        for seed in seeds:
            whim = Random(f"{name} {seed}")
            sample = whim.choice(samples)
            data, path = mutator.spoil(sample.text, whim), Path(home, sample.place)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)
            findings.tried += 1
            try:
                with _cpu_limit():
                    findings.accepted += _is_accepted(name, path, whim)
            except Exception as error:
                last = traceback.extract_tb(error.__traceback__)[-1]
                place = f"{type(error).__name__} at {last.filename}:{last.lineno}"
                if keep and place not in findings.faults:
                    (keep / f"{name}-{seed}{path.suffix}").write_bytes(data)
                findings.faults.setdefault(place, (seed, traceback.format_exc()))
            path.unlink()
    return findings


def _is_accepted(name: str, path: Path, whim: Random) -> bool:
    kind, data = KINDS[name], path.read_bytes()
    try:
        thing = kind.read(path)
    except InputError as error:
        assert str(path) in str(error), f"the file is not named: {error}"
        assert path.read_bytes() == data, "a file that can't be read was written to"
        return False
    kind.use(thing, whim)
    return True


@contextmanager
def _cpu_limit() -> Iterator[None]:
    def give_up(*_: object) -> None:
        raise TimeoutError(f"one input took {MOST_CPU_SECONDS} CPU-seconds")

    if sys.platform == "win32":
        yield
        return
    signal.signal(signal.SIGVTALRM, give_up)
    signal.setitimer(signal.ITIMER_VIRTUAL, MOST_CPU_SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kind", choices=list(KINDS))
    parser.add_argument("--seed", type=int, default=0, help="of the first input")
    parser.add_argument("--inputs", type=int, help="stop after so many")
    parser.add_argument("--minutes", type=float, default=1, help="or after so long")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="write the failing inputs there")
    arguments = parser.parse_args()
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))
    if arguments.keep:
        arguments.keep.mkdir(parents=True, exist_ok=True)
    deadline = time.monotonic() + arguments.minutes * 60
    seeds = takewhile(lambda _: time.monotonic() < deadline, count(arguments.seed))
    found = fuzz(arguments.kind, islice(seeds, arguments.inputs), arguments.keep)
    for seed, trace in found.faults.values():
        print(f"--seed {seed}\n{trace}")
    print(
        f"{arguments.kind}: {found.tried:,} inputs, {found.accepted:,} accepted and used, "
        f"{len(found.faults)} faults, {time.process_time():.0f} CPU-seconds"
    )
    return 1 if found.faults else 0


if __name__ == "__main__":
    sys.exit(main())
