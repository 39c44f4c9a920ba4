"""A position as an image."""

from msgspec import structs

from playmat.engine.events import only
from playmat.records.history import History
from playmat.records.seats import FRIEND
from playmat.storage.settings import Settings
from playmat.ui.application import application
from playmat.ui.deck_picture import png
from playmat.ui.overrides import raising_afterwards
from playmat.ui.preferences import Preferences
from playmat.ui.table.match import Match
from playmat.ui.table.view import TableView


def draw_position(history: History, width: int, height: int) -> bytes:
    """The table after a game's last step, as the player to move sees it, as a PNG file."""
    application()
    table, last = TableView(Preferences(Settings(animation="off"))), history.steps[-1]
    if last.as_recorded:
        table.sitting.replay(history, only(last.player), last.player).go_to(len(history.steps))
    else:
        terms = history.terms
        seen_by_both = structs.replace(terms, opponent=FRIEND, names=terms.player_names)
        match = Match(history.branch(len(history.steps), seen_by_both))
        match.seating.uncover()
        table.sitting.show(match).glance.board_in_front = terms.position is None
    table.resize(width, height)
    table.restyle()
    with raising_afterwards():
        picture = table.grab()
    return png(picture.toImage())
