"""The attack, step by step (P70-P75)."""

from typing import TYPE_CHECKING, Literal

from msgspec import Struct

from playmat.engine.moves import Refusal
from playmat.language import say
from playmat.pokemon import history, queries, refusals, triggers
from playmat.pokemon.board import announce
from playmat.pokemon.damage import deal_damage, place_counters, work_out
from playmat.pokemon.energy_types import pays
from playmat.pokemon.in_force import applying, in_force
from playmat.pokemon.scope import Blow, Hit, Scope
from playmat.pokemon.state import Pokemon, PokemonTable
from playmat.pokemon.vocabulary.words import run_all

if TYPE_CHECKING:
    from playmat.pokemon.vocabulary.texts import AttackText

CONFUSION_COUNTERS = 3

_FIRST_TURN = Refusal("P30", say("The player who goes first can't attack on their first turn."))
_HELD_BY = {
    "asleep": Refusal("P99", say("An Asleep Pokémon can't attack.")),
    "paralyzed": Refusal("P102", say("A Paralyzed Pokémon can't attack.")),
}


class Forecast(Struct, frozen=True):
    """An attack as it stands now. `damage` is the least that it leaves on the opposing Active."""

    name: str
    cost: str
    damage: int
    may_be_more: bool
    knocks_out: bool
    printed: str = ""
    """The damage as printed, which for a granted attack is on another card."""


def attack_scope(table: PokemonTable, attacker: Pokemon) -> Scope:
    return Scope(table, attacker.owner, attacker.stack[-1], "attack", attacker)


def refusal(
    table: PokemonTable, attacker: Pokemon, attack: "AttackText", units: list[str]
) -> Refusal | None:
    """Step 1 (P70). `units` is the attacker's Energy."""
    if table.turn < table.rulebook.first_attack_turn and not (
        attack.first_turn or applying(table, "attack_first_turn", attacker)
    ):
        return _FIRST_TURN
    if attacker.turned in _HELD_BY:
        return _HELD_BY[attacker.turned]
    if "cant_attack" in in_force(table).modifiers:
        for _, source in applying(table, "cant_attack", attacker, attack.printed_name):
            return refusals.attack_barred(attack.name, table.cards[source.card])
    if not pays(units, queries.attack_cost(table, attacker, attack)):
        return refusals.attack_unpaid(attacker.card, attack.name)
    if attack.only_if and not attack.only_if.holds(attack_scope(table, attacker)):
        return refusals.unmet("P70", attack.name, attack.only_if)
    for price in attack.price:
        if shortfall := price.shortfall(attack_scope(table, attacker)):
            return refusals.cant_pay(attack.name, shortfall)
    return None


async def use(
    table: PokemonTable, attacker: Pokemon, attack: "AttackText"
) -> tuple[Hit, ...] | None:
    """Steps 2 to 9. Gives the damage done, or None where the attack was cancelled."""
    announce(table, "attack", attacker, name=attack.name)
    scope, paid = attack_scope(table, attacker), table.rulebook.price_before_coins
    scope.attack = attack
    if paid:
        await run_all(attack.price, scope)
    for rule, source in applying(table, "attack_needs_heads", attacker):
        coins = [table.flip(attacker.owner) for _ in range(rule.value(source))]
        if not all(coins):
            announce(table, "attack_failed", attacker)
            return None
    if attacker.turned == "confused" and not table.flip(attacker.owner, "confused"):
        announce(table, "attack_failed", attacker)
        if damage := table.rulebook.confusion_damage:
            deal_damage(scope, [Blow(attacker, damage)])
        else:
            place_counters(table, attacker, attacker.confusion or CONFUSION_COUNTERS, "confused")
        return None
    history.note(table, "attacked", attacker, attack.printed_name)
    await carry_out(attack, scope, "paid" if paid else "due")
    reactions = []
    for hit in scope.hits:
        if hit.target.owner != attacker.owner:
            moments = ("damaged", "damaged_in_active_spot") if hit.in_active_spot else ("damaged",)
            reactions += triggers.waiting(table, moments, hit.target, hit)
    await triggers.fire(table, 1 - attacker.owner, reactions)
    if scope.afterwards:
        await triggers.fire(table, attacker.owner, list(scope.afterwards))
    return scope.hits


async def carry_out(
    attack: "AttackText", scope: Scope, demands: Literal["due", "paid", "waived"] = "due"
) -> None:
    """Steps 4 to 8: the text of an attack, the attacker's own or a copied one."""
    barred = demands != "waived" and attack.only_if and not attack.only_if.holds(scope)
    if not barred:
        if attack.price and demands == "due":
            await run_all(attack.price, scope)
        await run_all(attack.first, scope)
    if barred or (attack.needs and not attack.needs.holds(scope)):
        if scope.pokemon and scope.pokemon.stack:
            announce(scope.table, "attack_failed", scope.pokemon)
        return
    blows, waiting = [], []
    if attack.damage and (defender := scope.their_side.active):
        blows.append(Blow(defender, base_damage(attack, scope), attack.ignores))
    damage_ends = attack.damage_ends
    for effect in attack.then[:damage_ends]:
        if effect.is_damage:
            blows += await effect.aim(scope)
        else:
            waiting.append(await effect.plan(scope))
    if blows:
        scope.done = deal_damage(scope, blows)
    for finish in waiting:
        scope.done = await finish()
    await run_all(attack.then[damage_ends:], scope)


def base_damage(attack: "AttackText", scope: Scope) -> int:
    """The printed number, as changed by the attack's own text (P76)."""
    if scope.pokemon and scope.attack:
        name = scope.attack.printed_name
        for rule, source in applying(scope.table, "base_damage", scope.pokemon, name):
            return int(rule.value(source))
    if attack.becomes and attack.if_ and attack.if_.holds(scope):
        return attack.becomes
    if not attack.sign or (attack.if_ and not attack.if_.holds(scope)):
        return attack.printed
    times = attack.for_each.count(scope) if attack.for_each else 1
    if attack.sign == "x":
        return attack.printed * times
    if attack.steps:
        return attack.printed + (0, *attack.steps)[min(times, len(attack.steps))]
    return attack.printed + attack.by * times * (1 if attack.sign == "+" else -1)


def certain_damage(attack: "AttackText", scope: Scope) -> int:
    """What an attack leaves on the opposing Active Pokémon if every coin comes up tails."""
    defender = scope.their_side.active
    if not scope.copies:
        scope.attack = attack
    if defender is None:
        return 0
    for condition in (attack.only_if, attack.needs):
        if condition and not condition.holds(scope):
            return 0
    damage = work_out(scope, defender, base_damage(attack, scope), attack.ignores)[-1][1]
    for effect in attack.then:
        damage += effect.harm(scope)
    return damage


def forecast(attack: "AttackText", scope: Scope) -> Forecast:
    table, defender = scope.table, scope.their_side.active
    assert scope.pokemon
    damage = certain_damage(attack, scope)
    return Forecast(
        attack.name,
        queries.attack_cost(table, scope.pokemon, attack),
        damage,
        may_be_more=bool(attack.first and attack.damage and (attack.sign or attack.needs)),
        knocks_out=defender is not None
        and defender.damage + damage >= queries.max_hp(table, defender),
        printed=str(attack.damage or "").replace("x", "×").replace("-", "−"),
    )
