"""Scores for the answers within a move and at set-up, by the decision's kind and purpose."""

from collections.abc import Callable
from typing import Any

from playmat.engine.moves import DONE, NO, Move
from playmat.opponent.pokemon.card_sense import strength, word_names
from playmat.opponent.pokemon.needs import WANTED, need
from playmat.opponent.pokemon.situation import Situation
from playmat.opponent.pokemon.sketch import holding
from playmat.opponent.pokemon.turn_moves import bench_worth
from playmat.opponent.pokemon.words import attack_worth, power_worth
from playmat.opponent.pokemon.words.appraisal import Appraisal
from playmat.opponent.pokemon.words.board import keeping, withdrawal
from playmat.opponent.pokemon.words.harm import harm_beside_attack
from playmat.pokemon import damage, queries
from playmat.pokemon.attacks import attack_scope, certain_damage
from playmat.pokemon.scope import Scope
from playmat.pokemon.state import Pokemon
from playmat.pokemon.word_search import words_of

_USUAL_HARM = 30
_PARTING = ("give_up", "to_discard", "to_deck", "to_deck_top", "to_deck_bottom")


def score_pick(now: Situation, move: Move) -> float:
    """Declining scores zero, so an answer is given only if it scores more, or must be."""
    if move in (DONE, NO):
        return 0
    scorer = _KINDS.get(now.decision.kind)
    return scorer(now, move) if scorer else 1


def asking_scope(now: Situation) -> Scope:
    """The point of view of the card that asks."""
    source = now.decision.source
    holder = next((p for p in now.side.pokemon if source in p.stack + p.attached), None)
    return Scope(now.table, now.player, source, "ability" if holder else "trainer", holder)


def asking_word(now: Situation, *names: str) -> Any:
    words = words_of(now.card(now.decision.source))
    return next((word for word in words if word.word in names), None)


def _set_up(now: Situation, move: Move) -> float:
    card = now.card(move.card)
    # An Ability that works on being benched from the hand is lost by setting the Pokémon down.
    wasted = 40 * any(power.when == "benched_from_hand" for power in card.script.powers)
    if now.decision.purpose != "active":
        return bench_worth(now, move.card) - wasted
    cheapest = min((len(attack.cost) for attack in card.script.attacks), default=4)
    return strength(card) / 4 - 8 * (cheapest + card.retreat + card.prizes) - wasted


def _card(now: Situation, move: Move) -> float:
    decision = now.decision
    picked = [each.card for each in decision.picked]
    kept = [card for card in now.side.hand if card != move.card and card not in picked]
    if decision.purpose == "hinder":
        return 1 + strength(now.card(move.card))
    if decision.purpose == "spend":
        return _spend(now, WANTED - need(now, move.card, kept))
    if move.card in now.side.hand and decision.purpose in _PARTING:
        return WANTED - need(now, move.card, kept)
    if move.card in now.side.aside and decision.purpose == "to_hand" and _attaches_the_rest(now):
        return 1000 - need(now, move.card, kept)
    if decision.purpose == "attach":
        return 1 + max([0, *(now.energy_gain(each, move.card) for each in now.side.pokemon)])
    if decision.purpose == "evolve":
        return strength(now.card(move.card))
    if decision.purpose == "to_bench":
        last_place = queries.bench_room(now.table, now.player) - len(picked) == 1
        return need(now, move.card, picked) - (WANTED - 10 if last_place else 0)
    return max(1, need(now, move.card, kept + picked))


def _spend(now: Situation, otherwise: float) -> float:
    """Cards that an attack turns into damage are given up until it would Knock Out."""
    active, defender = now.side.active, now.their_side.active
    if active and defender and now.decision.source == active.stack[-1]:
        for attack in active.card.script.attacks:
            if attack.for_each and attack.for_each.word == "moved":
                scope = attack_scope(now.table, active)
                scope.moved = len(now.decision.picked)
                enough = certain_damage(attack, scope) >= now.hp_left(defender)
                return -1 if enough else 1000 + otherwise
    return otherwise


def _attaches_the_rest(now: Situation) -> bool:
    words = words_of(now.card(now.decision.source))
    return any(word.word == "take" and word.from_ == "aside" and word.onto for word in words)


def _attached(now: Situation, move: Move) -> float:
    holder = now.table.at(move.spot)
    if holder is None or now.decision.purpose == "overpay":
        return -1
    gone = [move.card, *(each.card for each in now.decision.picked)]
    with holding(holder, [card for card in holder.attached if card not in gone]):
        left = now.outlook(holder) - 5 * (now.card(move.card).kind != "basic_energy")
    if now.decision.purpose == "spend":
        return _spend(now, left - now.outlook(holder) + 1)
    return left - 1000 if holder.owner == now.player else 1000 - left


def _pokemon(now: Situation, move: Move) -> float:
    pokemon = now.table.at(move.spot)
    if pokemon is None:
        return 1
    own = pokemon.owner == now.player
    is_active = now.table.is_active(pokemon)
    match now.decision.purpose:
        case "promote" | "switch" if own:
            will_attach = now.table.player != now.player or "energy" not in now.table.used
            return now.standing(pokemon, will_attach=will_attach)
        case "pull_in":
            return now.pull_worth(pokemon) + queries.retreat_cost(now.table, pokemon)
        case "hurt":
            return _hurt(now, pokemon)
        case "counter":
            return now.harm(pokemon, now.decision.left * damage.COUNTER)
        case "heal":
            return (min(pokemon.damage, 60) + 25 * is_active) * (1 if own else -1)
        case "attach" if own:
            return _attach(now, pokemon)
        case "rearrange":
            return -1
        case "spend":
            return _spend(now, -1 if is_active else 1) - 20 * is_active
        case "withdraw":
            return withdrawal(now, pokemon)
        case "give_up" | "waste":
            return -keeping(now, pokemon)
    return keeping(now, pokemon) + 20 * is_active


def _hurt(now: Situation, target: Pokemon) -> float:
    word, scope = asking_word(now, "damage", "counters"), asking_scope(now)
    harm = getattr(word, "amount", 0)
    if word is None or not harm:
        return harm_beside_attack(now, target, _USUAL_HARM)
    if word.word == "damage":
        return now.harm(target, damage.work_out(scope, target, harm)[-1][1])
    return harm_beside_attack(now, target, harm * damage.COUNTER)


def _attach(now: Situation, pokemon: Pokemon) -> float:
    title = now.decision.prompt.slots.get("name")
    energy = next((card for card in now.view.cards if now.card(card).title == title), None)
    gain = 0 if energy is None else now.energy_gain(pokemon, energy)
    return gain + now.outlook(pokemon) / 100


def _attack(now: Situation, move: Move) -> float:
    owner = now.table.at(move.spot) or now.side.active
    attacks = queries.attacks_of(now.table, owner) if owner else ()
    attack = next((each for each in attacks if each.name == move.value), None)
    certain = now.decision.details[move].damage
    if attack is None:
        return float(certain)
    # Copying a copier leads back to the same choice.
    copies = "copy_attack" in word_names(attack)
    return attack_worth(now, attack, certain) - 1000 * (copies and owner is not now.side.active)


def _yes(now: Situation, move: Move) -> float:
    scope = asking_scope(now)
    if now.decision.purpose == "may" and (word := asking_word(now, "may")):
        attacks = now.card(scope.card).script.attacks
        more = max((each.by for each in attacks if word in each.first), default=0)
        return Appraisal(now, scope).of(word.effects) + more + 0.5
    if now.decision.purpose == "flip_again":
        coins: Any = now.decision.prompt.slots
        return float(coins["tails"] - coins["heads"])
    if now.decision.purpose == "ability":
        for power in now.card(scope.card).script.powers:
            if power.optional:
                return power_worth(now, power, scope)
    return 1


def _option(now: Situation, move: Move) -> float:
    word = asking_word(now, "either") if now.decision.purpose == "either" else None
    if word is None or int(move.value) > len(word.effects):
        return -move.spot
    return Appraisal(now, asking_scope(now)).of([word.effects[int(move.value) - 1]])


_KINDS: dict[str, Callable[[Situation, Move], float]] = {
    "set_up": _set_up,
    "cards": _card,
    "attached": _attached,
    "pokemon": _pokemon,
    "attack": _attack,
    "yes_no": _yes,
    "option": _option,
    "number": lambda now, move: int(move.value),
}
