"""Decks by where they come from: bundled, saved, in a file, on standard input, or pasted."""

import os
import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from playmat.catalogue.errors import InputError, nearest
from playmat.catalogue.index import fold
from playmat.catalogue.text_files import decode, read_text
from playmat.decks.deck_files import write_deck_file
from playmat.decks.deck_list import DeckList
from playmat.decks.judging import judge
from playmat.decks.list_lines import MAX_LIST_BYTES
from playmat.decks.verdict import Remark, Verdict, excerpt
from playmat.games import GAMES
from playmat.language import say, tr
from playmat.storage.bundled_decks import BundledDeck, bundled_decks
from playmat.storage.saved_decks import SavedDeck, saved_decks
from playmat.storage.stand_ins import stand_ins


def judge_text(text: str, name: str, format: str | None = None, *, likeliest: str = "") -> Verdict:
    """The verdict on a list of any game. InputError if it has no cards or is past a limit.

    `likeliest` is the game to assume where the cards don't tell.
    """
    games = [game.deck_rules for game in GAMES.values()]
    games.sort(key=lambda rules: rules.game != likeliest)
    try:
        verdict = judge(text, name, games, format)
        if all(entry.printing for entry in verdict.entries):
            return verdict
        try:
            chosen = stand_ins()
            return judge(text, name, games, format, chosen) if chosen else verdict
        except InputError as error:
            cause = say("Your choices for unknown printings were not used: {why}", why=error)
            return replace(verdict, notes=(*verdict.notes, Remark(cause)))
    except InputError as error:
        raise error.at(file=name) from None


def judge_stored(deck: BundledDeck | SavedDeck, format: str | None = None) -> Verdict:
    """As `judge_text`, but an error names the deck's file and not its title."""
    try:
        return judge_text(deck.text, deck.title, format)
    except InputError as error:
        if isinstance(deck, SavedDeck) and deck.key:
            raise InputError(error.cause, error.line, str(deck.path)) from None
        raise


def judge_list(deck: DeckList) -> Verdict:
    return judge_text(write_deck_file(deck), deck.title)


def of_another_game(game: str, verdict: Verdict) -> tuple[Remark, ...]:
    cause = say("This is a {game} list. Choose that game first.", game=GAMES[verdict.game].title)
    return () if verdict.game == game else (Remark(cause),)


def open_deck(argument: str, format: str | None = None) -> Verdict:
    """The verdict on a DECK argument: a file, `-` for standard input, or a deck's name."""
    if argument == "-":
        return judge_text(_read_standard_input(), _place(argument), format)
    # Unlike Path's, these tests don't raise for a name that no file could have.
    exists, is_folder = os.path.exists(argument), os.path.isdir(argument)  # noqa: PTH110, PTH112
    if (not exists or is_folder) and (deck := _deck_named(argument)):
        return judge_stored(deck, format)
    if not exists:
        raise InputError(_no_such_deck(argument), file=excerpt(argument, 300))
    path = Path(argument)
    return replace(judge_text(read_text(path, MAX_LIST_BYTES), argument, format), name=path.stem)


def playable_deck(argument: str) -> Verdict:
    """A legal, playable deck, or an InputError that names everything in the way."""
    return _fit_to_play(open_deck(argument), argument, by_hand=False)


def _fit_to_play(verdict: Verdict, argument: str, *, by_hand: bool) -> Verdict:
    if obstacles := verdict.problems if by_hand else verdict.obstacles:
        problems = " ".join(map(str, obstacles))
        raise InputError(
            tr("can't be played. {problems}", problems=problems), file=_place(argument)
        )
    return verdict


def playable_decks(
    first: str, second: str, by_hand: tuple[bool, bool] = (False, False)
) -> tuple[Verdict, Verdict]:
    """Both decks of a game, with the problems of both in one InputError. `-` may stand twice.

    A deck that is played `by_hand` may hold unsupported cards.
    """
    decks, problems = {}, []
    for argument, allowed in {
        first: by_hand[0],
        second: all(by_hand) if first == second else by_hand[1],
    }.items():
        try:
            decks[argument] = _fit_to_play(open_deck(argument), argument, by_hand=allowed)
        except InputError as error:
            problems.append(str(error))
    if problems:
        raise InputError(" ".join(problems))
    if decks[first].game != decks[second].game:
        raise InputError(tr("the two decks are for different games"))
    return decks[first], decks[second]


def _deck_named(name: str) -> BundledDeck | SavedDeck | None:
    """A bundled deck's exact name goes first, so that no saved deck changes what a script means."""
    loosely = fold(name.replace("_", ""))
    bundled, saved = bundled_decks(), _all_saved_decks()
    matches: tuple[Sequence[BundledDeck | SavedDeck], ...] = (
        [deck for deck in bundled if deck.name == name],
        [deck for deck in saved if deck.title == name or deck.key == name],
        [deck for deck in bundled if loosely in (fold(deck.name), fold(deck.title))],
        [deck for deck in saved if loosely and loosely == fold(deck.title)],
    )
    found = next(filter(None, matches), [])
    own = [deck for deck in found if isinstance(deck, SavedDeck)]
    if len(own) > 1:
        keys = ", ".join(deck.key for deck in own)
        cause = tr("several saved decks have this name; use one of {keys}", keys=keys)
        raise InputError(cause, file=excerpt(name))
    if own and own[0].problem:
        raise InputError(own[0].problem)
    return found[0] if found else None


def _all_saved_decks() -> list[SavedDeck]:
    return [deck for game in GAMES for deck in saved_decks(game)]


def _place(argument: str) -> str:
    return tr("standard input") if argument == "-" else argument


def _read_standard_input() -> str:
    try:
        return decode(sys.stdin.buffer.read(MAX_LIST_BYTES + 1), MAX_LIST_BYTES)
    except InputError as error:
        raise error.at(file=_place("-")) from None


def _no_such_deck(argument: str) -> str:
    names = [deck.name for deck in bundled_decks()]
    known = names + [excerpt(deck.title) for deck in _all_saved_decks()]
    guesses = nearest(argument, known) or [name for name in known if fold(argument) in fold(name)]
    if guesses:
        return tr('no such file or deck; did you mean "{name}"?', name=guesses[0])
    return tr("no such file or deck; the bundled ones are {names}", names=", ".join(names))
