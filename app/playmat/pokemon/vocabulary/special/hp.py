"""Texts that ask about a Pokémon's HP."""

from playmat.language import say
from playmat.pokemon import queries
from playmat.pokemon.scope import Scope
from playmat.pokemon.vocabulary.scripted import special_condition


@special_condition(say("its maximum HP is 30"))
def has_30_maximum_hp(scope: Scope) -> bool:
    return scope.it is not None and queries.max_hp(scope.table, scope.it) == 30


@special_condition(say("it has the least HP left, not counting this Pokémon"))
def has_least_hp_left(scope: Scope) -> bool:
    """Whether `it` is among the weakest in play, leaving out the text's own Pokémon."""
    hp_left = {
        each: queries.max_hp(scope.table, each) - each.damage
        for each in scope.table.pokemon
        if each is not scope.pokemon
    }
    return scope.it in hp_left and hp_left[scope.it] == min(hp_left.values())
