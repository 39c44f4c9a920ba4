"""The lessons and the puzzles of each game, with those done ticked."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QHBoxLayout, QListWidget, QVBoxLayout, QWidget

from playmat.catalogue.errors import InputError
from playmat.games import GAMES
from playmat.language import tr, translated
from playmat.learning.lessons import Lesson, Shelf, lessons
from playmat.storage.progress import finished
from playmat.ui.learning.rules_viewer import show_rules
from playmat.ui.widgets.keys import on_activation
from playmat.ui.widgets.labels import ButtonRow, button, label
from playmat.ui.widgets.sheets import Sheet


class LessonsDialog(Sheet):
    def __init__(
        self, parent: QWidget, game: str, shelf: Shelf, begin: Callable[[Lesson], object]
    ) -> None:
        super().__init__(parent, tr("Learn to play"), QSize(900, 560))
        self._game, self._shelf, self._begin = game, shelf, begin
        titles = {name: each.title for name, each in GAMES.items()}
        self.games = ButtonRow("", titles, game, self._fill)
        self.lists: dict[Shelf, QListWidget] = {"lessons": QListWidget(), "puzzles": QListWidget()}
        self._headings = {each: label(role="heading") for each in self.lists}
        self._problem = label(role="problem")
        self._problem.setWordWrap(True)
        both = QHBoxLayout()
        for each, listing in self.lists.items():
            side = QVBoxLayout()
            side.addWidget(self._headings[each])
            side.addWidget(listing)
            both.addLayout(side, 1)
            on_activation(listing, self._start)
            listing.itemSelectionChanged.connect(partial(self._choose, each))
        self.start = button(tr("Start"), self._start, "main")
        self.column.addWidget(self.games)
        self.column.addLayout(both)
        self.foot.insertWidget(
            0, button(tr("Read the rules"), lambda: show_rules(self, self._game))
        )
        self.foot.insertWidget(1, self._problem, 9)
        self.foot.addWidget(self.start)
        self._fill(game)

    def _fill(self, game: str) -> None:
        self._game, shelf, done = game, self._shelf, []
        try:
            done = finished()
        except InputError as error:
            self._problem.setText(str(error))
        for each, listing in self.lists.items():
            series = lessons(each, game)
            ticks = [lesson.key in done for lesson in series]
            slots = {"done": sum(ticks), "all": len(series)}
            heading = (
                tr("Lessons · {done} of {all} done", **slots)
                if each == "lessons"
                else tr("Puzzles · {done} of {all} solved", **slots)
            )
            self._headings[each].setText(heading.upper())
            listing.setAccessibleName(heading)
            listing.clear()
            for number, (lesson, tick) in enumerate(zip(series, ticks, strict=True), 1):
                listing.addItem(f"{number}. {translated(lesson.name)}" + "  ✓" * tick)
            if each == shelf:
                listing.setCurrentRow([*ticks, False].index(False) % max(1, len(ticks)))
                listing.setFocus()

    def _choose(self, shelf: Shelf) -> None:
        if self.lists[shelf].selectedItems():
            self._shelf = shelf
            self.lists["puzzles" if shelf == "lessons" else "lessons"].clearSelection()

    def _start(self) -> None:
        if (row := self.lists[self._shelf].currentRow()) >= 0:
            self.accept()
            self._begin(lessons(self._shelf, self._game)[row])
