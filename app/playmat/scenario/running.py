"""Playing a scenario's moves."""

from typing import Any

from msgspec import Struct

from playmat.catalogue.errors import InputError
from playmat.catalogue.yaml_files import line_of
from playmat.engine.events import Event
from playmat.engine.game import Game
from playmat.engine.moves import Move
from playmat.engine.notation import Notation
from playmat.scenario.expectations import unmet, unmet_on_the_way
from playmat.scenario.files import Scenario, Step
from playmat.scenario.picks import Course, Failure, follow


class Outcome(Struct):
    """The game after a scenario's moves, as far as they could be made."""

    game: Game[Any, Any]
    events: list[Event] = []
    failures: list[str] = []
    answers: list[Move] = []


def run(scenario: Scenario) -> list[str]:
    """A line for everything that went otherwise than expected; none where the scenario passes."""
    return play(scenario).failures


def play(scenario: Scenario) -> Outcome:
    card_game = scenario.card_game
    outcome = Outcome(scenario.start(ask_forced=True))
    for step in scenario.steps:
        line = line_of(step.move)
        try:
            course = _make_move(card_game.notation, outcome.game, step)
            on_the_way = unmet_on_the_way(card_game, course, step)
        except InputError as error:
            raise error.at(line) from None
        except Failure as failure:
            outcome.failures.append(f"line {line}: {failure}")
            return outcome
        outcome.game = course.game
        outcome.events += course.events
        outcome.answers += course.answers
        outcome.failures += [f"line {line}: {failure}" for failure in on_the_way]
        outcome.failures += unmet(card_game, course.game.table, step.expect)
    outcome.failures += unmet(card_game, outcome.game.table, scenario.expect)
    return outcome


def _make_move(notation: Notation[Any], game: Game[Any, Any], step: Step) -> Course:
    unchanged = Course(game)
    if not game.over and notation.give_floor(table := game.table.copy(), step.move):
        game = Game(game.rules, table, ask_forced=True)
    try:
        *leading, last = notation.read_moves(
            game.table, None if game.over else game.decision, step.move
        )
    except LookupError as error:
        raise Failure(error) from None
    if game.over:
        if step.refused and not step.rule:
            return unchanged
        raise Failure("the game is already over")
    # One written move may be several of the game's, and stands or falls as a whole.
    course, refusal = Course(game.copy()), None
    for move in leading:
        if refusal := course.game.why_not(move):
            break
        course.answer(move)
    refusal = refusal or course.game.why_not(last)
    if refusal is None and step.refused:
        raise Failure("the move was allowed, but should have been refused")
    if refusal is None:
        return follow(notation, course, last, step)
    if not step.refused:
        raise Failure(f"the move was refused ({refusal.rule}): {refusal}")
    if step.rule not in ("", refusal.rule):
        raise Failure(f"the move was refused under {refusal.rule}, not {step.rule}: {refusal}")
    return unchanged
