from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPixmap

from playmat.engine.moves import Move
from playmat.pokemon.catalogue import catalogue
from playmat.ui.application import speak
from playmat.ui.faces.drawing import OVERHANG
from playmat.ui.faces.paintings import PAINTINGS
from playmat.ui.faces.pokemon.tiles import CardTile, PokemonTile
from playmat.ui.table.pieces import Command

PLACE = QRectF(12, 12, 96, 132)


def painted(face, *, kept, scale=1.5, ratio=1):
    """On an image nothing is kept, not even the paper."""
    device = QPixmap(400, 500) if kept else QImage(400, 500, QImage.Format.Format_RGB32)
    device.setDevicePixelRatio(ratio)
    device.fill(Qt.GlobalColor.darkGreen)
    with QPainter(device) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(scale, scale)
        PAINTINGS.paint(painter, PLACE, face, face.paint, OVERHANG)
    return (device.toImage() if kept else device).convertToFormat(QImage.Format.Format_Grayscale8)


def difference(one, other):
    """The share of pixels that an eye could tell apart."""
    pairs = zip(bytes(one.constBits()), bytes(other.constBits()), strict=True)
    return sum(abs(a - b) > 100 for a, b in pairs) / (one.width() * one.height())


def test_a_kept_card_looks_as_one_painted_afresh_at_any_scale(qapp):
    face = PokemonTile(catalogue().find("Dragapult ex TWM 130").card, 320, 60, ("R", "P"))
    for scale, ratio in ((1, 1), (1.5, 1), (1, 2), (1.5, 1)):
        kept, fresh = (painted(face, kept=each, scale=scale, ratio=ratio) for each in (True, False))
        assert difference(kept, fresh) < 0.002


def test_a_card_is_painted_anew_when_its_damage_or_the_language_changes(qapp):
    card = catalogue().find("Dragapult ex TWM 130").card
    hurt, whole = (painted(PokemonTile(card, 320, damage), kept=True) for damage in (200, 0))
    assert hurt != whole
    tile = CardTile(catalogue().find("Ultra Ball SVI 196").card)
    english = painted(tile, kept=True)
    try:
        speak("de")
        assert painted(tile, kept=True) != english
    finally:
        speak("en")


def test_cards_that_an_undo_had_no_time_for_are_painted_in_the_next_frame(sit, qtbot, monkeypatch):
    seat = sit("p1: {active: Dreepy TWM 128, hand: [Budew PRE 4]}\np2: {active: Snorlax SVP 122}")
    table = seat.table
    table.director.perform((Move("play", table.director.match.game.table.sides[0].hand[0]),))
    table.command(Command("undo"))
    qtbot.wait(50)
    whole = table.grab().toImage()
    table.command(Command("redo"))
    PAINTINGS.forget()
    monkeypatch.setattr("playmat.ui.table.haste._ALLOWED_SECONDS", -1)
    table.command(Command("undo"))
    assert table.grab().toImage() != whole
    qtbot.waitUntil(lambda: table.grab().toImage() == whole)
