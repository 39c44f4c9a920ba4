"""How often one level beats another: `python -m tools.strength pokemon normal easy`.

The games are mirror matches, as many with each deck. Each seed is played from both seats.
"""

import argparse
import gc
from collections import defaultdict
from functools import partial
from pathlib import Path
from random import Random

from playmat.catalogue.errors import InputError
from playmat.opponent.matches import Match, Pairing, play_match
from playmat.opponent.matchups import for_each_seed, wilson
from playmat.storage.bundled_decks import bundled_decks
from playmat.storage.deck_library import judge_text, playable_deck

Decks = list[tuple[str, tuple[str, ...]]]


def tournament_decks(game: str) -> Decks:
    """Pokémon's 16 top decks, or all of Digi-Battle's."""
    bundled = [deck for deck in bundled_decks() if deck.game == game]
    verdicts = {deck.name: (deck, judge_text(deck.text, deck.name)) for deck in bundled}
    return [
        (name, tuple(map(str, verdict.printings())))
        for name, (deck, verdict) in verdicts.items()
        if game != "pokemon" or (verdict.format == "standard" and not deck.beginner)
    ]


def beginners_decks() -> Decks:
    """Pokémon's starter decks, and Classic's theme decks."""
    bundled = (deck for deck in bundled_decks() if deck.game == "pokemon")
    chosen = (deck.name for deck in bundled if deck.beginner or deck.is_classic)
    return [(name, tuple(map(str, playable_deck(name).printings()))) for name in chosen]


def listed_decks(folder: Path) -> Decks:
    """Every playable list there, in an order that is always the same."""
    decks = []
    for path in sorted(folder.iterdir()):
        try:
            decks.append((path.stem, tuple(map(str, playable_deck(str(path)).printings()))))
        except InputError:
            continue
    Random(0).shuffle(decks)
    return decks


def _play(game: str, levels: tuple[str, str], decks: Decks, first_seed: int, number: int) -> Match:
    pair, swapped = divmod(number, 2)
    deck = decks[pair % len(decks)][1]
    players = (levels[1], levels[0]) if swapped else levels
    return play_match(Pairing(game, (deck, deck), players), first_seed + pair)


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=["pokemon", "digibattle"])
    parser.add_argument("levels", nargs=2, metavar="LEVEL")
    parser.add_argument("--games", type=int, default=512)
    parser.add_argument("--seed", type=int, default=1, help="tuning stays below 1,000,000")
    parser.add_argument("--jobs", type=int, default=1)
    others = parser.add_mutually_exclusive_group()
    others.add_argument("--lists", type=Path, metavar="DIR", help="in place of the bundled decks")
    others.add_argument(
        "--beginners", action="store_true", help="Pokémon's starter and theme decks"
    )
    parser.add_argument(
        "--skip", type=int, default=0, metavar="N", help="leaves the first N decks for measuring"
    )
    parser.add_argument("--by-deck", action="store_true")
    arguments = parser.parse_args(argv)
    if arguments.lists:
        decks = listed_decks(arguments.lists)
    else:
        decks = beginners_decks() if arguments.beginners else tournament_decks(arguments.game)
    if not 0 <= arguments.skip < len(decks):
        parser.error(f"there are {len(decks)} decks, and --skip must leave at least one")
    decks = decks[arguments.skip :]
    # The collector need not go through the whole catalogue again and again.
    gc.freeze()
    play = partial(_play, arguments.game, tuple(arguments.levels), decks, arguments.seed)
    scores: dict[str, list[float]] = defaultdict(list)
    seconds, faults = 0.0, 0
    for number, match in enumerate(for_each_seed(play, range(arguments.games), arguments.jobs)):
        name, winner = decks[number // 2 % len(decks)][0], match.result and match.result.winner
        # A game that does not end counts against the level that is being measured.
        scores[name].append(0 if match.fault else 0.5 if winner is None else winner == number % 2)
        seconds += match.cpu_seconds
        if match.fault:
            faults += 1
            print(f"{name}, seed {match.seed}: {match.fault}: {match.cause}")
    for name, each in scores.items() if arguments.by_deck else ():
        print(f"{name}: {sum(each):g} of {len(each)}")
    won = sum(map(sum, scores.values()))
    low, high = wilson(won, arguments.games)
    print(
        f"{' beats '.join(arguments.levels)} in {won / arguments.games:.1%} of {arguments.games}"
        f" games ({low:.1%} to {high:.1%}), {seconds / arguments.games:.2f} CPU-seconds a game"
    )
    return int(faults > 0)


if __name__ == "__main__":
    raise SystemExit(main())
