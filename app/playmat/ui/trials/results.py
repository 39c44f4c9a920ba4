"""What a test has come to, for all opposing decks together or for the one chosen."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from playmat.games import CardGame
from playmat.language import tr
from playmat.opponent.trials import Trial, first_blows, win_rate
from playmat.ui.trials.charts import RATE, RateBars, TurnChart, rate_text
from playmat.ui.widgets.keys import on_activation
from playmat.ui.widgets.labels import label
from playmat.ui.widgets.rows_table import RowsTable

MOST_LISTED = 300
_TURNS_CHARTED = 7
_FIRST_RATE = 2


class Results(QWidget):
    replay_wanted = Signal(object, str)
    """With a trial, and the name of the opposing deck."""

    def __init__(self, card_game: CardGame) -> None:
        super().__init__()
        self._groups: list[list[tuple[str, Trial]]] = []
        self._listed: list[tuple[str, Trial]] = []
        headings = [tr("Against"), tr("Games"), tr("Wins"), tr("Going first"), tr("Going second")]
        self.rates = RowsTable(tr("Win rates"), headings, wide=(2, 3, 4))
        self.rates.setItemDelegate(RateBars(self.rates))
        self.rates.itemSelectionChanged.connect(self._show_chosen)
        headings = [tr("Against"), tr("Went"), tr("Result"), tr("Turns")]
        self.games = RowsTable(tr("Games"), headings)
        on_activation(self.games, self._replay)
        title = str(card_game.aids.first_blow_title)
        self.turns = TurnChart(title)
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.addWidget(self.rates, 0, 0, 1, 2)
        grid.addWidget(label(title.upper(), "heading"), 1, 0)
        grid.addWidget(label(tr("Open a game to replay it").upper(), "heading"), 1, 1)
        grid.addWidget(self.turns, 2, 0)
        grid.addWidget(self.games, 2, 1)
        self.games.setFixedHeight(160)
        self.turns.setFixedHeight(160)
        for column in (0, 1):
            grid.setColumnStretch(column, 1)

    def show_trials(self, names: Sequence[str], trials: Sequence[Sequence[Trial]]) -> None:
        groups = [
            [(name, trial) for trial in each] for name, each in zip(names, trials, strict=True)
        ]
        self._groups = [[game for group in groups for game in group], *groups]
        rates = []
        for group in self._groups:
            all_ = [trial for _, trial in group]
            halves = (
                [each for each in all_ if each.went_first == first] for first in (True, False)
            )
            rates.append([win_rate(each) for each in (all_, *halves)])
        titles = [tr("All together"), *names]
        self.rates.show_rows(
            [title, each[0].games, *map(rate_text, each)]
            for title, each in zip(titles, rates, strict=True)
        )
        for row, each in enumerate(rates):
            for column, rate in enumerate(each, _FIRST_RATE):
                if rate.games and (cell := self.rates.item(row, column)):
                    cell.setData(RATE, list(rate[1:]))
                    cell.setToolTip(cell.text())
        self._show_chosen()

    def _show_chosen(self) -> None:
        group = self._groups[max(0, min(self.rates.currentRow(), len(self._groups) - 1))]
        self.turns.show_shares(first_blows([trial for _, trial in group], _TURNS_CHARTED))
        self._listed = sorted(group, key=lambda game: game[1].match.seed)[:MOST_LISTED]
        outcomes = {1: tr("Won"), 0.5: tr("Tied"), 0: tr("Lost"), None: tr("No end")}
        self.games.show_rows(
            [
                name,
                tr("first") if trial.went_first else tr("second"),
                outcomes[trial.score],
                trial.match.turns,
            ]
            for name, trial in self._listed
        )

    def _replay(self) -> None:
        name, trial = self._listed[self.games.currentRow()]
        self.replay_wanted.emit(trial, name)
