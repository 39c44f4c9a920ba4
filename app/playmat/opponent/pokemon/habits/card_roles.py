"""What a card is for, from its numbers and words alone."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from playmat.opponent.pokemon.card_sense import FINDING_WORDS, word_names
from playmat.opponent.pokemon.habits.attack_sense import usual_damage
from playmat.opponent.pokemon.turn_moves import gives_up_the_hand
from playmat.pokemon.cards import Card
from playmat.pokemon.catalogue import catalogue
from playmat.pokemon.energy_types import LETTER_OF_TYPE, units_of
from playmat.pokemon.vocabulary.texts import Power
from playmat.pokemon.word_search import words_in, words_of

_STRONG_RULES = {"provides", "free_retreat", "prevent_damage", "damage_dealt", "attack_cost"}
_WEAK_ATTACK = 70


@cache
def vocabulary(card: Card) -> frozenset[str]:
    return frozenset(word.word for word in words_of(card))


@cache
def hardest_blow(card: Card) -> float:
    return max(map(usual_damage, card.script.attacks), default=0)


def by_punch(card: Card) -> tuple[float, Any]:
    return hardest_blow(card), card.sort_key


@cache
def likely_evolution(card: Card) -> Card | None:
    """What a Pokémon too weak to be played for its own sake most likely evolves into."""
    if hardest_blow(card) > _WEAK_ATTACK or (card.abilities and not card.stage):
        return None
    later = (
        each
        for each in catalogue().cards
        if each.evolves_from == card.name and bool(each.mark) == bool(card.mark)
    )
    return max((each for each in later if not each.unsupported), key=by_punch, default=None)


def damage_by_energy(card: Card, units: tuple[str, ...]) -> int:
    """What this Energy on a Pokémon adds to an attack that counts it."""
    best = 0
    for attack in card.script.attacks:
        amount: Any = attack.for_each
        if not amount or amount.word not in ("energy", "extra_energy"):
            continue
        letter = LETTER_OF_TYPE.get(amount.type, "")
        count = sum(letter in unit for unit in units)
        if amount.word == "extra_energy":
            paid = attack.cost.count(letter) if letter else len(attack.cost)
            count = min(count - paid, amount.at_most or count)
        elif amount.on.are_theirs:
            continue
        best = max(best, count * (attack.by or attack.printed))
    return best


@cache
def is_a_wall(card: Card) -> bool:
    """Whether an Ability keeps the damage of some attackers off its own Pokémon."""
    rules: list[Any] = [rule for power in card.script.powers for rule in power.rules]
    return any(r.query == "prevent_damage" and r.is_certain and r.on.is_self for r in rules)


@cache
def helps_once(card: Card) -> bool:
    """Whether a second copy in play would add nothing to its Abilities."""
    return all(power.limit or (power.rules and not power.effect) for power in card.script.powers)


@cache
def renews_the_hand(card: Card) -> bool:
    """Whether it is a Supporter that can always be played for a new hand."""
    if card.kind != "supporter" or not draws(card):
        return False
    power = card.script.powers[0]
    return power.if_ is None and gives_up_the_hand(power)


@cache
def most_drawn(card: Card) -> int:
    drawn = (word for word in words_of(card) if word.word in ("draw", "fill_hand"))
    return max((each.count if each.word == "draw" else each.to - 2 for each in drawn), default=0)


@cache
def keeps_cards_coming(card: Card) -> bool:
    """Whether it is a Supporter that can always bring more than Energy or discarded cards."""
    if card.kind != "supporter" or card.script.powers[0].if_:
        return False
    finding = (word for word in words_of(card) if word.word in ("search", "look"))
    kinds = [kind for word in finding for kind in word.one_each or (word.cards,)]
    wanted = (each for each in catalogue().cards if each.kind in ("pokemon", "item"))
    return draws(card) or any(kind.matches(each) for each in wanted for kind in kinds)


@cache
def boosts(card: Card) -> tuple[Any, ...]:
    """The rules by which an Item adds to this turn's damage."""
    return tuple(
        rule
        for word in (words_of(card) if card.kind == "item" else ())
        if word.word == "during" and word.turn == "this_turn" and not word.on
        for rule in word.rules
        if rule.modifier.word == "damage_dealt"
    )


@cache
def support(card: Card) -> float:
    """What a Pokémon's Abilities are worth for as long as it is in play."""
    worth = 0
    for power in card.script.powers:
        words = word_names(power)
        if power.is_announced and words & FINDING_WORDS:
            worth += 35 if power.if_ or "withdraw" in words else 60
            worth += 25 * any(getattr(word, "onto", None) for word in words_in(power))
        elif power.is_announced:
            worth += 40 if words & {"counters", "move_counters", "damage"} else 15
        elif power.when != "benched_from_hand":
            worth += 45 if words & _STRONG_RULES else 20
    return worth


@cache
def attaches_energy(card: Card) -> bool:
    """Whether an Ability does so in every turn."""
    return any(getattr(word, "onto", None) for word in words_in(tuple(card.script.announced)))


@cache
def draws_each_turn(card: Card) -> bool:
    powers = (power for power in card.script.announced if not power.if_)
    return any(word_names(power) & FINDING_WORDS for power in powers) and not attaches_energy(card)


@cache
def cards_to_discard(card: Card) -> int:
    """How many it costs to play a Trainer."""
    costs = (word for power in card.script.powers[:1] for word in power.cost)
    counts = (getattr(word, "count", 0) for word in costs if word.word == "discard")
    return sum(count for count in counts if isinstance(count, int))


@cache
def draws(card: Card) -> bool:
    return bool(vocabulary(card) & {"draw", "fill_hand"})


@cache
def finds(card: Card) -> bool:
    return bool(vocabulary(card) & FINDING_WORDS)


@cache
def finds_evolutions(card: Card) -> bool:
    """Whether a Trainer is likely to bring a Pokémon's next stage to the hand."""
    return draws(card) or any(
        word.word == "search" and word.to == "hand" and not word.onto for word in words_of(card)
    )


@cache
def pulls(card: Card) -> bool:
    """Whether it is a Trainer that is sure to bring up one of their Benched Pokémon."""
    words = vocabulary(card)
    return card.kind in ("item", "supporter") and "pull_in" in words and "flip" not in words


@cache
def benches(card: Card) -> bool:
    """Whether it is an Item that puts Pokémon onto the Bench."""
    return card.kind == "item" and any(getattr(w, "to", "") == "bench" for w in words_of(card))


@cache
def stacks_the_deck(card: Card) -> bool:
    return any(getattr(word, "to", "") == "deck_top" for word in words_of(card))


@cache
def units_at_best(card: Card) -> tuple[str, ...]:
    """What an Energy card provides on the Pokémon that it is made for."""
    rules: list[Any] = [rule for power in card.script.powers for rule in power.rules]
    better = [units_of(rule.units) for rule in rules if rule.query == "provides"]
    return better[0] if better and card.provides else card.script.units


@cache
def lasts_one_turn(energy: Card) -> bool:
    return any(power.when == "end_of_your_turn" for power in energy.script.powers)


@cache
def scales_with(card: Card) -> frozenset[str]:
    """The kinds of amount that a Pokémon's attacks count."""
    return frozenset(each.for_each.word for each in card.script.attacks if each.for_each)


@cache
def names_in(card: Card) -> frozenset[str]:
    """The cards that the conditions of a Pokémon's text ask for by name."""
    conditions = [power.if_ for power in card.abilities] + [a.needs for a in card.attacks]
    return frozenset(_named(conditions))


def _named(written: Any) -> Iterator[str]:
    if isinstance(written, dict):
        if isinstance(name := written.get("named"), str):
            yield name
        written = list(written.values())
    for part in written if isinstance(written, list | tuple) else ():
        yield from _named(part)


@cache
def leading_power(card: Card) -> Power | None:
    """An Ability that draws or searches, given the right Pokémon in the Active Spot."""
    for power in card.script.announced:
        asks = power.if_ and (power.if_.word == "active" or power.if_.word == "pokemon")
        if asks and word_names(power) & FINDING_WORDS:
            return power
    return None


def leads(card: Card) -> bool:
    """Whether a Pokémon itself draws or searches from the Active Spot."""
    power = leading_power(card)
    return bool(power and power.if_ and power.if_.word == "active")


@cache
def lifts_others(card: Card) -> bool:
    """Whether having it in play may strengthen another Pokémon's attack."""
    return "pokemon" in scales_with(card) or any(power.rules for power in card.script.powers)


@cache
def is_meant_to_evolve(card: Card) -> bool:
    return likely_evolution(card) is not None


@cache
def bears_on_attacks(attachment: Card) -> bool:
    """Whether it has a rule other than a shield, which changes nothing that its holder can do."""
    rules = (rule for power in attachment.script.powers for rule in power.rules)
    return any(rule.query != "prevent_effects" for rule in rules)
