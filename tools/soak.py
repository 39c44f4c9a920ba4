"""Play checked games over every pair of bundled decks: `python tools/soak.py 2000 --jobs 2`."""

import argparse
import sys
from itertools import combinations_with_replacement

from playmat.opponent.matches import Pairing
from playmat.opponent.matchups import Tally, play_matches
from playmat.storage.deck_library import bundled_decks, playable_deck


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int, help="how many in all")
    parser.add_argument("--seed", type=int, default=1, help="of the first game")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--player", default="random", help="the level on both sides")
    arguments = parser.parse_args(argv)
    if min(arguments.games, arguments.jobs) < 1:
        parser.error("games and jobs must be at least 1")
    decks = bundled_decks()
    cards = {deck.name: tuple(map(str, playable_deck(deck.name).printings())) for deck in decks}
    pairs = [(a, b) for a, b in combinations_with_replacement(decks, 2) if a.game == b.game]
    seeds = range(arguments.seed, arguments.seed + arguments.games)
    level, tally = arguments.player, Tally()
    for index, (first, second) in enumerate(pairs):
        pairing = Pairing(first.game, (cards[first.name], cards[second.name]), (level, level))
        share = seeds[index :: len(pairs)]
        for match in play_matches(pairing, share, jobs=arguments.jobs, check=True):
            tally.add(match)
            if match.fault:
                print(
                    f"{match.fault}: {match.cause}\n  playmat simulate {first.name} {second.name}"
                    f" --players {level},{level} --check --games 1 --seed {match.seed}",
                    flush=True,
                )
    print(
        f"{tally.games} games over {len(pairs)} pairs of decks: {tally.errors} errors, "
        f"{tally.unfinished} unfinished, {tally.draws} draws, {tally.decisions} decisions, "
        f"{tally.cpu_seconds:.0f} CPU-seconds"
    )
    return 1 if tally.failures else 0


if __name__ == "__main__":
    sys.exit(main())
