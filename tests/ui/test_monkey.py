"""A short run of the monkey, and that each of its checks notices a fault that is put in."""

from dataclasses import replace

import pytest

from playmat.engine.events import EVERYONE
from playmat.ui.faces.log import Log
from playmat.ui.table.controller import Controller
from playmat.ui.table.director import Director
from playmat.ui.table.items import PieceItem
from playmat.ui.table.mind import Mind
from playmat.ui.table.playback import Playback
from playmat.ui.table.presenter import Presenter
from playmat.ui.table.scene import TableScene
from tools.monkey.enclosure import Fault, enclosure
from tools.monkey.outing import Outing


@pytest.fixture
def let_loose(qapp, home, tmp_path):
    def let_loose(gestures, seed, opponent):
        with enclosure(tmp_path, seed) as watch:
            outing = Outing(watch, seed, (opponent,))
            try:
                outing.run(gestures)
            except Fault as fault:
                fault.add_note("\n".join(outing.trail))
                raise
            finally:
                outing.close()
        return outing.tally

    return let_loose


@pytest.mark.parametrize(
    ("opponent", "seed"),
    [
        ("easy", 1),
        ("human", 5),
        *(pytest.param(*each, marks=pytest.mark.sweep) for each in [("normal", 5), ("self", 1)]),
    ],
)
def test_the_window_outlasts_a_monkey(let_loose, opponent, seed):
    tally = let_loose(150, seed, opponent)
    assert tally[f"against {opponent}"] and tally["purposeful moves"] and tally["scenes checked"]


def nothing(*_, **__):
    pass


def no_move_is_taken(controller, moves, *, warn):
    controller.refresh()


def cards_stay(scene):
    scene._leaving = []


def the_log_stays(item, face, show=PieceItem.show_face):
    if not isinstance(item.face, Log):
        show(item, face)


def both_hands_show(presenter, regions, beat, audience, near, situation=Presenter.situation):
    seen = situation(presenter, regions, beat, audience, near)
    return replace(seen, view=presenter.match.game.view_for(EVERYONE))


def no_timer(playback, start=Playback._next):
    start(playback)
    playback._timer.stop()


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("owner", "name", "faulty", "complaint"),
    [
        (Director, "inspect", lambda *_: [][0], "an exception: IndexError"),
        (Log, "paint", lambda *_: [][0], "an exception: IndexError"),
        (Controller, "_request", no_move_is_taken, "stuck: .* did not make"),
        (Mind, "answer", nothing, "stuck: the computer is to move"),
        (Playback, "_next", no_timer, "stuck: a move is being shown"),
        (TableScene, "_remove_leaving", cards_stay, "scene differs"),
        (PieceItem, "show_face", the_log_stays, "scene differs.*log"),
        (Presenter, "situation", both_hands_show, "scene differs"),
    ],
    ids=[
        "an event",
        "a painting",
        "a prompt",
        "the computer",
        "a timer",
        "a stray item",
        "a stale face",
        "a hand",
    ],
)
def test_each_check_can_fail(let_loose, monkeypatch, owner, name, faulty, complaint):
    monkeypatch.setattr(owner, name, faulty)
    with pytest.raises(Fault, match=complaint):
        let_loose(1500, 1, "easy")
