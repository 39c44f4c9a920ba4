"""Flags that take a whole number within limits."""

import argparse
from collections.abc import Callable
from contextlib import suppress

MAX_SEED = 2**63


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def read(written: str) -> int:
        with suppress(ValueError):
            if least <= (number := int(written)) <= most:
                return number
        raise argparse.ArgumentTypeError(f"must be a whole number from {least:,} to {most:,}")

    return read


seed_number = whole_number(-MAX_SEED, MAX_SEED)
