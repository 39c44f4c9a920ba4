"""How far a game has followed a scenario's moves, and what comes next."""

from collections.abc import Hashable
from typing import Any, NamedTuple

from msgspec import structs

from playmat.engine.decisions import Decision
from playmat.engine.game import Game
from playmat.engine.moves import DONE, NOTHING, Move
from playmat.records.history import History
from playmat.scenario import running
from playmat.scenario.files import Scenario


class _Answer(NamedTuple):
    player: int
    meaning: Hashable


class Next(NamedTuple):
    coach: str
    moves: list[Move]
    """The options of the open decision that keep to the script, the scripted one first."""


class Script:
    """Within one move the picks may come in any order, of equal cards any, and any Prize card."""

    def __init__(self, scenario: Scenario) -> None:
        self._steps: list[tuple[str, list[_Answer]]] = []
        game, done = scenario.start(ask_forced=True), 0
        for count, step in enumerate(scenario.steps, 1):
            answers = running.play(structs.replace(scenario, steps=scenario.steps[:count])).answers
            self._steps.append((step.coach, [_play(game, move) for move in answers[done:]]))
            done = len(answers)

    def next(self, history: History) -> Next | None:
        """None after the last move. No moves where the game has left the script."""
        steps = [(coach, answers[:]) for coach, answers in self._steps if answers]
        game = history.game_after(0)
        for made in history.steps[1:]:
            if not steps or not isinstance(made.deed, Move):
                return None
            answer, waiting = _play(game, made.deed), steps[0][1]
            if answer not in waiting:
                return Next("", [])
            waiting.remove(answer)
            steps = steps if waiting else steps[1:]
        if not steps or game.over:
            return None
        coach, waiting = steps[0]
        order = {
            move: waiting.index(answer)
            for move in game.decision.options
            if (answer := _meaning(game, game.decision, move)) in waiting
        }
        # Saying "done" must wait its turn, or the other picks would be lost.
        fitting = [move for move in order if move != DONE or order[move] == 0]
        return Next(coach, sorted(fitting, key=order.__getitem__))


def _play(game: Game[Any, Any], move: Move) -> _Answer:
    answer = _meaning(game, game.decision, move)
    game.answer(move)
    return answer


def _meaning(game: Game[Any, Any], decision: Decision, move: Move) -> _Answer:
    card = None if move.card == NOTHING else game.table.printings[move.card].card
    value = "" if decision.kind == "prize" else move.value
    return _Answer(decision.player, (decision.kind, move.verb, card, move.spot, value))
