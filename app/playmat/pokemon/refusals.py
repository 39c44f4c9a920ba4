"""The refusals that name a card. Each is built once, since listing a turn's moves meets many."""

from functools import cache

from playmat.engine.moves import Refusal
from playmat.language import Phrase, say
from playmat.pokemon.cards import Card
from playmat.pokemon.vocabulary.words import THIS_POKEMON, Condition


@cache
def banned(card: Card, cause: Card) -> Refusal:
    reason = say(
        "An effect from {card} stops you from playing {name}.", card=cause.name, name=card.title
    )
    return Refusal("P111", reason)


@cache
def wrong_stage(card: Card, target: Card) -> Refusal:
    slots = {"name": card.name, "earlier": card.evolves_from, "target": target.name}
    return Refusal("P32", say("{name} evolves from {earlier}, not from {target}.", **slots))


@cache
def new_this_turn(target: Card) -> Refusal:
    return Refusal("P34", say("{name} is new this turn, so it can't evolve yet.", name=target.name))


@cache
def locked(pokemon: Card, cause: Card) -> Refusal:
    slots = {"card": cause.name, "name": pokemon.name}
    if pokemon.is_of_1999:
        return Refusal("P68", say("{card} switches off the Pokémon Power of {name}.", **slots))
    return Refusal("P68", say("{card} switches off the Abilities of {name}.", **slots))


@cache
def already_used(name: str) -> Refusal:
    return Refusal("P66", say("{name} has already been used this turn.", name=name))


@cache
def limit_reached(name: str) -> Refusal:
    return Refusal("P66", say("You can use only one {name} Ability each turn.", name=name))


def unmet(rule: str, name: str, condition: Condition) -> Refusal:
    clause = condition.describe(THIS_POKEMON)
    return Refusal(
        rule, say("{name} can be used only if {condition}.", name=name, condition=clause)
    )


@cache
def cant_pay(name: str, shortfall: Phrase) -> Refusal:
    reason = say("You can't pay for {name}: {reason:lower}", name=name, reason=shortfall)
    return Refusal("P49", reason)


@cache
def would_do_nothing(name: str, obstacle: Phrase) -> Refusal:
    reason = say("{name} would do nothing: {reason:lower}", name=name, reason=obstacle)
    return Refusal("P50", reason)


@cache
def trapped(active: Card, cause: Card) -> Refusal:
    reason = say(
        "An effect from {card} stops {name} from retreating.", card=cause.name, name=active.name
    )
    return Refusal("P110", reason)


@cache
def retreat_unpaid(active: Card, cost: int, held: int) -> Refusal:
    slots = {"name": active.name, "cost": cost, "held": held}
    return Refusal("P57", say("{name} needs {cost} Energy to retreat, and has {held}.", **slots))


@cache
def attack_barred(attack: str, cause: Card) -> Refusal:
    reason = say("An effect from {card} stops {attack} this turn.", card=cause.name, attack=attack)
    return Refusal("P70", reason)


@cache
def attack_unpaid(attacker: Card, attack: str) -> Refusal:
    reason = say("{name} lacks the Energy for {attack}.", name=attacker.name, attack=attack)
    return Refusal("P42", reason)
