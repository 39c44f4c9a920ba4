"""Odd ways of dealing damage and placing damage counters."""

from collections import Counter

from playmat.language import noun, say
from playmat.pokemon.choices import (
    pick_number,
    pick_pokemon,
)
from playmat.pokemon.damage import deal_damage, put_counters, work_out
from playmat.pokemon.scope import Blow, Scope
from playmat.pokemon.state import Pokemon
from playmat.pokemon.vocabulary.scripted import special_amount, special_effect

_SALVO_SHOTS = 6
_SALVO_DAMAGE = 20
_SALVO_IGNORES = ("weakness", "resistance")


def _whole_salvo(scope: Scope) -> int:
    if (defender := scope.their_side.active) is None:
        return 0
    return work_out(scope, defender, _SALVO_SHOTS * _SALVO_DAMAGE, _SALVO_IGNORES)[-1][1]


@special_effect(
    say(
        "Aim {shots} shots at their Pokémon as you choose. Deal {number} damage for each shot. "
        "The damage ignores Weakness and Resistance.",
        shots=_SALVO_SHOTS,
        number=_SALVO_DAMAGE,
    ),
    possible=lambda scope: bool(scope.their_side.pokemon),
    harm=_whole_salvo,
)
async def oil_salvo(scope: Scope) -> bool:
    targets, aimed = scope.their_side.pokemon, list[Pokemon]()
    for left in range(_SALVO_SHOTS, 0, -1):
        prompt = noun("Aim the last shot.", "Aim {count} shots, one click each.", left)
        aimed.append(
            await pick_pokemon(
                scope.card, scope.player, targets, prompt, "hurt", so_far=aimed, left=left
            )
        )
    # One blow to each Pokémon, so that bonuses, shields and reactions count once (P73).
    blows = [
        Blow(target, shots * _SALVO_DAMAGE, _SALVO_IGNORES)
        for target, shots in Counter(aimed).items()
    ]
    return deal_damage(scope, blows)


@special_effect(
    say(
        "Flip a coin for each of their Benched Pokémon. Heads: deal 20 damage to that Pokémon. "
        "Then deal 10 damage for each tails to this Pokémon."
    )
)
async def thunderstorm(scope: Scope) -> bool:
    table, bench = scope.table, scope.their_side.bench
    blows = [Blow(each, 20) for each in bench if table.flip(scope.player)]
    if scope.pokemon and (tails := len(bench) - len(blows)):
        blows.append(Blow(scope.pokemon, 10 * tails, table.rulebook.recoil_ignores))
    return deal_damage(scope, blows)


@special_effect(say("This Pokémon gets up to 9 damage counters."))
async def take_up_to_nine_counters(scope: Scope) -> bool:
    assert scope.pokemon
    prompt = say("Put how many damage counters on this Pokémon?")
    count = await pick_number(scope.card, scope.player, range(10), prompt, "counters")
    placed = put_counters(scope, scope.pokemon, count)
    scope.moved = count if placed else 0
    return placed


@special_amount(say("damage counter that this put on it"))
def counters_just_taken(scope: Scope) -> int:
    return scope.moved
