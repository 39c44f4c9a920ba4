"""A tour of the screens on which every name looks like markup, a slot, a shortcut or a formula.

It is a program of its own, since the user's cards are read once in a process. It prints, as JSON,
where each name was seen, and each text in which one was not as it had been typed.
"""

import json
import re
import sys
from collections import defaultdict
from pathlib import Path
from unittest.mock import patch

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAction, QGuiApplication, QTextDocumentFragment
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QTabBar,
    QTabWidget,
    QWidget,
)

from playmat.catalogue.folders import user_data
from playmat.catalogue.yaml_files import write_document
from playmat.opponent.players import ask, make_player
from playmat.storage.deck_library import playable_deck
from playmat.storage.settings import Settings, save_settings
from playmat.ui.application import application
from playmat.ui.card_pictures.dialog import PicturesDialog
from playmat.ui.editor.deck_sheet import _sheet
from playmat.ui.faces import drawing
from playmat.ui.table import sandbox_menus
from playmat.ui.table.pieces import Command
from playmat.ui.table.spoken import card_of
from playmat.ui.widgets import questions
from playmat.ui.widgets.tooltips import terms_tooltip
from playmat.ui.window import Window

# Each holds its own key, which outlasts any mangling and so shows where the name should be whole.
NAMES = {
    "zqp": "<b>zqp&File{0}%s",
    "zqf": "=1+1 zqf. a&&b, <i>",
    "zqd": "<img src=x>zqd &File a&&b %s {0}",
    "zqc": "=1+1 zqc. <b>&F, {0}",
    "zqe": "<img src=x>zqe a&&b %s",
    "zqa": "<b>zqa. &File, {0}%s",
    "zqb": "a&&b zqb. <i>{x}, %d",
    "zqt": "<u>zqt &T {name} %s",
    "zqg": "<s>zqg &G {0}",
    "zqn": "zqn &File a&&b %s {0} =1+1" + " <b>x" * (sys.platform != "win32"),
    "zqo": "zqo &Folder {0} %s" + " <img src=x>" * (sys.platform != "win32"),
}
PLAYER, FRIEND, DECK, CARD, EVOLVED, ATTACK, ABILITY, TRAINER, GROUP, FILE, FOLDER = NAMES.values()

_BASIC = {"mark": "J", "types": ["fire"], "hp": 120, "retreat": 1}
_ATTACKS = [{"name": ATTACK, "cost": "C", "damage": 30, "then": [{"inflict": "poisoned"}]}]
_DIGIMON = {"battle_type": "red", "attribute": "Data", "group": GROUP}
_DIGIMON["attacks"] = {"red": [ATTACK, 500], "green": [ATTACK, 500], "yellow": [ATTACK, 500]}
_DIGIMON["score"] = dict.fromkeys(("rookie", "champion", "ultimate", "mega"), 100)
CARDS = {
    "pokemon": [
        {"name": CARD, "printings": ["ODD 1"], **_BASIC, "attacks": _ATTACKS}
        | {"abilities": [{"name": ABILITY, "effect": [{"draw": 1}]}]},
        {"name": EVOLVED, "printings": ["ODD 2"], **_BASIC, "attacks": _ATTACKS}
        | {"stage": 1, "evolves_from": CARD},
        {"name": TRAINER, "printings": ["ODD 3"], "mark": "J", "kind": "item"}
        | {"effect": [{"draw": 1}]},
    ],
    "digibattle": [
        {"name": CARD, "printings": ["My-01"], "level": "rookie", **_DIGIMON},
        {"name": EVOLVED, "printings": ["My-02"], "level": "champion", **_DIGIMON}
        | {"digivolves": [{"from": CARD, "pay": 1}]},
        {"name": TRAINER, "printings": ["My-03"], "kind": "power_blast"}
        | {"effects": [{"add_power": 30}]},
    ],
}
POSITIONS = {
    "pokemon": {
        side: {
            "active": {"card": "ODD 1", "attached": ["Fire Energy"]},
            "bench": ["ODD 1"],
            "hand": ["ODD 1", "ODD 2", "ODD 3"],
            "deck": ["ODD 1", "ODD 2", "ODD 3"] * 4,
        }
        for side in ("p1", "p2")
    },
    "digibattle": {
        side: {"duel": ["My-01"], "prepared": ["My-02"], "hand": ["My-03"], "online": 9}
        for side in ("p1", "p2")
    },
}
_MOST_MOVES = 8


def as_rendered(text, form=Qt.TextFormat.AutoText):
    """Qt guesses at markup from any tag on the first line."""
    is_rich = form == Qt.TextFormat.RichText or (
        form == Qt.TextFormat.AutoText and re.search(r"<\w+[ >]", text.partition("\n")[0])
    )
    return QTextDocumentFragment.fromHtml(text).toPlainText() if is_rich else text


def without_shortcut(text):
    return re.sub("&(.)", r"\1", text)


def texts_of(widget):
    """As they appear, each with its kind."""
    yield "tooltip", as_rendered(widget.toolTip())
    yield "title", widget.windowTitle()
    if spoken := QAccessible.queryAccessibleInterface(widget):
        for part in (QAccessible.Text.Name, QAccessible.Text.Description):
            yield "accessible", spoken.text(part)
    for action in widget.actions():
        yield "menu", without_shortcut(action.text())
    if isinstance(widget, QLabel):
        text = as_rendered(widget.text(), widget.textFormat())
        yield "label", without_shortcut(text) if widget.buddy() else text
    elif isinstance(widget, QAbstractButton):
        yield "button", without_shortcut(widget.text())
    elif isinstance(widget, QTabBar):
        yield from (("tab", without_shortcut(widget.tabText(at))) for at in range(widget.count()))
    elif isinstance(widget, QLineEdit):
        yield "field", widget.text()
    elif isinstance(widget, QPlainTextEdit):
        yield "field", widget.toPlainText()
    elif isinstance(widget, QComboBox):
        yield from (("combo box", widget.itemText(at)) for at in range(widget.count()))
    elif isinstance(widget, QAbstractItemView) and (model := widget.model()):
        for row in range(min(40, model.rowCount())):
            for cell in (model.index(row, column) for column in range(8)):
                yield "list", str(cell.data() or "")
                yield "tooltip", as_rendered(cell.data(Qt.ItemDataRole.ToolTipRole) or "")


class Tour:
    def __init__(self, folder):
        self.seen, self.mangled = defaultdict(set), set()
        self.folder, self.window = folder, Window()
        self.window.resize(1280, 720)
        self.window.show()

    def read(self, kind, text):
        for key, name in NAMES.items():
            if times := text.lower().count(key):
                self.seen[kind].add(key)
                # A file that is named after a deck keeps only its letters.
                if text.count(name) + text.count(f"-{key}-") != times:
                    self.mangled.add((kind, text))

    def look(self):
        QTest.qWait(1)
        for window in QApplication.topLevelWidgets():
            if window.isVisible():
                window.grab()
                for widget in (window, *window.findChildren(QWidget)):
                    for kind, text in texts_of(widget):
                        self.read(kind, text)

    def look_and_close(self):
        dialog = QApplication.activeModalWidget()
        self.look()
        for tabs in dialog.findChildren(QTabWidget):
            for index in reversed(range(tabs.count())):
                tabs.setCurrentIndex(index)
                self.look()
        dialog.reject()
        QTest.qWait(1)

    def editor(self, game):
        self.window.start.games.buttons[game].click()
        usual = playable_deck(self.window.start.page.pickers[1].seat.bundled).printings()
        cards = [f"{each['name']} {each['printings'][0]}" for each in CARDS[game]]
        lines = [f"1 {each}" for each in [*cards, *usual[:-3]]]
        (path := self.folder / f"{FILE}.txt").write_text("\n".join(lines), "utf-8")
        self.window.start.page.pickers[1].open_file(path)
        self.look()
        editor = self.window.edit_deck(None)
        editor.import_file(path)
        editor.bench.retitle(DECK)
        editor.reject()
        self.look_and_close()
        editor.save()
        editor.desk.catalogue.search.setText("zq")
        for layout in ("table", "grid"):
            editor.desk.catalogue.layouts.buttons[layout].click()
            self.look()
        for card in editor.desk.catalogue.grid.cards:
            editor.bench.pointed_at.emit(editor.bench.printing_of(card))
            self.read("tooltip", as_rendered(terms_tooltip(card)))
            self.look()
        self.exports(editor)
        editor.test()
        self.look_and_close()
        editor.type_list(f"9 {cards[0]}\n1 {EVOLVED}x\n{DECK}")
        self.look_and_close()
        editor.desk.library.fill(editor.bench.key)
        editor.desk.library.buttons["rename"].click()
        self.look_and_close()
        key = editor.bench.key
        self.look_and_close()
        self.window.start.page.pickers[0].choose_saved(key)
        self.look()

    def exports(self, editor):
        self.read("sheet", as_rendered(_sheet(editor.bench.deck, editor.bench.game)))
        for action in editor.buttons["export"].menu().actions():
            QGuiApplication.clipboard().clear()
            action.trigger()
            self.read("export", text := QGuiApplication.clipboard().text())
            self.mangled |= {("formula", each) for each in re.findall(r"(?m)^[=+@-].*", text)}
            self.read("label", editor.status.text())

    def table(self, game):
        window = self.window
        window.start.play.click()
        self.look()
        window.command("concede")
        self.look()
        window.command("concede", True)
        self.look()
        window.command("review")
        self.look_and_close()
        self.from_a_position(game)
        for aid in ("unseen cards", "workings"):
            window.command(aid)
        for command in ("copy log", "save game", "report"):
            window.command(command)
            self.look()
        self.read("log", QGuiApplication.clipboard().text())
        window.command("replay", True)
        self.look()
        window.command("escape")
        self.sandbox()
        window.command("menu")

    def from_a_position(self, game):
        table = self.window.table
        table.sitting.controller.match.place(POSITIONS[game], 1)
        controller, player = table.sitting.controller, make_player(game, "easy", 1)
        controller.carry_on()
        for _ in range(_MOST_MOVES):
            self.look()
            controller.match.seating.uncover()
            move = ask(player, controller.match.game)
            with patch.object(controller, "_hint", lambda move=move: move):
                controller.perform(Command("hint"))
                for item in list(controller.scene.by_key.values()):
                    self.point_at(controller, item.piece)
                self.look()
            controller.perform((move,))

    def point_at(self, controller, piece):
        if piece.about:
            controller.inspect(piece.key)
            self.read("tooltip", as_rendered(terms_tooltip(card_of(piece))))
            self.window.table.viewport().repaint()
        if piece.drag:
            self.read("painted", piece.drag.hint)
            self.read("painted", controller.objection(piece.drag.request(None)))

    def sandbox(self):
        window = self.window
        window.command("sandbox", True)
        sandbox = window.table.director
        pieces = [each for each in sandbox.scene.in_reach() if each.cards and each.drag]
        menus = [sandbox_menus.card_menu(window, sandbox, each) for each in pieces]
        for menu in (sandbox_menus.game_menu(window, sandbox), *menus):
            for action in menu.findChildren(QAction):
                self.read("menu", without_shortcut(action.text()))
        for action in sandbox_menus.game_menu(window, sandbox).actions():
            if action.text().endswith("…"):
                action.trigger()
                self.look_and_close()
        window.command("add a card")
        QApplication.activeModalWidget().typed.setText("zq")
        self.look_and_close()
        window.command("sandbox")

    def files(self):
        for suffix in (".playmat", ".yaml"):
            (path := self.folder / f"{FILE}{suffix}").write_text("p1: [")
            self.window.open_file(path)
            self.look_and_close()
        (user_data() / "games" / f"{FILE}.playmat").write_text("{")
        self.window.show_games()
        self.look_and_close()
        (self.folder / f"{FILE}.png").write_text("no picture")
        (dialog := PicturesDialog(self.window)).open()
        dialog.folder.path.setText(str(self.folder))
        dialog.folder.use_path()
        while dialog.folder.problems.count() < 2:
            QTest.qWait(20)
        self.look_and_close()


def main(language):
    (folder := user_data() / FOLDER).mkdir(parents=True)
    (user_data() / "cards").mkdir()
    for game, cards in CARDS.items():
        code = cards[0]["printings"][0][:3].strip("-")
        own = {"playmat": 1, "game": game, "set": code, "name": GROUP, "cards": cards}
        (user_data() / "cards" / f"{game}.yaml").write_text(write_document(own), "utf-8")
    save_settings(
        Settings(
            language=language,
            welcomed=True,
            opponent="human",
            names=(PLAYER, FRIEND),
            animation="off",
            warnings=False,
        )
    )
    application()
    tour, fitted = Tour(folder), drawing.fitted
    drawing.fitted = lambda text, *room: tour.read("painted", text) or fitted(text, *room)
    sys.excepthook = lambda kind, error, trace: tour.mangled.add(("exception", repr(error)))
    QAccessible.isActive = lambda: True
    questions.file_to_write = lambda parent, title, name: folder / f"{FILE}{Path(name).suffix}"
    for game in CARDS:
        tour.editor(game)
        tour.table(game)
    tour.files()
    seen = {kind: sorted(keys) for kind, keys in tour.seen.items()}
    print(json.dumps({"seen": seen, "mangled": sorted(tour.mangled)}))


if __name__ == "__main__":
    main(sys.argv[1])
