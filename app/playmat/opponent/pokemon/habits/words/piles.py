"""Words that draw, find and discard cards."""

from itertools import combinations
from typing import Any

from playmat.opponent.pokemon.habits import card_roles as roles
from playmat.opponent.pokemon.habits.insight import Insight
from playmat.opponent.pokemon.habits.needs import (
    cost_of_discarding,
    informed_need,
    is_of_use_now,
    need_for_a_place,
    need_from_the_deck,
)
from playmat.opponent.pokemon.habits.outs import hope
from playmat.opponent.pokemon.habits.words.appraisal import InformedAppraisal, judges
from playmat.opponent.pokemon.needs import needs_of_hand
from playmat.opponent.pokemon.words.piles import most_found
from playmat.pokemon import queries
from playmat.pokemon.vocabulary.words import players, times


def _take_from_deck(text: InformedAppraisal, count: int) -> float:
    """A deck must keep a card for each turn that the game may yet last."""
    before, text.deck = len(text.now.side.deck), text.deck - count
    if text.deck >= min(text.reserve(), before):
        return 0
    return -300 if text.deck < 2 else -60 - 15 * (text.reserve() - text.deck)


def _best_finds(text: InformedAppraisal, word: Any, pool: list[list[int]], count: int) -> float:
    """The worth of the best picks from a pool, which holds the copies of each kind of card."""
    now, worth = text.now, 0.0
    kinds = word.one_each or (word.cards,) * count
    hand = [] if word.to == "bench" or not text.held else text.hand[:]
    floor: float = 0 if now.plan.hoards and text.held < 13 else 18
    if word.to == "bench":
        floor = max(26, need_for_a_place(now, queries.bench_room(now.table, now.player)))
    # An Item keeps, so it waits for the turn in which its find can be played.
    waits = text.kind == "item" and word.to == "hand"
    is_the_last = waits and not now.awaits_new_hand and not _holds_another_search(text)
    need_for = need_from_the_deck if word.to == "bench" else informed_need
    next_turn = 0.0
    for at, kind in enumerate(kinds):
        needs = {}
        for copies in pool:
            card = now.card(copies[0])
            left = kind.matches(card) and [each for each in copies if each not in hand]
            if left and (not waits or is_of_use_now(now, card, hand)):
                needs[left[0]] = need_for(now, left[0], hand)
            elif left and card.stage and is_the_last:
                next_turn = max(next_turn, informed_need(now, left[0], hand) - floor)
        if needs:
            best = max(needs, key=needs.__getitem__)
            hand.append(best)
            worth += max(0, needs[best] - floor) * 0.7 ** max(0, at - 2)
    if worth < 0.9 * next_turn:
        return 0
    # In a hand that is already full, one more card seldom gets played.
    worth *= 0.6 if text.held > 9 and text.kind == "supporter" else 1
    # An Item that costs no other card may as well wait for a greater need.
    keeps = waits and word.word == "search" and not now.awaits_new_hand and not now.plan.hoards
    return max(
        0, worth - 14 * (keeps and "discard" not in roles.vocabulary(now.card(text.scope.card)))
    )


def _holds_another_search(text: InformedAppraisal) -> bool:
    others = map(text.now.card, text.hand)
    return any(c.kind in ("item", "supporter") and roles.finds_evolutions(c) for c in others)


def _best_attachment(text: InformedAppraisal, word: Any, energies: list[int]) -> float:
    now = text.now
    holders = word.onto.find(text.scope) if word.onto else now.side.pokemon
    return max((now.extra_gain(each, card) for each in holders for card in energies), default=0)


@judges("search")
def _search(text: InformedAppraisal, word: Any) -> float:
    now, count = text.now, most_found(word, 3)
    if word.obstacle(text.scope):
        return 0
    if word.onto or word.to == "aside":
        kinds = word.one_each or (word.cards,)
        found = [ids for card, ids in now.unseen.items() if any(k.matches(card) for k in kinds)]
        if not found:
            return 0
        if text.blow is not None:
            return 36.0 * min(count, sum(map(len, found))) + _take_from_deck(text, count)
        gain = _best_attachment(text, word, [ids[0] for ids in found])
        if word.to == "aside" and now.may_still("energy") and not now.energy_in_hand:
            # One is attached, and the other is then at hand.
            pairs = list(combinations([ids[0] for ids in found], 2))
            both = [now.extra_gain(each, *pair) for each in now.side.pokemon for pair in pairs]
            gain = max([gain, *both])
        return 20 + 12 * min(count, 3) + gain + _take_from_deck(text, count)
    if word.to == "bench":
        count = min(count, queries.bench_room(now.table, now.player))
    worth = _best_finds(text, word, list(now.unseen.values()), count)
    if word.to == "deck_top":
        return 0.45 * worth
    # What an attack finds is a turn away.
    worth *= 0.7 if text.blow is not None and word.to == "hand" else 1
    return worth + _take_from_deck(text, count) if worth else 0


@judges("look")
def _look(text: InformedAppraisal, word: Any) -> float:
    """A few cards off the top seldom hold the best one, and judging them all would be slow."""
    kinds = word.one_each or (word.cards,)
    if word.obstacle(text.scope) or not any(k.matches(c) for k in kinds for c in text.now.unseen):
        return 0
    count = most_found(word, 2)
    worth = 15.0 * (1 + count) + _take_from_deck(text, count)
    return worth + hope(text.now, word.top) if worth < 0 and word.cards.is_any_card else worth


def _drawn(text: InformedAppraisal, count: int) -> float:
    now = text.now
    count = max(0, min(count, text.deck))
    sizes, text.held = range(text.held, text.held + count), text.held + count
    if (
        now.plan.hoards
        and text.deck - count > 3
        and now.best_prospect
        and not now.would_knock_out()
    ):
        text.deck -= count
        return 18.0 * count
    worth: float = sum(20 if size < 5 else 14 if size < 9 else 8 for size in sizes)
    is_thin = text.deck - count < 3 + 2 * now.turns_left
    if is_thin:
        worth -= 12 * count
    if text.blow is not None:
        worth *= 0.6
    elif count and (is_thin or text.scope.origin != "ability"):
        worth += hope(now, count)
    return worth + _take_from_deck(text, count)


@judges("draw")
def _draw(text: InformedAppraisal, word: Any) -> float:
    drawers, player = players(text.scope, word.who), text.now.player
    theirs = 8.0 * word.count if 1 - player in drawers else 0
    if player not in drawers:
        return -theirs
    return _drawn(text, max(word.count, times(word.count, word.for_each, text.scope))) - theirs


@judges("fill_hand")
def _fill_hand(text: InformedAppraisal, word: Any) -> float:
    return _drawn(text, times(word.to, word.for_each, text.scope) - text.held)


def _hand_by_then(text: InformedAppraisal) -> list[int]:
    """Before a hand is given up, its best Energy will have been attached."""
    now = text.now
    best = max(now.energy_to_attach, key=now.best_gain, default=None)
    return [card for card in text.hand if card != best]


@judges("return_hand")
def _return_hand(text: InformedAppraisal, word: Any) -> float:
    now, returning, worth = text.now, players(text.scope, word.who), 0.0
    if 1 - now.player in returning:
        worth += 8 * text.their_hand
    if now.player in returning:
        # Only a few cards of a large hand would ever be played.
        needs = sorted(needs_of_hand(now, _hand_by_then(text)), reverse=True)
        worth -= sum(0.62 * 0.9**at * max(0, min(each, 78) - 12) for at, each in enumerate(needs))
        worth -= 8 * text.held * now.plan.hoards + _attack_in_the_hand(now)
        worth += 14 * text.held * (text.deck < 8)
        text.deck, text.held = text.deck + text.held, 0
    return worth


def _attack_in_the_hand(now: Insight) -> float:
    """What is at stake where this turn's attack depends on the cards held."""
    depends = now.plan.fuel or (now.plan.lenders and now.can_stack)
    return 0.6 * now.best_prospect if depends else 0


@judges("discard")
def _discard(text: InformedAppraisal, word: Any) -> float | None:
    """Cards that are not needed cost next to nothing, and those that are cost dear."""
    if word.up_to or word.down_to or word.who != "you":
        return None
    now, hand = text.now, _hand_by_then(text) if word.count == "all" else text.hand[:]
    costs = {
        card: cost_of_discarding(now, card, need)
        for card, need in zip(hand, needs_of_hand(now, hand), strict=True)
        if word.cards.matches(now.card(card))
    }
    lost = []
    for card in sorted(costs, key=costs.__getitem__)[: None if word.count == "all" else word.count]:
        hand.remove(card)
        # It may have seemed a spare only because of one that has just gone.
        lost.append(cost_of_discarding(now, card, informed_need(now, card, hand)))
    text.held = 0 if word.count == "all" and word.cards.is_any_card else text.held - len(lost)
    return -sum(max(4, 0.85 * cost - 12) for cost in lost)


@judges("mill")
def _mill(text: InformedAppraisal, word: Any) -> float | None:
    return 0 if text.blow and text.deck > word.count + 1 else None


@judges("take")
def _take(text: InformedAppraisal, word: Any) -> float | None:
    now = text.now
    if word.from_ == "aside":
        return 0
    if word.from_ == "their_hand":
        return 4.0 * min(text.their_hand, 8)
    if word.from_ not in ("hand", "discard") or word.to == "shown":
        return None
    pool: dict[object, list[int]] = {}
    for card in text.hand if word.from_ == "hand" else now.side.discard:
        if any(kind.matches(now.card(card)) for kind in word.one_each or (word.cards,)):
            pool.setdefault(now.card(card), []).append(card)
    count = min(most_found(word, 4), sum(map(len, pool.values())))
    if not count:
        return 0
    if word.onto:
        return _attached(text, word, [copies[0] for copies in pool.values()], count)
    if word.from_ == "hand":
        return None
    if word.to.startswith("deck"):
        return _shuffled_back(text, list(pool.values()), count)
    # Two Items that fetch each other would never end the turn.
    wanted = [ids for ids in pool.values() if not text.kind == now.card(ids[0]).kind == "item"]
    return max(0, _best_finds(text, word, wanted, count) - 17 * (text.kind == "item"))


def _attached(text: InformedAppraisal, word: Any, energies: list[int], count: int) -> float:
    now, holders = text.now, word.onto.find(text.scope)
    if text.blow is not None:
        return 25.0 * count * bool(holders)
    if word.from_ == "discard":
        price = 12 if text.kind == "item" and not now.awaits_new_hand else -5
        return _best_attachment(text, word, energies) * (1 + count) / 2 - price
    gain = max((now.energy_gain(each, card) for each in holders for card in energies), default=0)
    held = [card for card in text.hand if "energy" in now.card(card).traits]
    if len(held) == 1 and now.may_still("energy"):
        # It is the one Energy that could be attached by hand.
        gain -= now.best_gain(held[0]) * (0.5 if now.awaits_new_hand else 0.8)
    return 5 + gain


def _shuffled_back(text: InformedAppraisal, pool: list[list[int]], count: int) -> float:
    """Worth most for attackers of which the deck has run out."""
    now, worths = text.now, []
    for copies in pool:
        card = now.card(copies[0])
        matters = now.plan.is_main(card) or "energy" in card.traits or roles.support(card) > 40
        left = len(now.unseen.get(card, ()))
        worths += [4 + 30 * matters / (1 + left + more) for more in range(len(copies))]
    return sum(sorted(worths, reverse=True)[:count]) - 35 + 15 * count * (text.deck < 8)


@judges("skip_stage")
def _skip_stage(text: InformedAppraisal, word: Any) -> float:
    now = text.now
    gains = (
        now.gain_by_evolving(pokemon, later)
        for pokemon in now.side.pokemon
        for later in now.plan.line(pokemon.card)
        if later.stage - pokemon.card.stage == 2 and later in now.hand
    )
    return 60 + max(gains, default=0)


@judges("evolve")
def _evolve(text: InformedAppraisal, word: Any) -> float | None:
    now = text.now
    if word.obstacle(text.scope):
        return 0
    pool = now.unseen if word.from_ == "deck" else now.hand
    return max(
        (
            35 + 45 * now.plan.share(later) + 0.6 * now.gain_by_evolving(pokemon, later)
            for pokemon in word.pokemon.find(text.scope)
            for later in pool
            if later.evolves_from == pokemon.card.name and word.into.matches(later)
        ),
        default=0,
    )
