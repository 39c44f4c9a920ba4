"""Undo, a jump in a replay and autosave, at 40 turns: `python -m benchmarks.practice`."""

import json
import statistics
import sys
import time
from functools import partial
from itertools import count
from random import Random

from benchmarks.surroundings import fresh_home, reference_ms

TURNS = {"pokemon": 40, "digibattle": 14}
"""A duel is a turn of both players, in three phases."""
JUMPS = 100
UNDOS = 100


def long_game(decks: str):
    """Random play, on the first seed that lasts. It stops as the last turn begins."""
    from playmat.opponent.players import ask, make_player
    from playmat.storage.deck_library import playable_decks
    from playmat.ui.table.match import Match
    from playmat.ui.table.plan import Plan

    verdicts = playable_decks(*decks.split())
    for seed in count():
        match = Match.deal(Plan(verdicts[0].game, verdicts, "self", seed=seed))
        player = make_player(verdicts[0].game, "random", seed)
        while not match.game.over and match.game.table.turn < TURNS[verdicts[0].game]:
            match.play([ask(player, match.game)])
        if not match.game.over:
            break
    return match


def measure(decks: str) -> dict[str, list[float]]:
    from PySide6.QtTest import QTest

    from playmat.records.autosave import Autosave
    from playmat.records.reading import open_game
    from playmat.storage.settings import Settings
    from playmat.ui.application import application
    from playmat.ui.preferences import Preferences
    from playmat.ui.table.pieces import Command
    from playmat.ui.table.view import TableView

    app, match = application(), long_game(decks)

    def milliseconds(act) -> float:
        began = time.perf_counter()
        act()
        app.processEvents()
        return (time.perf_counter() - began) * 1000

    def shown(name: str, acts) -> None:
        """Until the table is on screen, and with the cards that were put off to the next frame."""
        times[name], times[f"{name}_whole"] = [], []
        for act in acts:
            times[name].append(milliseconds(act))
            rest = milliseconds(table.director.scene.haste.catch_up)
            times[f"{name}_whole"].append(times[name][-1] + rest)

    autosave, table = Autosave(match.history), TableView(Preferences(Settings(animation="off")))
    autosave.save()
    times = {"open": [milliseconds(partial(open_game, autosave.path))]}
    table.sitting.play(match, autosave)
    table.resize(1920, 1080)
    table.show()
    QTest.qWait(300)
    for name in ("undo", "redo"):
        shown(name, [partial(table.command, Command(name))] * UNDOS)
    table.command(Command("replay"))
    QTest.qWait(100)
    replay, whim = table.director, Random(1)
    places = [whim.randrange(len(replay.timeline.stops)) for _ in range(JUMPS)]
    shown("jump", [partial(replay.go_to, place) for place in places])
    history, last = match.history, len(match.history.steps)
    history.go_to(last - UNDOS)
    autosave.save()
    times["autosave"] = []
    for length in range(last - UNDOS + 1, last + 1):
        history.go_to(length)
        times["autosave"].append(milliseconds(autosave.save))
    return times


def main() -> int:
    slowest = 0.0
    with fresh_home():
        for decks in ("dragapult ns-zoroark", "starter-1 starter-2"):
            times, reference = measure(decks), reference_ms()
            figures = {"decks": decks, "reference_ms": round(reference)}
            for name, each in times.items():
                figures[f"{name}_median_ms"] = round(statistics.median(each), 1)
                figures[f"{name}_most_ms"] = round(max(each), 1)
                figures[f"{name}_most_ratio"] = round(max(each) / reference, 3)
            slowest = max(slowest, *times["undo"], *times["jump"])
            print(json.dumps(figures))
    return 0 if slowest < 50 else 1


if __name__ == "__main__":
    sys.exit(main())
