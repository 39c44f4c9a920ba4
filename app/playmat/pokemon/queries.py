"""The live values of Pokémon and players: the printed ones, as changed by what is in force."""

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

from msgspec import structs

from playmat.engine.moves import NOTHING
from playmat.pokemon.cards import Card
from playmat.pokemon.energy_types import EVERY_TYPE, Type, pays
from playmat.pokemon.in_force import Working, applying, in_force, may_lower
from playmat.pokemon.scope import Scope
from playmat.pokemon.state import Pokemon, PokemonTable

if TYPE_CHECKING:
    from playmat.pokemon.vocabulary.texts import AttackText

BENCH_SIZE = 5


def _total(changes: Sequence[Working]) -> int:
    total = 0
    for modifier, scope in changes:
        total += modifier.value(scope)
    return total


def max_hp(table: PokemonTable, pokemon: Pokemon) -> int:
    changes = applying(table, "hp", pokemon)
    return pokemon.card.hp + _total(changes) if changes else pokemon.card.hp


def retreat_cost(table: PokemonTable, pokemon: Pokemon) -> int:
    """Changes add up, and no cost at all beats every increase (P58)."""
    changed = in_force(table).modifiers
    if "free_retreat" in changed and applying(table, "free_retreat", pokemon):
        return 0
    if "retreat_cost" in changed and (changes := applying(table, "retreat_cost", pokemon)):
        return max(0, pokemon.card.retreat + _total(changes))
    return pokemon.card.retreat


def attack_cost(table: PokemonTable, pokemon: Pokemon, attack: "AttackText") -> str:
    """Changes are to the Colorless part, which stops at none; a cost that is set stays (P58)."""
    cost, other = attack.cost, attack.other_cost
    if other and other.if_.holds(Scope(table, pokemon.owner, pokemon.stack[-1], "attack", pokemon)):
        return other.cost
    index = in_force(table)
    if not index.bears_on.attacks:
        return cost
    changed, name = index.modifiers, attack.printed_name
    if "other_cost" in changed and (changes := applying(table, "other_cost", pokemon, name)):
        return str(changes[0][0].value(changes[0][1]))
    if "attack_cost" in changed and (changes := applying(table, "attack_cost", pokemon, name)):
        cost = cost.replace("C", "") + "C" * (cost.count("C") + _total(changes))
    if "no_colorless_cost" in changed and applying(table, "no_colorless_cost", pokemon):
        cost = cost.replace("C", "")
    for _ in applying(table, "one_energy_less", pokemon) if "one_energy_less" in changed else ():
        units = energy(table, pokemon)
        shorter = [cost[:place] + cost[place + 1 :] for place in reversed(range(len(cost)))] or [""]
        cost = next((each for each in shorter if pays(units, each)), shorter[0])
    return cost


def attacks_of(table: PokemonTable, pokemon: Pokemon) -> "tuple[AttackText, ...]":
    """Its own attacks, then those that it is granted. A later namesake bears its printing."""
    own = pokemon.card.script.attacks
    if not (grants := applying(table, "extra_attacks", pokemon)):
        return own
    by_name = {attack.name: attack for attack in own}
    known = list(pokemon.card.attacks)
    for modifier, scope in grants:
        for card in modifier.value(scope.about(pokemon)):
            for written, text in zip(card.attacks, card.script.attacks, strict=False):
                if written not in known:
                    known.append(written)
                    attack = text.told_apart(card.printings[0]) if text.name in by_name else text
                    by_name[attack.name] = attack
    return tuple(by_name.values())


def face(table: PokemonTable, pokemon: Pokemon) -> Card:
    """Its top card, with the types that it has now."""
    for modifier, scope in applying(table, "types", pokemon):
        return _of_types(pokemon.card, modifier.value(scope))
    return pokemon.card


@cache
def _of_types(card: Card, types: tuple[Type, ...]) -> Card:
    return structs.replace(card, types=types)


def tool_room(table: PokemonTable, pokemon: Pokemon) -> int:
    """How many more Tools it may hold (P51); below zero where it holds too many."""
    held = sum(table.cards[card].kind == "tool" for card in pokemon.attached)
    slots = applying(table, "tool_slots", pokemon)
    return max((int(modifier.value(scope)) for modifier, scope in slots), default=1) - held


def says_of_itself(table: PokemonTable, card: Card, query: str, subject: object = None) -> bool:
    """Whether a rule of a card about itself holds, read by the player whose turn it is."""
    rule = card.script.own_rules.get(query)
    return rule is not None and rule.applies(
        Scope(table, table.player, NOTHING, "ability"), subject, None
    )


def may_hold(table: PokemonTable, pokemon: Pokemon, card: Card) -> bool:
    """Whether a card's own text lets it be attached to this Pokémon."""
    return "only_on" not in card.script.own_rules or says_of_itself(table, card, "only_on", pokemon)


def factor(table: PokemonTable, query: str, pokemon: Pokemon, usual: int) -> int:
    """A multiplier that a card may set."""
    return max(
        (modifier.value(scope) for modifier, scope in applying(table, query, pokemon)),
        default=usual,
    )


def provided(table: PokemonTable, pokemon: Pokemon, card: int) -> tuple[str, ...]:
    """The units of Energy that one attached card provides (P44, P45)."""
    units, changed = table.cards[card].script.units, in_force(table).modifiers
    if "provides" in changed:
        for modifier, scope in applying(table, "provides", pokemon, card)[:1]:
            units = modifier.value(scope)
    if pokemon.true_card:
        return (EVERY_TYPE,) * len(units)
    if "energy_as" in changed:
        for modifier, scope in applying(table, "energy_as", pokemon)[:1]:
            units = (modifier.value(scope),) * len(units)
    return units


def energy(table: PokemonTable, pokemon: Pokemon) -> list[str]:
    """Every unit of Energy on a Pokémon."""
    if not pokemon.attached:
        return []
    if pokemon.true_card or (
        in_force(table).bears_on.energy
        and (applying(table, "provides", pokemon) or applying(table, "energy_as", pokemon))
    ):
        return [unit for card in pokemon.attached for unit in provided(table, pokemon, card)]
    units: list[str] = []
    for card in pokemon.attached:
        units += table.cards[card].script.units
    return units


def has_ability(table: PokemonTable, pokemon: Pokemon) -> bool:
    if not (left := len(pokemon.card.abilities)):
        return False
    if applying(table, "no_sacrifice", pokemon):
        left -= sum(each.sacrifices for each in pokemon.card.script.powers)
    return left > 0 and not applying(table, "abilities", pokemon)


def weakness(table: PokemonTable, pokemon: Pokemon) -> str | None:
    changes = applying(table, "weakness", pokemon)
    return changes[-1][0].value(changes[-1][1]) if changes else pokemon.card.weakness


def resistance(table: PokemonTable, pokemon: Pokemon) -> str | None:
    changes = applying(table, "resistance", pokemon)
    return changes[-1][0].value(changes[-1][1]) if changes else pokemon.card.resistance


def bench_size(table: PokemonTable, player: int) -> int:
    """Where several cards set the size, the smallest holds (P6)."""
    sizes = applying(table, "bench_size", player)
    return min([modifier.value(scope) for modifier, scope in sizes]) if sizes else BENCH_SIZE


def bench_room(table: PokemonTable, player: int) -> int:
    size = bench_size(table, player) if "bench_size" in in_force(table).modifiers else BENCH_SIZE
    room = size - len(table.sides[player].bench)
    return room if room > 0 else 0


def bench_holds(table: PokemonTable, player: int, count: int) -> bool:
    """Whether a Bench has places for that many Pokémon."""
    if count <= BENCH_SIZE and not may_lower(table, "bench_size"):
        return True
    return count <= bench_size(table, player)


def has_bench_room(table: PokemonTable, player: int) -> bool:
    benched = len(table.sides[player].bench)
    if "bench_size" not in in_force(table).modifiers:
        return benched < BENCH_SIZE
    return bench_holds(table, player, benched + 1)
