from collections import Counter
from hashlib import shake_128
from itertools import permutations

from playmat.engine.chance import Chance


def numbers(seed, stream, use, count):
    """The generator as docs/architecture.md defines it."""
    digest = shake_128(f"{seed}/{stream}/{use}".encode()).digest(8 * count)
    return [int.from_bytes(digest[at : at + 8], "little") for at in range(0, 8 * count, 8)]


def coins(chance, player, count=64):
    return [chance.flip(player) for _ in range(count)]


def shuffled(chance, player, count=60):
    cards = list(range(count))
    chance.shuffle(player, cards)
    return cards


def test_the_sequence_is_pinned_so_that_old_seeds_keep_their_games():
    assert coins(Chance(7), 1) == [numbers(7, 1, use, 1)[0] % 2 == 1 for use in range(1, 65)]
    assert shuffled(Chance(7), 0) == sorted(range(60), key=numbers(7, 2, 1, 60).__getitem__)
    assert Chance(7).pick(1, list(range(60))) == numbers(7, 5, 1, 1)[0] % 60


def test_every_order_of_four_cards_is_as_likely():
    chance = Chance(1)
    counts = Counter(tuple(shuffled(chance, 0, 4)) for _ in range(12_000))
    chi_square = sum((counts[order] - 500) ** 2 / 500 for order in permutations(range(4)))
    assert chi_square < 49.7  # 23 degrees of freedom, p = 0.001


def test_coins_are_fair():
    assert abs(sum(coins(Chance(1), 0, 10_000)) - 5_000) < 165  # 3.3 standard deviations


def test_shuffles_picks_and_the_other_player_change_no_coin():
    busy = Chance(3)
    shuffled(busy, 0), busy.pick(0, [1, 2, 3]), coins(busy, 1)
    assert coins(busy, 0) == coins(Chance(3), 0)


def test_coins_and_the_other_player_change_no_shuffle():
    busy = Chance(3)
    coins(busy, 0), shuffled(busy, 1)
    assert shuffled(busy, 0) == shuffled(Chance(3), 0)


def test_players_and_seeds_have_sequences_of_their_own():
    assert coins(Chance(3), 0) != coins(Chance(3), 1)
    assert coins(Chance(3), 0) != coins(Chance(4), 0)


def test_a_copy_goes_on_alike_and_apart():
    chance = Chance(5)
    coins(chance, 0, 3)
    twin = chance.copy()
    assert coins(chance, 0) == coins(twin, 0)


def test_fixed_coins_come_first_and_use_up_no_others():
    chance = Chance(5, fixed_coins=(True, False))
    assert coins(chance, 0, 66) == [True, False, *coins(Chance(5), 0)]
