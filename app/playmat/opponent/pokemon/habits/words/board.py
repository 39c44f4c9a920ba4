"""Words that move, heal and hinder Pokémon, and that move their Energy."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from playmat.engine.moves import NOTHING
from playmat.opponent.pokemon.habits import card_roles as roles
from playmat.opponent.pokemon.habits.insight import Insight
from playmat.opponent.pokemon.habits.strikes import Way
from playmat.opponent.pokemon.habits.words.appraisal import InformedAppraisal, judges
from playmat.opponent.pokemon.situation import GAME, PRIZE
from playmat.pokemon.damage import COUNTER
from playmat.pokemon.scope import Scope
from playmat.pokemon.state import Pokemon
from playmat.pokemon.traces import Timed
from playmat.pokemon.vocabulary.card_filters import ANY_CARD
from playmat.pokemon.zones import Stadium

_STOPS = {
    "paralyzed": 0.7,
    "asleep": 0.3,
    "confused": 0.35,
    "cant_attack": 0.6,
    "cant_attack_active": 0.6,
    "attack_needs_heads": 0.33,
}
"""How much of their next attack a Special Condition or a rule takes away. They may get round it."""


@contextmanager
def _under(now: Insight, rules: Sequence[tuple[Any, int]], spot: int = NOTHING) -> Iterator[None]:
    """As if these rules, each with its card, held for this turn."""
    table = now.table
    timed, index = table.timed, table.in_force
    more = tuple(Timed(rule, "trainer", now.player, card, table.turn, spot) for rule, card in rules)
    table.timed, table.in_force = timed + more, None
    try:
        yield
    finally:
        table.timed, table.in_force = timed, index


def gain_from(now: Insight, card: int) -> float:
    """What a Stadium, or an Item that adds damage, would add to this turn's attack."""
    table, kind = now.table, now.card(card)
    if not (now.in_turn and now.may_still(kind.kind)):
        return 0
    if kind.kind != "stadium" and not roles.boosts(kind):
        return 0
    before, stadium = now.best_prospect, table.stadium
    if kind.kind == "stadium":
        table.stadium = Stadium([card])
    with _under(now, [(rule, card) for rule in roles.boosts(kind)]):
        after = now.prospect()
    table.stadium = stadium
    return after - before


def pull_worth(now: Insight, target: Pokemon, ways: list[Way] | None = None) -> float:
    """Counts on the Items in the hand that add damage, where they are worth their price."""
    worth = now.pull_worth(target, ways)
    boosts = [(rule, card) for card in now.side.hand for rule in roles.boosts(now.card(card))]
    if boosts and now.in_turn:
        with _under(now, boosts):
            worth = max(worth, now.pull_worth(target, ways) - 30 * len(boosts))
    return worth


def _must_draw_for_a_bench(now: Insight) -> bool:
    """Stalling only puts off the loss of its last Pokémon, and takes the turn's Supporter."""
    active = now.side.active
    if active is None or now.side.bench:
        return False
    return any(map(roles.keeps_cards_coming, now.hand)) and now.risk(active) > 0.1


@judges("pull_in")
def _pull_in(text: InformedAppraisal, word: Any) -> float | None:
    now, defender, ways = text.now, text.now.their_side.active, None
    if text.blow is not None or defender is None:
        return None
    if text.has_switched and (moved := text.scope.it):
        ways = [Way(moved, now.best_fed(moved)[1], 0)]
    worths = [pull_worth(now, each, ways) for each in word.among.find(text.scope)]
    if not worths:
        return 0
    if text.kind == "supporter" and max(worths) < GAME / 2 and _must_draw_for_a_bench(now):
        return 0
    price = 10 if text.scope.origin == "ability" else 30 if text.has_switched else 66
    if text.kind == "item":
        price = 15 if now.awaits_new_hand else 50
    return max(worths) - pull_worth(now, defender, ways) - price


@judges("switch")
def _switch(text: InformedAppraisal, word: Any) -> float | None:
    """A Stadium or an Ability that switches costs no card."""
    now = text.now
    replacements = [each for each in word.with_.find(text.scope) if each in now.side.bench]
    if text.blow is not None or not replacements:
        return 0
    text.scope.it, text.has_switched = max(replacements, key=now.switch_gain), True
    gain = now.switch_gain(text.scope.it)
    if text.scope.card not in now.side.hand:
        return gain - 8
    retreat = now.retreat_price()
    return min(gain, 1000 if retreat is None else retreat) - 25


def best_transfer(now: Insight, word: Any, scope: Scope) -> tuple[float, Pokemon | None, int]:
    """The gain, the holder and the card of the best move of Energy between its own Pokémon."""
    best: tuple[float, Pokemon | None, int] = (0, None, 0)
    targets, cards = word.to.find(scope), now.table.cards
    for holder in word.from_.find(scope):
        movable = word.cards.among(holder.attached, cards) if word.cards else holder.attached
        for card in {cards[c]: c for c in movable if "energy" in cards[c].traits}.values():
            gains = [now.extra_gain(each, card) for each in targets if each is not holder]
            if gains and max(gains) > best[0]:
                loss = now.change(holder, [each for each in holder.attached if each != card])
                if max(gains) + loss > best[0]:
                    best = (max(gains) + loss, holder, card)
    return best


@judges("move_attached")
def _move_attached(text: InformedAppraisal, word: Any) -> float | None:
    if any(each.owner != text.now.player for each in word.from_.find(text.scope)):
        return None
    price = 15 if text.scope.origin == "ability" or text.now.awaits_new_hand else 32
    return 0 if text.blow is not None else best_transfer(text.now, word, text.scope)[0] - price


@judges("detach")
def _detach(text: InformedAppraisal, word: Any) -> float | None:
    """Its own Energy is missed the less, the likelier its holder is to fall."""
    now, holders = text.now, [each for each in word.from_.find(text.scope) if each.attached]
    if word.up_to and text.kind == "item":
        theirs = [card for each in holders if each.owner != now.player for card in each.attached]
        return 20 * len((word.cards or ANY_CARD).among(theirs, now.table.cards))
    if not holders or word.up_to:
        return 0
    holder = holders[0]
    if holder.owner != now.player:
        return 0 if text.knocks_out and holders == [now.their_side.active] else None
    count = len(holder.attached) if word.count == "all" else min(word.count, len(holder.attached))
    if text.blow is not None:
        return -(10 if word.to == "hand" else 28) * count * (1 - 0.8 * now.risk(holder))
    returns = word.to == "hand" and now.may_still("energy")
    price = 30 if word.to == "discard" and text.kind == "item" else 10
    return now.change(holder, holder.attached[count - returns :]) - price * count


@judges("damage")
@judges("counters")
def _aimed(text: InformedAppraisal, word: Any) -> float | None:
    return None if text.blow is None else text.now.beside_the_blow(word, text.scope, text.blow)


@judges("knock_out")
def _knock_out(text: InformedAppraisal, word: Any) -> float | None:
    """A Pokémon that is made to be given up costs only its Prize cards."""
    pokemon = text.scope.pokemon
    if not (word.pokemon.is_self and pokemon and text.blow is None):
        return None
    loss = text.now.knock_out(pokemon)
    if loss < -10 * PRIZE:
        return 2 * loss
    makes_way = pokemon is text.now.side.active and text.now.is_stuck
    return text.now.relief * makes_way - 1.1 * PRIZE * pokemon.card.prizes


@judges("withdraw")
def _withdraw(text: InformedAppraisal, word: Any) -> float | None:
    """A Pokémon that can't retreat may be thrown away, to make way for an attacker."""
    now = text.now
    if word.to != "discard" or word.pokemon.find(text.scope) != [now.side.active]:
        return None
    return now.relief - now.best_strike - 40 if text.blow is None and now.side.bench else None


def healing(now: Insight, patient: Pokemon, amount: int) -> float:
    """It takes back the other player's work, and may save the Active Pokémon."""
    amount = min(amount, patient.damage)
    worth = amount / patient.card.hp * PRIZE * patient.card.prizes * 0.55
    if patient is now.side.active and amount:
        before = now.reply(patient)
        patient.damage -= amount
        worth += 0.5 * (before - now.reply(patient))
        patient.damage += amount
    return worth


@judges("heal")
def _heal(text: InformedAppraisal, word: Any) -> float | None:
    now, patients = text.now, word.from_.find(text.scope)
    if not patients or any(each.owner != now.player for each in patients):
        return None
    worths = {
        each: healing(now, each, each.damage if word.amount == "all" else word.amount)
        + 20 * (word.cure and bool(each.conditions))
        for each in patients
    }
    text.scope.it = max(worths, key=worths.__getitem__)
    is_wasted = word.amount != "all" and text.scope.it.damage < word.amount
    is_a_card = text.kind in ("item", "supporter") and not now.awaits_new_hand
    price = is_a_card * (25 if is_wasted or text.kind == "supporter" else 8)
    # A turn spent on healing only puts the fight off.
    weight = 1 if text.blow is None else 0.3
    return weight * sum(sorted(worths.values(), reverse=True)[: word.choose]) - price


@judges("inflict")
def _inflict(text: InformedAppraisal, word: Any) -> float | None:
    now, defender = text.now, text.now.their_side.active
    if not (defender and now.side.active) or word.on.find(text.scope) != [defender]:
        return None
    if text.knocks_out:
        return 0
    given = (word.conditions,) if isinstance(word.conditions, str) else word.conditions
    new = [each for each in given if each not in defender.conditions]
    stops = max((_STOPS.get(each, 0) for each in new), default=0)
    worth = 5 + stops * min(now.reply(now.side.active), 300) if stops else 0
    if each_turn := COUNTER * (word.poison * ("poisoned" in new) + 2 * ("burned" in new)):
        # The first Checkup is sure to come, and two more may.
        soon, later = (now.harm(defender, text.damage + n * each_turn) for n in (1, 3))
        worth += 0.65 * soon + 0.35 * min(later, soon + PRIZE) - now.harm(defender, text.damage)
    return worth


@judges("during")
def _during(text: InformedAppraisal, word: Any) -> float | None:
    now = text.now
    queries = {rule.modifier.query for rule in word.rules}
    if word.turn == "this_turn" and not word.on and "prizes" not in queries:
        return _boost(text, word)
    if text.blow is None or now.side.active is None:
        return None
    if "cant_play" in queries:
        # A ban on the other player's cards hurts most while they are setting up.
        return 45 if now.table.turn < 6 else 20
    if word.turn == "their_next_turn" and word.on:
        return _defence(text, word, now.side.active)
    if word.turn == "your_next_turn" and "cant_attack" in queries:
        return -35 * (1 - now.risk(now.side.active))
    return None


def _defence(text: InformedAppraisal, word: Any, active: Pokemon) -> float:
    """What rules on either Active Pokémon take from the other player's next attack."""
    now, holders = text.now, word.on.find(text.scope)
    if not holders or (text.knocks_out and holders[0] is now.their_side.active):
        return 0
    reply = now.reply(active, falls=text.knocks_out)
    queries = {rule.modifier.query for rule in word.rules}
    if stops := max(_STOPS.get(query, 0) for query in queries):
        return 3 + stops * min(reply, 300)
    if "cant_retreat" in queries:
        return 10
    with _under(now, [(rule, text.scope.card) for rule in word.rules], holders[0].spot):
        return 3 + 0.5 * min(reply - now.reply_afresh(active, falls=text.knocks_out), 300)


def _boost(text: InformedAppraisal, word: Any) -> float:
    """Two copies may make the Knock Out that one does not."""
    now, card = text.now, text.scope.card
    before, best = now.best_prospect, 0.0
    copies = now.hand.count(now.card(card)) if text.kind == "item" else 1
    for count in range(1, copies + 1):
        with _under(now, [(rule, card) for rule in word.rules] * count):
            best = max(best, (now.prospect() - before) / count)
    return best - (0 if text.kind != "item" else 20 if now.awaits_new_hand else 36)


@judges("discard_stadium")
def _discard_stadium(text: InformedAppraisal, word: Any) -> float:
    now = text.now
    if not now.table.stadium:
        return 0
    return -20 if now.card(now.table.stadium[0]) in now.plan.copies else 15
