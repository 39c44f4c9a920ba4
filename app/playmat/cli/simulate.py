"""`playmat simulate`: play the computer against itself."""

import argparse
import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec
from tqdm import tqdm

from playmat.catalogue.errors import InputError
from playmat.cli.number_flags import seed_number, whole_number
from playmat.cli.option_flag import add_option_flag
from playmat.decks import Verdict
from playmat.decks.verdict import excerpt
from playmat.engine.notation import PLAYERS
from playmat.language import noun, tr
from playmat.opponent import match_records
from playmat.opponent.matches import Pairing
from playmat.opponent.matchups import Tally, play_matches
from playmat.opponent.named_options import read_options
from playmat.opponent.players import make_player
from playmat.storage.deck_library import playable_decks

MAX_GAMES = 10_000_000
MAX_JOBS = 61
"""The most processes that Windows can wait for."""
_FAILURES_SHOWN = 10


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "decks", nargs=2, metavar="DECK", help="a file, - for standard input, or a bundled deck"
    )
    parser.add_argument(
        "--games", type=whole_number(1, MAX_GAMES), default=100, metavar="N", help="100 by default"
    )
    parser.add_argument(
        "--seed",
        type=seed_number,
        default=1,
        metavar="N",
        help="of the first game, 1 by default; each later game has the next number",
    )
    parser.add_argument(
        "--players",
        default="easy,easy",
        metavar="A,B",
        help="who plays each deck: random, dummy or easy; easy,easy by default",
    )
    parser.add_argument(
        "--jobs",
        type=whole_number(1, MAX_JOBS),
        default=1,
        metavar="N",
        help="processes to play on",
    )
    add_option_flag(parser)
    parser.add_argument("--check", action="store_true", help="verify the invariants as games go")
    parser.add_argument("--save", type=Path, metavar="DIR", help="save each game there")
    parser.add_argument("--json", action="store_true", help="the result as one JSON object")


def run(arguments: argparse.Namespace) -> int:
    decks = playable_decks(*arguments.decks)
    pairing = _pairing(decks, arguments.players, arguments.options)
    names = [deck.name for deck in decks] if pairing.uses_decks() else list(PLAYERS)
    if arguments.save:
        with _writing_to(arguments.save):
            arguments.save.mkdir(parents=True, exist_ok=True)
    seeds = range(arguments.seed, arguments.seed + arguments.games)
    matches = play_matches(pairing, seeds, jobs=arguments.jobs, check=arguments.check)
    tally = Tally()
    for match in tqdm(matches, total=len(seeds), unit="game", leave=False, disable=None):
        tally.add(match)
        if arguments.save:
            with _writing_to(arguments.save):
                history = match_records.history_of(pairing, match, (names[0], names[1]))
                match_records.save(arguments.save, history)
    if arguments.json:
        print(json.dumps(_as_json(tally, names, pairing, arguments.seed)))
    else:
        _print_tally(tally, names, pairing, arguments.check)
    _print_failures(tally)
    return 1 if tally.errors or (arguments.check and tally.unfinished) else 0


def _pairing(
    decks: tuple[Verdict, Verdict], written_players: str, written_options: list[str]
) -> Pairing:
    game = decks[0].game
    levels = [level.strip().lower() for level in written_players.split(",")]
    if len(levels) > 2 or not all(levels):
        raise InputError(tr("--players takes one level for both decks, or two such as easy,random"))
    for level in levels:
        make_player(game, level, 0)
    first, second = (tuple(map(str, deck.printings())) for deck in decks)
    try:
        options = read_options(game, written_options)
    except InputError as error:
        raise InputError(f"--option: {error.cause}") from None
    return Pairing(game, (first, second), (levels[0], levels[-1]), options)


@contextmanager
def _writing_to(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cause = tr("games can't be saved there ({reason})", reason=error.strerror)
        raise InputError(cause, file=str(folder)) from None


def _as_json(tally: Tally, names: list[str], pairing: Pairing, seed: int) -> dict[str, object]:
    return {
        "game": pairing.game,
        "decks": names,
        "players": pairing.players,
        "options": pairing.options,
        "seed": seed,
        **msgspec.to_builtins(tally),
        "interval": [round(bound, 4) for bound in tally.interval],
        "cpu_seconds": round(tally.cpu_seconds, 4),
    }


def _print_tally(tally: Tally, names: list[str], pairing: Pairing, checked: bool) -> None:
    for name, player, wins in zip(names, pairing.players, tally.wins, strict=True):
        won = noun("{count} win", "{count} wins", wins)
        print(tr("{deck} ({player}): {wins}", deck=excerpt(name), player=player, wins=won))
    counts = {name: getattr(tally, name) for name in ("games", "draws", "unfinished", "errors")}
    print(
        tr("Games: {games}. Draws: {draws}. Unfinished: {unfinished}. Errors: {errors}.", **counts)
    )
    if tally.finished:
        low, high = tally.interval
        shares = {"share": tally.score / tally.finished, "low": low, "high": high}
        slots = {name: f"{share:.1%}" for name, share in shares.items()}
        print(tr("The first deck wins {share} (95% interval: {low} to {high}).", **slots))
    print(
        tr(
            "A game has {turns} turns and {decisions} decisions. CPU time: {seconds} s.",
            turns=f"{tally.turns / tally.games:.1f}",
            decisions=f"{tally.decisions / tally.games:.0f}",
            seconds=f"{tally.cpu_seconds:.1f}",
        )
    )
    if checked and not tally.failures:
        print(tr("Every invariant held."))
    print(tr("These figures are the computer's play, not a champion's."))


def _print_failures(tally: Tally) -> None:
    for failure in tally.failures[:_FAILURES_SHOWN]:
        line = tr(
            "{fault} (repeat it with --seed {seed} --games 1): {cause}",
            **msgspec.structs.asdict(failure),
        )
        print(f"playmat: {line}", file=sys.stderr)
    if (more := len(tally.failures) - _FAILURES_SHOWN) > 0:
        print("playmat: " + tr("{more} more; --json lists them all", more=more), file=sys.stderr)
