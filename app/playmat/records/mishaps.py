"""What is kept of a fault in playmat itself: a file that brings it about again."""

import secrets
import traceback
from datetime import date
from pathlib import Path

from playmat.catalogue.folders import user_data
from playmat.catalogue.replacing import replace_file
from playmat.records.history import History
from playmat.records.lines import SUFFIX, whole_file
from playmat.records.report import report


def write_mishap(history: History, error: BaseException) -> Path:
    """A scenario that ends in the move that failed; or, during set-up, the saved game."""
    stem = user_data() / "reports" / f"{date.today().isoformat()}-{secrets.token_hex(3)}"
    try:
        scenario = report(history, len(history.steps) - 1, history.failed)
    except Exception:
        # There is no position yet, or the fault strikes in the making of one too.
        replace_file(path := stem.with_suffix(SUFFIX), whole_file(history))
        return path
    lines = "".join(traceback.format_exception(error)).splitlines()
    comment = "".join(f"# {line}\n" for line in lines if line.isprintable())
    replace_file(path := stem.with_suffix(".yaml"), (scenario + comment).encode())
    return path
