"""One game between two computer players, checked or not."""

import time
from collections.abc import Callable
from typing import Any, Literal

from msgspec import Struct, msgpack, structs

from playmat.engine.endings import Result
from playmat.engine.events import Event
from playmat.engine.game import Game
from playmat.engine.invariants import Broken, CheckedGame
from playmat.engine.limits import explain_limit
from playmat.engine.moves import Move
from playmat.engine.table import Options, Table
from playmat.games import GAMES, CardGame
from playmat.opponent.players import ask, make_player
from playmat.scenario import files

MAX_TURNS = 500
MAX_ANSWERS = 10_000


class Pairing(Struct, frozen=True):
    """Two decks and who plays them. Cards are written out, so that another process can read it."""

    game: str
    decks: tuple[tuple[str, ...], tuple[str, ...]]
    players: tuple[str, str]
    options: Options = {}

    def start(self, seed: int) -> Game[Any, Any]:
        card_game = GAMES[self.game]
        find = card_game.catalogue().find
        decks = [list(map(find, deck)) for deck in self.decks]
        return Game.start(card_game.rules, decks, seed, self.options)

    def uses_decks(self) -> bool:
        """Under some options, such as a draft, a game brings its own cards."""
        dealt = self.start(0).table.printings
        return sorted(map(str, dealt)) == sorted(self.decks[0] + self.decks[1])


class Match(Struct):
    """How one game went. Its seed and its pairing repeat it."""

    seed: int
    answers: list[Move] = []
    result: Result | None = None
    fault: Literal["unfinished", "error", "broken"] | None = None
    cause: str = ""
    decisions: int = 0
    """Those with more than one legal answer."""
    turns: int = 0
    cpu_seconds: float = 0

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickling the answers one by one would take twice as long."""
        seed, answers, *rest = structs.astuple(self)
        return _unpacked, (seed, msgpack.encode(answers), *rest)


def _unpacked(seed: int, answers: bytes, *rest: Any) -> Match:
    return Match(seed, msgpack.decode(answers, type=list[Move]), *rest)


def checked(card_game: CardGame, game: Game[Any, Any], phase: int = 0) -> CheckedGame:
    def reread(table: Table[Any]) -> Table[Any]:
        return files.parse(files.write(card_game, table))[0].table

    return CheckedGame(game, card_game.referee(game), reread, phase)


def play_match(
    pairing: Pairing, seed: int, *, check: bool = False, heard: list[Event] | None = None
) -> Match:
    """Whatever goes wrong in the game is told in the match, and never raised.

    The game's events are added to `heard`.
    """
    GAMES[pairing.game].catalogue()  # Loading the cards is not time spent playing.
    match, began = Match(seed), time.process_time()
    try:
        events = _play(pairing, match, check)
        if heard is not None:
            heard += events
        if check and match.fault is None:
            again = Match(seed)
            if _play(pairing, again, False) != events or again.answers != match.answers:
                raise Broken("seed", "it gave another game the second time")
    except Broken as broken:
        match.fault, match.cause = "broken", f"{broken} (after {len(match.answers)} answers)"
    except Exception as error:
        match.fault = "error"
        match.cause = f"{type(error).__name__}: {error} (after {len(match.answers)} answers)"
    match.cpu_seconds = time.process_time() - began
    return match


def _play(pairing: Pairing, match: Match, check: bool) -> list[Event]:
    game = pairing.start(match.seed)
    players = [
        make_player(pairing.game, level, 2 * match.seed + seat)
        for seat, level in enumerate(pairing.players)
    ]
    events = game.opening_events[:]
    answer: Callable[[Move], list[Event]] = (
        checked(GAMES[pairing.game], game, match.seed).answer if check else game.answer
    )
    while not game.over:
        if game.table.turn > MAX_TURNS or len(match.answers) >= MAX_ANSWERS:
            match.fault = "unfinished"
            match.cause = f"no end after {match.turns} turns and {len(match.answers)} answers"
            break
        decision = game.decision
        match.decisions += len(decision.options) > 1
        match.answers.append(ask(players[decision.player], game))
        events += answer(match.answers[-1])
        match.turns = game.table.turn
    match.result = game.result
    if game.result and (stopped := explain_limit(game.result)):
        match.fault, match.cause = "unfinished", str(stopped)
    return events
