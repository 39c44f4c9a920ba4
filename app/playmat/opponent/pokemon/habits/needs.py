"""How much a board needs a card, from 0 to about 100, to a player who knows their own list."""

from collections.abc import Sequence

from playmat.opponent.pokemon.card_sense import grows_from, word_names
from playmat.opponent.pokemon.habits import card_roles as roles
from playmat.opponent.pokemon.habits.insight import Insight
from playmat.opponent.pokemon.needs import need
from playmat.opponent.pokemon.situation import PRIZE
from playmat.pokemon import queries
from playmat.pokemon.cards import Card
from playmat.pokemon.state import Pokemon
from playmat.pokemon.word_search import words_of


@need.register(Insight)
def informed_need(now: Insight, card_id: int, beside: Sequence[int]) -> float:
    cards = now.table.cards
    card, others = cards[card_id], [cards[each] for each in beside]
    if card in now.plan.lenders:
        if any(other in now.plan.lenders for other in others):
            return 20
        return 95 if _is_ready_to_copy(now) else 48
    if card.is_basic_pokemon or card.in_play.stands_in:
        worth = _basic(now, card_id, others)
    elif card.kind == "pokemon":
        worth = _evolution(now, card, others)
    elif "energy" in card.traits:
        worth = _energy(now, card_id, beside)
    else:
        worth = _trainer(now, card, others) * 0.7 ** others.count(card)
    return max(worth, 48) if card in now.plan.fuel else worth


def _is_ready_to_copy(now: Insight) -> bool:
    copiers = (each for each in now.side.pokemon if "copy_found" in roles.vocabulary(each.card))
    return any(now.usable(each, bool(now.energy_to_attach)) for each in copiers)


def lacks_a_supporter(now: Insight, hand: Sequence[Card]) -> bool:
    return not any(map(roles.keeps_cards_coming, hand))


def cost_of_discarding(now: Insight, card_id: int, need_for_it: float) -> float:
    """A discarded card is gone for good, which matters more the fewer are left."""
    card, plan = now.card(card_id), now.plan
    left = len(now.unseen.get(card, ())) + now.hand.count(card)
    is_due = card.kind == "supporter" or ("energy" in card.traits and now.may_still("energy"))
    cost = need_for_it * (0.7 if now.awaits_new_hand and not is_due else 1)
    if plan.is_main(card) or ("energy" in card.traits and plan.is_short_of_energy):
        cost += 30 / max(left, 1)
    return cost - 14 * (card in plan.discards_gladly)


def is_of_use_now(now: Insight, card: Card, beside: Sequence[int]) -> bool:
    """Whether a card could be played in this very turn."""
    plan = now.plan
    if plan.hoards or card in plan.fuel or card in plan.lenders or not now.in_turn:
        return True
    others = [now.card(each) for each in beside]
    if card.is_basic_pokemon:
        return bool(queries.bench_room(now.table, now.player))
    if card.kind == "pokemon":
        ripe = sum(now.is_ripe(each, card) for each in _bases(now, card, others))
        return ripe > others.count(card)
    if "energy" in card.traits:
        return now.may_still("energy") or plan.feeds_from_the_hand
    if card.kind != "supporter":
        return True
    return now.may_still("supporter") and (now.table.turn > 1 or card.script.powers[0].first_turn)


def need_for_a_place(now: Insight, room: int) -> float:
    """How much a Pokémon that a search could bench must be needed, with so many places left."""
    return {1: 32, 2: 20}.get(room, 10) * (0.5 if now.plan.fills_the_bench else 1)


def need_from_the_deck(now: Insight, card_id: int, beside: Sequence[int]) -> float:
    """For a Pokémon that is put straight onto the Bench, and so misses what the hand sets off."""
    card, worth = now.card(card_id), informed_need(now, card_id, beside)
    if any(power.when == "benched_from_hand" for power in card.script.powers):
        worth -= 15 + max(0, _on_arrival(now, card, [now.card(each) for each in beside]))
    return worth


def places_kept(now: Insight, team: Sequence[Card]) -> int:
    """The places on the Bench that wait for the list's attackers."""
    plan = now.plan
    wanted = max(0, plan.attackers_wanted - sum(map(plan.is_main, team)))
    to_come = any(card.is_basic_pokemon and plan.is_main(card) for card in now.unseen)
    return wanted * (to_come and plan.searches >= 6)


def _basic(now: Insight, card_id: int, others: list[Card]) -> float:
    card, plan = now.card(card_id).in_play, now.plan
    waiting = [other for other in others if other.is_basic_pokemon and other not in plan.lenders]
    room, line = queries.bench_room(now.table, now.player), plan.line(card)
    team = [pokemon.card for pokemon in now.side.pokemon] + waiting
    kin = sum(each.name == card.name or each in line for each in team)
    share, copies = plan.share(card), min(plan.copies[now.card(card_id)], 4)
    if share > 0.5 and len(line) == 1 and now.would_be_walled(card_id):
        share *= 0.5
    decay = 0.8 if len(line) > 1 and copies > 2 else 0.6 if copies > 1 else 0.3
    worth = (10 + 47 * share * share + 3 * copies) * decay**kin
    if not (kin and len(line) == 1 and roles.helps_once(card)):
        worth += 0.42 * plan.help_from(card) * (0.9 * decay) ** kin
    worth += {0: 50, 1: 45, 2: 8}.get(len(team), 0) + 14 * plan.fills_the_bench
    attackers = sum(map(plan.is_main, team))
    if share > 0.7:
        worth += {0: 22, 1: 10}.get(attackers, 0)
    elif 0 < room - len(waiting) <= places_kept(now, team):
        worth -= 16
    # Each Pokémon that gives several Prize cards and has nothing to do is one more target.
    idle = 12 * (1 - share) + 4 * max(0, attackers - 1) * (not plan.fills_the_bench)
    worth -= (card.prizes - 1) * (idle + 7 * plan.trades_single_prizes)
    worth += 10 * any(other.evolves_from == card.name for other in others)
    if not kin and any(card.name in roles.names_in(each) for each in team):
        worth += 25
    if card is plan.model and not kin:
        worth += 55
    elif room - len(waiting) == 1 and plan.model and plan.model not in team:
        # The last place is kept for it.
        return 12
    if room and card.abilities and card not in others:
        worth += _on_arrival(now, card, others)
    return max(5, worth * (0.55 if len(waiting) >= room else 1))


def _on_arrival(now: Insight, card: Card, others: list[Card]) -> float:
    """What its Abilities would do in this very turn."""
    for power in card.script.powers:
        if power.limit and f"limit:{power.limit}" in now.table.used:
            continue
        if power.when == "benched_from_hand" and roles.finds(card):
            if not (now.table.turn and lacks_a_supporter(now, others)):
                return -10
            return 80 if now.may_still("supporter") else 30 if len(others) < 4 else -10
        if word_names(power) & {"free_retreat", "switch"} and now.is_stuck:
            return 55
        condition = power.if_.word if power.if_ else ""
        if condition == "lost_last_turn":
            return 35 if now.side.knocked_out else -8
        if condition == "first_turn":
            return 55 if now.table.turn <= 2 else -20
    return 0


def _bases(now: Insight, card: Card, others: list[Card]) -> list[Pokemon]:
    """The Pokémon that a card could be played on, given those beside it in the hand."""
    skips = card.stage == 2 and any("skip_stage" in roles.vocabulary(other) for other in others)
    return [
        each
        for each in now.side.pokemon
        if each.card.name == card.evolves_from or (skips and grows_from(card, each.card))
    ]


def _evolution(now: Insight, card: Card, others: list[Card]) -> float:
    plan = now.plan
    held = sum(other.name == card.name for other in others)
    bases = _bases(now, card, others)
    kin = sum(each.card is card for each in now.side.pokemon)
    share = plan.share(card)
    quality = (40 * share * share + 0.25 * plan.help_from(card)) * 0.85**kin
    if len(bases) > held:
        ripe = [each for each in bases if now.is_ripe(each, card)]
        if len(ripe) <= held:
            return 28 + quality
        readiest = max(ripe, key=lambda each: len(each.attached) + (each is now.side.active))
        gain = 0 if held else now.gain_by_evolving(readiest, card)
        return 44 + quality + 0.55 * min(gain, 360)
    coming = sum(grows_from(card, each.card) for each in now.side.pokemon)
    coming += sum(grows_from(card, other) for other in others if other.is_basic_pokemon)
    between = any(other.name == card.evolves_from for other in others)
    if coming <= held:
        return 8 + 0.45 * quality * 0.85**held
    return 0.8 * quality * 0.85**held + (32 if between else 22)


def _energy(now: Insight, card_id: int, beside: Sequence[int]) -> float:
    card = now.card(card_id)
    gain = now.best_gain(card_id)
    energies = [each for each in beside if "energy" in now.card(each).traits]
    # Only one can be attached, so another that does as much leaves this one for a later turn.
    rival = max(map(now.best_gain, energies), default=0)
    held = len(energies)
    urgency = 1 if now.may_still("energy") else 0.6
    worth = (18 * (gain > 8) + min(gain, 60) / 4) / (1 + 1.2 * held)
    worth += 0.5 * min(max(0, gain - rival), 360) * urgency
    # A turn with no Energy attached is never made up for.
    worth += 16 * (gain > 8 and not held and urgency == 1 and not now.awaits_new_hand)
    return 20 + worth + 10 * now.plan.is_short_of_energy + 20 * roles.finds(card)


def _way_out(now: Insight) -> float:
    return 55 + 0.45 * min(now.relief - now.best_strike, 360)


def _trainer(now: Insight, card: Card, others: list[Card]) -> float:
    words = roles.vocabulary(card)
    if "pull_in" in words:
        return 34 + 6 * (6 - len(now.side.prizes)) + 10 * (now.best_strike > PRIZE / 2)
    if now.plan.lenders and roles.stacks_the_deck(card):
        there = any(now.card(each) is card for each in now.table.stadium)
        return 34 if there else 90 if _is_ready_to_copy(now) else 58
    if card.kind == "supporter":
        if not roles.keeps_cards_coming(card) or not lacks_a_supporter(now, others):
            return 40 if roles.finds(card) else 30
        # The last way to new cards matters the more, the fewer are held.
        worth = max(70, min(104, 56 + 8 * roles.most_drawn(card)))
        return worth - 4 * min(max(0, len(others) - 2), 9)
    if "skip_stage" in words:
        team = [pokemon.card for pokemon in now.side.pokemon if pokemon.card.stage == 0]
        fits = any(late.stage == 2 and grows_from(late, each) for late in others for each in team)
        return 80 if fits else 35
    if card.kind == "stadium":
        if any(now.card(each).name == card.name for each in now.table.stadium):
            return 14
        called = any(
            word.word == "stadium" for each in now.side.pokemon for word in words_of(each.card)
        )
        return 75 if called else 26
    if "retreat_cost" in words and card.kind == "tool":
        return _way_out(now) if now.is_stuck else 55 if now.plan.keeps_moving else 32
    if "switch" in words:
        stuck = now.retreat_price() is None and now.relief > now.best_strike + 40
        return _way_out(now) if stuck else 28
    if any(getattr(word, "to", "") == "bench" for word in words_of(card)):
        return 10 + 10 * min(queries.bench_room(now.table, now.player), 5)
    worth = 40 if roles.finds(card) else 27 if card.kind == "item" else 24
    return worth + 15 * ("ace_spec" in card.tags)
