"""The lesson that is played in the deck editor."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame, QHBoxLayout

from playmat.catalogue.errors import InputError
from playmat.decks.deck_list import DeckList
from playmat.language import tr, translated
from playmat.learning.lessons import Lesson, following
from playmat.storage.deck_library import judge_text
from playmat.storage.progress import note_finished
from playmat.ui.editor.dialog import DeckEditor
from playmat.ui.widgets.labels import announce, button, label


class BuildingCoach(QFrame):
    """Lies along the top of the editor, until the deck is legal and the player goes on."""

    def __init__(
        self, editor: DeckEditor, lesson: Lesson, begin: Callable[[Lesson], object]
    ) -> None:
        super().__init__()
        assert lesson.build
        self._editor, self._lesson, self._begin = editor, lesson, begin
        self._coaching = f"{translated(lesson.coaching.intro)}\n{translated(lesson.build.coach)}"
        self.setProperty("role", "coach")
        self.text = label()
        self.text.setWordWrap(True)
        self.onward = button(tr("Save, and go on"), self._go_on, "main")
        row = QHBoxLayout(self)
        row.setContentsMargins(14, 6, 14, 6)
        row.addWidget(self.text, 1)
        row.addWidget(self.onward)
        listed = "\n".join(f"{count} {card}" for card, count in lesson.build.cards.items())
        verdict = judge_text(listed, tr("My first deck"), likeliest=lesson.game)
        editor.open_deck(DeckList.of(verdict))
        editor.add_banner(self)
        # The other game has a workbench of its own, which is not followed.
        editor.games.setEnabled(False)
        editor.bench.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        legal = self._editor.bench.verdict.legal
        if legal:
            # The + that is being clicked must stay under the pointer.
            self.setMinimumHeight(self.height())
        self.onward.setVisible(legal)
        text = translated(self._lesson.coaching.outro) if legal else self._coaching
        if text != self.text.text():
            self.text.setText(text)
            announce(self, text)
        if legal:
            try:
                note_finished(self._lesson.key)
            except InputError as error:
                self._editor.status.say(tr("This can't be remembered: {error}", error=error))

    def _go_on(self) -> None:
        if self._editor.save():
            self._editor.accept()
            if later := following(self._lesson):
                self._begin(later)
