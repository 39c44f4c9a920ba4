"""Using an Ability, a Trainer or a Stadium: whether it can be done, and doing it."""

from functools import cache
from typing import TYPE_CHECKING

from playmat.engine.decisions import NOTHING, Refusal
from playmat.engine.events import Event
from playmat.language import say
from playmat.pokemon.scope import Scope
from playmat.pokemon.vocabulary.words import obstacle_to_all, run_all

if TYPE_CHECKING:
    from playmat.pokemon.vocabulary.texts import Power


THIS_POKEMON = say("this Pokémon")


@cache
def _unmet(power: "Power") -> Refusal:
    assert power.if_
    condition = power.if_.describe(THIS_POKEMON)
    return Refusal(
        "P49", say("{name} can be used only if {condition}.", name=power.name, condition=condition)
    )


def refusal(power: "Power", scope: Scope) -> Refusal | None:
    """Its limits, conditions and price, and whether it would change anything (P49, P50, P66)."""
    if scope.origin == "ability" and scope.pokemon and power.name in scope.pokemon.used:
        return Refusal("P66", say("{name} has already been used this turn.", name=power.name))
    if power.limit and f"limit:{power.limit}" in scope.table.used:
        return Refusal(
            "P66", say("You can use only one {name} Ability each turn.", name=power.limit)
        )
    if power.if_ and not power.if_.holds(scope):
        return _unmet(power)
    for price in power.cost:
        if shortfall := price.shortfall(scope):
            return Refusal(
                "P49",
                say("You can't pay for {name}: {reason:lower}", name=power.name, reason=shortfall),
            )
    if obstacle := obstacle_to_all(power.effect, scope):
        return Refusal(
            "P50", say("{name} would do nothing: {reason:lower}", name=power.name, reason=obstacle)
        )
    return None


async def use(power: "Power", scope: Scope) -> None:
    table = scope.table
    if scope.origin == "ability" and scope.pokemon and power.is_announced and not power.repeatable:
        scope.pokemon.used += (power.name,)
    if power.limit:
        table.used += (f"limit:{power.limit}",)
    if scope.card not in scope.side.playing:
        spot = scope.pokemon.spot if scope.pokemon else NOTHING
        kind = "ability" if scope.origin == "ability" else "card_effect"
        table.emit(Event(kind, scope.player, subject=scope.card, spot=spot, name=power.name))
    for price in power.cost:
        await price.pay(scope)
    await run_all(power.effect, scope)
