"""Saved games and positions alike, as a game to play on or go over."""

import os
import re
from pathlib import Path

from playmat.catalogue.errors import InputError
from playmat.catalogue.text_files import read_text
from playmat.engine.game import IllegalMove
from playmat.records.history import History
from playmat.records.lines import SUFFIX
from playmat.records.reading import Opened, is_saved_game, open_game
from playmat.records.seats import BOTH_SIDES
from playmat.records.terms import Terms
from playmat.scenario import files, running
from playmat.scenario.files import Scenario

_A_SIDE = re.compile(r"""(^|[{,])[^\S\n]*["']?p[12]["']?[^\S\n]*:""", re.MULTILINE)


def open_game_file(name: str | Path, opponent: str = BOTH_SIDES) -> Opened | None:
    """None for what is neither, and so may be a deck. `opponent` is for a position."""
    path = Path(name)
    # A pipe can be read only once, and that is left to the reader of decks.
    is_file = os.path.isfile(name)  # noqa: PTH113
    if path.suffix.lower() == SUFFIX or (is_file and is_saved_game(path)):
        return open_game(path)
    if not is_file or not _A_SIDE.search(read_text(path)):
        return None
    try:
        return from_scenario(files.load(path)[0], opponent)
    except InputError as error:
        raise error.at(file=str(path)) from None


def from_scenario(scenario: Scenario, opponent: str) -> Opened:
    """A game that starts from the position, and has made its moves as far as they can be made."""
    card_game, outcome = scenario.card_game, running.play(scenario)
    terms = Terms(card_game.name, scenario.table.chance.seed, opponent=opponent)
    history = History(terms.anew(position=dict(scenario.position)))
    try:
        for move in outcome.answers:
            opens = history.game.decision.top_level
            history.answer(move, asked=opens, opens_move=opens)
    except IllegalMove:
        # A file may let two players who choose at once take turns in a way that no game does.
        history = History(
            terms.anew(position=card_game.notation.write_position(outcome.game.table))
        )
    return Opened(history, failures=outcome.failures)
