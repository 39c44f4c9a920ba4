"""The worth of each move of a turn, in the points of `situation.py`."""

from typing import Any

from playmat.engine.moves import Move
from playmat.opponent.pokemon.card_sense import word_names
from playmat.opponent.pokemon.habits import card_roles as roles
from playmat.opponent.pokemon.habits.insight import Insight
from playmat.opponent.pokemon.habits.needs import informed_need
from playmat.opponent.pokemon.habits.outs import energy_hoped_for
from playmat.opponent.pokemon.habits.words import attack_worth, power_worth
from playmat.opponent.pokemon.habits.words.board import gain_from
from playmat.opponent.pokemon.situation import PRIZE
from playmat.opponent.pokemon.turn_moves import (
    attached_trainer,
    stadium_worth,
)
from playmat.pokemon import queries
from playmat.pokemon.attacks import CONFUSION_COUNTERS
from playmat.pokemon.cards import Card
from playmat.pokemon.damage import COUNTER
from playmat.pokemon.scope import Scope
from playmat.pokemon.state import Pokemon
from playmat.pokemon.vocabulary.texts import Power


def text_of(now: Insight, move: Move) -> tuple[Power, Scope] | None:
    """The text that a move carries out: an Ability, or that of an Item, Supporter or Stadium."""
    table = now.table
    if move.verb == "stadium":
        card = table.stadium[0]
        return now.card(card).script.announced[0], Scope(table, now.player, card, "trainer")
    if move.verb == "ability" and (user := table.at(move.spot)):
        power = next(each for each in user.card.script.announced if each.name == move.value)
        return power, Scope(table, now.player, user.stack[-1], "ability", user)
    if move.verb == "play":
        kind = now.card(move.card)
        if kind.kind in ("item", "supporter") and not (kind.hp or kind.attaches):
            return kind.script.powers[0], Scope(table, now.player, move.card, "trainer")
    return None


def worth_of(now: Insight, move: Move) -> float:
    """Above zero for a move that is worth making."""
    target = now.table.at(move.spot)
    if move.verb == "attack":
        return _attack(now, str(move.value))
    if move.verb == "retreat" and target:
        return _retreat(now, target)
    if move.verb == "end":
        return 0
    if move.verb == "play" and burns_fuel(now, move.card):
        return -1
    if text := text_of(now, move):
        return _text(now, *text)
    if target:
        return _play_onto(now, move.card, target)
    card = now.card(move.card)
    if card.kind == "stadium":
        replaced = any(now.table.owners[each] == now.player for each in now.table.stadium)
        worth = (
            stadium_worth(now, move.card) - 3 * replaced + informed_need(now, move.card, ()) / 15
        )
        return worth + gain_from(now, move.card)
    return bench_worth(now, move.card)


def _retreat(now: Insight, replacement: Pokemon) -> float:
    active, worth = now.side.active, now.switch_gain(replacement) - (now.retreat_price() or 0) - 4
    if active and now.plan.pools_energy and worth > 0:
        # The next attack may count the Energy that the retreat discards.
        worth -= now.ready_attack(replacement)[0]
        with now.holding(active, active.attached[queries.retreat_cost(now.table, active) :]):
            worth += now.ready_attack(replacement)[0]
    return worth


def burns_fuel(now: Insight, card: int) -> bool:
    """Whether playing a card would cost the Knock Out of an attack that counts the hand."""
    hand, kind = now.side.hand, now.card(card)
    if kind not in now.plan.fuel and not (now.plan.hoards and not roles.finds(kind)):
        return False
    if not now.would_knock_out():
        return False
    place = hand.index(card)
    del hand[place]
    still = now.would_knock_out()
    hand.insert(place, card)
    # A full new hand brings more to burn than its card was.
    return not still and not ("fill_hand" in roles.vocabulary(kind) and len(hand) <= 5)


def evolving_worth(now: Insight, card: Card, target: Pokemon) -> float:
    """A stage that loses an Ability, or that only falls for more Prize cards, can wait."""
    plan, earlier = now.plan, target.card
    gain = now.gain_by_evolving(target, card)
    worth = 30 + gain + 0.75 * plan.outlook(card, queries.energy(now.table, target))
    worth += roles.support(card)
    if not gain and roles.support(earlier) > roles.support(card) and not earlier.stands_in:
        spare = any(each.card is card for each in now.side.pokemon) and not target.attached
        if not plan.is_main(card) or (spare and not now.awaits_new_hand):
            return -1
    if target is now.side.active and not gain:
        if _would_be_stranded(now, card, target):
            return -1
        before = now.reply(target)
        target.card = card
        worth += 0.6 * (before - now.reply(target)) - 60 * now.chance_of_falling(target)
        target.card = earlier
        worth += 15 if plan.is_main(card) else -12 * (card.retreat - earlier.retreat)
    return max(1, worth - 0.2 * target.damage)


def _would_be_stranded(now: Insight, card: Card, active: Pokemon) -> bool:
    """Whether it could no longer make way for an attacker, once it had evolved."""
    if now.plan.is_main(card) or now.retreat_price() is None or not now.waiting_behind:
        return False
    earlier, active.card = active.card, card
    price = now.retreat_price()
    active.card = earlier
    return price is None and not (now.awaits_new_hand and now.relief <= 0)


def bench_worth(now: Insight, card: int) -> float:
    """The fewer places are left, the more a Pokémon must be needed."""
    if now.card(card) in now.plan.lenders:
        return -1 if now.side.bench else 1
    others = [each for each in now.side.hand if not now.card(each).is_basic_pokemon]
    room = queries.bench_room(now.table, now.player)
    bar = {1: 34, 2: 26}.get(room, 20) * (0.6 if now.plan.fills_the_bench else 1)
    if now.plan.searches < 6 and now.card(card).prizes == 1:
        # Nothing better is likely to come for the place.
        bar /= 3
    return informed_need(now, card, others) - bar


def _attack(now: Insight, name: str) -> float:
    active = now.side.active
    assert active
    attack = next(each for each in queries.attacks_of(now.table, active) if each.name == name)
    worth = attack_worth(now, attack)
    if active.turned != "confused":
        return worth
    harm = now.table.rulebook.confusion_damage or CONFUSION_COUNTERS * COUNTER
    return (worth + now.harm(active, harm) / (4 if now.in_danger(active) else 1)) / 2


def _text(now: Insight, power: Power, scope: Scope) -> float:
    active = now.side.active
    if now.plan.lenders and roles.stacks_the_deck(now.card(scope.card)):
        copiers = [each for each in now.side.pokemon if "copy_found" in roles.vocabulary(each.card)]
        if now.has_stacked:
            return -1
        if not any(map(now.strike_as_it_is, copiers)):
            # With no attack to lay ready, a Supporter can still set up the next draws.
            is_supporter = now.card(scope.card).kind == "supporter"
            return power_worth(now, power, scope) / 2 if is_supporter else -1
        if active not in copiers and now.card(scope.card).kind != "supporter":
            return -1
        in_play = any(roles.stacks_the_deck(now.card(card)) for card in now.table.stadium)
        from_the_hand = max([0, *(lent_worth(now, card) for card in now.hand)]) * in_play
        if scope.card in now.table.stadium:
            return from_the_hand or -1
        from_the_deck = max([0, *(lent_worth(now, card) for card in now.unseen)])
        return from_the_deck if from_the_deck > from_the_hand + 20 else -1
    if "energy_as" in word_names(power):
        return _pays_by_changing_energy(now, scope)
    return power_worth(now, power, scope)


def lent_worth(now: Insight, card: Card) -> float:
    """That of copying a Pokémon's best attack off the top of the deck."""
    lent = card.script.attacks if card in now.plan.lenders else ()
    return max((attack_worth(now, attack) for attack in lent), default=0)


def _pays_by_changing_energy(now: Insight, scope: Scope) -> bool:
    active = now.side.active
    if active is None or scope.pokemon is not active:
        return False
    if any(timed.spot == active.spot and timed.origin == "ability" for timed in now.table.timed):
        return False
    offered = {move.value for move in now.decision.options if move.verb == "attack"}
    held = len(queries.energy(now.table, active))
    return any(
        len(attack.cost) <= held and attack.name not in offered
        for attack in active.card.script.attacks
    )


def _play_onto(now: Insight, card_id: int, target: Pokemon) -> float:
    card, is_active = now.card(card_id), target is now.side.active
    if card.kind == "pokemon":
        return evolving_worth(now, card, target)
    if card.kind == "tool":
        return _tool(now, card_id, target)
    if card.attaches:
        return attached_trainer(now, card_id, target) if is_active else 0
    worth = now.energy_gain(target, card_id)
    if roles.lasts_one_turn(card):
        return worth - 10
    scope = Scope(now.table, now.player, card_id, "energy", target)
    for power in card.script.powers:
        if power.when == "attached_from_hand" and power.of.includes(scope, target):
            worth += power_worth(now, power, scope) / 2
    # Energy that completes nothing may yet pay for a retreat.
    stuck = is_active and len(target.attached) < queries.retreat_cost(now.table, target)
    worth += 10 * stuck * (1 - now.risk(target)) if stuck else 0
    if now.awaits_new_hand:
        # The new hand may bring one that does more.
        worth -= 0.8 * energy_hoped_for(now, 6)
    worth += max(0, 3 - len(target.attached)) * (0.3 + now.outlook(target) / 200)
    if now.plan.energy_cards > 13 or now.plan.share(target.card) > 0.55:
        return worth + (0.5 if now.plan.energy_cards > 13 else -3)
    spare = sum("energy" in each.traits for each in now.hand) > 2 or now.awaits_new_hand
    return worth - (18 if now.plan.is_short_of_energy else 4 * (not spare))


def _suits(now: Insight, tool: int, holder: Pokemon) -> bool:
    """Whether a Tool would do anything for a Pokémon, as it is or in a later stage."""
    scope, card = Scope(now.table, now.player, tool, "trainer", holder), holder.card
    rules: list[Any] = [rule for power in now.card(tool).script.powers for rule in power.rules]
    limits = [rule.on for rule in rules if getattr(rule, "on", None) and rule.on.place == "self"]
    if not limits or len(limits) < len(rules):
        return True
    holder.card = now.plan.line(card)[-1]
    suits = any(each.includes(scope, holder) for each in limits)
    holder.card = card
    return suits


def _tool(now: Insight, card_id: int, target: Pokemon) -> float:
    table, is_active = now.table, target is now.side.active
    words = roles.vocabulary(now.card(card_id))
    if not _suits(now, card_id, target):
        return -1
    worth = now.change(target, [*target.attached, card_id])
    if "retreat_cost" in words:
        cost = queries.retreat_cost(table, target)
        if now.plan.keeps_moving:
            return worth + now.plan.promise(target.card) + 10 * is_active
        worth += (30 * is_active + now.outlook(target) / 10) * (0 < cost <= 2)
        return worth - 22 * (not now.awaits_new_hand)
    if worth <= 0 and not (now.plan.is_main(target.card) or now.awaits_new_hand or is_active):
        return -1
    if worth <= 0 and "damage_dealt" in words and not now.plan.is_main(target.card):
        return -1
    attacker = now.outlook(target) + target.card.hp / 5
    return worth + attacker + 0.3 * PRIZE * is_active * (not now.in_danger(target))
