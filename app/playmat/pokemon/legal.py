"""The moves of a turn: the list of the legal ones, and the reason against any other."""

from typing import TYPE_CHECKING

from playmat.engine.decisions import Decision
from playmat.engine.moves import DONE, NOTHING, Move, Refusal
from playmat.language import say
from playmat.pokemon import attacks, powers, queries, refusals
from playmat.pokemon.cards import Card
from playmat.pokemon.energy_types import pays
from playmat.pokemon.in_force import InForce, applying, in_force, may_change_attacks, own_scope
from playmat.pokemon.plays import legal_plays, play_refusal
from playmat.pokemon.scope import Scope
from playmat.pokemon.state import Pokemon, PokemonTable

if TYPE_CHECKING:
    from playmat.pokemon.vocabulary.texts import Power

END_TURN = Move("end")
USE_STADIUM = Move("stadium")

_YOUR_TURN = say("Play cards, use Abilities or retreat. Then attack, or end your turn.")
_YOUR_1999_TURN = say("Play cards, use Pokémon Powers or retreat. Then attack, or end your turn.")
_NO_STADIUM_EFFECT = Refusal("P54", say("No Stadium in play has an effect to use."))
_STADIUM_EFFECT_USED = Refusal("P54", say("You have already used this Stadium this turn."))
_RETREATED = Refusal("P56", say("You have already retreated this turn."))
_RETREAT_FAILED = Refusal("C8", say("This Pokémon has already failed to retreat this turn."))
_NO_BENCH = Refusal("P57", say("You need a Benched Pokémon to take the Active Spot."))
_NO_SUCH_MOVE = Refusal("P27", say("That is not something that you can do in your turn."))
_ASKED_BY = {"go_first": "P16", "set_up": "P19", "prize": "P89", "promote": "P93"}
"""The rule behind a decision's purpose or kind, where it is no card's text that asks."""
_HELD_BY = {
    "asleep": Refusal("P60", say("An Asleep Pokémon can't retreat.")),
    "paralyzed": Refusal("P60", say("A Paralyzed Pokémon can't retreat.")),
}


def turn_decision(table: PokemonTable) -> Decision:
    """A look at the index spares the checks that nothing in force could fail."""
    player, index = table.player, table.in_force or in_force(table)
    side, trainers = table.sides[player], Scope(table, player, NOTHING, "trainer")
    active = side.active
    own = side.bench if active is None else [active, *side.bench]
    moves, twins = legal_plays(trainers, own, index)
    for pokemon in own:
        if abilities := pokemon.card.script.announced:
            for ability in abilities:
                if ability.name not in pokemon.used and not (
                    ability_refusal(table, pokemon, ability)
                    if "abilities" in index.modifiers
                    else ability.hindrance(
                        Scope(table, player, pokemon.stack[-1], ability.origin, pokemon)
                    )
                ):
                    moves.append(Move("ability", NOTHING, pokemon.spot, ability.name))
    if table.stadium and "stadium_effect" not in table.used:
        trainers.card = table.stadium[0]
        effects = table.cards[trainers.card].script.announced
        if effects and not effects[0].hindrance(trainers):
            moves.append(USE_STADIUM)
    if active is not None:
        units = queries.energy(table, active) if active.attached else []
        if side.bench and _may_retreat(table, active, units, index):
            for pokemon in side.bench:
                moves.append(Move("retreat", NOTHING, pokemon.spot))
        is_ruled = bool(index.bears_on.attacks) and may_change_attacks(index, active)
        if is_ruled or active.card.script.least_cost <= len(units):
            _add_attacks(moves, table, active, units, is_ruled)
    moves.append(END_TURN)
    prompt = _YOUR_TURN if table.rulebook.has_abilities else _YOUR_1999_TURN
    return Decision(player, "turn", prompt, moves, "", True, twins, top_level=True)


def _may_retreat(table: PokemonTable, active: Pokemon, units: list[str], index: InForce) -> bool:
    if "retreat" in table.used:
        return not (table.rulebook.one_retreat or _retreat_refusal(table, active, units))
    changed = index.modifiers
    if active.turned or "cant_retreat" in changed or "retreat_failed" in table.used:
        return not _retreat_refusal(table, active, units)
    if "retreat_cost" in changed:
        return queries.retreat_cost(table, active) <= len(units)
    return active.card.retreat <= len(units) or (
        "free_retreat" in changed and bool(applying(table, "free_retreat", active))
    )


def _add_attacks(
    moves: list[Move], table: PokemonTable, active: Pokemon, units: list[str], is_ruled: bool
) -> None:
    """Most often an attack asks for nothing but its printed cost."""
    all_checks = is_ruled or active.turned or table.turn < table.rulebook.first_attack_turn
    for attack in queries.attacks_of(table, active) if is_ruled else active.card.script.attacks:
        if all_checks or attack.only_if or attack.price or attack.other_cost:
            is_legal = not attacks.refusal(table, active, attack, units)
        else:
            is_legal = pays(units, attack.cost)
        if is_legal:
            moves.append(Move("attack", NOTHING, NOTHING, attack.name))


def why_not(table: PokemonTable, decision: Decision, move: Move) -> Refusal:
    if decision.kind == "turn":
        return _turn_refusal(table, move) or _NO_SUCH_MOVE
    if decision.kind == "set_up" and move.card in table.sides[decision.player].hand:
        return _set_up_refusal(table, decision.player, table.cards[move.card])
    rule = _ASKED_BY.get(decision.purpose) or _ASKED_BY.get(decision.kind)
    if table.turn == 0 and decision.kind == "number":
        rule = "C4" if table.rulebook.cards_for_a_mulligan else "P22"
    if move == DONE:
        return Refusal(rule or "P109", say("You can't stop yet. {prompt}", prompt=decision.prompt))
    if any(option.verb == move.verb for option in decision.options):
        reason = say("That can't be chosen. {prompt}", prompt=decision.prompt)
        return Refusal(rule or "P109", reason)
    return Refusal(rule or "P108", say("Not now. {prompt}", prompt=decision.prompt))


def _set_up_refusal(table: PokemonTable, player: int, card: Card) -> Refusal:
    if card.is_basic_pokemon and table.sides[player].prizes:
        return Refusal(
            "P23", say("Only Basic Pokémon among the extra cards can join the Bench now.")
        )
    if card.is_basic_pokemon:
        return Refusal("P19", say("A Basic Pokémon goes on an empty place."))
    return Refusal("P19", say("Only Basic Pokémon can be played while setting up."))


def _turn_refusal(table: PokemonTable, move: Move) -> Refusal | None:
    side = table.sides[table.player]
    active = side.active
    assert active
    target = next((pokemon for pokemon in side.pokemon if pokemon.spot == move.spot), None)
    match move.verb:
        case "play":
            return play_refusal(table, move.card, target)
        case "ability":
            if target is None:
                return Refusal(
                    "P64", say("You can use only the Abilities of your own Pokémon in play.")
                )
            for ability in target.card.script.announced:
                if ability.name == move.value:
                    return ability_refusal(table, target, ability)
            return Refusal(
                "P65",
                say(
                    "{name} has no Ability {ability} to announce.",
                    name=target.card.name,
                    ability=move.value,
                ),
            )
        case "stadium":
            return _stadium_effect_refusal(table)
        case "retreat":
            return _retreat_refusal(table, active, queries.energy(table, active)) or _NO_BENCH
        case "attack":
            for attack in queries.attacks_of(table, active):
                if attack.name == move.value:
                    return attacks.refusal(table, active, attack, queries.energy(table, active))
            return Refusal(
                "P36",
                say("{name} has no attack {attack}.", name=active.card.name, attack=move.value),
            )
    return None


def ability_refusal(table: PokemonTable, pokemon: Pokemon, ability: "Power") -> Refusal | None:
    scope = own_scope(table, pokemon, ability)
    if "abilities" in in_force(table).modifiers and scope.origin == "ability":
        for _, source in applying(table, "abilities", pokemon):
            return refusals.locked(pokemon.card, table.cards[source.card])
    return powers.refusal(ability, scope)


def _stadium_effect_refusal(table: PokemonTable) -> Refusal | None:
    for card in table.stadium:
        if effects := table.cards[card].script.announced:
            if "stadium_effect" in table.used:
                return _STADIUM_EFFECT_USED
            return powers.refusal(effects[0], Scope(table, table.player, card, "trainer"))
    return _NO_STADIUM_EFFECT


def _retreat_refusal(table: PokemonTable, active: Pokemon, units: list[str]) -> Refusal | None:
    if "retreat" in table.used and table.rulebook.one_retreat:
        return _RETREATED
    if "retreat_failed" in table.used:
        return _RETREAT_FAILED
    if not table.sides[active.owner].bench:
        return _NO_BENCH
    if active.turned in _HELD_BY:
        return _HELD_BY[active.turned]
    for _, source in applying(table, "cant_retreat", active):
        return refusals.trapped(active.card, table.cards[source.card])
    cost = queries.retreat_cost(table, active)
    return refusals.retreat_unpaid(active.card, cost, len(units)) if len(units) < cost else None
