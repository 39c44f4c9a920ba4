"""The answers within a move and at set-up. Where it knows no better, it picks as `easy` does."""

from collections.abc import Callable

from playmat.engine.moves import DONE, NO, Move
from playmat.opponent.pokemon.card_sense import lacking
from playmat.opponent.pokemon.habits import attack_sense
from playmat.opponent.pokemon.habits import card_roles as roles
from playmat.opponent.pokemon.habits.insight import Insight
from playmat.opponent.pokemon.habits.needs import (
    cost_of_discarding,
    informed_need,
    is_of_use_now,
    need_for_a_place,
    need_from_the_deck,
)
from playmat.opponent.pokemon.habits.words import attack_worth, power_worth
from playmat.opponent.pokemon.habits.words.appraisal import InformedAppraisal
from playmat.opponent.pokemon.habits.words.board import (
    best_transfer,
    gain_from,
    healing,
    pull_worth,
)
from playmat.opponent.pokemon.habits.worths import bench_worth, evolving_worth, lent_worth
from playmat.opponent.pokemon.needs import WANTED
from playmat.opponent.pokemon.picks import asking_scope, asking_word, score_pick
from playmat.opponent.pokemon.words.piles import most_found
from playmat.pokemon import powers, queries
from playmat.pokemon.damage import COUNTER, work_out
from playmat.pokemon.scope import Scope
from playmat.pokemon.state import Pokemon
from playmat.pokemon.vocabulary.texts import AttackText
from playmat.pokemon.word_search import words_of


def scored_picks(now: Insight) -> dict[Move, float]:
    """The best first. Declining scores zero, and wins a tie."""
    decision = now.decision
    is_spending = decision.purpose == "spend" and DONE in decision.options
    if is_spending and _spends_for_damage(now) and _knocks_out_after(now, DONE):
        return {DONE: 0.0} | {move: -100 for move in decision.options if move != DONE}
    scorer, scores = _KINDS.get(decision.kind), {}
    for move in sorted(decision.options, key=lambda move: move not in (DONE, NO)):
        score = 0 if move in (DONE, NO) else scorer(now, move) if scorer else None
        scores[move] = score_pick(now, move) if score is None else score
    return dict(sorted(scores.items(), key=lambda scored: -scored[1]))


def _knocks_out_after(now: Insight, declining: Move) -> bool:
    """Asks the engine whether an attack would Knock Out, with no more paid for its damage."""
    defender = now.their_side.active
    return defender is not None and any(
        event.kind == "knocked_out" and event.spot == defender.spot
        for event in now.game.copy().answer(declining)
    )


def _asks_for_more_damage(now: Insight) -> bool:
    if now.decision.purpose != "may":
        return now.decision.purpose == "more_damage"
    word = asking_word(now, "may")
    return any(word in each.first for each in now.card(now.decision.source).script.attacks)


def _spends_for_damage(now: Insight) -> bool:
    active = now.side.active
    is_attack = active is not None and now.decision.source == active.stack[-1]
    return is_attack and "moved" in roles.scales_with(now.card(now.decision.source))


def _set_up(now: Insight, move: Move) -> float:
    card, plan = now.card(move.card), now.plan
    wasted = 40 * any(power.when == "benched_from_hand" for power in card.script.powers)
    if now.decision.purpose != "active":
        return bench_worth(now, move.card) - wasted
    leads = 30 * roles.leads(card)
    free = 25 * any(not attack.cost for attack in card.script.attacks)
    held = [unit for each in now.hand for unit in each.script.units]
    first_blows = (
        attack_sense.usual_damage(attack) * 0.5 ** len(attack.cost) / plan.usual_blow
        for attack in card.script.attacks
        if not lacking(held, attack.cost)
    )
    worth = 25 * card.hp / plan.most_hp + 40 * min(0.5, max(first_blows, default=0))
    worth += leads + free - 9 * card.retreat - 8 * card.prizes - wasted
    return (
        worth
        - 0.1 * plan.help_from(card)
        - 20 * (card in plan.lenders or card is plan.model)
        + 6 * plan.share(card)
    )


def _card(now: Insight, move: Move) -> float | None:
    decision, card = now.decision, now.card(move.card)
    picked = [each.card for each in decision.picked]
    kept = [each for each in now.side.hand if each != move.card and each not in picked]
    if decision.purpose == "to_deck_top" and not picked and _is_for_copying(now):
        return 1 + lent_worth(now, card)
    if decision.purpose == "spend" and _spends_for_damage(now):
        return 1000 - 30 * roles.draws(card) + 10 * sum(now.card(each) is card for each in kept)
    if decision.purpose == "to_bench":
        room = queries.bench_room(now.table, now.player) - len(picked)
        bar = need_for_a_place(now, room)
        evolutions = [each for each in kept if not now.card(each).is_basic_pokemon]
        return need_from_the_deck(now, move.card, picked + evolutions) - bar
    if decision.purpose == "hinder":
        return 1 + 20 * roles.finds(card) + card.hp / 10
    if decision.purpose == "evolve":
        return 1 + now.plan.promise(card) + now.plan.help_from(card)
    if decision.purpose == "to_deck" and move.card in now.side.discard:
        return 1 + informed_need(now, move.card, picked) + 30 * now.plan.is_main(card)
    if decision.purpose in ("to_discard", "give_up") and move.card in now.side.hand:
        return WANTED - cost_of_discarding(now, move.card, informed_need(now, move.card, kept))
    if decision.purpose in ("to_aside", "attach") and "energy" in card.traits:
        spared = _kept_to_attach(now, kept) if picked and move.card in now.side.hand else 0
        return 1 + _gain_together(now, [*picked, move.card]) - spared
    if decision.purpose == "to_hand" and move.card in now.side.aside:
        return _kept_of_a_pair(now, move.card)
    if decision.purpose == "to_hand":
        return max(1, _find(now, move.card, kept + picked))
    return None


def _is_for_copying(now: Insight) -> bool:
    copiers = (each for each in now.side.pokemon if "copy_found" in roles.vocabulary(each.card))
    return any(map(now.usable, copiers))


def _gain_together(now: Insight, energies: list[int]) -> float:
    """From the last of these, on top of the others or by itself."""
    alone = max(now.extra_gain(each, energies[-1]) for each in now.side.pokemon)
    if len(energies) == 1 or not now.may_still("energy"):
        return alone
    return alone / 2 + max(now.change(p, [*p.attached, *energies]) for p in now.side.pokemon)


def _kept_to_attach(now: Insight, kept: list[int]) -> float:
    """The last Energy in the hand might go to any Pokémon, as the turn's attachment."""
    if not now.in_turn or "energy" in now.table.used or now.awaits_new_hand:
        return 0
    return 0 if any("energy" in now.card(each).traits for each in kept) else 1000


def _kept_of_a_pair(now: Insight, card: int) -> float | None:
    """One Energy goes to the hand, and the other is attached."""
    others = [each for each in now.side.aside if each != card]
    if len(others) != 1 or "energy" not in now.card(others[0]).traits:
        return None
    return 1 + max(now.extra_gain(each, others[0]) for each in now.side.pokemon)


def _find(now: Insight, card_id: int, hand: list[int]) -> float:
    card, worth = now.card(card_id), informed_need(now, card_id, hand)
    if not is_of_use_now(now, card, hand):
        return worth * (0.4 if now.awaits_new_hand else 0.9)
    if card.kind == "supporter" and now.in_turn and "supporter" not in now.table.used:
        held = [_played_now(now, each) for each in hand if now.card(each).kind == "supporter"]
        return 0.6 * worth + 0.45 * max(0, _played_now(now, card_id) - max([0, *held]))
    if card.kind == "item" and now.in_turn and not (card.hp or card.attaches):
        return 0.75 * worth + 0.5 * max(0, _played_now(now, card_id))
    if card.kind == "tool" and (active := now.side.active) and now.in_turn:
        is_free = not any(now.card(each).kind == "tool" for each in active.attached)
        return worth + 0.4 * is_free * max(0, now.change(active, [*active.attached, card_id]))
    is_held = any(now.card(each) is card for each in hand) and card.kind == "stadium"
    return worth if is_held else worth + 0.4 * gain_from(now, card_id)


def _played_now(now: Insight, card: int) -> float:
    """What playing an Item or a Supporter now would be worth."""
    power, scope = now.card(card).script.powers[0], Scope(now.table, now.player, card, "trainer")
    return power_worth(now, power, scope) if powers.refusal(power, scope) is None else 0


def _attached(now: Insight, move: Move) -> float | None:
    holder = now.table.at(move.spot)
    if holder is None or holder.owner != now.player or now.decision.purpose == "overpay":
        return None
    if (word := asking_word(now, "move_attached")) and not word.up_to:
        _, giver, chosen = best_transfer(now, word, asking_scope(now))
        return float(giver is not None and now.card(move.card) is now.card(chosen))
    if now.decision.purpose == "spend" and _spends_for_damage(now):
        rest = [card for card in holder.attached if card != move.card]
        with now.holding(holder, rest):
            return 1000 + now.outlook(holder)
    return None


def _pokemon(now: Insight, move: Move) -> float | None:
    pokemon = now.table.at(move.spot)
    if pokemon is None:
        return None
    own = pokemon.owner == now.player
    match now.decision.purpose:
        case "attach" if own:
            return _attach(now, pokemon)
        case "give_up" if own and now.decision.source >= 0:
            if word := asking_word(now, "move_attached"):
                return float(pokemon is best_transfer(now, word, asking_scope(now))[1])
        case "spend" if own and _spends_for_damage(now):
            spared = pokemon is now.side.active and not now.in_danger(pokemon)
            return 1000 - now.outlook(pokemon) / (1 + len(pokemon.attached)) - 100 * spared
        case "hinder" if not own:
            # What is taken from a Pokémon that is about to fall is wasted.
            falls = pokemon is now.their_side.active and now.in_turn and now.would_knock_out()
            return _hinder(now, pokemon) * (0.1 if falls else 1)
        case "counter" if not own:
            return _counter(now, pokemon)
        case "hurt" if not own and (amount := _copied_damage(now)):
            return now.harm(pokemon, work_out(asking_scope(now), pokemon, amount)[-1][1])
        case "heal" if own:
            amount = getattr(asking_word(now, "heal"), "amount", 30)
            healed = healing(now, pokemon, pokemon.damage if amount == "all" else amount)
            return 1 + healed + min(pokemon.damage, 30)
        case "pull_in" if not own:
            return pull_worth(now, pokemon) + queries.retreat_cost(now.table, pokemon)
        case "help" if own and asking_word(now, "skip_stage"):
            later = [each for each in now.plan.line(pokemon.card)[1:] if each in now.hand]
            later = [each for each in later if each.stage == 2]
            return max((evolving_worth(now, card, pokemon) for card in later), default=None)
        case "help" if own and (word := asking_word(now, "choose")):
            text = InformedAppraisal(now, asking_scope(now))
            text.scope.it = pokemon
            return text.of(word.do) + now.outlook(pokemon) / 100
    return None


def _hinder(now: Insight, target: Pokemon) -> float:
    if not asking_word(now, "detach"):
        return 1 + now.presence(target) + now.menace(target)
    # Their next Energy makes up for one that is lost, and goes to the Active Pokémon first.
    setback = now.menace(target) - now.menace(target, lost=1)
    return 1 + setback * (2 if target is now.their_side.active else 1) + now.menace(target) / 10


def _copied_damage(now: Insight) -> int:
    """What an attack that is being copied does to a Pokémon of the player's choice."""
    copier, lenders = roles.vocabulary(now.card(now.decision.source)), []
    if "copy_found" in copier:
        lenders = [
            now.card(card) for card in now.side.discard if now.card(card) in now.plan.lenders
        ]
    elif "copy_attack" in copier:
        lenders = [pokemon.card for pokemon in now.side.bench]
    words = (word for card in reversed(lenders) for word in words_of(card))
    return next((word.amount for word in words if word.word == "damage" and word.choose), 0)


def _counter(now: Insight, target: Pokemon) -> float:
    """A Knock Out is judged by the counters that it takes, so that some are left for another."""
    left, at_most = now.hp_left(target), now.decision.left * COUNTER
    if left <= 0 or now.is_shielded(target):
        return -1
    return now.harm(target, min(left, at_most)) / min(left, at_most)


def _attach(now: Insight, pokemon: Pokemon) -> float:
    side, title = now.side, now.decision.prompt.slots.get("name")
    words = words_of(now.card(now.decision.source))
    word = next((each for each in words if getattr(each, "onto", None)), None)
    attached = [card for each in side.pokemon for card in each.attached]
    unseen = [card for copies in now.unseen.values() for card in copies]
    pile = {"hand": side.hand, "discard": side.discard}.get(getattr(word, "from_", ""), unseen)
    pool = (*side.aside, *(pile if word else attached), *side.discard, *unseen, *side.hand)
    copies = [card for card in pool if now.card(card).title == title]
    if not copies:
        return now.outlook(pokemon) / 100
    gain = now.extra_gain(pokemon, copies[0])
    if word and (count := min(most_found(word, 3), 3)) > 1:
        # The decision doesn't tell how many more cards are to come.
        kinds = [[c for c in pile if kind.matches(now.card(c))][:1] for kind in word.one_each]
        coming = [card for found in kinds for card in found] or copies[:count]
        together = now.extra_gain(pokemon, *coming)
        gain = together if word.together else max(gain, together / len(coming))
    return gain + now.outlook(pokemon) / 100


def _copied(now: Insight, attack: AttackText) -> float:
    # Copying a copier leads back to the same choice.
    return attack_worth(now, attack) - 1000 * any(w.word == "copy_attack" for w in attack.then)


def _attack(now: Insight, move: Move) -> float:
    owner = now.table.at(move.spot) or now.side.active
    for attack in queries.attacks_of(now.table, owner) if owner else ():
        if attack.name == move.value:
            return attack_worth(now, attack) if owner is now.side.active else _copied(now, attack)
    return float(now.decision.details[move].damage)


def _option(now: Insight, move: Move) -> float | None:
    if now.decision.purpose == "copy" and now.side.discard:
        for attack in now.card(now.side.discard[-1]).script.attacks:
            if attack.name == move.value:
                return _copied(now, attack)
    return None


def _yes(now: Insight, move: Move) -> float | None:
    if _asks_for_more_damage(now) and _knocks_out_after(now, NO):
        return -100
    if now.decision.purpose == "ability":
        scope = asking_scope(now)
        for power in now.card(scope.card).script.powers:
            if power.optional:
                return power_worth(now, power, scope)
    return None


_KINDS: dict[str, Callable[[Insight, Move], float | None]] = {
    "set_up": _set_up,
    "cards": _card,
    "attached": _attached,
    "pokemon": _pokemon,
    "attack": _attack,
    "option": _option,
    "yes_no": _yes,
}
