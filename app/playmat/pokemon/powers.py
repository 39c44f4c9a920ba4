"""Using an Ability, a Trainer or a Stadium: whether it can be done, and doing it."""

from collections.abc import Callable
from functools import cache, partial
from typing import TYPE_CHECKING

from playmat.engine.events import Event
from playmat.engine.moves import NOTHING, Refusal
from playmat.pokemon import refusals
from playmat.pokemon.in_force import applying
from playmat.pokemon.scope import Scope
from playmat.pokemon.vocabulary.words import run_all

if TYPE_CHECKING:
    from playmat.pokemon.vocabulary.texts import Power


@cache
def _unmet(power: "Power") -> Refusal:
    assert power.if_
    return refusals.unmet("P49", power.name, power.if_)


def refusal(power: "Power", scope: Scope) -> Refusal | None:
    """Its limits, conditions and price, and whether it would change anything (P49, P50, P66)."""
    if scope.origin == "ability" and (user := scope.pokemon):
        if power.name in user.used:
            return refusals.already_used(power.name)
        if power.sacrifices:
            for _, source in applying(scope.table, "no_sacrifice", user):
                return refusals.locked(user.card, scope.table.cards[source.card])
    if power.limit and f"limit:{power.limit}" in scope.table.used:
        return refusals.limit_reached(power.limit)
    if power.if_ and not power.if_.holds(scope):
        return _unmet(power)
    for price in power.cost:
        if shortfall := price.shortfall(scope):
            scope.owed = 0
            return refusals.cant_pay(power.name, shortfall)
        scope.owed += price.cards_from_hand
    obstacle, scope.owed = power.obstacle(scope), 0
    return refusals.would_do_nothing(power.name, obstacle) if obstacle else None


def hindrance_of(power: "Power") -> Callable[[Scope], object]:
    """`refusal` for a power not yet used, without the checks it has no part in, or any wording."""
    if power.cost or power.sacrifices:
        return partial(refusal, power)
    obstacle, limit = power.obstacle, power.limit and f"limit:{power.limit}"
    if power.if_ is not None:
        holds = power.if_.holds
        return lambda scope: not holds(scope) or limit in scope.table.used or obstacle(scope)
    return (lambda scope: limit in scope.table.used or obstacle(scope)) if limit else obstacle


async def use(power: "Power", scope: Scope) -> None:
    table = scope.table
    if scope.origin == "ability" and scope.pokemon and power.is_once_a_turn:
        scope.pokemon.used += (power.name,)
    if power.limit:
        table.used += (f"limit:{power.limit}",)
    if scope.card not in table.sides[scope.player].playing:
        spot = scope.pokemon.spot if scope.pokemon else NOTHING
        kind = "ability" if scope.origin == "ability" else "card_effect"
        table.emit(Event(kind, scope.player, subject=scope.card, spot=spot, name=power.name))
    for price in power.cost:
        await price.pay(scope)
    await run_all(power.effect, scope)
