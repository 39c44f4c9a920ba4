"""Each kind of file: sound samples of it, its reader, and the uses of what that accepts."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from playmat.catalogue.card_files import card_faults, read_card_document, read_card_set
from playmat.catalogue.errors import InputError
from playmat.catalogue.folders import bundled, files_in
from playmat.catalogue.own_cards import game_of
from playmat.decks.deck_list import DeckList
from playmat.decks.exporting import DIALECTS, export
from playmat.decks.odds import least_size, odds
from playmat.decks.verdict import Verdict
from playmat.engine.events import EVERYONE, only
from playmat.games import GAMES, CardGame
from playmat.opponent.players import ask, make_player
from playmat.records.game_files import from_scenario
from playmat.records.game_log import GameLog
from playmat.records.history import History, Placing
from playmat.records.lines import step_lines, undo_line, whole_file
from playmat.records.reading import Opened, open_game, read_game, resume
from playmat.records.report import report
from playmat.records.shelf import shelved_games, tallies
from playmat.records.terms import Terms
from playmat.records.timeline import Timeline
from playmat.scenario import files
from playmat.storage import progress, settings, stand_ins
from playmat.storage.bundled_decks import bundled_decks
from playmat.storage.collection import Collection
from playmat.storage.deck_library import judge_stored, judge_text, open_deck
from playmat.storage.languages import ENGLISH, languages, use_language
from playmat.storage.pictures import settings as picture_settings
from playmat.storage.saved_decks import decks_folder, save_deck, saved_decks
from tools.fuzzing.mutations import JSON_LINES, YAML, Syntax

_TESTS = Path(__file__).resolve().parents[2] / "tests"
_FORMATS = _TESTS / "formats" / "1"
_MOVES = 8


class Sample(NamedTuple):
    place: str
    """Where the file goes, under a home folder."""
    text: str


class Kind(NamedTuple):
    samples: Callable[[], list[Sample]]
    syntax: Syntax
    read: Callable[[Path], Any]
    """It may raise InputError, which must name the file."""
    use: Callable[[Any, Random], None]
    """It may raise nothing."""


def _lists() -> list[Sample]:
    texts = []
    for stored in bundled_decks():
        deck = DeckList.of(judge_stored(stored))
        texts += [export(deck, GAMES[deck.game].guide, dialect) for dialect in DIALECTS]
        rows = (f'{n};"{each.card.name}";{each.code.replace(" ", ";")}\n' for each, n in deck.cards)
        texts.append("Count;Name;Set;Number\n" + "".join(rows))
        texts.append("".join(f"- {each.card.name} x{copies}\n" for each, copies in deck.cards))
    return [Sample("list.txt", text) for text in texts]


def _use_list(verdict: Verdict, whim: Random) -> None:
    game, deck = GAMES[verdict.game], DeckList.of(verdict)
    assert all(map(str, (*verdict.obstacles, *verdict.notes, *verdict.advice)))
    if verdict.size >= least_size(game.guide.opening):
        odds(verdict.entries, game.guide.opening, 3)
    for dialect in game.guide.dialects:
        export(deck, game.guide, dialect).encode()
    try:
        path = decks_folder() / deck.game / save_deck(deck)
    except InputError as error:
        assert "limit" in error.cause
    else:
        again = DeckList.of(open_deck(str(path)))
        path.unlink()
        assert dict(again.cards) == dict(deck.cards), "a saved deck opens with other cards"
    if not verdict.obstacles:
        cards = tuple(map(str, verdict.printings()))
        _play_on(History(Terms(game.name, 1, (cards, cards))), whim)


def _cards() -> list[Sample]:
    samples = []
    for path in files_in(bundled("cards"), ".yaml", deep=True):
        text = path.read_text("utf-8")
        head, *cards = re.split(r"(?m)^(?=  - name:)", text)
        samples += [Sample("cards.yaml", head + card) for card in cards]
    return samples


def _read_cards(path: Path) -> tuple[CardGame, list[Any]]:
    try:
        document = read_card_document(path)
        game = GAMES[game_of(document)]
        cards = read_card_set(document, game.cards.card_type).cards
        for fault in card_faults(game.cards, cards, document["cards"]):
            raise fault
    except InputError as error:
        raise error.at(file=str(path)) from None
    return game, cards


def _use_cards(read: tuple[CardGame, list[Any]], whim: Random) -> None:
    game, cards = read
    try:
        for language in languages():
            use_language(language)
            for card in cards:
                assert game.cards.sheet(card).encode()
                json.dumps(game.cards.facts(card))
    finally:
        use_language(ENGLISH)
    for card in sorted(cards, key=lambda card: card.sort_key):
        assert game.guide.section(card) in game.guide.sections


def _positions() -> list[Sample]:
    paths = files_in(_TESTS / "scenarios", ".yaml", deep=True)
    paths += files_in(bundled("resources", "puzzles"), ".yaml", deep=True)
    texts = (each for path in paths for each in re.split(r"(?m)^---\n", path.read_text("utf-8")))
    return [Sample("position.yaml", text) for text in texts if "playmat:" in text]


def _read_position(path: Path) -> Opened:
    try:
        return from_scenario(files.load(path)[0], "self")
    except InputError as error:
        raise error.at(file=str(path)) from None


def _saves() -> list[Sample]:
    texts = [path.read_text("utf-8") for path in files_in(_FORMATS, ".playmat", deep=True)]
    for seed, stored in enumerate(bundled_decks()[::2]):
        whim, cards = Random(seed), tuple(map(str, judge_stored(stored).printings()))
        history = History(Terms(stored.game, seed, (cards, cards), id=str(seed), opponent="easy"))
        _answer(history, whim, whim.randint(12, 40))
        data, length = whole_file(history), len(history.steps) - 3
        history.go_to(length)
        if seed % 2 and (position := history.position_after(history.checkpoint(length - 1))):
            history.place(Placing(position))
        _answer(history, whim, 5)
        if seed % 3 == 0 and not history.result:
            history.concede(0)
        texts.append((data + undo_line(history, length) + step_lines(history, length)).decode())
    # A line's check would stop nearly every change before it reached the rules.
    texts = [re.sub(r',"check":\d+', "", text) for text in texts] + texts[-3:]
    return [Sample("data/games/game.playmat", text) for text in texts]


def _read_save(path: Path) -> Opened:
    tallies(shelved_games())
    return open_game(path)


def _use_game(opened: Opened, whim: Random) -> None:
    history = opened.history
    stops = Timeline(history).stops
    GameLog(history).text(EVERYONE).encode()
    for stop in whim.sample(stops, min(3, len(stops))):
        table = history.table_after(stop)
        history.card_game.rules.view(table, EVERYONE, ())
    try:
        if not history.result:
            resume(history)
    except InputError:
        # The window says that it can't go on.
        return
    if not history.result:
        history.answer(ask(make_player(history.terms.game, "easy", 1), history.game))
        _play_on(history, whim)
    with suppress(InputError):
        # There is no position to report during set-up.
        report(history, len(history.steps) - 1).encode()
    again = read_game(whole_file(history).decode())
    assert again.damage is None, f"its own save is damaged: {again.damage}"
    assert len(again.history.steps) == len(history.steps)


def _play_on(history: History, whim: Random) -> None:
    for _ in range(_MOVES):
        if not history.game.over:
            history.game.view(history.game.decision.player)
            str(history.game.decision.prompt).encode()
            _answer(history, whim, 1)
    GameLog(history).text(only(0)).encode()


def _answer(history: History, whim: Random, most: int) -> None:
    for _ in range(most):
        if not history.game.over:
            history.answer(whim.choice(history.game.decision.options), asked=True)


def _stored() -> list[Sample]:
    paths = [
        *files_in(_FORMATS / "config", ".yaml"),
        *files_in(_FORMATS / "data" / "decks", ".yaml", deep=True),
    ]
    paths += [
        _FORMATS / "data" / f"{name}.yaml"
        for name in ("collection-pokemon", "progress", "stand-ins")
    ]
    return [Sample(str(path.relative_to(_FORMATS)), path.read_text("utf-8")) for path in paths]


def _change_stored(path: Path) -> Callable[[], bool]:
    """Each is changed as the window would. Gives a test of whether that change is there."""
    match path.stem:
        case "settings":
            settings.save_settings(settings.Settings(text_size=175))
            return lambda: settings.load_settings().text_size == 175
        case "pictures":
            before = picture_settings.PictureSettings()
            picture_settings.save_settings(picture_settings.PictureSettings(folder="Å"), before)
            return lambda: picture_settings.load_settings().folder == "Å"
        case "progress":
            progress.note_finished("new")
            return lambda: "new" in progress.finished()
        case "stand-ins":
            stand_ins.remember_stand_in("new", "TWM 1")
            judge_text("1 Dreepy XYZ 1", "")
            return lambda: stand_ins.stand_ins()["new"] == "TWM 1"
        case "collection-pokemon":
            catalogue = GAMES["pokemon"].catalogue()
            Collection("pokemon", catalogue).set(printing := catalogue.find("TWM 1"), 7)
            return lambda: Collection("pokemon", catalogue).of_printing(printing) == 7
    [stored] = saved_decks(path.parent.name)
    if stored.problem:
        raise InputError(stored.problem)
    deck = DeckList.of(judge_stored(stored))
    assert save_deck(deck, stored.key, stored.text) == stored.key
    return lambda: dict(DeckList.of(open_deck(str(path))).cards) == dict(deck.cards)


def _use_stored(is_there: Callable[[], bool], whim: Random) -> None:
    assert is_there(), "a change was lost"


KINDS = {
    "lists": Kind(_lists, YAML, lambda path: open_deck(str(path)), _use_list),
    "cards": Kind(_cards, YAML, _read_cards, _use_cards),
    "positions": Kind(_positions, YAML, _read_position, _use_game),
    "saves": Kind(_saves, JSON_LINES, _read_save, _use_game),
    "stored": Kind(_stored, YAML, _change_stored, _use_stored),
}
