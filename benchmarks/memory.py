"""Memory after 100 games in one window, against that after 10: `python -m benchmarks.memory`."""

import argparse
import json
import os
import subprocess
import sys
from pathlib import Path
from random import Random

from benchmarks.surroundings import fresh_home

MOST_GROWTH = 1.2
OPPONENTS = ("easy", "self", "easy", "human", "easy")
GAMES_BETWEEN_EDITS = 5


def resident_mb() -> float:
    if sys.platform == "linux":
        pages = int(Path("/proc/self/statm").read_text().split()[1])
        return pages * os.sysconf("SC_PAGE_SIZE") / 2**20
    told = subprocess.check_output(["ps", "-o", "rss=", "-p", str(os.getpid())])
    return int(told) / 2**10


def resident_after_each(games: int) -> list[float]:
    """The table is painted after every move, and the collector is left to itself."""
    from playmat.games import GAMES
    from playmat.opponent.players import ask, make_player
    from playmat.ui.application import application
    from playmat.ui.window import Window
    from tools.monkey.hands import let_time_pass
    from tools.monkey.plans import some_plan

    application()
    window, whim, sizes = Window(), Random(1), []
    window.preferences.settings.animation = "off"
    window.preferences.settings.warnings = False
    window.resize(1280, 720)
    window.show()
    for number in range(games):
        game = list(GAMES)[number % len(GAMES)]
        window.deal(some_plan(whim, game, OPPONENTS[number % len(OPPONENTS)]))
        controller, player = window.table.sitting.controller, make_player(game, "easy", number)
        while not controller.match.game.over:
            controller.match.seating.uncover()
            controller.perform((ask(player, controller.match.game),))
            let_time_pass()
        for command in ("replay", "last move", "escape", "menu"):
            window.command(command)
            let_time_pass()
        if number % GAMES_BETWEEN_EDITS == 0:
            window.start.games.buttons[game].click()
            editor = window.edit_deck(window.start.page.pickers[0].chosen())
            let_time_pass(50)
            editor.reject()
            let_time_pass()
        sizes.append(resident_mb())
    return sizes


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    games = parser.parse_args().games
    if games < 10 or sys.platform == "win32":
        parser.error("it takes at least 10 games, on Linux or macOS")
    with fresh_home():
        sizes = resident_after_each(games)
    figures = {
        "after_each_tenth_game_mb": [round(size) for size in sizes[9::10]],
        "most_mb": round(max(sizes)),
        "growth": round(sizes[-1] / sizes[9], 3),
    }
    print(json.dumps(figures))
    return 0 if figures["growth"] <= MOST_GROWTH else 1


if __name__ == "__main__":
    sys.exit(main())
