"""The panel at the end of a game: who won, and what can follow."""

from playmat.engine.endings import Result
from playmat.language import tr
from playmat.records import series
from playmat.ui.table.board import Board
from playmat.ui.table.chrome import Question
from playmat.ui.table.match import Match
from playmat.ui.table.pieces import Action, Command

_Buttons = list[tuple[str, Action]]


def result_panel(match: Match, board: Board, result: Result) -> Question:
    terms, text = match.terms, str(match.card_game.rules.explain(result, match.names))
    if terms.best_of > 1:
        standing = tr("Best of three: {score}.", score=score_line(match))
        text = f"{text}\n{standing}"
    if series.goes_on(terms, result):
        following = _next_game(match, result)
    else:
        again = tr("Rematch") if terms.position is None else tr("Start again")
        sequels = board.sequels(result, match.game.table.options) if terms.position is None else []
        following = [(again, Command("deal"))]
        following += [(label, Command("deal", options)) for label, options in sequels]
    others: _Buttons = [
        (tr("Replay"), Command("replay")),
        (tr("Chances"), Command("review")),
        (tr("See the board"), Command("toggle")),
        (tr("Menu"), Command("menu")),
    ]
    return Question(title(match, result), text, following + others)


def title(match: Match, result: Result) -> str:
    if result.winner is None:
        return tr("It is a tie")
    decides = match.terms.best_of > 1 and not series.goes_on(match.terms, result)
    if match.computer and result.winner == match.terms.seat:
        return tr("You win the match!") if decides else tr("You win!")
    player = match.names[result.winner]
    return (
        tr("{player} wins the match", player=player)
        if decides
        else tr("{player} wins", player=player)
    )


def score_line(match: Match) -> str:
    wins = series.score(match.terms, match.game.result)
    return ", ".join(f"{name} {won}" for name, won in zip(match.names, wins, strict=True))


def _next_game(match: Match, result: Result) -> _Buttons:
    """The loser chooses who starts, and the computer starts whenever it may."""
    if result.winner is None:
        return [(tr("Next game"), Command("next game"))]
    loser = 1 - result.winner
    if match.computer and loser != match.terms.seat:
        return [(tr("Next game"), Command("next game", loser))]
    if match.computer:
        labels = (tr("Next game: go first"), tr("Next game: go second"))
    else:
        labels = (
            tr("{player} goes first", player=match.names[loser]),
            tr("{player} goes second", player=match.names[loser]),
        )
    return [(labels[0], Command("next game", loser)), (labels[1], Command("next game", 1 - loser))]
