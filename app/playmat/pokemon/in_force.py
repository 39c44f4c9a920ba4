"""The index of continuous effects and triggers, worked out from what is in play (P112)."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from playmat.engine.decisions import NOTHING
from playmat.pokemon.cards import Card
from playmat.pokemon.scope import Scope
from playmat.pokemon.state import Origin, Pokemon, PokemonTable, Stack
from playmat.pokemon.vocabulary.words import Modifier

if TYPE_CHECKING:
    from playmat.pokemon.vocabulary.texts import Power

Source = tuple[int, int, Origin, int]
"""Where a text comes from: the player, the card, its origin, and the spot of its Pokémon."""
Working = tuple[Modifier, Scope]

_PAST_SHIELDS = ("prevent_effects", "abilities", "prizes", "no_prizes")
"""Locks ask about shields themselves, and Prize cards are a player's."""


class InForce(Struct, eq=False):
    """Once built it never changes, and only `scoped` refers to a table, so copies can share it."""

    modifiers: dict[str, list[tuple[Modifier, Source]]] = {}
    triggers: "dict[str, list[tuple[Power, Source]]]" = {}
    has_locks: bool = False
    """Whether a card in play can switch others off, so that any change may matter."""
    scoped: dict[str, list[Working]] = {}
    """The modifiers that have been asked for, each with its scope."""

    def for_a_copy(self) -> "InForce":
        return InForce(self.modifiers, self.triggers, self.has_locks)

    def add(self, power: "Power", source: Source) -> None:
        for modifier in power.rules_but_locks:
            self.modifiers.setdefault(modifier.query, []).append((modifier, source))
        for moment, trigger in power.triggers:
            self.triggers.setdefault(moment, []).append((trigger, source))

    def add_rule(self, modifier: Modifier, source: Source) -> None:
        self.modifiers.setdefault(modifier.query, []).append((modifier, source))
        if (power := modifier.trigger) and power.when:
            self.triggers.setdefault(power.when, []).append((power, source))


def in_force(table: PokemonTable) -> InForce:
    return table.in_force or _index(table)


def outlasting(table: PokemonTable, cards: Iterable[Card]) -> InForce | None:
    """The index, if it will still be right once these cards have come into play or left it."""
    index = table.in_force
    if index is None or index.has_locks:
        return None
    for card in cards:
        if card.script.standing:
            return None
    return index


def outlasting_a_switch(table: PokemonTable, *spots: int) -> InForce | None:
    """The index, if it is still right now that the Pokémon at two spots have changed places.

    It lists texts in the order of their Pokémon, which matters only where a list has several.
    """
    index = table.in_force
    if index is None or index.has_locks:
        return None
    lists: tuple[Sequence[tuple[object, Source]], ...]
    lists = (*index.modifiers.values(), *index.triggers.values())
    for texts in lists:
        if len(texts) > 1:
            for _, (_, _, _, spot) in texts:
                if spot in spots:
                    return None
    return index


def scope_of(table: PokemonTable, source: Source) -> Scope:
    player, card, origin, spot = source
    return Scope(table, player, card, origin, None if spot == NOTHING else table.at(spot))


def working(table: PokemonTable, query: str) -> list[Working]:
    """Every modifier of a query, whoever it applies to."""
    index = table.in_force or _index(table)
    if query not in index.scoped:
        found = index.scoped[query] = []
        for modifier, source in index.modifiers.get(query, ()):
            found.append((modifier, scope_of(table, source)))
    return index.scoped[query]


def applying(table: PokemonTable, query: str, subject: Any, about: Any = None) -> Sequence[Working]:
    """The modifiers that change the answer to a query about a Pokémon or a player."""
    index = table.in_force or _index(table)
    if query not in index.modifiers:
        return ()
    found: list[Working] = []
    for each in index.scoped.get(query) or working(table, query):
        modifier, scope = each
        if (
            modifier.applies(scope, subject, about)
            and (not found or modifier.adds_up or not _is_among(modifier, found))
            and not ("prevent_effects" in index.modifiers and _is_warded_off(query, scope, subject))
        ):
            found.append(each)
    return found


def _is_among(modifier: Modifier, found: list[Working]) -> bool:
    return any(modifier == other for other, _ in found)


def _is_warded_off(query: str, source: Scope, subject: Any) -> bool:
    """A shield against Abilities stops those that hold all the time as well (P83)."""
    return (
        source.origin == "ability"
        and isinstance(subject, Pokemon)
        and subject.owner != source.player
        and query not in _PAST_SHIELDS
        and bool(applying(source.table, "prevent_effects", subject, source))
    )


def own_scope(table: PokemonTable, pokemon: Pokemon, power: "Power") -> Scope:
    """For a text on a Pokémon's card."""
    return Scope(table, pokemon.owner, pokemon.stack[-1], power.origin, pokemon)


def remember_locks(table: PokemonTable) -> None:
    """Note which Ability locks work now, since of two that clash the earlier one stays (P69)."""
    locks = in_force(table).modifiers.get("abilities")
    table.locks = tuple([card for _, (_, card, _, _) in locks]) if locks else ()


def _index(table: PokemonTable) -> InForce:
    # Set at once: a lock's own condition may ask a query, and then sees what is indexed so far.
    index = table.in_force = InForce()
    abilities, tools, others = _standing_texts(table)
    kept_up: list[tuple[Modifier, Source]] = []
    for timed in table.timed:
        if timed.turn == table.turn:
            source = (timed.player, timed.card, timed.origin, timed.spot)
            if timed.stays and timed.origin == "ability":
                kept_up.append((timed.rule.modifier, source))
            else:
                index.add_rule(timed.rule.modifier, source)
    locks: list[tuple[Modifier, Source]] = []
    for power, source in others + abilities:
        for lock in power.locks:
            locks.append((lock, source))
    if locks:
        index.modifiers["abilities"] = _working_locks(
            table, index.modifiers.get("abilities", []) + locks
        )
    for power, source in others:
        index.add(power, source)
    for power, source in abilities:
        if "abilities" not in index.modifiers or not _is_switched_off(table, "abilities", source):
            index.add(power, source)
    # What an Ability has changed for good holds only while the Ability does.
    for modifier, source in kept_up:
        if not _is_switched_off(table, "abilities", source):
            index.add_rule(modifier, source)
    for power, source in tools:
        if "tools" not in index.modifiers or not _is_switched_off(table, "tools", source):
            index.add(power, source)
    if locks or "tools" in index.modifiers:
        index.has_locks = True
    index.scoped.clear()
    return index


def _is_switched_off(table: PokemonTable, query: str, source: Source) -> bool:
    """Asked while the index grows, so that earlier answers may be out of date."""
    in_force(table).scoped.clear()
    return bool(applying(table, query, scope_of(table, source).pokemon))


_Texts = list[tuple["Power", Source]]


def _standing_texts(table: PokemonTable) -> tuple[_Texts, _Texts, _Texts]:
    """The Abilities, the Tools and the other texts in play, in the order of their Pokémon."""
    cards = table.cards
    abilities: _Texts = []
    tools: _Texts = []
    others: _Texts = []
    for player in (table.first_player, 1 - table.first_player):
        for pokemon in table.sides[player].pokemon:
            if pokemon.card.script.standing and pokemon.stack and type(pokemon.stack) is Stack:
                for power in pokemon.card.script.standing:
                    source = (player, pokemon.stack[-1], power.origin, pokemon.spot)
                    (abilities if power.origin == "ability" else others).append((power, source))
            if not pokemon.attached:
                continue
            for card in pokemon.attached:
                for power in cards[card].script.standing:
                    if cards[card].kind == "tool":
                        tools.append((power, (player, card, "trainer", pokemon.spot)))
                    else:
                        origin: Origin = "trainer" if cards[card].attaches else "energy"
                        others.append((power, (player, card, origin, pokemon.spot)))
    if table.stadium:
        # The halves of a two-card Stadium are one Stadium.
        card = table.stadium[0]
        for power in cards[card].script.standing:
            others.append((power, (table.owners[card], card, "trainer", NOTHING)))
    return abilities, tools, others


def _working_locks(
    table: PokemonTable, in_play: list[tuple[Modifier, Source]]
) -> list[tuple[Modifier, Source]]:
    """A lock that covers another's Pokémon switches it off; if both do, the earlier wins."""

    def silences(lock: Working, other: Working) -> bool:
        holder = other[1].pokemon
        return (
            lock is not other
            and other[1].origin == "ability"
            and lock[0].applies(lock[1], holder, None)
        )

    def arrival(lock: Working) -> int:
        return table.locks.index(lock[1].card) if lock[1].card in table.locks else len(table.locks)

    locks = [(lock, scope_of(table, source)) for lock, source in in_play]
    waiting = sorted((lock for lock in locks if lock[0].is_on(lock[1])), key=arrival)
    kept: list[Working] = []
    # A lock that is switched off may free another, so go round again; the rounds are bounded.
    for lock in waiting * len(waiting):
        if lock not in kept and not any(silences(other, lock) for other in kept):
            kept = [other for other in kept if not silences(lock, other)] + [lock]
    return [in_play[locks.index(lock)] for lock in kept]
