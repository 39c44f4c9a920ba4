"""What can be told of an attack from its numbers and words, whatever the board."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from playmat.opponent.pokemon.card_sense import word_names
from playmat.opponent.pokemon.words.piles import most_found
from playmat.pokemon.damage import COUNTER
from playmat.pokemon.vocabulary.repetition import Each
from playmat.pokemon.vocabulary.texts import AttackText
from playmat.pokemon.vocabulary.words import Effect
from playmat.pokemon.word_search import words_in

_USUAL_COUNT = {"pokemon": 5.0, "cards": 9.0, "energy": 5.0, "moved": 4.0, "counters": 5.0}
"""What each kind of amount comes to once a board is built."""
_USUAL_OF_THEIRS = 2
"""A count of the other player's cards is not one's own to raise."""
_MOST_SCALED = 260
_USUAL_COPY = 70
_USUAL_KNOCK_OUT = 120
"""An attack that Knocks Out outright has a condition or a price."""


def effects_in(text: object) -> Iterator[Any]:
    """An amount or a condition may be spelled as an effect is, such as `counters`."""
    return (word for word in words_in(text) if isinstance(word, Effect))


@cache
def words_of_attack(attack: AttackText) -> tuple[Any, ...]:
    return tuple(words_in(attack))


def _usual_count(amount: Any, attack: AttackText) -> float:
    if amount.word in ("heads", "tails"):
        coins = [getattr(word, "coins", 0) for word in attack.first]
        return sum(each if isinstance(each, int) else 2 for each in coins) / 2
    if amount.word == "pokemon" and amount.among.may_be_their_active:
        return _USUAL_OF_THEIRS
    if amount.word == "cards" and amount.in_.startswith("their"):
        return 2 * _USUAL_OF_THEIRS
    if amount.word == "energy" and (amount.on.is_self or amount.on.are_theirs):
        return max(len(attack.cost) + 1, 3) if amount.on.is_self else _USUAL_OF_THEIRS
    if amount.word == "extra_energy":
        return 0.7
    if amount.word == "counters" and amount.on.is_single:
        return min(3, 60 / (attack.by or attack.printed or 1)) if amount.on.are_theirs else 2.5
    if amount.word == "moved" and attack.first:
        return _usually_spent(attack.first[-1], attack)
    return _USUAL_COUNT.get(amount.word, 2.5)


def _usually_spent(word: Any, attack: AttackText) -> float:
    most = getattr(word, "up_to", None)
    if isinstance(most, int):
        return min(most, _USUAL_COUNT["moved"])
    is_own = word.word == "detach" and word.from_.is_self
    return max(len(attack.cost), 3) if is_own else _USUAL_COUNT["moved"]


@cache
def usual_damage(attack: AttackText) -> float:
    """All the harm that an attack does to the other side, once its board is built."""
    count = _usual_count(attack.for_each, attack) if attack.for_each else 0.6
    change = {"x": attack.printed * (count - 1), "+": attack.by * count}.get(attack.sign, 0)
    damage = min(attack.printed + change, max(_MOST_SCALED, attack.printed + attack.by))
    if attack.needs and "flip" in word_names(attack):
        damage /= 2
    for word in effects_in(tuple(each for each in attack.then if each.word != "during")):
        if word.word == "spread_counters":
            damage += word.count * COUNTER
        elif word.word == "knock_out" and not word.pokemon.is_self:
            damage += _USUAL_KNOCK_OUT
        elif word.word == "copy_attack":
            damage += _USUAL_COPY
        elif word.word in ("damage", "counters") and _aims_at_theirs(word):
            times = _usual_count(word.for_each, attack) if word.for_each else 1
            each = word.amount * times * (COUNTER if word.word == "counters" else 1)
            damage += min(each, _MOST_SCALED) * (word.choose or 1)
    return damage


def _aims_at_theirs(word: Any) -> bool:
    return bool(word.to.are_theirs or word.to.may_be_their_active)


@cache
def splash(attack: AttackText) -> tuple[Any, ...]:
    """Its words that may harm their Bench."""
    then: tuple[Any, ...] = attack.then
    return tuple(
        word
        for word in then
        if word.word == "spread_counters"
        or (word.word != "during" and any(each.word == "knock_out" for each in effects_in(word)))
        or (word.word in ("damage", "counters") and _aims_at_theirs(word) and not word.to.is_single)
    )


@cache
def hindrance(attack: AttackText) -> float:
    """The worth of the Special Conditions that it gives, halved where a coin decides."""
    given = sum(w.word == "inflict" and not w.on.is_self for w in effects_in(attack.then))
    given += "attack_needs_heads" in word_names(attack)
    return given * (12 if "flip" in word_names(attack) else 24)


@cache
def recoil(attack: AttackText) -> int:
    """The damage that an attack is sure to do to its own Pokémon."""
    then: tuple[Any, ...] = attack.then
    return sum(word.amount for word in then if word.word == "damage" and word.to.is_self)


@cache
def waits_for_their_state(attack: AttackText) -> bool:
    """Whether it only works on a Pokémon with a Special Condition, or the like."""
    conditions: list[Any] = [attack.only_if, attack.needs]
    return any(each and each.word == "pokemon" and each.who.are_theirs for each in conditions)


@cache
def gains(attack: AttackText) -> tuple[int, int]:
    """About how many Energy cards an attack attaches, and how many other cards it brings."""
    energy = cards = 0
    for each in attack.then:
        word: Any = each.do[0] if isinstance(each, Each) else each
        times = 1 if word is each else 3
        if word.word == "draw":
            cards += word.count
        elif word.word == "search" and word.onto:
            energy += times * min(3, most_found(word, 3))
        elif word.word == "search":
            cards += 2 * min(2, most_found(word, 2))
    return energy, cards


@cache
def is_steady(attack: AttackText) -> bool:
    """Whether its damage is the same whatever is attached to any Pokémon."""
    counts = attack.for_each is not None and attack.for_each.word not in ("heads", "cards")
    counts = counts or bool(attack.first and not attack.for_each)
    asks = any(c and c.word != "moved_up" for c in (attack.if_, attack.needs, attack.only_if))
    return not (
        counts or asks or word_names(attack) & {"energy", "attached", "if", "copy_attack", "detach"}
    )


@cache
def energy_spent(attack: AttackText) -> int:
    """How much of its own Energy an attack has to give up."""
    effects: tuple[Any, ...] = attack.price + attack.then
    return sum(
        len(attack.cost) if word.count == "all" else int(word.count)
        for word in effects
        if word.word == "detach" and word.from_.is_self and not word.up_to
    )


@cache
def rests_after(attack: AttackText) -> bool:
    """Whether an attack can't be used two turns running."""
    return "cant_attack" in word_names(attack) and any(
        word.word == "during" and word.turn == "your_next_turn" for word in words_in(attack)
    )
