"""The table's commands that have a key or a place in the menus."""

import sys
from dataclasses import dataclass

from playmat.language import Phrase, say


@dataclass(frozen=True)
class Shortcut:
    command: str
    title: Phrase
    keys: tuple[str, ...] = ()


def _own_key(letter: str) -> str:
    """macOS keeps ⌘H for hiding a program and ⌘M for minimising a window."""
    return f"Ctrl+Shift+{letter}" if sys.platform == "darwin" else f"Ctrl+{letter}"


MENU_COMMANDS = {
    each.command: each
    for each in (
        Shortcut("deal", say("&New game"), ("F2",)),
        Shortcut("save game", say("&Save the game as…"), ("Ctrl+S",)),
        Shortcut("concede", say("&Concede")),
        Shortcut("menu", say("S&tart screen"), (_own_key("M"),)),
        Shortcut("undo", say("&Undo"), ("Ctrl+Z",)),
        Shortcut("redo", say("&Redo"), ("Ctrl+Y", "Ctrl+Shift+Z")),
        Shortcut("hint", say("&Hint"), (_own_key("H"),)),
        Shortcut("review", say("&Winning chances")),
        Shortcut("replay", say("Re&play"), ("Ctrl+R",)),
        Shortcut("sandbox", say("&Sandbox"), ("Ctrl+B",)),
        Shortcut("unseen cards", say("What is left in my &deck"), ("Ctrl+D",)),
        Shortcut("workings", say("Damage and power, step &by step"), ("Ctrl+I",)),
        Shortcut("copy log", say("Copy the &log"), ("Ctrl+L",)),
        Shortcut("save position", say("Save this p&osition as…")),
        Shortcut("report", say("Repor&t this position…")),
    )
}

REPLAY_KEYS = {
    "Left": "move back",
    "Right": "move on",
    "PgUp": "turn back",
    "PgDown": "turn on",
    "Home": "first move",
    "End": "last move",
}

TABLE_KEYS = (
    (say("Tab, Shift+Tab"), say("The next or last thing that you can do")),
    (say("Arrows"), say("Any card, pile or zone")),
    (say("Enter"), say("Play, pick or press it. With a card held, put it there")),
    (say("E"), say("End the turn, pass, or say that you are ready")),
    (say("I"), say("Have the whole card read out")),
    (say("Esc"), say("Put the card back, close a pile, or answer no")),
    (say("Space"), say("Put a choice aside for a look at the board. Run or stop a replay")),
    (say("Page Up, Page Down"), say("Scroll the log. In a replay, go by turn")),
    (say("Left, Right, Home, End"), say("In a replay: go by move, or to either end")),
    (say("P, held"), say("Peek at a hand that lies face down")),
)
