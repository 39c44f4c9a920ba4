"""The live values of Pokémon and players: the printed ones, as changed by what is in force."""

from playmat.pokemon.in_force import applying, in_force
from playmat.pokemon.scripts import script
from playmat.pokemon.state import Pokemon, PokemonTable

BENCH_SIZE = 5


def _total(table: PokemonTable, query: str, subject: object) -> int:
    total = 0
    for modifier, scope in applying(table, query, subject):
        total += modifier.value(scope)
    return total


def max_hp(table: PokemonTable, pokemon: Pokemon) -> int:
    return pokemon.card.hp + _total(table, "hp", pokemon)


def retreat_cost(table: PokemonTable, pokemon: Pokemon) -> int:
    """Changes add up, and no cost at all beats every increase (P58)."""
    if applying(table, "free_retreat", pokemon):
        return 0
    return max(0, pokemon.card.retreat + _total(table, "retreat_cost", pokemon))


def attack_cost(table: PokemonTable, pokemon: Pokemon, printed: str) -> str:
    """Changes are to the Colorless part, which stops at none (P58)."""
    change = _total(table, "attack_cost", pokemon)
    if not change:
        return printed
    return printed.replace("C", "") + "C" * (printed.count("C") + change)


def provided(table: PokemonTable, pokemon: Pokemon, card: int) -> tuple[str, ...]:
    """The units of Energy that one attached card provides (P44, P45)."""
    for modifier, scope in applying(table, "provides", pokemon, card):
        units: tuple[str, ...] = modifier.value(scope)
        return units
    return script(table.cards[card]).units


def energy(table: PokemonTable, pokemon: Pokemon) -> list[str]:
    """Every unit of Energy on a Pokémon."""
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
    return max(0, bench_size(table, player) - len(table.sides[player].bench))
