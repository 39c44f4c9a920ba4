"""The settings, shared by every screen and saved as they change."""

from copy import deepcopy

from PySide6.QtCore import QObject, Signal

from playmat.catalogue.errors import InputError
from playmat.language import tr
from playmat.storage.settings import GameSettings, Seat, Settings, load_settings, save_settings
from playmat.ui.start.game_choices import CHOICES


class Preferences(QObject):
    """A settings file that can't be read is reported in `problem`, and never written over."""

    failed = Signal(str)

    def __init__(self, settings: Settings | None = None) -> None:
        """Settings that are given are neither read from the file nor written to it."""
        super().__init__()
        self.problem, self._stored = "", settings is None
        try:
            self.settings = settings or load_settings()
        except InputError as error:
            self.settings = Settings()
            self.problem = tr(
                "{error}. Nothing is remembered until the file is mended or removed.", error=error
            )
        for game, choices in CHOICES.items():
            # Filled in now, so that they never pass for changes and undo another window's.
            seats = (Seat(choices.decks[0]), Seat(choices.decks[1]))
            own = self.settings.games.setdefault(game, GameSettings(seats))
            own.choices = choices.completed(own.choices)
        self._remembered = deepcopy(self.settings)

    def remember(self) -> str:
        """Gives the reason where it can't."""
        if not self._stored or self.settings == self._remembered:
            return ""
        try:
            save_settings(self.settings, self._remembered)
        except InputError as error:
            why = tr("Your choices will not be remembered: {error}", error=error)
            if not self.problem:
                self.failed.emit(why)
            return why
        self._remembered, self.problem = deepcopy(self.settings), ""
        return ""
