"""The Energy that Abilities may still attach in this turn, beside the one from the hand."""

from functools import cache
from typing import Any, NamedTuple

from playmat.opponent.pokemon.habits.blows import Blows
from playmat.opponent.pokemon.words.piles import most_found
from playmat.pokemon.cards import Card
from playmat.pokemon.in_force import applying
from playmat.pokemon.scope import Scope
from playmat.pokemon.state import Pokemon
from playmat.pokemon.vocabulary.texts import Power

_MOST_FED = 4


class Feeder(NamedTuple):
    word: Any
    scope: Scope
    cards: list[int]
    """Those that it could take."""
    most: int


@cache
def _feeding(card: Card) -> list[tuple[Power, Any]]:
    firsts: list[tuple[Power, Any]] = [(p, p.effect[0]) for p in card.script.announced if p.effect]
    return [(p, word) for p, word in firsts if word.word in ("take", "search") and word.onto]


def feeders(now: Blows) -> list[Feeder]:
    found, table = [], now.table
    for user in now.side.pokemon:
        for power, word in _feeding(user.card):
            scope = Scope(table, now.player, user.stack[-1], "ability", user)
            if (now.in_turn and power.name in user.used) or applying(table, "abilities", user):
                continue
            if not power.if_ or power.if_.holds(scope):
                most = _MOST_FED if power.repeatable else most_found(word, _MOST_FED)
                found.append(Feeder(word, scope, _within_reach(now, word), most))
    return found


def _within_reach(now: Blows, word: Any) -> list[int]:
    pile: list[int]
    if word.word == "take":
        pile = now.side.hand if word.from_ == "hand" else now.side.discard
    else:
        pile = [card for copies in now.unseen.values() for card in copies]
    fitting = [kind.among(pile, now.table.cards) for kind in word.one_each or (word.cards,)]
    return [card for cards in fitting for card in (cards[:1] if word.one_each else cards)]


def fed_by(sources: list[Feeder], pokemon: Pokemon, spoken_for: tuple[int, ...]) -> list[int]:
    """All that they could attach to one Pokémon."""
    fed: list[int] = []
    for word, scope, cards, most in sources:
        if word.onto.includes(scope, pokemon):
            fed += [card for card in cards if card not in fed and card not in spoken_for][:most]
    return fed
