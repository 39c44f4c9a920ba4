"""A match's events as the lines of its log."""

from collections.abc import Container

from playmat.engine.decisions import NOTHING
from playmat.engine.events import Event
from playmat.language import tr
from playmat.ui.faces.log import LogLine
from playmat.ui.table.board import Board
from playmat.ui.table.match import Match


class GameLog:
    """Words each event once for each audience, since a log grows to thousands of them."""

    def __init__(self, match: Match, board: Board) -> None:
        self._match, self._board = match, board
        self._worded: dict[tuple[Event, int], str] = {}

    def lines(self, length: int, audience: int) -> tuple[LogLine, ...]:
        match = self._match
        turn, to_move = match.began_in
        lines = [self._heading(turn, to_move)]
        to_move, last, repeats = to_move if turn else NOTHING, "", 1
        for event in match.events[:length]:
            if event.kind == "turn":
                to_move, last = event.player, ""
                lines.append(self._heading(event.amount, to_move))
            elif text := self._word(event.seen(audience), to_move):
                repeats = repeats + 1 if text == last else 1
                if repeats > 1:
                    lines.pop()
                lines.append(LogLine(f"{text} (×{repeats})" if repeats > 1 else text))
                last = text
        return tuple(lines)

    def latest(self, kinds: Container[str]) -> str:
        match = self._match
        event = next((event for event in reversed(match.events) if event.kind in kinds), None)
        return self._word(event.seen(match.seating.audience), NOTHING) if event else ""

    def _heading(self, turn: int, player: int) -> LogLine:
        if not turn:
            return LogLine(
                tr("Setting up · seed {seed}", seed=self._match.game.table.chance.seed), True
            )
        return LogLine(self._board.turn_title(turn, self._match.names[player]), True)

    def _word(self, event: Event, to_move: int) -> str:
        if (event, to_move) not in self._worded:
            match = self._match
            phrase = match.card_game.rules.narrate(
                event, match.game.table.printings, match.names, to_move
            )
            self._worded[event, to_move] = str(phrase or "")
        return self._worded[event, to_move]
