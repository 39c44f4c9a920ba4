"""An exception anywhere: the game rolls back, the player is told, and a file brings it back."""

import inspect
import pkgutil
from importlib import import_module
from pathlib import Path

import pytest
from PySide6.QtCore import QEvent, QEventLoop, Qt, QTimer
from PySide6.QtGui import QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMessageBox

from playmat import ui
from playmat.catalogue.folders import user_data
from playmat.engine.game import Game
from playmat.engine.moves import Move
from playmat.records.game_files import open_game_file
from playmat.records.mishaps import write_mishap
from playmat.scenario import files, running
from playmat.storage.deck_library import playable_decks
from playmat.ui.faces.paintings import PAINTINGS
from playmat.ui.faces.pokemon.tiles import PokemonTile
from playmat.ui.overrides import overridden
from playmat.ui.picture import draw_position
from playmat.ui.table.plan import Plan
from playmat.ui.table.replay import Replay
from playmat.ui.table.sandbox import SandboxDirector
from tests.records.games import PAIRS, played
from tests.ui.seat import LEFT
from tests.ui.seats import seat_at

pytestmark = pytest.mark.qt_no_exception_capture

POSITION = """playmat: 1
game: pokemon
p1: {active: {card: Dragapult ex TWM 130, attached: [Fire Energy]}, hand: [Psychic Energy]}
p2: {active: {card: Dragapult ex TWM 130, attached: [Fire Energy]}}
"""


def fault(*_):
    """Raised by Python itself, as real ones are. A `raise` would hide a crash in PySide6."""
    return [][0]


def run_the_loop(milliseconds=30):
    QTimer.singleShot(milliseconds, (loop := QEventLoop()).quit)
    loop.exec()


def click(seat, text):
    """Through Qt's loop, as a player's click comes."""
    point = seat.point(seat.button(text))
    for kind in (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonRelease):
        event = QMouseEvent(kind, point, point, LEFT, LEFT, Qt.KeyboardModifier.NoModifier)
        QApplication.postEvent(seat.table.viewport(), event)


def told(window):
    """The one message's text and the file that it names. It is closed, and none follows."""
    for _ in range(200):
        run_the_loop()
        if window.findChildren(QMessageBox):
            break
    [box] = window.findChildren(QMessageBox)
    text = box.text()
    assert box is QApplication.activeModalWidget() and "(IndexError)" in text
    box.buttons()[0].click()
    run_the_loop()
    for each in QApplication.topLevelWidgets():
        each.update()
    run_the_loop()
    assert window.findChildren(QMessageBox) == []
    return text, Path(text.rpartition(": ")[2])


def position(seat):
    return seat.match.card_game.notation.write_position(seat.model)


@pytest.fixture
def window(open_window, monkeypatch):
    monkeypatch.setattr("playmat.ui.recovery.ECHO_MS", 60_000)
    window = open_window()
    window.preferences.settings.warnings = False
    monkeypatch.setattr("sys.excepthook", window.recovery.survive)
    yield window
    window.close()


@pytest.fixture
def against(window, tmp_path):
    def against(opponent):
        (path := tmp_path / "position.yaml").write_text(POSITION)
        window.show_game(open_game_file(path, opponent), path)
        seat = seat_at(window.table)
        if opponent == "human":
            seat.click(seat.button("Show my hand"))
        run_the_loop(1)
        return seat

    return against


@pytest.mark.parametrize(
    ("opponent", "button"),
    [("easy", "Jet Headbutt"), ("human", "Jet Headbutt"), ("easy", "End turn")],
    ids=["my attack", "an attack on a friend", "the computer's attack"],
)
@pytest.mark.patches_rules
def test_a_fault_in_a_card(window, against, monkeypatch, opponent, button):
    seat = against(opponent)
    before = position(seat)
    monkeypatch.setattr("playmat.pokemon.attacks.deal_damage", fault)
    click(seat, button)
    text, file = told(window)
    assert "back at your last move" in text and position(seat) == before
    assert seat.match.decision.top_level
    seat.assert_scene_is_model()
    with pytest.raises(IndexError):
        running.run(files.load(file)[0])


@pytest.mark.parametrize("part", ["painting", "layout"])
def test_a_table_that_cannot_be_drawn_goes_back_to_one_that_can(window, against, monkeypatch, part):
    seat, name = against("self"), {"painting": "paint", "layout": "__init__"}[part]
    before, sound = position(seat), getattr(PokemonTile, name)

    def faulty(tile, *arguments):
        sound(tile, *arguments)
        if tile.damage:
            fault()

    monkeypatch.setattr(PokemonTile, name, faulty)
    PAINTINGS.forget()
    click(seat, "Jet Headbutt")
    _, file = told(window)
    assert position(seat) == before
    seat.assert_scene_is_model()
    with pytest.raises(IndexError):
        draw_position(open_game_file(file).history, 640, 360)


def test_a_fault_in_every_painting_is_told_once_and_takes_no_move_back(
    window, against, monkeypatch
):
    seat = against("self")
    seat.click(seat.button("Jet Headbutt"))
    before = position(seat)
    monkeypatch.setattr("playmat.ui.faces.log.Log.paint", fault)
    seat.table.restyle()
    told(window)
    seat.table.restyle()
    run_the_loop()
    assert position(seat) == before and window.findChildren(QMessageBox) == []
    assert len(list((user_data() / "reports").glob("*.yaml"))) == 1


def test_a_fault_while_a_move_is_shown(window, against, monkeypatch):
    window.preferences.settings.animation = "fast"
    seat = against("easy")
    before = position(seat)
    monkeypatch.setattr("playmat.ui.table.chrome.banner", fault)
    click(seat, "Jet Headbutt")
    _, file = told(window)
    assert position(seat) == before and not seat.table.director.busy
    seat.table.scene().come_to_rest()
    seat.assert_scene_is_model()
    window.open_file(file)
    window.command("undo")
    window.table.scene().come_to_rest()
    click(seat_at(window.table), "Jet Headbutt")
    told(window)


def test_a_fault_in_the_computers_thinking_comes_again_from_the_saved_game(
    window, against, monkeypatch
):
    seat = against("easy")
    before = position(seat)
    monkeypatch.setattr("playmat.ui.table.mind.ask", fault)
    click(seat, "End turn")
    _, file = told(window)
    assert position(seat) == before
    QTimer.singleShot(0, lambda: window.open_file(file))
    told(window)
    assert position(seat_at(window.table)) == before


@pytest.mark.patches_rules
def test_a_fault_behind_the_start_screen_rolls_back_too(window, against, monkeypatch):
    window.preferences.settings.animation = "fast"
    seat = against("easy")
    before = position(seat)
    monkeypatch.setattr("playmat.pokemon.attacks.deal_damage", fault)
    seat.click(seat.button("End turn"))
    window.command("menu")
    told(window)
    assert position(seat) == before and seat.match.decision.top_level


def test_a_computer_that_fails_before_my_first_move_can_try_again(window, monkeypatch):
    window.preferences.settings.animation = "fast"
    with monkeypatch.context() as faulty:
        faulty.setattr("playmat.ui.table.mind.Mind.answer", fault)
        decks = playable_decks("fire-starter", "lightning-starter")
        plan = Plan("pokemon", decks, options={"first_player": 1}, seed=1)
        QTimer.singleShot(0, lambda: window.deal(plan))
        _, file = told(window)
    seat = seat_at(window.table)
    assert seat.match.computer_to_move and file.suffix == ".playmat"
    seat.click(seat.button("Try again"))
    assert seat.match.decision


def test_a_fault_in_the_sandbox_keeps_its_changes(window, against):
    seat = against("self")
    window.command("sandbox")
    seat.drag(seat.hand_card("Psychic Energy"), seat.pokemon(0, 0))
    sandbox = seat.table.director
    before = sandbox.position()

    def half_a_change():
        sandbox.sandbox.table.sides[0].active.damage = 30
        fault()

    QTimer.singleShot(0, lambda: sandbox.change(half_a_change))
    text, file = told(window)
    assert isinstance(seat.table.director, SandboxDirector) and "last move" not in text
    assert sandbox.position() == before
    assert len(files.load(file)[0].table.sides[0].active.attached) == 2


def test_a_fault_in_a_replay_is_reported_at_the_move_on_show(window, against):
    seat = against("self")
    for _ in range(2):
        seat.click(seat.button("Jet Headbutt"))
    for command in ("replay", "move back"):
        window.command(command)
    QTimer.singleShot(0, fault)
    _, file = told(window)
    assert isinstance(seat.table.director, Replay)
    table = open_game_file(file).history.game.table
    assert [side.active.damage for side in table.sides] == [0, 70]


@pytest.mark.parametrize(
    "place",
    ["editor.deck_pane.paint_badge", "editor.catalogue_pane.CataloguePane._read_on"],
    ids=["a painting", "a timer that repeats"],
)
def test_a_fault_in_a_dialog_is_told_over_it_once(window, monkeypatch, place):
    monkeypatch.setattr(f"playmat.ui.{place}", lambda *_: fault())
    editor = window.edit_deck(window.start.page.pickers[0].chosen())
    _, file = told(window)
    assert editor.isVisible() and editor.bench.deck.size == 60
    assert "IndexError" in file.read_text()


def test_a_fault_in_a_button_that_a_key_presses_is_told_each_time(window, monkeypatch):
    monkeypatch.setattr("playmat.ui.start.deck_picker.DeckPicker.deck", fault)
    window.start.play.setFocus()
    for _ in range(2):
        QTest.keyClick(window.windowHandle(), Qt.Key.Key_Return)
        told(window)
        window.recovery.findChild(QTimer).timeout.emit()


def test_every_method_that_qt_calls_is_guarded():
    names = [each.name for each in pkgutil.walk_packages(ui.__path__, "playmat.ui.")]
    methods = [
        method
        for name in names
        for each in vars(import_module(name)).values()
        if inspect.isclass(each) and each.__module__ == name
        for method in overridden(each).values()
    ]
    assert len(methods) > 50
    assert [each.__qualname__ for each in methods if not hasattr(each, "__wrapped__")] == []


@pytest.mark.sweep
@pytest.mark.parametrize("decks", PAIRS)
def test_whichever_move_fails_the_report_leads_up_to_it(home, monkeypatch, decks):
    def by_name(events, printings):
        return [
            (each.kind, each.amount, sorted(printings[card].card.name for card in each.cards))
            for each in events
        ]

    def heard_too(game, move, watcher=None):
        events = answer(game, move, watcher)
        heard.append(by_name(events, game.table.printings))
        return events

    history, answer, heard, tried = played(decks, 1), Game.answer, [], 0
    monkeypatch.setattr(Game, "answer", heard_too)
    for at, step in list(enumerate(history.steps))[1::4]:
        if isinstance(step.deed, Move) and step.events and history.steps[at - 1].turn:
            so_far = history.branch(at, history.terms)
            so_far.failed = step.deed
            [scenario] = files.load(write_mishap(IndexError(), so_far))
            heard.clear()
            running.run(scenario)
            assert by_name(step.events, step.printings) in heard, (at, step.deed)
            tried += 1
    assert tried > 10
