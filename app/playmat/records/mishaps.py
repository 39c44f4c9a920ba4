"""What is kept of a fault in playmat itself: files that bring it about again."""

import secrets
import traceback
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from pathlib import Path

from playmat.catalogue.folders import user_data
from playmat.catalogue.replacing import replace_file
from playmat.records.history import History
from playmat.records.lines import SUFFIX, whole_file
from playmat.records.report import report


def write_mishap(
    error: BaseException | None,
    history: History | None = None,
    position: Callable[[], str] | None = None,
) -> Path:
    """The traceback, the saved game and a scenario, under one name. Gives the most telling.

    The scenario ends in the move that failed, unless the fault is at another `position`. It can't
    hold the set-up, a half-made move or the computer's seat, for which there is the saved game.
    """
    stem = user_data() / "reports" / f"{date.today().isoformat()}-{secrets.token_hex(3)}"
    lines = "".join(traceback.format_exception(error)).splitlines() if error else []
    if history and history.failed:
        lines.append(f"The move that failed: {history.failed}")
    comment = "".join(f"# {line}\n" for line in lines if line.isprintable())
    files = {".txt": comment.encode()} if comment else {}
    # The fault may strike in the making of either, too.
    if history:
        with suppress(Exception):
            files[SUFFIX] = whole_file(history)
        with suppress(Exception):
            text = (
                position() if position else report(history, len(history.steps) - 1, history.failed)
            )
            files[".yaml"] = (text + comment).encode()
    for suffix, content in files.items():
        replace_file(stem.with_suffix(suffix), content)
    fits_a_scenario = history and (position or history.failed or _waits_for_a_person(history))
    order = (".yaml", SUFFIX, ".txt") if fits_a_scenario else (SUFFIX, ".yaml", ".txt")
    return stem.with_suffix(next((each for each in order if each in files), SUFFIX))


def _waits_for_a_person(history: History) -> bool:
    game, terms = history.game, history.terms
    if game.over:
        return True
    computers = terms.against_computer and game.decision.player != terms.seat
    return game.decision.top_level and not computers
