"""The recent games, and the record of wins and losses."""

from collections.abc import Callable
from datetime import datetime
from functools import cache
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QTabWidget, QWidget

from playmat.games import GAMES
from playmat.language import tr, translated
from playmat.records.seats import BOTH_SIDES, DUMMY, FRIEND
from playmat.records.shelf import Shelved, Tally, shelved_games, tallies
from playmat.storage.bundled_decks import bundled_decks
from playmat.ui.widgets.keys import on_activation
from playmat.ui.widgets.labels import button, label
from playmat.ui.widgets.rows_table import RowsTable
from playmat.ui.widgets.sheets import Sheet

MOST_RECENT = 200


class GamesDialog(Sheet):
    def __init__(self, parent: QWidget, open_file: Callable[[Path], object]) -> None:
        super().__init__(parent, tr("Your games"), QSize(1040, 600))
        self._open_file = open_file
        games = list(shelved_games())
        self._games = games[:MOST_RECENT]
        decks = [tr("Game"), tr("Deck"), tr("Opposing deck"), tr("Against")]
        self.recent = RowsTable(tr("Recent games"), [tr("When"), *decks, tr("Result")], (2, 3))
        self.recent.show_rows(map(_game_row, self._games))
        on_activation(self.recent, self._open)
        figures = [tr("Won"), tr("Lost"), tr("Tied"), tr("Share won")]
        self.record = RowsTable(tr("Wins and losses"), [*decks, *figures], (1, 2), len(decks))
        self.record.show_rows(map(_tally_row, tallies(games)))
        self.tabs = QTabWidget()
        for table in (self.recent, self.record):
            self.tabs.addTab(table, table.accessibleName())
        self.about = label(role="small")
        self.about.setWordWrap(True)
        self.open_button = button(tr("Open"), self._open, "main")
        self.column.addWidget(self.tabs)
        self.foot.insertWidget(0, self.about, 9)
        self.foot.addWidget(self.open_button)
        self.tabs.currentChanged.connect(self._explain)
        self.recent.itemSelectionChanged.connect(self._explain)
        self.recent.selectRow(0)
        self.recent.setFocus()
        self._explain()

    def _explain(self) -> None:
        on_record, row = self.tabs.currentWidget() is self.record, self.recent.currentRow()
        self.open_button.setVisible(not on_record and row >= 0)
        if on_record:
            about = tr("Finished games against the computer or a friend, without the sandbox.")
        elif row < 0:
            about = tr("No games yet. Each game is saved here as you play it.")
        else:
            about = self._games[row].problem or tr("A finished game opens as a replay.")
        self.about.setText(about)

    def _open(self) -> None:
        if (row := self.recent.currentRow()) >= 0:
            self.accept()
            self._open_file(self._games[row].path)


def _opponent(opponent: str) -> str:
    named = {
        "easy": tr("Easy computer"),
        "normal": tr("Normal computer"),
        "hard": tr("Hard computer"),
    }
    named |= {FRIEND: tr("A friend"), BOTH_SIDES: tr("Myself"), DUMMY: tr("Dummy")}
    return named.get(opponent, opponent)


def _title(game: str) -> str:
    return GAMES[game].title if game in GAMES else game


def _deck_title(name: str) -> str:
    """A name of the user's own may happen to be a word of playmat's."""
    return translated(name) if name in _bundled_titles() else name


@cache
def _bundled_titles() -> set[str]:
    return {deck.title for deck in bundled_decks()}


def _game_row(game: Shelved) -> list[str]:
    when, terms = (
        datetime.fromtimestamp(game.changed).astimezone().strftime("%Y-%m-%d %H:%M"),
        game.terms,
    )
    if terms is None:
        return [when, "", game.path.name, "", "", tr("Can't be read")]
    if game.result is None:
        result = tr("Unfinished, turn {turn}", turn=game.turn)
    elif game.result.winner is None:
        result = tr("Tied")
    elif terms.against_computer:
        result = tr("Won") if game.result.winner == terms.seat else tr("Lost")
    else:
        result = tr("{player} won", player=terms.player_names[game.result.winner])
    if game.result and game.result.practice:
        result = tr("{result} (practice)", result=result)
    unnamed = tr("A position") if terms.position else tr("Drafted")
    own, other = (
        _deck_title(terms.deck_names[each]) or unnamed for each in (terms.seat, 1 - terms.seat)
    )
    return [when, _title(terms.game), own, other, _opponent(terms.opponent), result]


def _tally_row(tally: Tally) -> list[object]:
    share = tally.wins / (tally.wins + tally.losses + tally.ties)
    decks = [_deck_title(name) or tr("Drafted") for name in (tally.deck, tally.opposing_deck)]
    figures = [tally.wins, tally.losses, tally.ties, f"{share:.0%}"]
    return [_title(tally.game), *decks, _opponent(tally.opponent), *figures]
