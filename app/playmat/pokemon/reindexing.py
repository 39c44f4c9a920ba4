"""The index of what is in force after a change of the board, from the index before it.

Each function gives what building the index anew would give, or None where only that will do.
"""

from collections.abc import Collection
from functools import partial
from typing import Any

from playmat.engine.moves import NOTHING
from playmat.pokemon.in_force import (
    Entry,
    InForce,
    attached_origin,
    bearing_of,
    rule_entry,
    trigger_entry,
)
from playmat.pokemon.state import Pokemon, PokemonTable

_Lists = dict[str, list[Entry[Any]]]
_SWITCHING_OFF = ("abilities", "tools")


def with_card(
    table: PokemonTable, index: InForce | None, card: int, pokemon: Pokemon | None
) -> InForce | None:
    """A card has become a Pokémon's top card, been attached to one, or become the Stadium."""
    if index is None or index.has_locks:
        return None
    is_top = pokemon is not None and pokemon.stack[-1] == card
    face = pokemon.card if pokemon and is_top else table.cards[card]
    if not (powers := face.script.standing):
        return index
    if table.timed:
        return None
    modifiers, triggers = index.modifiers.copy(), index.triggers.copy()
    player, spot = (pokemon.owner, pokemon.spot) if pokemon else (table.owners[card], NOTHING)
    for power in powers:
        origin = power.origin if is_top else attached_origin(face) if pokemon else "trainer"
        source = (player, card, origin, spot)
        for rule in power.rules:
            if rule.query in _SWITCHING_OFF:
                return None
            _insert(table, modifiers, rule.query, rule_entry(rule, source))
        for moment, trigger in power.triggers:
            _insert(table, triggers, moment, trigger_entry(trigger, source))
    return InForce(modifiers, triggers, bearing_of(*modifiers))


def without_cards(
    table: PokemonTable, index: InForce | None, cards: Collection[int]
) -> InForce | None:
    """These cards have left play, or been covered by an evolution."""
    if index is None or index.has_locks:
        return None
    for card in cards:
        if table.cards[card].in_play.script.standing:
            break
    else:
        return index
    if table.timed:
        return None
    modifiers = _without(index.modifiers, cards)
    return InForce(modifiers, _without(index.triggers, cards), bearing_of(*modifiers))


def after_a_switch(table: PokemonTable, index: InForce | None, *spots: int) -> InForce | None:
    """The Pokémon at these spots have moved, which matters only where a list has several texts."""
    if index is None or index.has_locks:
        return None
    modifiers = _reordered(table, index.modifiers, spots)
    triggers = _reordered(table, index.triggers, spots)
    if modifiers is index.modifiers and triggers is index.triggers:
        return index
    return None if table.timed else InForce(modifiers, triggers, index.bears_on)


def _insert(table: PokemonTable, lists: _Lists, name: str, entry: Entry[Any]) -> None:
    lists[name] = _in_order(table, [*lists[name], entry]) if name in lists else [entry]


def _without(lists: _Lists, cards: Collection[int]) -> _Lists:
    left: _Lists = {}
    for name, entries in lists.items():
        for entry in entries:
            if entry.card not in cards:
                left.setdefault(name, []).append(entry)
    return left


def _reordered(table: PokemonTable, lists: _Lists, spots: tuple[int, ...]) -> _Lists:
    for name, entries in lists.items():
        if len(entries) > 1:
            for entry in entries:
                if entry.spot in spots:
                    lists = {**lists, name: _in_order(table, entries)}
                    break
    return lists


def _in_order(table: PokemonTable, entries: list[Entry[Any]]) -> list[Entry[Any]]:
    return sorted(entries, key=partial(_place, table))


def _place(table: PokemonTable, entry: Entry[Any]) -> tuple[int, int, int]:
    """Abilities follow other texts and Tools come last, each in the order of their Pokémon."""
    kind = 1 if entry.origin == "ability" else 2 * (table.cards[entry.card].kind == "tool")
    if entry.spot == NOTHING:
        return kind, 2, 0
    for seat, pokemon in enumerate(table.sides[entry.player].bench, 1):
        if pokemon.spot == entry.spot:
            return kind, entry.player != table.first_player, seat
    return kind, entry.player != table.first_player, 0
