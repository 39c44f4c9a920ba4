"""Checks that no Pokémon puzzle has a shorter win: `python -m tools.check_puzzles [LEVEL ...]`.

The search tries every answer and shares nothing with `hard`. Each level named then plays them.
"""

import argparse
from collections.abc import Hashable, Iterator

from playmat.catalogue.folders import bundled
from playmat.engine.game import Game
from playmat.engine.moves import Move
from playmat.opponent.players import ask, make_player
from playmat.pokemon.state import PokemonTable
from playmat.pokemon.view import View
from playmat.scenario import files

FOLDER = bundled("resources", "puzzles", "pokemon")

PokemonGame = Game[PokemonTable, View]
Line = tuple[Move, ...]


class TooLarge(Exception):
    """The search needs more answers than it was allowed."""


def puzzles() -> list[files.Scenario]:
    return [scenario for path in sorted(FOLDER.glob("*.yaml")) for scenario in files.load(path)]


class Search:
    """Breadth first. It may use any card that it draws, all coins are tails, and p2 helps it."""

    def __init__(self, most_answers: int) -> None:
        self.left = most_answers

    def shortest_wins(self, start: PokemonGame, most_moves: int) -> list[Line]:
        start = start.copy()
        start.fix_coins((False,) * 30)
        boards: list[tuple[PokemonGame, Line]] = [(start, ())]
        seen = {_state(start.table)}
        for moves_left in reversed(range(most_moves)):
            later, wins = [], []
            for board, so_far in boards:
                for game, line in self._moves(board, so_far):
                    if game.result:
                        wins += [line] * (game.result.winner == start.table.player)
                    elif moves_left and (state := _state(game.table)) not in seen:
                        seen.add(state)
                        later.append((game, line))
                if len(wins) > 3:
                    break
            if wins:
                return wins
            boards = later
        return []

    def _moves(self, start: PokemonGame, so_far: Line) -> Iterator[tuple[PokemonGame, Line]]:
        decision = start.decision
        options = decision.options[:1] if decision.kind == "prize" else decision.options
        if decision.purpose == "counter" and decision.picked:
            # The order of counters changes nothing.
            options = [move for move in options if move.spot >= decision.picked[-1].spot]
        for move in options:
            self.left -= 1
            if self.left < 0:
                raise TooLarge
            game, line = start.copy(), (*so_far, move)
            game.answer(move)
            if game.over or (game.decision.top_level and game.table.turn == start.table.turn):
                yield game, line
            elif game.table.turn == start.table.turn:
                yield from self._moves(game, line)


def _state(table: PokemonTable) -> Hashable:
    def named(cards: list[int]) -> tuple[str, ...]:
        return tuple(sorted(table.cards[card].sort_key for card in cards))

    piles = [(named(s.hand), named(s.discard), len(s.prizes), tuple(s.deck)) for s in table.sides]
    board = frozenset(
        (p.spot, p.card, p.since, p.damage, p.conditions, p.used, named(p.attached))
        for p in table.pokemon
    )
    actives = tuple(side.active and side.active.spot for side in table.sides)
    deeds = frozenset((deed.what, deed.turn, deed.spot, deed.card) for deed in table.history)
    effects = named([timed.card for timed in table.timed] + table.stadium)
    return tuple(piles), board, actives, deeds, effects, frozenset(table.used)


def solves(level: str, puzzle: files.Scenario) -> bool:
    game = puzzle.start()
    turn, players = game.table.turn, [make_player("pokemon", each, 1) for each in (level, "normal")]
    while not game.over and game.table.turn == turn:
        game.answer(ask(players[game.decision.player], game))
    return game.result is not None and game.result.winner == 0


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="*", metavar="LEVEL")
    arguments, every = parser.parse_args(argv), puzzles()
    too_long = [
        puzzle.name
        for puzzle in every
        if Search(1_000_000).shortest_wins(puzzle.start(), len(puzzle.steps) - 1)
    ]
    print(f"{len(too_long)} of {len(every)} puzzles have a shorter win", *too_long, sep="\n  ")
    for level in arguments.levels:
        missed = [puzzle.name for puzzle in every if not solves(level, puzzle)]
        print(
            f"{level} solves {len(every) - len(missed)}; it misses: {', '.join(missed) or 'none'}"
        )
    return int(bool(too_long))


if __name__ == "__main__":
    raise SystemExit(main())
