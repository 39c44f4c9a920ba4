"""Ten times the usual catalogue, library and game: `python -m benchmarks.scale [PART...]`.

Each figure is the CPU time at ten times the size over that at the usual size.
"""

import gc
import json
import sys
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from random import Random

from benchmarks.surroundings import fresh_home

USUAL_DECKS = 30
USUAL_SAVED_GAMES = 100
SLACK = 1.5
"""How much more than the work a cost may grow. Processor caches alone give some of it."""

Figures = Iterator[tuple[str, int, float]]
"""What was done, how many times the work it is at ten times the size, and its CPU-seconds."""


def cpu(act: Callable[[], object], tries: int = 3) -> float:
    seconds = []
    for _ in range(tries):
        gc.collect()
        began = time.process_time()
        act()
        seconds.append(time.process_time() - began)
    return min(seconds)


def write_copies_of_the_cards(copies: range) -> None:
    """As the user's own files, each card under a new name and new printings."""
    from playmat.catalogue.card_files import read_card_document
    from playmat.catalogue.folders import bundled, files_in, user_data
    from playmat.storage.documents import write_file

    for path in files_in(bundled("cards", "pokemon"), ".yaml"):
        original = json.dumps(read_card_document(path))
        for copy in copies:
            card_set = json.loads(original)
            card_set["set"] += f"C{copy}"
            for card in card_set["cards"]:
                card["name"] += f" {'ABCDEFGHIJ'[copy] * 3}"
                card["printings"] = [code.replace(" ", f"C{copy} ") for code in card["printings"]]
            data = json.dumps(card_set, ensure_ascii=False).encode()
            write_file(user_data() / "cards" / f"{copy}-{path.name}", data)


def catalogue(times: int) -> Figures:
    from playmat.catalogue.index import Catalogue
    from playmat.decks.deck_list import DeckList
    from playmat.decks.judging import judge
    from playmat.decks.searching import CardSearch
    from playmat.engine.cards import Printing
    from playmat.games import GAMES
    from playmat.pokemon.cards import other_names
    from playmat.pokemon.catalogue import catalogue as cached_catalogue
    from playmat.pokemon.deck_rules import PokemonDeckRules
    from playmat.storage.bundled_decks import bundled_decks
    from playmat.storage.collection import Collection

    load = cached_catalogue.__wrapped__
    usual = len(load().cards)
    write_copies_of_the_cards(range(times))
    yield "reading and checking card files", 10, cpu(load, tries=1)
    yield "loading them from the cache", 10, cpu(load)
    # The bundled cards are one of the ten from here on.
    whole = load()
    assert (len(whole.cards), whole.problems) == (usual * (times + 1), [])
    cards = Catalogue(whole.sets[: len(whole.sets) * times // (times + 1)], other_names)
    rules = PokemonDeckRules(lambda: cards)
    text = next(deck.text for deck in bundled_decks() if deck.name == "dragapult")
    yield "judging a deck", 1, cpu(lambda: [judge(text, "", [rules]) for _ in range(10)])
    yield "guessing a misspelt name", 10, cpu(lambda: judge("4 Drepy\n" * 10, "", [rules]))
    yield "indexing for the search", 10, cpu(lambda: CardSearch(rules, GAMES["pokemon"].guide))
    search = CardSearch(rules, GAMES["pokemon"].guide)
    yield "a search", 10, cpu(lambda: [search.find(typed, {}) for typed in ("d", "dra", "ex")])
    owned = tuple((Printing(card, card.printings[0]), 1) for card in cards.cards)
    Collection("pokemon", cards).add(DeckList("pokemon", "open", cards=owned))
    collection = Collection("pokemon", cards)
    yield "changing a collection of every card", 10, cpu(lambda: collection.set(owned[0][0], 2), 1)


def library(times: int) -> Figures:
    from playmat.decks.deck_list import DeckList
    from playmat.records.autosave import games_folder
    from playmat.records.lines import whole_file
    from playmat.records.shelf import shelved_games, tallies
    from playmat.storage.deck_library import open_deck
    from playmat.storage.documents import write_file
    from playmat.storage.saved_decks import save_deck, saved_decks

    deck = DeckList.of(open_deck("dragapult"))
    for number in range(USUAL_DECKS * times):
        save_deck(replace(deck, title=f"Deck {number}"))
    yield "listing the decks", 10, cpu(lambda: saved_decks("pokemon"))
    yield "opening one by name", 10, cpu(lambda: open_deck("Deck 7"))
    yield "saving one", 1, cpu(lambda: [save_deck(deck) for _ in range(5)])
    write_file(games_folder() / "0.playmat", data := whole_file(long_game(1)))
    for number in range(1, USUAL_SAVED_GAMES * times):
        (games_folder() / f"{number}.playmat").write_bytes(data)
    yield "the record of saved games", 10, cpu(lambda: tallies(shelved_games()))


def long_game(times: int):
    """One game's moves, made again and again from its first position, so that each is as hard."""
    from playmat.records.history import History, Placing
    from playmat.records.terms import Terms
    from playmat.storage.deck_library import playable_decks

    decks = playable_decks("dragapult", "ns-zoroark")
    history = History(Terms("pokemon", 1, tuple(tuple(map(str, d.printings())) for d in decks)))
    while not (start := history.position_after(len(history.steps) - 1)):
        history.answer(history.game.decision.options[0])
    for _ in range(2 * times):
        history.place(Placing(start))
        whim, end = Random(1), len(history.steps) + 100
        while len(history.steps) < end:
            decision = history.game.decision
            # Without attacks the game lasts.
            moves = [move for move in decision.options if move.verb != "attack"]
            history.answer(whim.choice(moves), asked=True, opens_move=decision.top_level)
    return history


def game(times: int) -> Figures:
    from playmat.engine.events import EVERYONE
    from playmat.records.autosave import Autosave
    from playmat.records.game_log import GameLog
    from playmat.records.lines import whole_file
    from playmat.records.reading import read_game
    from playmat.storage.settings import Settings
    from playmat.ui.application import application
    from playmat.ui.preferences import Preferences
    from playmat.ui.table.match import Match
    from playmat.ui.table.pieces import Command
    from playmat.ui.table.view import TableView

    history = long_game(times)
    text = whole_file(history).decode()
    yield "writing a game", 10, cpu(lambda: whole_file(history))
    yield "opening it", 10, cpu(lambda: read_game(text))
    yield "wording its log", 10, cpu(lambda: GameLog(history).text(EVERYONE))
    app, table = application(), TableView(Preferences(Settings(animation="off")))
    table.sitting.play(Match(history), Autosave(history))
    table.resize(1280, 720)
    table.show()

    def back_and_forth() -> None:
        for name in ("undo",) * 5 + ("redo",) * 5:
            table.command(Command(name))
            app.processEvents()

    yield "an undo at the table, saved and painted", 1, cpu(back_and_forth)
    table.close()


def main() -> int:
    parts, missed = {part.__name__: part for part in (library, game, catalogue)}, False
    for name in sys.argv[1:] or parts:
        figures = []
        for times in (1, 10):
            with fresh_home():
                figures.append(list(parts[name](times)))
        for (what, work, usual), (_, _, large) in zip(*figures, strict=True):
            missed |= large / usual > work * SLACK
            shown = {"usual_ms": round(usual * 1000, 1), "ratio": round(large / usual, 1)}
            print(json.dumps({"what": what, "work": work, **shown}), flush=True)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
