"""Replay the damage lines of real games, wherever their logs show enough of the position.

A log shows enough where every position that agrees with it gives the same damage.
"""

import argparse
import re
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

from playmat.catalogue.errors import InputError
from playmat.catalogue.text_files import read_text
from playmat.engine.game import Game
from playmat.engine.moves import NOTHING, Move
from playmat.games import GAMES
from playmat.pokemon.position import read_position
from tools.proof.log_board import ATTACK, LogBoard, log_lines
from tools.proof.log_position import LogPosition, NotEnough
from tools.proof.reference import REFERENCE, printed_cards
from tools.proof.selection import exit_status

_SAMPLES = 24
_ONE_COIN = re.compile(r"flipped a coin and it landed on (heads|tails)")
_COINS = re.compile(r"flipped (\d+) coins, and (\d+) landed on heads")


class Replayed(NamedTuple):
    line: str
    logged: int
    damage: int | None
    """None where it was not tried."""
    obstacle: str = ""


def replay(text: str) -> Iterator[Replayed]:
    lines = log_lines(text)
    boards = [LogBoard(Random(seed)) for seed in range(_SAMPLES)]
    for index, line in enumerate(lines):
        if attack := ATTACK.match(line):
            after = "\n".join(lines[index + 1 : index + 4]).partition("'s Turn")[0]
            yield _replay_attack(boards, attack, after, Random(index))
        for board in boards:
            board.follow(line)


def _replay_attack(
    boards: list[LogBoard], attack: re.Match[str], after: str, random: Random
) -> Replayed:
    line, logged = attack[0], int(attack[6])
    damages, obstacles = [], Counter[str]()
    for board in boards:
        try:
            damages.append(_damage(LogPosition(board, attack, random), after, random))
        except NotEnough as obstacle:
            obstacles[str(obstacle)] += 1
    # A few samples may have taken the wrong one of two namesakes, and gone astray.
    if len(damages) < len(boards) / 3 or any("unsupported" in each for each in obstacles):
        return Replayed(line, logged, None, obstacles.most_common(1)[0][0])
    if len(set(damages)) > 1:
        return Replayed(line, logged, None, "it depends on what the log does not show")
    return Replayed(line, logged, damages[0])


def _damage(position: LogPosition, after: str, random: Random) -> int:
    """`after` holds the lines that tell the attack's coins and choices."""
    coins = _ONE_COIN.findall(after)
    for flipped, heads in _COINS.findall(after):
        coins += ["heads"] * int(heads) + ["tails"] * (int(flipped) - int(heads))
    try:
        table = read_position(position.written | {"coins": coins, "seed": random.randrange(1000)})
    except InputError:
        raise NotEnough("the board was lost track of") from None
    game, hand = Game(GAMES["pokemon"].rules, table), table.sides[0].hand
    moves = [Move("play", card) for card in hand[len(hand) - len(position.first) :]]

    def is_told(option: Move) -> bool:
        pokemon = table.at(option.spot) if option.spot != NOTHING else None
        is_target = pokemon and (pokemon.owner, pokemon.card.name) == (1, position.target)
        return bool(is_target or (option.value and f"chose {option.value}" in after))

    for move in (*moves, Move("attack", value=position.attack)):
        if game.over or not game.decision.allows(move):
            raise NotEnough("the board was lost track of")
        events = game.answer(move)
        while not (game.over or game.decision.top_level):
            options = game.decision.options
            events += game.answer(random.choice(list(filter(is_told, options)) or options))
    hits = [event for event in events if event.kind == "damaged" and event.player == 1]
    return next((hit.amount for hit in hits if table.cards[hit.subject].name == position.target), 0)


def _report(paths: Sequence[Path], *, verbose: bool) -> bool:
    printed_cards()  # Says so where the reference is absent.
    obstacles, tried, agree = Counter[str](), 0, 0
    for path in paths or sorted((REFERENCE / "logs").glob("*.txt")):
        for each in replay(read_text(path)):
            if each.damage is None:
                obstacles[each.obstacle] += 1
                if verbose:
                    print(f"{path.name}: {each.line}: not tried, as {each.obstacle}")
                continue
            tried, agree = tried + 1, agree + (each.damage == each.logged)
            if each.damage != each.logged:
                print(f"{path.name}: {each.line}: playmat gives {each.damage}")
    for obstacle, count in obstacles.most_common():
        print(f"{count} not tried, as {obstacle}")
    print(f"{tried + obstacles.total()} damage lines, {tried} tried, {agree} agree")
    return tried == agree


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.proof.logs", description=__doc__)
    parser.add_argument("logs", nargs="*", type=Path, help="by default those of ../shared")
    parser.add_argument("--verbose", action="store_true", help="also the lines not tried")
    arguments = parser.parse_args(argv)
    return exit_status(lambda: _report(arguments.logs, verbose=arguments.verbose))


if __name__ == "__main__":
    sys.exit(main())
