import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from playmat.storage.pictures.albums import Wanted
from playmat.storage.pictures.settings import load_settings, settings_file
from playmat.ui.card_pictures import decoding
from playmat.ui.card_pictures import gallery as gallery_module
from playmat.ui.card_pictures.dialog import PicturesDialog, open_pictures_dialog
from playmat.ui.card_pictures.downloader import downloader
from playmat.ui.card_pictures.gallery import gallery
from tests.pictures.server import picture, put
from tests.ui.builder import Builder, answer, press
from tests.ui.seat import LEFT

POSITION = """
turn: 3
p1:
  active: {card: Munkidori TWM 95, damage: 30, attached: [Psychic Energy]}
  hand: [Ultra Ball, Fire Energy, Fire Energy]
  deck: [Dreepy TWM 128]
p2: {active: Dreepy TWM 128}
"""
MUNKIDORI = Wanted("pokemon", ("TWM 95",), "TWM 95")


def magenta(image):
    """The share of an image that shows the tests' pictures."""
    colours = [
        image.pixelColor(x, y)
        for x in range(0, image.width(), 4)
        for y in range(0, image.height(), 4)
    ]
    return sum(min(c.red(), c.blue()) > 235 and c.green() < 20 for c in colours) / len(colours)


@pytest.fixture
def look(qtbot):
    def look(widget, *area):
        widget.grab()
        qtbot.waitUntil(lambda: not gallery().is_busy, timeout=30_000)
        return widget.grab(*area).toImage()

    return look


@pytest.fixture
def dialog(open_window):
    def dialog():
        window = open_window()
        open_pictures_dialog(window)
        return window.findChild(PicturesDialog)

    return dialog


def area(seat, item):
    return seat.table.mapFromScene(item.piece.rect).boundingRect()


def test_an_open_table_follows_the_setting(sit, folder, look):
    put(folder / "Ultra Ball.jpg", picture("magenta"))
    seat = sit(POSITION)
    card = area(seat, seat.items[seat.hand_card("Ultra Ball")])
    drawn = look(seat.table, card)
    gallery().choose(folder=str(folder))
    assert magenta(look(seat.table, card)) > 0.6
    gallery().choose(show=False)
    assert look(seat.table, card) == drawn


def test_a_pokemon_in_play_changes_only_its_illustration(sit, folder, look):
    put(folder / "TWM 95.png", picture("magenta"))
    seat = sit(POSITION)
    [active] = [each for each in seat.items.values() if getattr(each.face, "energy", ())]
    whole = area(seat, active)
    health_and_energy = whole.adjusted(0, whole.height() * 2 // 3, 0, 0)
    drawn = look(seat.table, health_and_energy)
    gallery().choose(folder=str(folder))
    assert magenta(look(seat.table, whole)) > 0.25
    assert look(seat.table, health_and_energy) == drawn


@pytest.mark.parametrize("data", [b"", b"<html>", picture("magenta")[:200], b"<svg></svg>"])
def test_a_broken_file_leaves_the_drawn_face(data, sit, folder, look):
    put(folder / "Ultra Ball.png", data)
    seat = sit(POSITION)
    drawn = look(seat.table)
    gallery().choose(folder=str(folder))
    assert look(seat.table) == drawn


@pytest.mark.parametrize(
    ("limit", "value"), [("MAX_PIXELS", 245 * 342 - 1), ("MAX_FILE_BYTES", 99)]
)
def test_a_file_past_a_limit_is_not_decoded(limit, value, folder, monkeypatch):
    path = put(folder / "TWM 95.png", picture("magenta"))
    assert decoding.decode(path, 160).height() == 160
    monkeypatch.setattr(decoding, limit, value)
    assert decoding.decode(path, 160) is None


def test_painting_never_waits_for_a_file(folder, qtbot):
    put(folder / "TWM 95.png", picture("magenta"))
    gallery().choose(folder=str(folder))
    with qtbot.waitSignal(gallery().changed, timeout=30_000):
        assert gallery().picture(MUNKIDORI, 150) is None
    assert gallery().picture(MUNKIDORI, 150).height() == 160


def test_the_least_recently_used_picture_makes_room(folder, monkeypatch):
    monkeypatch.setattr(gallery_module, "MAX_MEMORY_BYTES", 2 * 115 * 160 * 4)
    cards = [Wanted("pokemon", (f"TWM {number}",)) for number in (1, 2, 3)]
    for card in cards:
        put(folder / f"{card.printings[0]}.png", picture("magenta"))
    gallery().choose(folder=str(folder))
    with gallery().waiting():
        for index in (0, 1, 0, 2):
            gallery().picture(cards[index], 160)
    assert [gallery().picture(card, 160) is not None for card in cards] == [True, False, True]


@pytest.mark.parametrize(("game", "code"), [("pokemon", "TWM 95"), ("digibattle", "St-01")])
def test_the_editor_shows_pictures_and_still_gives_the_text(
    game, code, open_window, folder, look, qtbot
):
    put(folder / f"{code}.webp", picture("magenta", format="webp"))
    builder = Builder(open_window().edit_deck(None))
    builder.click(builder.editor.games.buttons[game])
    builder.search(code)
    grid, close_up = builder.desk.catalogue.grid, builder.desk.card.face
    qtbot.waitUntil(lambda: builder.desk.catalogue.index.is_complete, timeout=60_000)
    assert magenta(look(grid)) == magenta(look(close_up)) == 0
    gallery().choose(folder=str(folder))
    # The grid's new faces and the close-up follow a keystroke by a frame or more.
    qtbot.waitUntil(lambda: magenta(look(grid)) > 0, timeout=30_000)
    qtbot.waitUntil(lambda: magenta(look(close_up)) > 0.7, timeout=30_000)
    press("Ctrl+T")
    assert 0 < magenta(look(close_up)) < 0.45
    assert load_settings().close_up == "text"
    builder.click(close_up)
    assert magenta(look(close_up)) > 0.7


def test_an_exported_deck_waits_for_its_pictures(open_window, folder):
    put(folder / "TWM 95.png", picture("magenta"))
    editor = open_window().edit_deck(None)
    editor.import_text("4 Munkidori TWM 95")
    gallery().choose(folder=str(folder))
    next(a for a in editor.buttons["export"].menu().actions() if "picture" in a.text()).trigger()
    assert magenta(QGuiApplication.clipboard().image().scaledToWidth(400)) > 0.05


def test_the_dialog_remembers_a_folder_and_names_what_it_cannot_use(dialog, folder, qtbot):
    for name in ("TWM 95.png", "St-01.png", "St-02.png", "Pikachu.png"):
        put(folder / name, picture("magenta"))
    put(folder / "TWM 1.png", b"")
    pane = dialog().folder
    pane.path.setText(str(folder))
    QTest.keyClick(pane.path, Qt.Key.Key_Return)
    qtbot.waitUntil(lambda: "·" in pane.summary.text(), timeout=30_000)
    assert pane.summary.text() == "1 Pokémon picture · 2 Digi-Battle pictures"
    assert pane.problems.texts()[-2:] == [
        "Pikachu.png: names no one card; add its set and number",
        "TWM 1.png: is not a PNG, JPEG or WebP picture",
    ]
    assert load_settings().folder == str(folder)


def test_a_settings_file_that_cannot_be_read_is_reported_and_kept(dialog):
    put(settings_file(), b"playmat: 1\nfoldr: x\n")
    opened = dialog()
    opened.text.click()
    assert 'pictures.yaml, line 2: unknown key "foldr"' in opened.problem.text()
    assert settings_file().read_bytes() == b"playmat: 1\nfoldr: x\n"


def test_only_the_download_button_asks_the_server(server, dialog, sit, look, qtbot, downloads):
    server.answers["/en/me/me02.5/158/high.webp"] = 404
    seat, opened = sit(POSITION), dialog()
    assert magenta(look(seat.table)) == 0
    assert server.asked == []
    QTest.mouseClick(opened.downloads.start, LEFT)
    opened.accept()
    qtbot.waitUntil(lambda: not downloader().is_running, timeout=60_000)
    assert magenta(look(seat.table)) > 0
    pane = dialog().downloads
    assert pane.report.texts()[-1] == "ASC 158: the server has no such picture."
    QTest.mouseClick(pane.remove, LEFT)
    answer(pane, "Remove")
    assert not downloads.exists()
    assert magenta(look(seat.table)) == 0


def test_cancel_does_not_wait_for_a_silent_server(server, dialog, qtbot):
    server.usual = lambda request: server.closing.wait()
    pane = dialog().downloads
    QTest.mouseClick(pane.start, LEFT)
    qtbot.waitUntil(lambda: len(server.asked) == 3, timeout=30_000)
    QTest.mouseClick(pane.start, LEFT)
    assert not downloader().is_running
    assert pane.report.texts()[0] == "Cancelled."
