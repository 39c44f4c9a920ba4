"""How much a board needs a card, from 0 to about 100: what to search for, and what to give up."""

from collections.abc import Sequence
from functools import singledispatch

from playmat.opponent.pokemon.card_sense import FINDING_WORDS, grows_from, strength
from playmat.opponent.pokemon.situation import Situation
from playmat.opponent.pokemon.sketch import benched
from playmat.pokemon import queries
from playmat.pokemon.cards import Card
from playmat.pokemon.word_search import says, words_of

WANTED = 45
"""A card that is needed this much is worth spending another card on."""


@singledispatch
def need(now: Situation, card_id: int, beside: Sequence[int]) -> float:
    """The need for a card when the hand holds those `beside` it."""
    card, others = now.card(card_id), [now.card(each) for each in beside]
    if card.is_basic_pokemon:
        return _basic(now, card_id, others)
    if card.kind == "pokemon":
        return _evolution(now, card, others)
    if "energy" in card.traits:
        return _energy(now, card_id, others)
    return _trainer(now, card, others) * 0.7 ** others.count(card)


def needs_of_hand(now: Situation, hand: Sequence[int]) -> list[float]:
    """The need for each card, a second copy counting as the spare."""
    return [
        need(now, card, [*hand[:place], *_unlike(now, card, hand[place + 1 :])])
        for place, card in enumerate(hand)
    ]


def _unlike(now: Situation, card: int, others: Sequence[int]) -> list[int]:
    return [other for other in others if now.card(other) is not now.card(card)]


def _basic(now: Situation, card_id: int, others: list[Card]) -> float:
    card = now.card(card_id)
    waiting = [other for other in others if other.is_basic_pokemon]
    if len(waiting) >= queries.bench_room(now.table, now.player):
        return 10 + strength(card) / 10
    team = [pokemon.card for pokemon in now.side.pokemon] + waiting
    kin = sum(each.name == card.name or grows_from(each, card) for each in team)
    forms = [form for form, _ in now.forms(card)]
    promise = max(map(strength, forms)) - 15 * (card.prizes - 1)
    shortage = {0: 60, 1: 60, 2: 25, 3: 10}.get(len(team), 0)
    awaited = any(other.evolves_from == card.name for other in others)
    spare = (6 if len(forms) > 1 else 12) * kin
    return 15 + shortage + promise / 3 + 10 * awaited - spare + _lent_attack(now, card_id)


def _lent_attack(now: Situation, card_id: int) -> float:
    """What it adds, from the Bench, to a Pokémon that copies attacks."""
    for pokemon in now.side.pokemon:
        for form, _ in now.forms(pokemon.card):
            if says(form, "copy_attack"):
                attacks = form.script.attacks
                before = max(now.expected_damage(pokemon, attack) for attack in attacks)
                with benched(now.table, now.player, card_id):
                    after = max(now.expected_damage(pokemon, attack) for attack in attacks)
                return (after - before) / 5
    return 0


def _evolution(now: Situation, card: Card, others: list[Card]) -> float:
    team = [pokemon.card for pokemon in now.side.pokemon]
    held = sum(other.name == card.name for other in others)
    skips = any(says(other, "skip_stage") for other in others)
    ready = sum(
        each.name == card.evolves_from or (skips and grows_from(card, each)) for each in team
    )
    coming = sum(grows_from(card, each) for each in team)
    coming += sum(grows_from(card, other) for other in others if other.is_basic_pokemon)
    return strength(card) / 5 + (60 if ready > held else 28 if coming > held else 5)


def _energy(now: Situation, card_id: int, others: list[Card]) -> float:
    gain = max((now.energy_gain(each, card_id) for each in now.side.pokemon), default=0)
    held = sum("energy" in other.traits for other in others)
    return 18 + (25 * (gain > 0) + min(gain, 100) / 2) / (1 + 1.5 * held)


def _trainer(now: Situation, card: Card, others: list[Card]) -> float:
    finds = says(card, *FINDING_WORDS)
    if card.kind == "supporter":
        covered = any(each.kind == "supporter" and says(each, *FINDING_WORDS) for each in others)
        return 32 if covered or not finds else 70 if says(card, "draw", "fill_hand") else 60
    if says(card, "skip_stage"):
        team = [pokemon.card for pokemon in now.side.pokemon if pokemon.card.stage == 0]
        fits = any(late.stage == 2 and grows_from(late, each) for late in others for each in team)
        return 75 if fits else 35
    benches = any(getattr(word, "to", "") == "bench" for word in words_of(card))
    if benches and queries.bench_room(now.table, now.player) < 2:
        return 15
    return (38 if finds else 26 if card.kind == "item" else 22) + 15 * ("ace_spec" in card.tags)
