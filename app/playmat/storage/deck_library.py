"""Decks by where they come from: bundled, in a file, on standard input, or pasted."""

import os
import sys
from dataclasses import replace
from pathlib import Path

from playmat.catalogue.errors import InputError, nearest
from playmat.catalogue.index import fold
from playmat.catalogue.text_files import decode, read_text
from playmat.decks.judging import judge
from playmat.decks.list_lines import MAX_LIST_BYTES
from playmat.decks.verdict import Verdict, excerpt
from playmat.games import GAMES
from playmat.language import tr
from playmat.storage.bundled_decks import bundled_decks


def judge_text(text: str, name: str, format: str | None = None) -> Verdict:
    """The verdict on a list of any game. InputError if it has no cards or is past a limit."""
    try:
        return judge(text, name, [game.deck_rules for game in GAMES.values()], format)
    except InputError as error:
        raise error.at(file=name) from None


def open_deck(argument: str, format: str | None = None) -> Verdict:
    """The verdict on a DECK argument: a file, `-` for standard input, or a bundled deck."""
    if argument == "-":
        return judge_text(_read_standard_input(), _place(argument), format)
    # Unlike Path's, these tests don't raise for a name that no file could have.
    exists, is_folder = os.path.exists(argument), os.path.isdir(argument)  # noqa: PTH110, PTH112
    if not exists or is_folder:
        for deck in bundled_decks():
            if fold(argument.replace("_", "")) in (fold(deck.name), fold(deck.title)):
                return judge_text(deck.text, deck.title, format)
    if not exists:
        raise InputError(_no_such_deck(argument), file=excerpt(argument, 300))
    path = Path(argument)
    return replace(judge_text(read_text(path, MAX_LIST_BYTES), argument, format), name=path.stem)


def playable_deck(argument: str) -> Verdict:
    """A legal, playable deck, or an InputError that names everything in the way."""
    verdict = open_deck(argument)
    if verdict.obstacles:
        problems = " ".join(map(str, verdict.obstacles))
        raise InputError(
            tr("can't be played. {problems}", problems=problems), file=_place(argument)
        )
    return verdict


def playable_decks(first: str, second: str) -> tuple[Verdict, Verdict]:
    """Both decks of a game, with the problems of both in one InputError. `-` may stand twice."""
    decks, problems = {}, []
    for argument in dict.fromkeys((first, second)):
        try:
            decks[argument] = playable_deck(argument)
        except InputError as error:
            problems.append(str(error))
    if problems:
        raise InputError(" ".join(problems))
    if decks[first].game != decks[second].game:
        raise InputError(tr("the two decks are for different games"))
    return decks[first], decks[second]


def _place(argument: str) -> str:
    return tr("standard input") if argument == "-" else argument


def _read_standard_input() -> str:
    try:
        return decode(sys.stdin.buffer.read(MAX_LIST_BYTES + 1), MAX_LIST_BYTES)
    except InputError as error:
        raise error.at(file=_place("-")) from None


def _no_such_deck(argument: str) -> str:
    names = [deck.name for deck in bundled_decks()]
    guesses = nearest(argument, names) or [name for name in names if fold(argument) in fold(name)]
    if guesses:
        return tr('no such file or bundled deck; did you mean "{name}"?', name=guesses[0])
    return tr("no such file or bundled deck; those are {names}", names=", ".join(names))
