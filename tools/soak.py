"""Play checked games of every kind: `python -m tools.soak 2000 --jobs 2`.

Each seed draws a format, two decks, named options and two players, so it alone repeats a game.
"""

import argparse
from collections import Counter, defaultdict
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from random import Random
from typing import NamedTuple

from playmat.catalogue.errors import InputError
from playmat.digibattle.catalogue import catalogue
from playmat.engine.events import Event
from playmat.opponent.digibattle.random_decks import random_deck, random_options
from playmat.opponent.matches import Match, Pairing, play_match
from playmat.opponent.matchups import Tally, for_each_seed
from playmat.storage.bundled_decks import bundled_decks
from playmat.storage.deck_library import playable_deck
from tools.proof import random_decks

# Shares in a hundred. The cheap kinds are the likelier, which buys more games in an hour.
FORMATS = {"digibattle": 80, "standard": 12, "classic": 4, "open": 4}
LEVELS = {"random": 89, "dummy": 5, "easy": 4, "normal": 2}
_BUNDLED = 0.25
_PLAYED = ("turned_up", "swapped", "digivolved", "played", "revealed_option")

Deck = tuple[str, ...]


class Mix(NamedTuple):
    """What the command line has fixed."""

    format: str | None = None
    level: str | None = None
    lists: Path | None = None

    def flags(self) -> str:
        named = {"format": self.format, "player": self.level, "lists": self.lists}
        return "".join(f" --{name} {value}" for name, value in named.items() if value)


def draw(mix: Mix, seed: int) -> tuple[str, Pairing]:
    random = Random(seed)
    format = mix.format or _one_of(FORMATS, random)
    levels = (mix.level or _one_of(LEVELS, random), mix.level or _one_of(LEVELS, random))
    decks = (_deck(format, mix.lists, random), _deck(format, mix.lists, random))
    if format == "digibattle":
        return format, Pairing("digibattle", decks, levels, random_options(random))
    options = {"tiebreaker": True} if random.random() < 0.02 else {}
    return format, Pairing("pokemon", decks, levels, {"format": format, **options})


def _one_of(shares: dict[str, int], random: Random) -> str:
    return random.choices(list(shares), list(shares.values()))[0]


def _deck(format: str, lists: Path | None, random: Random) -> Deck:
    if format != "open" and random.random() < _BUNDLED:
        return random.choice(_bundled()[format])
    if format == "digibattle":
        return random_deck(random)
    if format == "standard" and lists and random.random() < 0.5:
        return random.choice(_playable_lists(lists))
    return random_decks.deck(random, format)


@cache
def _bundled() -> dict[str, list[Deck]]:
    by_format = defaultdict(list)
    for verdict in (playable_deck(deck.name) for deck in bundled_decks()):
        by_format[verdict.format].append(tuple(map(str, verdict.printings())))
    return by_format


@cache
def _playable_lists(folder: Path) -> list[Deck]:
    lists = []
    for path in sorted(folder.glob("*.txt")):
        with suppress(InputError):
            lists.append(tuple(map(str, playable_deck(str(path)).printings())))
    return lists


def play(mix: Mix, seed: int) -> tuple[str, tuple[str, str], Match, set[str]]:
    format, pairing = draw(mix, seed)
    heard: list[Event] = []
    match = play_match(pairing, seed, check=True, heard=heard)
    printings = pairing.start(seed).table.printings if format == "digibattle" else []
    played = {printings[card].code for card in cards_played(heard)} if printings else set()
    match.answers = []
    return format, pairing.players, match, played


def cards_played(events: list[Event]) -> set[int]:
    """The Digi-Battle cards that came into a duel, as against those that were only held."""
    return {card for event in events if event.kind in _PLAYED for card in event.cards}


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int, help="how many in all")
    parser.add_argument("--seed", type=int, default=1, help="of the first game")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--format", choices=list(FORMATS), help="only this one")
    parser.add_argument("--player", choices=list(LEVELS), help="this level on both sides")
    parser.add_argument("--lists", type=Path, metavar="DIR", help="Standard lists to mix in")
    arguments = parser.parse_args(argv)
    if min(arguments.games, arguments.jobs) < 1:
        parser.error("games and jobs must be at least 1")
    if arguments.lists and not _playable_lists(arguments.lists):
        parser.error("--lists takes a folder with playable lists")
    mix = Mix(arguments.format, arguments.player, arguments.lists)
    seeds = range(arguments.seed, arguments.seed + arguments.games)
    tallies, seats, played = defaultdict[str, Tally](Tally), Counter[str](), set[str]()
    for format, levels, match, cards in for_each_seed(partial(play, mix), seeds, arguments.jobs):
        tallies[format].add(match)
        seats.update(levels)
        played |= cards
        if match.fault:
            command = f"python -m tools.soak 1{mix.flags()} --seed {match.seed}"
            print(f"{match.fault}: {match.cause}\n  {command}", flush=True)
    for format, tally in sorted(tallies.items()):
        print(
            f"{format}: {tally.games} games, {tally.errors} errors, {tally.unfinished} unfinished, "
            f"{tally.draws} draws, {tally.decisions} decisions, {tally.cpu_seconds:.0f} CPU-seconds"
        )
    print("Seats:", ", ".join(f"{level} {count}" for level, count in seats.most_common()))
    if played:
        print(f"{len(played)} of {len(catalogue().cards)} Digi-Battle cards were played.")
    return int(any(tally.failures for tally in tallies.values()))


if __name__ == "__main__":
    raise SystemExit(main())
