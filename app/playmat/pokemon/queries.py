"""The live values of Pokémon and players: the printed ones, as changed by what is in force."""

from collections.abc import Sequence

from playmat.pokemon.in_force import Working, applying, in_force
from playmat.pokemon.scripts import script
from playmat.pokemon.state import Pokemon, PokemonTable

BENCH_SIZE = 5


def _total(changes: Sequence[Working]) -> int:
    return sum(modifier.value(scope) for modifier, scope in changes)


def max_hp(table: PokemonTable, pokemon: Pokemon) -> int:
    changes = applying(table, "hp", pokemon)
    return pokemon.card.hp + _total(changes) if changes else pokemon.card.hp


def retreat_cost(table: PokemonTable, pokemon: Pokemon) -> int:
    """Changes add up, and no cost at all beats every increase (P58)."""
    if applying(table, "free_retreat", pokemon):
        return 0
    changes = applying(table, "retreat_cost", pokemon)
    return max(0, pokemon.card.retreat + _total(changes)) if changes else pokemon.card.retreat


def attack_cost(table: PokemonTable, pokemon: Pokemon, printed: str) -> str:
    """Changes are to the Colorless part, which stops at none (P58)."""
    changes = applying(table, "attack_cost", pokemon)
    if not changes:
        return printed
    return printed.replace("C", "") + "C" * (printed.count("C") + _total(changes))


def provided(table: PokemonTable, pokemon: Pokemon, card: int) -> tuple[str, ...]:
    """The units of Energy that one attached card provides (P44, P45)."""
    for modifier, scope in applying(table, "provides", pokemon, card):
        units: tuple[str, ...] = modifier.value(scope)
        return units
    return script(table.cards[card]).units


def energy(table: PokemonTable, pokemon: Pokemon) -> list[str]:
    """Every unit of Energy on a Pokémon."""
    if not pokemon.attached:
        return []
    if "provides" in in_force(table).modifiers:
        return [unit for card in pokemon.attached for unit in provided(table, pokemon, card)]
    cards = table.cards
    return [unit for card in pokemon.attached for unit in script(cards[card]).units]


def has_ability(table: PokemonTable, pokemon: Pokemon) -> bool:
    return bool(pokemon.card.abilities) and not applying(table, "abilities", pokemon)


def weakness(table: PokemonTable, pokemon: Pokemon) -> str | None:
    changes = applying(table, "weakness", pokemon)
    return changes[-1][0].value(changes[-1][1]) if changes else pokemon.card.weakness


def bench_size(table: PokemonTable, player: int) -> int:
    """Where several cards set the size, the smallest holds (P6)."""
    sizes = applying(table, "bench_size", player)
    return min(modifier.value(scope) for modifier, scope in sizes) if sizes else BENCH_SIZE


def bench_room(table: PokemonTable, player: int) -> int:
    room = bench_size(table, player) - len(table.sides[player].bench)
    return room if room > 0 else 0
