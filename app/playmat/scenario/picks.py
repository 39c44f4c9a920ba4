"""Answering the decisions that one move raises from the move's picks."""

from typing import Any

from msgspec import Struct, structs

from playmat.engine.decisions import Decision
from playmat.engine.events import Event
from playmat.engine.game import Game
from playmat.engine.moves import Move
from playmat.engine.notation import PLAYERS, Notation
from playmat.scenario.files import Picks, Step

MAX_READINGS = 500
"""How many ways of matching one move's picks to its decisions are tried."""


class Failure(Exception):
    """The game did not go as the scenario says."""


class Question(Struct, frozen=True):
    """A decision that picks answer, with the names in `offered` that fit each of its options."""

    decision: Decision
    names: tuple[Picks, ...]


class Course(Struct):
    """One way through a move: the game so far, what has happened and what is still listed."""

    game: Game[Any, Any]
    lists: dict[str, Picks] = {}
    events: tuple[Event, ...] = ()
    questions: tuple[Question, ...] = ()
    answers: tuple[Move, ...] = ()

    def answer(self, move: Move) -> None:
        self.answers += (move,)
        self.events += tuple(self.game.answer(move))


def follow(notation: Notation[Any], first: Course, move: Move, step: Step) -> Course:
    """Make a legal move, and answer until the next move is due."""
    first.lists = {"pick": step.picks, "order": step.order}
    first.answer(move)
    readings = [first]
    failures: list[Failure] = []
    while readings and len(failures) < MAX_READINGS:
        course = readings.pop()
        try:
            while not course.game.over and not course.game.decision.top_level:
                readings += _answer_next(notation, course, step)
            if left_over := course.lists["pick"] + course.lists["order"]:
                raise Failure(
                    f"left over, with nothing more to decide: {', '.join(map(str, left_over))}"
                )
        except Failure as failure:
            failures.append(failure)
        else:
            return course
    raise failures[0]


def _answer_next(notation: Notation[Any], course: Course, step: Step) -> list[Course]:
    """Files need not list forced answers, so a pick that fits one gives a second reading."""
    table, decision = course.game.table, course.game.decision
    key = notation.answered_by(decision) or ""
    if key == "pick":
        names = tuple(
            tuple(name for name in step.offered or () if notation.names(table, decision, one, name))
            for one in decision.options
        )
        course.questions += (Question(decision, names),)
    listed, rest = _listed_answer(notation, course.game, course.lists.get(key, ()))
    forced = len(decision.options) == 1
    others = []
    if listed and forced:
        others.append(structs.replace(course, game=course.game.copy()))
        others[0].answer(listed)
    answer = listed or (decision.options[0] if forced else notation.default(decision))
    if answer is None:
        raise Failure(_unanswered(decision, rest))
    course.lists = {**course.lists, key: rest}
    course.answer(answer)
    return others


def _listed_answer(
    notation: Notation[Any], game: Game[Any, Any], picks: Picks
) -> tuple[Move | None, Picks]:
    """The option that the next pick names, and the picks left. A number may stand anywhere."""
    for kind in (str, int):
        index = next((index for index, pick in enumerate(picks) if isinstance(pick, kind)), None)
        if index is None:
            continue
        for option in game.decision.options:
            if notation.names(game.table, game.decision, option, picks[index]):
                return option, picks[:index] + picks[index + 1 :]
    return None, picks


def asked(decision: Decision) -> str:
    return f'{PLAYERS[decision.player]} is asked "{decision.prompt}"'


def _unanswered(decision: Decision, picks: Picks) -> str:
    cause = f'"{picks[0]}" is no legal answer' if picks else "no pick is left"
    return f"{asked(decision)}, and {cause}"
