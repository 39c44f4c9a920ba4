"""Best of three: the score after a game, and the game that comes next."""

from playmat.engine.endings import Result
from playmat.records.terms import Terms


def score(terms: Terms, result: Result | None) -> tuple[int, int]:
    winners = (*terms.winners, result.winner if result else None)
    return winners.count(0), winners.count(1)


def goes_on(terms: Terms, result: Result) -> bool:
    """A tie counts for nobody, so a match may take more than three games."""
    return terms.best_of > 1 and max(score(terms, result)) <= terms.best_of // 2


def next_game(terms: Terms, result: Result, starter: int | None) -> Terms:
    options = {} if starter is None else terms.card_game.aids.starting(starter)
    return terms.again(options, (*terms.winners, result.winner))
