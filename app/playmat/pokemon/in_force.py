"""The index of continuous effects and triggers, worked out from what is in play (P112)."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from msgspec import Struct

from playmat.engine.moves import NOTHING
from playmat.pokemon.cards import Card
from playmat.pokemon.scope import Scope
from playmat.pokemon.state import Pokemon, PokemonTable
from playmat.pokemon.traces import Origin
from playmat.pokemon.vocabulary.words import Modifier
from playmat.pokemon.zones import Stack

if TYPE_CHECKING:
    from playmat.pokemon.vocabulary.texts import Power

TextT = TypeVar("TextT")

Source = tuple[int, int, Origin, int]
"""Where a text comes from: the player, the card, its origin, and the spot of its Pokémon."""
Working = tuple[Modifier, Scope]

_PAST_SHIELDS = ("prevent_effects", "abilities", "prizes", "no_prizes")
"""Locks ask about shields themselves, and Prize cards are a player's."""


_ATTACKS = (
    *("attack_cost", "other_cost", "no_colorless_cost", "one_energy_less"),
    *("extra_attacks", "cant_attack"),
)
_UPKEEP = frozenset(("transform", "open_hand", "abilities", "no_conditions", "only_on"))


class Bearing(Struct, frozen=True, gc=False):
    """The parts of the game that some modifier may change. The others go by the rulebook alone."""

    plays: bool = True
    attacks: tuple[str, ...] = _ATTACKS
    """The queries, where there are any."""
    energy: bool = True
    upkeep: bool = True
    """A rule acts on the board, and does not only answer a query."""
    settling: bool = True
    """There is upkeep, or a Pokémon or a Bench may shrink with no move of its own."""


@lru_cache(maxsize=1024)
def bearing_of(*queries: str) -> Bearing:
    return Bearing(
        plays=not {"cant_attach", "evolves_as"}.isdisjoint(queries),
        attacks=tuple(query for query in _ATTACKS if query in queries),
        energy=not {"provides", "energy_as"}.isdisjoint(queries),
        upkeep=not _UPKEEP.isdisjoint(queries),
        settling=not (_UPKEEP | {"hp", "bench_size"}).isdisjoint(queries),
    )


class Entry(Struct, Generic[TextT], frozen=True, gc=False):
    """A modifier or a trigger, with its source."""

    text: TextT
    is_own: bool
    """It concerns no Pokémon but the one at its spot."""
    player: int
    card: int
    origin: Origin
    spot: int


class InForce(Struct, eq=False, gc=False):
    """Once built it never changes, and it refers to no table, so copies can share it."""

    modifiers: dict[str, list[Entry[Modifier]]] = {}
    triggers: "dict[str, list[Entry[Power]]]" = {}
    bears_on: Bearing = Bearing()
    has_locks: bool = False
    """Whether a card in play can switch others off, so that any change may matter."""

    def add(self, power: "Power", source: Source) -> None:
        for modifier in power.rules_but_locks:
            self.modifiers.setdefault(modifier.query, []).append(rule_entry(modifier, source))
        for moment, trigger in power.triggers:
            self.triggers.setdefault(moment, []).append(trigger_entry(trigger, source))

    def add_rule(self, modifier: Modifier, source: Source) -> None:
        self.modifiers.setdefault(modifier.query, []).append(rule_entry(modifier, source))
        if (power := modifier.trigger) and power.when:
            self.triggers.setdefault(power.when, []).append(trigger_entry(power, source))


def rule_entry(modifier: Modifier, source: Source) -> Entry[Modifier]:
    return Entry(modifier, modifier.is_own, *source)


def trigger_entry(power: "Power", source: Source) -> "Entry[Power]":
    return Entry(power, power.of.is_self, *source)


def in_force(table: PokemonTable) -> InForce:
    return _index(table) if table.in_force is None else table.in_force


def scope_of(table: PokemonTable, entry: Entry[Any]) -> Scope:
    pokemon = None if entry.spot == NOTHING else table.at(entry.spot)
    return Scope(table, entry.player, entry.card, entry.origin, pokemon)


def may_lower(table: PokemonTable, query: str) -> bool:
    """Whether any modifier takes something off, whoever it applies to."""
    for entry in in_force(table).modifiers.get(query, ()):
        if entry.text.lowers:
            return True
    return False


def may_change_attacks(index: InForce, pokemon: Pokemon) -> bool:
    """Most such rules are about their own Pokémon, which is most often on the Bench."""
    for query in index.bears_on.attacks:
        for entry in index.modifiers.get(query, ()):
            if not entry.is_own or entry.spot == pokemon.spot:
                return True
    return False


def applying(table: PokemonTable, query: str, subject: Any, about: Any = None) -> Sequence[Working]:
    """The modifiers that change the answer to a query about a Pokémon or a player."""
    changed = (table.in_force or _index(table)).modifiers
    if query not in changed:
        return ()
    found: list[Working] = []
    for entry in changed[query]:
        if entry.is_own and entry.spot != subject.spot:
            continue
        modifier, scope = entry.text, scope_of(table, entry)
        if (
            modifier.applies(scope, subject, about)
            and (not found or modifier.adds_up or not _is_among(modifier, found))
            and not ("prevent_effects" in changed and _is_warded_off(query, scope, subject))
        ):
            found.append((modifier, scope))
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


def attached_origin(card: Card) -> Origin:
    return "trainer" if card.kind == "tool" or card.attaches else "energy"


def remember_locks(table: PokemonTable) -> None:
    """Note which Ability locks work now, since of two that clash the earlier one stays (P69)."""
    locks = in_force(table).modifiers.get("abilities")
    table.locks = tuple([lock.card for lock in locks]) if locks else ()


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
    locks: list[Entry[Modifier]] = []
    for power, source in others + abilities:
        for lock in power.locks:
            locks.append(rule_entry(lock, source))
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
    index.bears_on = bearing_of(*index.modifiers)
    return index


def _is_switched_off(table: PokemonTable, query: str, source: Source) -> bool:
    *_, spot = source
    pokemon = table.at(spot)
    return pokemon is not None and bool(applying(table, query, pokemon))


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
                    source = (player, card, attached_origin(cards[card]), pokemon.spot)
                    (tools if cards[card].kind == "tool" else others).append((power, source))
    if table.stadium:
        # The halves of a two-card Stadium are one Stadium.
        card = table.stadium[0]
        for power in cards[card].script.standing:
            others.append((power, (table.owners[card], card, "trainer", NOTHING)))
    return abilities, tools, others


def _working_locks(table: PokemonTable, in_play: list[Entry[Modifier]]) -> list[Entry[Modifier]]:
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

    locks = [(lock.text, scope_of(table, lock)) for lock in in_play]
    waiting = sorted((lock for lock in locks if lock[0].is_on(lock[1])), key=arrival)
    kept: list[Working] = []
    # A lock that is switched off may free another, so go round again; the rounds are bounded.
    for lock in waiting * len(waiting):
        if lock not in kept and not any(silences(other, lock) for other in kept):
            kept = [other for other in kept if not silences(lock, other)] + [lock]
    return [in_play[locks.index(lock)] for lock in kept]
