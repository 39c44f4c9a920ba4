import random

from playmat.engine.events import EVERYONE
from playmat.records.game_log import GameLog
from tests.records.games import PAIRS, answers, at, dealt

THREE_BASICS = """
p1: {active: Budew PRE 4, hand: [Budew PRE 4, Budew PRE 4, Budew PRE 4]}
p2: {active: Budew PRE 4}
moves: [{play: Budew}, {play: Budew}, {play: Budew}]
"""


def test_a_repeated_line_is_counted_only_as_far_as_the_log_is_asked_for():
    history = at(THREE_BASICS)
    log = GameLog(history)
    whole = log.lines(EVERYONE)
    line = whole[-1].text.removesuffix(" (×3)")
    assert len(whole) == 2 and line != whole[-1].text
    assert log.lines(EVERYONE, steps=2)[-1].text == line
    assert log.lines(EVERYONE, events=2)[-1].text == f"{line} (×2)"
    history.go_to(2)
    history.concede(0)
    assert log.lines(EVERYONE)[1].text == line


def test_a_log_that_has_followed_undos_reads_like_a_fresh_one():
    history, whim = dealt(PAIRS[2], 1), random.Random(1)
    log = GameLog(history)
    for _, _ in zip(answers(history), range(40), strict=False):
        if whim.random() < 0.3:
            history.go_to(max(1, len(history.steps) - whim.randint(1, 3)))
        assert log.lines(EVERYONE) == GameLog(history).lines(EVERYONE)
