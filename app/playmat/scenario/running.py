"""Playing a scenario's moves and picks."""

from typing import Any

from playmat.catalogue.errors import InputError
from playmat.catalogue.yaml_files import line_of
from playmat.engine.decisions import Decision, Move
from playmat.engine.game import Game
from playmat.engine.notation import PLAYERS, Notation
from playmat.scenario.expectations import unmet
from playmat.scenario.files import Scenario, Step

MAX_READINGS = 500
"""How many ways of matching one move's picks to its decisions are tried."""

_Picks = tuple[str | int, ...]


class _Failure(Exception):
    """The game did not go as the scenario says."""


def run(scenario: Scenario) -> list[str]:
    """A line for everything that went otherwise than expected; none where the scenario passes."""
    return play(scenario)[1]


def play(scenario: Scenario) -> tuple[Game[Any, Any], list[str]]:
    """The game after the scenario's moves, as far as they could be made, and the failures."""
    game = scenario.start(ask_forced=True)
    failures: list[str] = []
    for step in scenario.steps:
        try:
            game = _make_move(scenario.card_game.notation, game, step)
        except InputError as error:
            raise error.at(line_of(step.move)) from None
        except _Failure as failure:
            return game, [*failures, f"line {line_of(step.move)}: {failure}"]
        failures += unmet(scenario.card_game, game.table, step.expect)
    return game, failures + unmet(scenario.card_game, game.table, scenario.expect)


def _make_move(notation: Notation[Any], game: Game[Any, Any], step: Step) -> Game[Any, Any]:
    try:
        move = notation.read_move(game.table, None if game.over else game.decision, step.move)
    except LookupError as error:
        raise _Failure(error) from None
    if game.over:
        if step.refused and not step.rule:
            return game
        raise _Failure("the game is already over")
    refusal = game.why_not(move)
    if refusal is None and step.refused:
        raise _Failure("the move was allowed, but should have been refused")
    if refusal is None:
        game.answer(move)
        return _answer_decisions(notation, game, step)
    if not step.refused:
        raise _Failure(f"the move was refused ({refusal.rule}): {refusal}")
    if step.rule not in ("", refusal.rule):
        raise _Failure(f"the move was refused under {refusal.rule}, not {step.rule}: {refusal}")
    return game


def _answer_decisions(notation: Notation[Any], game: Game[Any, Any], step: Step) -> Game[Any, Any]:
    """A forced answer may be listed or left out, so a pick that fits one is tried both ways."""
    readings: list[tuple[Game[Any, Any], dict[str, _Picks]]] = [
        (game, {"pick": step.picks, "order": step.order})
    ]
    failures: list[_Failure] = []
    while readings and len(failures) < MAX_READINGS:
        game, lists = readings.pop()
        try:
            while not game.over and not game.decision.top_level:
                decision = game.decision
                key = notation.answered_by(decision) or ""
                listed, rest = _listed_answer(notation, game, lists.get(key, ()))
                unlisted = (
                    decision.options[0]
                    if len(decision.options) == 1
                    else notation.default(decision)
                )
                if listed and len(decision.options) == 1:
                    other = game.copy()
                    other.answer(listed)
                    readings.append((other, lists))
                answer = listed or unlisted
                if answer is None:
                    raise _Failure(_unanswered(decision, rest))
                lists = {**lists, key: rest}
                game.answer(answer)
            if left_over := lists["pick"] + lists["order"]:
                raise _Failure(
                    f"left over, with nothing more to decide: {', '.join(map(str, left_over))}"
                )
        except _Failure as failure:
            failures.append(failure)
        else:
            return game
    raise failures[0]


def _listed_answer(
    notation: Notation[Any], game: Game[Any, Any], picks: _Picks
) -> tuple[Move | None, _Picks]:
    """The option that the next pick names, and the picks left. A number may stand anywhere."""
    for kind in (str, int):
        index = next((index for index, pick in enumerate(picks) if isinstance(pick, kind)), None)
        for option in game.decision.options if index is not None else ():
            assert index is not None
            if notation.names(game.table, game.decision, option, picks[index]):
                return option, picks[:index] + picks[index + 1 :]
    return None, picks


def _unanswered(decision: Decision, picks: _Picks) -> str:
    asked = f'{PLAYERS[decision.player]} is asked "{decision.prompt}"'
    return (
        f'{asked}, and "{picks[0]}" is no legal answer'
        if picks
        else f"{asked}, and no pick is left"
    )
