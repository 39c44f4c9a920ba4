"""Another process, which does what the window asks of it, one call at a time.

Calls come on standard input and answers go to standard output, each a length and a pickle. It ends
when its input does, so it never outlives the window.
"""

import io
import pickle
import signal
import sys
import traceback
from contextlib import suppress
from typing import Any

from playmat.engine.game import Game
from playmat.engine.moves import Move
from playmat.games import GAMES
from playmat.opponent.players import ask, make_player

LENGTH_BYTES = 8

_GAME_OF = {game.cards.card_type: game for game in GAMES.values()}


class _Writer(pickle.Pickler):
    """Cards go by their printing, since each process must know a card as one object."""

    def persistent_id(self, thing: Any) -> tuple[str, str] | None:
        game = _GAME_OF.get(type(thing))
        listed = game and game.catalogue().printing(thing.printings[0])
        return (game.name, listed.code) if game and listed and listed.card is thing else None


class _Reader(pickle.Unpickler):
    def persistent_load(self, name: tuple[str, str]) -> Any:
        return GAMES[name[0]].catalogue().find(name[1]).card


def packed(message: object) -> bytes:
    _Writer(buffer := io.BytesIO()).dump(message)
    return len(buffer.getvalue()).to_bytes(LENGTH_BYTES) + buffer.getvalue()


def unpacked(data: bytes) -> Any:
    """Only for what playmat's own other process has sent."""
    return _Reader(io.BytesIO(data)).load()


def think(game_name: str, level: str, seed: int, game: Game[Any, Any]) -> Move:
    return ask(make_player(game_name, level, seed), game)


def serve() -> None:
    """A call that raises is answered with None."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    calls, answers, sys.stdout = sys.stdin.buffer, sys.stdout.buffer, sys.stderr
    while length := int.from_bytes(calls.read(LENGTH_BYTES)):
        try:
            function, *arguments = unpacked(calls.read(length))
            answer = packed(function(*arguments))
        except Exception:
            traceback.print_exc()
            answer = packed(None)
        with suppress(OSError):
            answers.write(answer)
            answers.flush()


if __name__ == "__main__":
    serve()
