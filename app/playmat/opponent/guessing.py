"""A guess at the other player's list, from the cards that they have shown and the bundled decks."""

from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any

from playmat.decks.judging import judge
from playmat.engine.cards import Printing
from playmat.engine.events import only
from playmat.engine.table import Table
from playmat.games import GAMES
from playmat.storage.bundled_decks import bundled_decks


def cards_on_show(table: Table[Any], viewer: int) -> list[Printing[Any]]:
    """Those of the other player that lie where the viewer can see them."""
    return [
        table.printings[card]
        for owner, zone in table.zones()
        if owner != viewer and zone.seen_by(owner, only(viewer))
        for card in zone
    ]


def guess_list(
    game: str, shown: Sequence[Printing[Any]], own: Sequence[Printing[Any]]
) -> list[Printing[Any]]:
    """The bundled deck that fits best, with more copies of any card shown that it lacks.

    The guesser's `own` cards only settle a tie, since like tends to be played against like.
    """
    seen, kept = Counter(each.card for each in shown), {each.card for each in own}
    printings = {each.card: each for each in shown}
    best = _best_fit(game, tuple(seen.items()), frozenset(kept))
    guess = best | Counter({card: count + (card not in best) for card, count in seen.items()})
    # Cards shown keep their printings, so that the sampler can tell them from the unseen ones.
    return [
        *shown,
        *(
            printings.get(card) or Printing(card, card.printings[0])
            for card in (guess - seen).elements()
        ),
    ]


@lru_cache(maxsize=16)
def _best_fit(game: str, seen: tuple[tuple[Any, int], ...], kept: frozenset[Any]) -> Counter[Any]:
    playing = _decks_playing(game)

    def fit(deck: Counter[Any]) -> tuple[float, int]:
        # A card that few decks play says more than one that all do.
        evidence = sum(
            min(count, deck[card]) / playing[card] for card, count in seen if card in deck
        )
        return evidence, len(kept & deck.keys())

    return max(_bundled_lists(game), key=fit)


@cache
def _bundled_lists(game: str) -> list[Counter[Any]]:
    rules = GAMES[game].deck_rules
    return [
        Counter(each.card for each in judge(deck.text, deck.name, [rules], None).printings())
        for deck in bundled_decks()
        if deck.game == game
    ]


@cache
def _decks_playing(game: str) -> Counter[Any]:
    return Counter(card for deck in _bundled_lists(game) for card in deck)
