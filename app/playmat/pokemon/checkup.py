"""Pokémon Checkup, between turns (P99-P107)."""

from playmat.language import say
from playmat.pokemon import triggers
from playmat.pokemon.damage import end_condition, place_counters
from playmat.pokemon.in_force import applying, in_force
from playmat.pokemon.knock_outs import settle
from playmat.pokemon.state import Pokemon, PokemonTable

BURN_COUNTERS = 2

_CONDITIONS = ("Special Conditions", say("Special Conditions"))


def is_checkup_due(table: PokemonTable) -> bool:
    return "checkup" in in_force(table).triggers or _is_anyone_afflicted(table)


def _is_anyone_afflicted(table: PokemonTable) -> bool:
    for side in table.sides:
        if (active := side.active) and (active.turned or active.poison or active.burned):
            return True
    return False


async def check_up(table: PokemonTable) -> None:
    """The next player puts other effects before or after the conditions, never among them."""
    afflicted = _is_anyone_afflicted(table)
    next_player, waiting = 1 - table.player, triggers.waiting(table, ("checkup",))
    while afflicted and (trigger := await triggers.choose_next(next_player, waiting, _CONDITIONS)):
        waiting.remove(trigger)
        await triggers.resolve(trigger)
    for step in (_poison, _burn, _sleep, _paralysis):
        for active in _actives(table):
            step(table, active)
    for active in _actives(table):
        if active.turned == "asleep":
            waiting += triggers.waiting(table, ("stayed_asleep",), active)
    await triggers.fire(table, next_player, waiting)
    await settle(table, in_checkup=True)


def _actives(table: PokemonTable) -> list[Pokemon]:
    sides = (table.sides[table.player], table.sides[1 - table.player])
    return [side.active for side in sides if side.active]


def _poison(table: PokemonTable, active: Pokemon) -> None:
    if active.poison:
        more = sum(modifier.value(scope) for modifier, scope in applying(table, "poison", active))
        place_counters(table, active, active.poison + more, "poisoned")


def _burn(table: PokemonTable, active: Pokemon) -> None:
    if active.burned:
        more = sum(modifier.value(scope) for modifier, scope in applying(table, "burn", active))
        place_counters(table, active, BURN_COUNTERS + more, "burned")
        if table.flip(active.owner, "burned"):
            end_condition(table, active, "burned")


def _sleep(table: PokemonTable, active: Pokemon) -> None:
    if active.turned == "asleep" and table.flip(active.owner, "asleep"):
        end_condition(table, active, "asleep")


def _paralysis(table: PokemonTable, active: Pokemon) -> None:
    if (
        active.turned == "paralyzed"
        and active.owner == table.player
        and active.turned_in < table.turn
    ):
        end_condition(table, active, "paralyzed")
