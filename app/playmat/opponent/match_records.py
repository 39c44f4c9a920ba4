"""A simulated game as a saved game."""

from itertools import count
from pathlib import Path

from playmat.catalogue.replacing import replace_file
from playmat.opponent.matches import Match, Pairing
from playmat.records.history import History
from playmat.records.lines import SUFFIX, whole_file
from playmat.records.terms import Terms


def history_of(pairing: Pairing, match: Match, deck_names: tuple[str, str]) -> History:
    """A game that went wrong is there up to the answer that it went wrong at."""
    first, second = (
        f"{seat} ({level})" for seat, level in zip(("p1", "p2"), pairing.players, strict=True)
    )
    terms = Terms(
        pairing.game,
        match.seed,
        pairing.decks,
        deck_names,
        pairing.options,
        names=(first, second),
        practice=True,
    )
    history = History(terms)

    def give_forced_answers() -> None:
        while not history.game.over and history.game.decision.forced:
            history.answer(history.game.decision.options[0])

    give_forced_answers()
    for move in match.answers[: -1 if match.fault in ("error", "broken") else None]:
        history.answer(move, asked=True, opens_move=history.game.decision.top_level)
        give_forced_answers()
    return history


def save(folder: Path, history: History) -> Path:
    """Another game's file is never replaced: the new one gets a number after its seed."""
    data, seed = whole_file(history), history.terms.seed
    names = (f"game-{seed}{f'_{copy}' if copy > 1 else ''}{SUFFIX}" for copy in count(1))
    path = next(p for name in names if not (p := folder / name).exists() or p.read_bytes() == data)
    replace_file(path, data)
    return path
