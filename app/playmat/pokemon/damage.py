"""Damage, damage counters and other effects: three things, each with one entry point (P82-P87)."""

from collections.abc import Sequence

from playmat.engine.events import Event
from playmat.pokemon import history, queries
from playmat.pokemon.board import announce
from playmat.pokemon.cards import RESISTANCE, Card
from playmat.pokemon.in_force import applying, in_force
from playmat.pokemon.scope import Blow, Hit, Scope
from playmat.pokemon.state import Pokemon, PokemonTable, SpecialCondition

COUNTER = 10
WEAKNESS = 2

Steps = tuple[tuple[str, int], ...]
"""How damage was worked out: what changed it (a key or a card's name), and the total after that."""


def work_out(
    scope: Scope, target: Pokemon, base: int, ignores: Sequence[str] = (), *, for_real: bool = False
) -> Steps:
    """An attack's damage to one Pokémon, by P76 to P80. The last step is the result.

    Only `for_real` are coins flipped and cards used up.
    """
    table, attacker = scope.table, scope.pokemon
    steps = [("base", max(0, base))]
    if base <= 0 or attacker is None:
        return tuple(steps)
    changed = in_force(table).modifiers

    def add(query: str, subject: Pokemon, about: object) -> int:
        for modifier, source in applying(table, query, subject, about):
            if modifier.take_hold(source) if for_real else modifier.is_certain:
                steps.append((table.cards[source.card].name, steps[-1][1] + modifier.value(source)))
        return steps[-1][1]

    is_active = table.is_active(target)
    is_defender = is_active and target.owner != attacker.owner
    if "attack_damage" in changed and is_defender and scope.attack:
        add("attack_damage", attacker, scope.attack.printed_name)
    damage = add("damage_dealt", attacker, target) if "damage_dealt" in changed else steps[-1][1]
    if damage > 0 and is_active:
        types = queries.face(table, attacker).types
        if "weakness" not in ignores and queries.weakness(table, target) in types:
            damage *= queries.factor(table, "weakness_times", target, WEAKNESS)
            steps.append(("weakness", damage))
        if "resistance" not in ignores and queries.resistance(table, target) in types:
            steps.append(("resistance", damage := damage - RESISTANCE))
    if damage > 0 and "damage_added" in changed and is_defender:
        damage = add("damage_added", attacker, target)
    pierces = "piercing" in changed and is_defender and applying(table, "piercing", attacker)
    if damage > 0 and "effects" not in ignores and not pierces:
        unreduced, spent = damage, []
        for modifier, source in applying(table, "damage_taken", target, attacker):
            if modifier.is_certain:
                spent.append((modifier, source))
            if modifier.is_certain or (for_real and modifier.take_hold(source)):
                damage += modifier.value(source)
                steps.append((table.cards[source.card].name, damage))
        if "half_damage" in changed and damage > 0:
            for _, source in applying(table, "half_damage", target):
                damage = damage // (2 * COUNTER) * COUNTER
                steps.append((table.cards[source.card].name, damage))
        unprevented = len(steps)
        if "tera" in target.card.tags and not is_active:
            steps.append(("tera", 0))
        elif "prevent_damage" in changed and damage > 0:
            hit = Hit(attacker, target, damage, is_active, lethal=False)
            shields = applying(table, "prevent_damage", target, hit)
            for shield, source in sorted(shields, key=lambda each: not each[0].is_certain):
                if shield.take_hold(source) if for_real else shield.is_certain:
                    steps.append((table.cards[source.card].name, 0))
                    break
        if for_real and "dodge" in changed and steps[-1][1] > 0 and _dodges(scope, target):
            steps.append((target.printed.name, 0))
        # A Berry is used up only where the Pokémon would have been damaged without it.
        if for_real and spent and len(steps) == unprevented:
            hit = Hit(attacker, target, unreduced, is_active, lethal=False)
            shields = applying(table, "prevent_damage", target, hit) if damage <= 0 else ()
            if not any(shield.is_certain for shield, _ in shields):
                for modifier, source in spent:
                    modifier.take_hold(source)
    steps[-1] = (steps[-1][0], max(0, steps[-1][1]))
    return tuple(steps)


def deal_damage(scope: Scope, blows: Sequence[Blow]) -> bool:
    """All of it is worked out before any is placed (P73)."""
    table = scope.table
    worked_out = [
        work_out(scope, blow.target, blow.base, blow.ignores, for_real=True) for blow in blows
    ]
    for blow, steps in zip(blows, worked_out, strict=True):
        target, damage = blow.target, steps[-1][1]
        lethal = damage > 0 and target.damage + damage >= queries.max_hp(table, target)
        saviour = _saviour(scope, target) if lethal else None
        target.damage += damage
        table.is_settled = False
        if saviour is not None:
            target.damage, lethal = queries.max_hp(table, target) - COUNTER, False
        if damage and scope.pokemon:
            history.note(table, "damaged", target, amount=damage)
            is_active, is_alert = table.is_active(target), target.turned is None
            scope.hits += (Hit(scope.pokemon, target, damage, is_active, lethal, is_alert),)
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
        if saviour is not None:
            announce(table, "survived", target, name=saviour.name)
    return any(steps[-1][1] for steps in worked_out)


def _saviour(scope: Scope, target: Pokemon) -> Card | None:
    """The card that keeps a Pokémon in play through a lethal blow."""
    rules = applying(scope.table, "survives", target, scope.pokemon)
    return next(
        (scope.table.cards[source.card] for rule, source in rules if rule.take_hold(source)), None
    )


def _dodges(scope: Scope, target: Pokemon) -> bool:
    """One coin decides for all that an attack does to a Pokémon."""
    for pokemon, escaped in scope.dodges:
        if pokemon is target:
            return escaped
    if not applying(scope.table, "dodge", target):
        return False
    escaped = scope.table.flip(target.owner)
    scope.dodges += ((target, escaped),)
    return escaped


def shielded(scope: Scope, target: Pokemon) -> bool:
    if target is scope.pokemon:
        # A timed effect that lies on it is already there (P83).
        return False
    return bool(applying(scope.table, "prevent_effects", target, scope))


def reaches(scope: Scope, target: Pokemon) -> bool:
    """Whether an effect gets through to a Pokémon (P83). Every effect on one asks this first."""
    if shielded(scope, target) or (scope.origin == "attack" and _dodges(scope, target)):
        announce(scope.table, "protected", target)
        return False
    return True


def put_counters(scope: Scope, target: Pokemon, counters: int) -> bool:
    if counters <= 0 or not reaches(scope, target):
        return False
    if applying(scope.table, "prevent_counters", target, scope):
        announce(scope.table, "protected", target)
        return False
    place_counters(scope.table, target, counters)
    history.note_effect(scope, target, {"counters": counters})
    return True


def place_counters(table: PokemonTable, target: Pokemon, counters: int, cause: str = "") -> None:
    """Counters that nothing prevents, such as those of a Special Condition."""
    target.damage += counters * COUNTER
    table.is_settled = False
    announce(table, "counters", target, counters * COUNTER, cause)


def heal(table: PokemonTable, target: Pokemon, damage: int) -> bool:
    if applying(table, "cant_heal", target):
        return False
    healed = min(damage * queries.factor(table, "healing_times", target, 1), target.damage)
    if healed:
        target.damage -= healed
        history.note(table, "healed", target)
        announce(table, "healed", target, healed)
    return healed > 0


def afflict(scope: Scope, target: Pokemon, condition: SpecialCondition, poison: int = 1) -> bool:
    """Give an Active Pokémon a Special Condition (P96, P98, P103)."""
    table = scope.table
    if (
        not table.is_active(target)
        or applying(table, "no_conditions", target, condition)
        or not reaches(scope, target)
    ):
        return False
    if condition == "poisoned":
        target.poison = poison
    elif condition == "burned":
        target.burned = True
    else:
        target.turned, target.turned_in, target.confusion = condition, table.turn, 0
    table.conditions_changed()
    history.note_effect(scope, target, {"inflict": {"conditions": condition, "poison": poison}})
    announce(table, "afflicted", target, name=condition)
    return True


def end_condition(table: PokemonTable, target: Pokemon, condition: SpecialCondition) -> None:
    if condition == "poisoned":
        target.poison = 0
    elif condition == "burned":
        target.burned = False
    else:
        target.turned, target.confusion = None, 0
    table.conditions_changed()
    announce(table, "recovered", target, name=condition)
