"""Coins, shuffles and random picks that one seed repeats on every platform."""

from enum import IntEnum
from functools import cache, partial
from hashlib import shake_128
from struct import Struct as Layout

from msgspec import Struct, field


class Stream(IntEnum):
    """Kinds of chance are kept apart, so that an extra shuffle never changes a coin."""

    COINS = 0
    SHUFFLES = 2
    PICKS = 4


_COINS, _SHUFFLES, _PICKS = map(int, Stream)


def unused() -> list[int]:
    """The uses of each stream in a new game."""
    return [0] * 2 * len(Stream)


class Chance(Struct, eq=False, gc=False):
    """Counter-based generators: a stream's whole state is how often it has been used."""

    seed: int
    uses: list[int] = field(default_factory=unused)
    fixed_coins: tuple[bool, ...] = ()

    def copy(self) -> "Chance":
        return Chance(self.seed, self.uses[:], self.fixed_coins)

    def flip(self, player: int) -> bool:
        """True for heads."""
        if self.fixed_coins:
            heads, self.fixed_coins = self.fixed_coins[0], self.fixed_coins[1:]
            return heads
        return self._numbers(_COINS + player, 1)[0] & 1 == 1

    def shuffle(self, player: int, cards: list[int]) -> None:
        # Sorting by 64-bit keys is uniform, and far quicker in Python than swapping.
        # `sort` asks for each key once, in order, so `next` hands them out.
        keys = self._numbers(_SHUFFLES + player, len(cards))
        cards.sort(key=partial(next, iter(keys)))

    def pick(self, player: int, cards: list[int]) -> int:
        return cards[self._numbers(_PICKS + player, 1)[0] % len(cards)]

    def _numbers(self, stream: int, count: int) -> tuple[int, ...]:
        self.uses[stream] += 1
        digest = shake_128(b"%d/%d/%d" % (self.seed, stream, self.uses[stream])).digest(8 * count)
        return _layout(count).unpack(digest)


@cache
def _layout(count: int) -> Layout:
    return Layout(f"<{count}Q")
