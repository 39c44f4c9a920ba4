"""What must hold of the table after any gesture."""

from playmat.ui.table.controller import Controller
from playmat.ui.table.view import TableView
from tests.ui.seats import seat_at
from tools.monkey.enclosure import Fault


def check_liveness(table: TableView) -> None:
    """Whatever the player waits for must be on its way."""
    director, mind = table.director, table.sitting.mind
    if mind.stumbled:
        raise Fault("an exception, or no answer, in the process that thinks")
    if not isinstance(director, Controller):
        return
    if director.busy and not director.playback.running:
        raise Fault("stuck: a move is being shown, and no timer goes on with it")
    waits = director.match.computer_to_move and not director.standing_by
    if waits and not (director.busy or mind.thinking):
        raise Fault("stuck: the computer is to move, and is not thinking")


def check_scene(table: TableView) -> None:
    """With no button down. It ends any glide."""
    director, seat = table.director, seat_at(table)
    director.scene.come_to_rest()
    try:
        seat.assert_at_rest()
        if not table.pointer.holds:
            _assert_up_to_date(table)
        question = director.glance.question
        for_both = question and question.for_both
        if isinstance(director, Controller) and not (director.busy or for_both):
            seat.assert_scene_is_model()
    except (AssertionError, KeyError) as error:
        raise Fault(f"the scene differs from the model: {error!r}") from error


def _assert_up_to_date(table: TableView) -> None:
    """This holds in a replay, in the sandbox and while a move is shown, too."""
    items, pieces = table.director.scene.by_key, table.director.layout().pieces
    assert sorted(map(str, items)) == sorted(str(piece.key) for piece in pieces)
    for piece in pieces:
        item = items[piece.key]
        assert (item.piece.rect, item.mark) == (piece.rect, piece.mark), piece.key
        # The inspector follows the pointer between layouts.
        assert item.face == piece.face or piece.key == "inspector", piece.key
