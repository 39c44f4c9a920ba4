"""Odd ways of clearing a Bench."""

from playmat.language import say
from playmat.pokemon import board
from playmat.pokemon.choices import (
    pick_several_pokemon,
)
from playmat.pokemon.damage import reaches
from playmat.pokemon.scope import Scope
from playmat.pokemon.vocabulary.scripted import special_effect

_SPARED = 3


@special_effect(
    say(
        "Pick 3 of their Benched Pokémon. The rest of their Bench is shuffled into their deck, "
        "with every card on it."
    ),
    possible=lambda scope: len(scope.their_side.bench) > _SPARED,
)
async def expel_all_but_three(scope: Scope) -> bool:
    side, prompt = scope.their_side, say("Choose 3 Pokémon to stay on their Bench.")
    spared = await pick_several_pokemon(scope, side.bench[:], _SPARED, prompt, "help")
    # Settled before any leaves, since one that leaves may be what protects another.
    expelled = [each for each in side.bench if each not in spared and reaches(scope, each)]
    for pokemon in expelled:
        board.remove(scope.table, pokemon, side.deck)
    if expelled:
        scope.table.shuffle(1 - scope.player, side.deck)
    return bool(expelled)
