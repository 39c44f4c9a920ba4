"""Damage, damage counters and other effects: three things, each with one entry point (P82-P87)."""

from collections.abc import Sequence

from playmat.engine.events import Event
from playmat.pokemon import queries
from playmat.pokemon.board import announce
from playmat.pokemon.cards import RESISTANCE
from playmat.pokemon.in_force import applying
from playmat.pokemon.scope import Blow, Hit, Scope
from playmat.pokemon.state import Pokemon, PokemonTable, SpecialCondition

COUNTER = 10

Steps = tuple[tuple[str, int], ...]
"""How damage was worked out: what changed it (a key or a card's name), and the total after that."""


def work_out(scope: Scope, target: Pokemon, base: int, ignores: Sequence[str] = ()) -> Steps:
    """An attack's damage to one Pokémon, by P76 to P80. The last step is the result."""
    table, attacker = scope.table, scope.pokemon
    steps = [("base", max(0, base))]
    if base <= 0 or attacker is None:
        return tuple(steps)

    def add(query: str, subject: Pokemon, other: Pokemon) -> int:
        for modifier, source in applying(table, query, subject, other):
            steps.append((table.cards[source.card].name, steps[-1][1] + modifier.value(source)))
        return steps[-1][1]

    damage = add("damage_dealt", attacker, target)
    if damage > 0 and table.is_active(target):
        if "weakness" not in ignores and queries.weakness(table, target) in attacker.card.types:
            steps.append(("weakness", damage := damage * 2))
        if "resistance" not in ignores and target.card.resistance in attacker.card.types:
            steps.append(("resistance", damage := damage - RESISTANCE))
    if damage > 0 and "effects" not in ignores:
        add("damage_taken", target, attacker)
        if shields := applying(table, "prevent_damage", target, attacker):
            steps.append((table.cards[shields[0][1].card].name, 0))
        elif "tera" in target.card.tags and not table.is_active(target):
            steps.append(("tera", 0))
    steps[-1] = (steps[-1][0], max(0, steps[-1][1]))
    return tuple(steps)


def deal_damage(scope: Scope, blows: Sequence[Blow]) -> bool:
    """All of it is worked out before any is placed (P73)."""
    table = scope.table
    worked_out = [work_out(scope, blow.target, blow.base, blow.ignores) for blow in blows]
    for blow, steps in zip(blows, worked_out, strict=True):
        target, damage = blow.target, steps[-1][1]
        target.damage += damage
        if damage and scope.pokemon:
            lethal = target.damage >= queries.max_hp(table, target)
            scope.hits += (Hit(scope.pokemon, target, damage, table.is_active(target), lethal),)
        table.emit(
            Event(
                "damaged",
                target.owner,
                subject=target.stack[-1],
                spot=target.spot,
                amount=damage,
                steps=steps,
            )
        )
    return any(steps[-1][1] for steps in worked_out)


def shielded(scope: Scope, target: Pokemon) -> bool:
    return bool(applying(scope.table, "prevent_effects", target, scope))


def reaches(scope: Scope, target: Pokemon) -> bool:
    """Whether an effect gets through to a Pokémon (P83). Every effect on one asks this first."""
    if shielded(scope, target):
        announce(scope.table, "protected", target)
        return False
    return True


def put_counters(scope: Scope, target: Pokemon, counters: int) -> bool:
    if counters <= 0 or not reaches(scope, target):
        return False
    place_counters(scope.table, target, counters)
    return True


def place_counters(table: PokemonTable, target: Pokemon, counters: int, cause: str = "") -> None:
    """Counters that nothing prevents, such as those of a Special Condition."""
    target.damage += counters * COUNTER
    announce(table, "counters", target, counters * COUNTER, cause)


def heal(table: PokemonTable, target: Pokemon, damage: int) -> bool:
    healed = min(damage, target.damage)
    if healed:
        target.damage -= healed
        announce(table, "healed", target, healed)
    return healed > 0


def afflict(scope: Scope, target: Pokemon, condition: SpecialCondition, poison: int = 1) -> bool:
    """Give an Active Pokémon a Special Condition (P96, P98, P103)."""
    table = scope.table
    if (
        not table.is_active(target)
        or applying(table, "no_conditions", target)
        or not reaches(scope, target)
    ):
        return False
    if condition == "poisoned":
        target.poison = poison
    elif condition == "burned":
        target.burned = True
    else:
        target.turned, target.turned_in = condition, table.turn
    announce(table, "afflicted", target, name=condition)
    return True
