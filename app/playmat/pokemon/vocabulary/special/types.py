"""Texts that compare or count types."""

from playmat.language import say
from playmat.pokemon import queries
from playmat.pokemon.scope import Scope
from playmat.pokemon.vocabulary.scripted import special_amount, special_condition


@special_condition(say("one of your Pokémon shares a type with one of their Pokémon"))
def sides_share_a_type(scope: Scope) -> bool:
    own, theirs = (
        {each for pokemon in side.pokemon for each in queries.face(scope.table, pokemon).types}
        for side in (scope.side, scope.their_side)
    )
    return not own.isdisjoint(theirs)


@special_condition(say("it shares a type other than Colorless with their Active Pokémon"))
def conducts_from_their_active(scope: Scope) -> bool:
    defender = scope.their_side.active
    if defender is None or scope.it is None:
        return False
    one, other = (set(queries.face(scope.table, each).types) for each in (defender, scope.it))
    return bool(one & other - {"colorless"})


@special_condition(say("its Weakness is the type of their Active Pokémon"))
def weak_to_the_attacker(scope: Scope) -> bool:
    # The attacker was their Active Pokémon when the damage was done, wherever it has gone since.
    holder, attacker = scope.pokemon, scope.attacker
    if holder is None or attacker is None:
        return False
    return queries.weakness(scope.table, holder) in queries.face(scope.table, attacker).types


@special_amount(say("type of basic Energy on your Pokémon"))
def basic_energy_types(scope: Scope) -> int:
    cards = (scope.table.cards[card] for each in scope.side.pokemon for card in each.attached)
    return len({card.types for card in cards if card.kind == "basic_energy"})


@special_amount(say("different type of Pokémon among those cards"))
def types_revealed(scope: Scope) -> int:
    return len({each for card in scope.those for each in card.types})
