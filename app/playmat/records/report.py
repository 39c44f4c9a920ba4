"""A game's latest turn as a scenario file."""

from typing import Any

from playmat.catalogue.errors import InputError
from playmat.catalogue.yaml_files import FORMAT_VERSION, write_document
from playmat.engine.aids import Played
from playmat.engine.moves import Move
from playmat.language import tr
from playmat.records.history import History, Placing, Position


def position_file(game: str, position: Position, moves: list[dict[str, Any]] | None = None) -> str:
    frame = {"playmat": FORMAT_VERSION, "game": game}
    return write_document(frame | dict(position) | ({"moves": moves} if moves else {}))


def report(history: History, index: int, failed: Move | None = None) -> str:
    """The position at the start of the turn, with the moves up to a step.

    Where that turn has no move yet, the one before is meant. An answer that `failed` comes last.
    """
    steps, end = history.steps, history.checkpoint(index)
    if steps[index].as_recorded:
        # Today's rules would not make its moves again.
        return position_file(history.terms.game, _set_up(history.position_after(end)))
    if not isinstance(steps[end].deed, Move | Placing | None):
        end = history.checkpoint(end - 1)
    start = _turn_start(history, end)
    if start == end and not failed and isinstance(steps[end].deed, Move):
        earlier = history.checkpoint(end - 1)
        start = _turn_start(history, earlier) if steps[earlier].table else start
    table, position = steps[start].table, _set_up(history.position_after(start))
    if table is None:
        return position_file(history.terms.game, position)
    game, played = history.game_after(start), []
    for step in steps[start + 1 : index + 1]:
        if isinstance(step.deed, Move):
            played.append(Played(game.table.copy(), game.decision, step.deed))
            game.answer(step.deed)
    if failed:
        played.append(Played(game.table.copy(), game.decision, failed))
        end = index + 1
    table, aids = table.copy(), history.card_game.aids
    moves = aids.write_moves(table, played[: end - start])
    text = position_file(
        history.terms.game, history.card_game.notation.write_position(table), moves
    )
    if (begun := played[end - start :]) and not game.over:
        unfinished = write_document(aids.write_moves(begun[0].table, begun)).splitlines()
        text += "".join(f"# {line}\n" for line in (tr("The move under way:"), *unfinished))
    return text


def _set_up(position: Position | None) -> Position:
    if position is None:
        raise InputError(tr("There is no position until the game has been set up."))
    return position


def _turn_start(history: History, index: int) -> int:
    steps = history.steps
    while isinstance(steps[index].deed, Move):
        earlier = history.checkpoint(index - 1)
        if steps[earlier].turn != steps[index].turn or steps[earlier].table is None:
            break
        index = earlier
    return index
