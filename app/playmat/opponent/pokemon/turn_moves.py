"""The order of a turn: build, draw and search, commit, and attack last."""

from enum import IntEnum, auto

from playmat.engine.moves import Move
from playmat.opponent.pokemon.card_sense import FINDING_WORDS, counts_the_hand, strength, word_names
from playmat.opponent.pokemon.needs import WANTED, need
from playmat.opponent.pokemon.situation import GAME, PRIZE, Situation
from playmat.opponent.pokemon.sketch import holding
from playmat.opponent.pokemon.words import attack_worth, power_worth
from playmat.pokemon import queries
from playmat.pokemon.attacks import CONFUSION_COUNTERS
from playmat.pokemon.cards import Card
from playmat.pokemon.damage import COUNTER
from playmat.pokemon.scope import Scope
from playmat.pokemon.state import Pokemon
from playmat.pokemon.vocabulary.texts import Power
from playmat.pokemon.word_search import says, words_in


class Step(IntEnum):
    """The parts of a turn, from the last to the first: the highest on offer comes next."""

    NEVER = auto()
    END = auto()
    ATTACK = auto()
    AIM = auto()
    RETREAT = auto()
    NEW_HAND = auto()
    ENERGY = auto()
    EQUIP = auto()
    FIND = auto()
    EVOLVE = auto()
    ABILITY = auto()
    BENCH = auto()
    WIN = auto()


Rank = tuple[Step, float]
_NEVER: Rank = (Step.NEVER, 0)
_HINDRANCES = ("abilities", "tools", "cant_attack", "cant_retreat")


def rank_turn(now: Situation) -> dict[Move, Rank]:
    ranks = {move: _rank(now, move) for move in now.decision.options}
    supporters = [move for move in ranks if now.card(move.card).kind == "supporter"]
    if supporters:
        # There is one a turn, so the best is waited for even if another's step comes sooner.
        supporters.remove(max(supporters, key=lambda move: ranks[move][1]))
        ranks |= dict.fromkeys(supporters, _NEVER)
    if _needs_every_card(now):
        ranks |= {move: _NEVER for move in ranks if move.verb == "play"}
    return ranks


def _rank(now: Situation, move: Move) -> Rank:
    target = now.table.at(move.spot)
    if move.verb == "attack":
        return _attack(now, str(move.value))
    if move.verb == "stadium":
        card = now.view.stadium
        return _power(now, now.card(card).script.announced[0], _trainer(now, card))
    if move.verb == "play":
        return _play_onto(now, move.card, target) if target else _play(now, move.card)
    if move.verb == "ability" and target:
        power = next(each for each in target.card.script.announced if each.name == move.value)
        return _power(now, power, Scope(now.table, now.player, target.stack[-1], "ability", target))
    # Classic allows more retreats, but with no memory a second might only undo the first.
    if move.verb == "retreat" and target and now.side.active and "retreat" not in now.table.used:
        cost = queries.retreat_cost(now.table, now.side.active)
        return _if_worth(Step.RETREAT, now.switch_gain(target) - 12 - 18 * cost)
    return (Step.END, 0) if move.verb == "end" else _NEVER


def _if_worth(step: Step, worth: float) -> Rank:
    return (step, worth) if worth > 0 else _NEVER


def _trainer(now: Situation, card: int) -> Scope:
    return Scope(now.table, now.player, card, "trainer")


def _attack(now: Situation, name: str) -> Rank:
    active, seen = now.side.active, now.view.sides[now.player].active
    assert active and seen
    attack = next(each for each in queries.attacks_of(now.table, active) if each.name == name)
    forecast = next(each for each in seen.attacks if each.name == name)
    worth = attack_worth(now, attack, forecast.damage)
    if active.turned == "confused":
        # A Pokémon that will fall in their turn anyway has little to lose.
        harm = now.table.rulebook.confusion_damage or CONFUSION_COUNTERS * COUNTER
        tails = now.harm(active, harm) / (4 if now.in_danger(active) else 1)
        return _if_worth(Step.ATTACK, (worth + tails) / 2)
    return (Step.WIN, worth) if worth > 0.9 * GAME else _if_worth(Step.ATTACK, worth)


def _play(now: Situation, card_id: int) -> Rank:
    card = now.card(card_id)
    if card.in_play.stands_in:
        return _if_worth(Step.BENCH, queries.bench_room(now.table, now.player) - 1)
    if card.kind == "pokemon":
        return _if_worth(Step.BENCH, bench_worth(now, card_id))
    if card.kind == "stadium":
        return _if_worth(Step.EQUIP, stadium_worth(now, card_id))
    return _power(now, card.script.powers[0], _trainer(now, card_id))


def bench_worth(now: Situation, card_id: int) -> float:
    """Above zero where a Basic Pokémon should be benched. The last place waits for a good one."""
    card, worth = now.card(card_id), need(now, card_id, ())
    for power in card.script.powers:
        if power.when == "benched_from_hand" and now.table.turn:
            worth += power_worth(now, power, _trainer(now, card_id)) / 2
    last_place = queries.bench_room(now.table, now.player) == 1
    return worth - (WANTED - 10 if last_place or card.prizes > 1 else 10)


def stadium_worth(now: Situation, card_id: int) -> float:
    """Counts whom its rules would help and hinder."""
    scope, worth = _trainer(now, card_id), 1.0
    for rule in (rule for power in now.card(card_id).script.powers for rule in power.rules):
        if rule.about_players or rule.about_its_card:
            continue
        by = getattr(rule, "by", 0)
        hinders = rule.query in _HINDRANCES or (by > 0 if rule.query.endswith("cost") else by < 0)
        for pokemon in now.table.pokemon:
            if rule.applies(scope, pokemon, None) and rule.matters_to(scope, pokemon):
                worth += 5 if hinders != (pokemon.owner == now.player) else -5
    return worth


def _play_onto(now: Situation, card_id: int, target: Pokemon) -> Rank:
    card, is_active = now.card(card_id), target is now.side.active
    if card.kind == "pokemon":
        return Step.EVOLVE, strength(card) + 20 * len(target.attached) + 10 * is_active
    if card.kind == "tool":
        return Step.EQUIP, now.outlook(target) + now.hp_left(target) / 5 + 60 * is_active
    if card.attaches:
        return _if_worth(Step.AIM, attached_trainer(now, card_id, target) if is_active else 0)
    worth = now.energy_gain(target, card_id) + _on_attaching(now, card, card_id, target)
    # Energy that completes nothing in sight may yet pay for a later stage or a retreat.
    spare = max(0, 3 - len(target.attached)) * (1 + now.outlook(target) / 100)
    return _if_worth(Step.ENERGY, worth + spare)


def attached_trainer(now: Situation, card_id: int, active: Pokemon) -> float:
    """A card that lasts a turn is kept until it adds a Knock Out or averts one."""

    def safety_and_threat() -> float:
        now.table.in_force = None
        return now.attack_worth() - PRIZE * now.in_danger(active)

    with holding(active, [*active.attached, card_id]):
        after = safety_and_threat()
    return after - safety_and_threat() - PRIZE / 5


def _on_attaching(now: Situation, card: Card, card_id: int, target: Pokemon) -> float:
    scope = Scope(now.table, now.player, card_id, "energy", target)
    return sum(
        power_worth(now, power, scope) / 2
        for power in card.script.powers
        if power.when == "attached_from_hand" and power.of.includes(scope, target)
    )


def _power(now: Situation, power: Power, scope: Scope) -> Rank:
    words = word_names(power)
    if "energy_as" in words:
        return _if_worth(Step.AIM, _pays_by_changing_energy(now, scope))
    if power.repeatable and not runs_out(power):
        return _NEVER
    if "end_turn" in words:
        step = Step.ATTACK
    elif gives_up_the_hand(power):
        step = Step.NEW_HAND
    elif words & FINDING_WORDS:
        free = scope.origin == "ability" and not power.cost and "withdraw" not in words
        step = Step.ABILITY if free else Step.FIND
    elif "skip_stage" in words:
        step = Step.ABILITY
    else:
        step = Step.RETREAT if "switch" in words else Step.AIM
    worth = power_worth(now, power, scope)
    if step is Step.AIM and worth > 0 and _new_hand_ahead(now, scope):
        step = Step.NEW_HAND
        worth += GAME * (now.card(scope.card).kind == "item")
    return _if_worth(step, worth)


def _pays_by_changing_energy(now: Situation, scope: Scope) -> bool:
    """The view has the Energy as it is now, so once it is changed there is no more to gain."""
    seen = now.view.sides[now.player].active
    if seen is None or scope.pokemon is not now.side.active:
        return False
    offered = {move.value for move in now.decision.options if move.verb == "attack"}
    wanted = [each for each in seen.attacks if len(each.cost) <= len(seen.energy)]
    is_changed = any(
        felt.timed and felt.source == now.card(seen.card).name for felt in seen.effects
    )
    return not is_changed and any(each.name not in offered for each in wanted)


def _new_hand_ahead(now: Situation, scope: Scope) -> bool:
    """Whether an Item must be played now or be shuffled away."""
    return now.card(scope.card).kind == "item" and any(
        says(now.card(move.card), "return_hand") for move in now.decision.options
    )


def gives_up_the_hand(power: Power) -> bool:
    return bool(word_names(power) & {"return_hand", "discard"}) and any(
        word.who != "opponent" and (word.word == "return_hand" or word.count == "all")
        for word in words_in(power)
        if word.word in ("return_hand", "discard")
    )


def runs_out(power: Power) -> bool:
    """With no memory, an Ability is safe to repeat only if each use attaches one more card."""
    attaches = any(word.word == "take" and word.onto for word in words_in(power))
    return attaches and not word_names(power) & {"detach", "withdraw", "may", "flip", "if"}


def _needs_every_card(now: Situation) -> bool:
    """Whether an attack that counts the hand would lose its Knock Out with fewer cards."""
    active, hand = now.side.active, now.side.hand
    if not (active and counts_the_hand(active.card) and now.attack_worth() >= PRIZE and hand):
        return False
    last = hand.pop()
    lost = now.attack_worth() < PRIZE
    hand.append(last)
    return lost
