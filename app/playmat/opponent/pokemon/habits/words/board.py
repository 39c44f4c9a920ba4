"""Words that move, heal and hinder Pokémon, and that move their Energy."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from playmat.opponent.pokemon.habits import card_roles as roles
from playmat.opponent.pokemon.habits.insight import Insight
from playmat.opponent.pokemon.habits.strikes import Way
from playmat.opponent.pokemon.habits.words.appraisal import InformedAppraisal, judges
from playmat.opponent.pokemon.situation import PRIZE
from playmat.pokemon.scope import Scope
from playmat.pokemon.state import Pokemon, Stadium, Timed


@contextmanager
def _under(now: Insight, rules: Sequence[tuple[Any, int]]) -> Iterator[None]:
    """As if these rules, each with its card, held for this turn."""
    table = now.table
    timed, index = table.timed, table.in_force
    more = tuple(Timed(rule, "trainer", now.player, card, table.turn) for rule, card in rules)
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
    price = 10 if text.scope.origin == "ability" else 30 if text.has_switched else 66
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
    if not holders or word.up_to:
        return 0
    holder = holders[0]
    if holder.owner != now.player:
        return 0 if text.knocks_out and holders == [now.their_side.active] else None
    count = len(holder.attached) if word.count == "all" else min(word.count, len(holder.attached))
    if text.blow is not None:
        return -(10 if word.to == "hand" else 28) * count * (1 - 0.8 * now.risk(holder))
    returns = word.to == "hand" and now.may_still("energy")
    return now.change(holder, holder.attached[count - returns :]) - 10 * count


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
    return sum(sorted(worths.values(), reverse=True)[: word.choose]) - price


@judges("inflict")
def _inflict(text: InformedAppraisal, word: Any) -> float | None:
    now = text.now
    if word.on.find(text.scope) != [now.their_side.active] or now.side.active is None:
        return None
    if text.knocks_out:
        return 0
    given = (word.conditions,) if isinstance(word.conditions, str) else word.conditions
    stops = max({"paralyzed": 0.5, "asleep": 0.22, "confused": 0.22}.get(c, 0) for c in given)
    return 10 + stops * min(now.reply(now.side.active), 300) if stops else None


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
    if word.turn == "their_next_turn" and queries & {"prevent_damage", "cant_attack"}:
        return 5 + 0.12 * min(now.reply(now.side.active, falls=text.knocks_out), 300)
    if word.turn == "your_next_turn" and "cant_attack" in queries:
        return -35 * (1 - now.risk(now.side.active))
    return None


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
