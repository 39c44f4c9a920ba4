"""How soon input past a limit is refused, under a cap of 1 GB: `python -m benchmarks.limits`.

Each case runs its command in this process, so starting Python and loading the cards are left out.
"""

import io
import json
import sys
import time
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks.surroundings import ROOT, fresh_home, reference_ms

MEMORY_CAP = 2**30
HUGE = 999_999_999

_DECK = "playmat: 1\ngame: pokemon\ncards:\n"
_CARD = (
    "playmat: 1\ngame: pokemon\nset: X\nname: X\ncards:\n"
    "  - {name: X, printings: [X 1], types: [fire], %s}\n"
)
_POSITION = "playmat: 1\ngame: pokemon\np2: {active: Budew PRE 4}\np1: {active: %s}\n"
_DUEL = "playmat: 1\ngame: digibattle\np2: {duel: St-01}\np1: {duel: St-01, %s}\n"
_SAVE = ROOT / "tests" / "formats" / "1" / "data" / "games" / "pokemon.playmat"


class Case(NamedTuple):
    command: str
    """With {} for the file."""
    text: Callable[[], str]
    told: str


def _save(more: str) -> str:
    return _SAVE.read_text("utf-8") + more


def _lists(text: Callable[[], str], told: str) -> Case:
    return Case("deck check {}", text, told)


def _card(keys: str, told: str = "over the limit of 9,999") -> Case:
    return Case("cards check {}", lambda: _CARD % keys, told)


def _position(text: Callable[[], str], told: str) -> Case:
    return Case("scenario {}", text, told)


def _saved(text: Callable[[], str], told: str) -> Case:
    return Case("replay {}.playmat", text, told)


def _flag(command: str) -> Case:
    return Case(command, str, "must be a whole number from")


_RULE = f"effects: [{{rule: {{retreat_cost: {HUGE}}}, from: Judge SVI 176, by: p1}}]"
_GROWING = '{"turn":4,"move":["x",0,0,0],"position":{"chance":{"~":[0,0,[%s]]}}}\n' % (
    "0," * 99 + "0"
)
CASES = {
    "a list's size": _lists(lambda: "x" * 100_001, "limit of 100,000 bytes"),
    "a list's lines": _lists(lambda: "1 Judge\n" * 1001, "limit of 1,000 lines"),
    "a list's line": _lists(lambda: "-" * 99_000, "limit of 1,000 characters"),
    "a list's count": _lists(lambda: f"{HUGE} Judge", "over the limit of 99"),
    "a list's last count": _lists(
        lambda: f"a{'-' * 990}a\n" * 99 + f"{HUGE} Judge", "over the limit of 99"
    ),
    "a deck file's count": _lists(lambda: f"{_DECK}  Judge: {HUGE}", "over the limit of 99"),
    "a card's HP": _card(f"hp: {HUGE}"),
    "a card's Retreat Cost": _card(f"hp: 10, retreat: {HUGE}"),
    "a card's damage": _card(f"hp: 10, attacks: [{{name: X, damage: {HUGE}+}}]"),
    "a card's effect": _card(f"hp: 10, attacks: [{{name: X, then: [counters: {HUGE}]}}]"),
    "a card's cost": _card(f"hp: 10, attacks: [{{name: X, cost: {'C' * 10**6}}}]", "limit of 200"),
    "a file's size": _position(lambda: "#" * 2_000_001, "limit of 2,000,000 bytes"),
    "YAML's depth": _position(lambda: "[\n" * 999_999, "limit of 40"),
    "YAML's values": _position(lambda: "[" + "a," * 999_000 + "]", "limit of 100,000 keys"),
    "YAML's documents": _position(lambda: "---\n" * 499_000, "limit of 100,000 keys"),
    "aliases": _position(lambda: "a: &a [x, x]\nb: &b [*a, *a]\nc: [*b, *b]", "aliases and tags"),
    "blank lines": Case("replay {}", lambda: "\n" * 1_999_999, "limit of 30,000 lines"),
    "a pile's count": _position(lambda: _POSITION % f"Budew PRE 4, deck: {HUGE}", "<= 200"),
    "a pile's cards": _position(
        lambda: _POSITION % f"Budew PRE 4, deck: [{'Judge,' * 99_000}]", "<= 200"
    ),
    "a position's poison": _position(
        lambda: _POSITION % f"{{card: Budew PRE 4, poison: {HUGE}}}", "<= 1000000"
    ),
    "a position's effect": _position(lambda: _POSITION % "Budew PRE 4" + _RULE, "limit of 9,999"),
    "a Digi-Battle pile": _position(lambda: _DUEL % f"online: {HUGE}", "<= 200"),
    "a save's size": _saved(lambda: _save(" " * 20_000_000), "limit of 20,000,000 bytes"),
    "a save's lines": _saved(lambda: _save("\n" * 19_000_000), "limit of 30,000 lines"),
    "a save's line": _saved(lambda: _save("[" * 19_000_000), "limit of 500,000 characters"),
    "a save's depth": _saved(lambda: _save('{"placed":{"a":' + "[" * 400_000), "is damaged"),
    "a save's turn": _saved(lambda: _save(f'{{"turn":{HUGE},"concedes":true}}'), "<= 2000000"),
    "a save's pile": _saved(
        lambda: _save(f'{{"turn":4,"concedes":true,"position":{{"p1":{{"deck":{HUGE}}}}}}}'),
        "<= 200",
    ),
    "a save's deck": _saved(
        lambda: _save("").replace('"decks":[[', '"decks":[[' + '"Judge",' * 1000), "<= 1000"
    ),
    "a save's growing list": _saved(lambda: _save(_GROWING * 29_000), "line 32"),
    "--games": _flag(f"simulate zap zap --games {HUGE}"),
    "--jobs": _flag(f"simulate zap zap --jobs {HUGE}"),
    "--seed": _flag(f"play zap zap --seed {'9' * 5000}"),
    "--turn": _flag(f"deck odds zap --turn {HUGE}"),
    "a budget": Case(f"simulate zap zap --players hard:{HUGE}", str, "10,000,000"),
    "--option": Case(f"simulate deep-sea deep-sea --option target_score={HUGE}", str, "<= 1000"),
    "--size": Case(f"picture zap {{}}.png --size {HUGE}x720", str, "from 320 to 7680"),
}


def refusal(case: Case, folder: Path) -> tuple[int, str, float]:
    """The command's status, all that it said, and its CPU-seconds."""
    from playmat.cli.main import main

    words = [word.format(folder / "file") for word in case.command.split()]
    for word in words:
        if word.startswith(str(folder)):
            Path(word).write_text(case.text(), "utf-8")
    said, began = io.StringIO(), time.process_time()
    with redirect_stdout(said), redirect_stderr(said):
        try:
            status = main(words)
        except SystemExit as flags_refused:
            status = int(flags_refused.code or 0)
    return status, said.getvalue(), time.process_time() - began


def main() -> int:
    import resource

    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))
    missed = False
    with fresh_home(), TemporaryDirectory() as folder:
        for deck in ("zap", "deep-sea"):
            refusal(Case(f"deck check {deck}", str, ""), Path(folder))
        reference = reference_ms() / 1000
        for name, case in CASES.items():
            status, said, seconds = refusal(case, Path(folder))
            refused = status != 0 and case.told in said
            missed |= not refused or seconds > 1
            figures = {"cpu_seconds": round(seconds, 3), "ratio": round(seconds / reference, 2)}
            print(json.dumps({"case": name, "refused": refused, **figures}))
    print(json.dumps({"peak_mb": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024}))
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
