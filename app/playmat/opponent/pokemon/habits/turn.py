"""The order of a turn. Moves are judged a step at a time, and the first good one is made."""

from enum import IntEnum, auto
from functools import cache
from typing import Any

from playmat.engine.moves import Move
from playmat.opponent.pokemon.card_sense import FINDING_WORDS, word_names
from playmat.opponent.pokemon.habits import attack_sense
from playmat.opponent.pokemon.habits import card_roles as roles
from playmat.opponent.pokemon.habits.insight import Insight
from playmat.opponent.pokemon.habits.worths import text_of, worth_of
from playmat.opponent.pokemon.situation import GAME
from playmat.opponent.pokemon.turn_moves import (
    gives_up_the_hand,
    runs_out,
)
from playmat.pokemon.legal import END_TURN
from playmat.pokemon.scope import Scope
from playmat.pokemon.vocabulary.texts import Power


class Step(IntEnum):
    SKIP_STAGE = auto()
    BENCH = auto()
    FREE_DRAW = auto()
    EVOLVE = auto()
    FIND = auto()
    EQUIP = auto()
    SUPPORTER = auto()
    PAID_FIND = auto()
    EXTRA_ENERGY = auto()
    ENERGY = auto()
    ITEM = auto()
    NEW_HAND = auto()
    LATE_DRAW = auto()
    MOVE_UP = auto()
    AIM = auto()
    STACK = auto()
    ATTACK = auto()
    NEVER = auto()


def next_move(now: Insight, passed_over: dict[Move, float] | None = None) -> Move:
    steps: dict[Step, list[Move]] = {}
    for move in now.decision.options:
        steps.setdefault(step_of(now, move), []).append(move)
    if attack := _attack_at_once(now, steps.get(Step.ATTACK, [])):
        return attack
    for move in steps.get(Step.PAID_FIND, []):
        # With one card less, the hand could no longer pay for this search.
        price = roles.cards_to_discard(now.card(move.card)) if move.verb == "play" else 0
        is_open = not passed_over or passed_over.get(move, 1) > 0
        if price and len(now.side.hand) == price + 1 and is_open and worth_of(now, move) > 30:
            return move
    supporters = [move for move in now.decision.options if is_supporter(now, move)]
    worths = dict(passed_over or {})

    def judged(move: Move) -> float:
        if move not in worths:
            worths[move] = worth_of(now, move)
        return worths[move]

    for step in sorted(steps.keys() - {Step.NEVER}):
        # There is one Supporter a turn, so the best is waited for even if another's step is sooner.
        moves = [m for m in steps[step] if m not in supporters or m == max(supporters, key=judged)]
        if moves and judged(best := max(moves, key=judged)) > 0:
            return best
        if passed_over is not None and step <= Step.PAID_FIND:
            passed_over |= worths
    return END_TURN


def _attack_at_once(now: Insight, attacks: list[Move]) -> Move | None:
    """One that wins, or that copies the card which has just been put on top of the deck."""
    defender, active = now.their_side.active, now.side.active
    if not (attacks and defender and active):
        return None
    if "copy_found" in roles.vocabulary(active.card):
        return max(attacks, key=lambda move: worth_of(now, move)) if now.has_stacked else None
    if defender.card.prizes >= len(now.side.prizes) or not now.their_side.bench:
        best = max(attacks, key=lambda move: worth_of(now, move))
        return best if worth_of(now, best) > 0.9 * GAME else None
    return None


def is_supporter(now: Insight, move: Move) -> bool:
    return move.verb == "play" and now.card(move.card).kind == "supporter"


def can_go_on_for_ever(now: Insight, move: Move) -> bool:
    """With no memory, a move that another can undo might be made without end."""
    if move.verb == "retreat":
        return "retreat" in now.table.used
    text = text_of(now, move) if move.verb == "ability" else None
    if text is None or not text[0].repeatable:
        return False
    return not (runs_out(text[0]) or _moves_energy_forward(text[0]))


@cache
def _moves_energy_forward(power: Power) -> bool:
    """Energy that only ever goes from the Bench to the Active Spot runs out too."""
    words: tuple[Any, ...] = power.effect
    return all(
        word.word == "move_attached" and word.from_.place == "your_bench" and word.to.is_single
        for word in words
    )


def step_of(now: Insight, move: Move) -> Step:
    if move.verb == "attack":
        return Step.ATTACK
    if move.verb == "end" or can_go_on_for_ever(now, move):
        return Step.NEVER
    if move.verb == "retreat":
        return Step.MOVE_UP
    if text := text_of(now, move):
        if now.plan.lenders and roles.stacks_the_deck(now.card(text[1].card)):
            return Step.STACK
        if move.verb == "ability" and _can_wait(now, *text):
            return Step.LATE_DRAW
        step = _step_of_text(text[0], move.verb == "play", is_supporter(now, move))
        # An Ability is lost as its Pokémon evolves.
        is_last_chance = step in (Step.FIND, Step.EXTRA_ENERGY) and _is_about_to_evolve(
            now, text[1]
        )
        return Step.FREE_DRAW if is_last_chance else step
    card = now.card(move.card)
    if card.in_play.kind == "pokemon":
        return Step.EVOLVE if now.table.at(move.spot) else Step.BENCH
    if "energy" in card.traits:
        return Step.ENERGY
    if card.kind == "stadium" and "evolve_early" in roles.vocabulary(card):
        return Step.EVOLVE
    return Step.AIM if card.attaches else Step.EQUIP


def _can_wait(now: Insight, power: Power, scope: Scope) -> bool:
    """Cards that are drawn after a new hand stay in it."""
    return now.awaits_new_hand and _only_draws(power) and not _is_about_to_evolve(now, scope)


def _is_about_to_evolve(now: Insight, scope: Scope) -> bool:
    user = scope.pokemon
    return user is not None and any(card.evolves_from == user.card.name for card in now.hand)


@cache
def _only_draws(power: Power) -> bool:
    effects = list(attack_sense.effects_in(power))
    return bool(word_names(power) & FINDING_WORDS) and all(
        word.word in ("draw", "if_you_do", "withdraw")
        or (word.word == "discard" and word.cards.is_any_card)
        or (word.word in ("search", "look") and word.cards.is_any_card and not word.onto)
        for word in effects
    )


@cache
def _step_of_text(power: Power, is_played: bool, supporter: bool) -> Step:
    words = word_names(power)
    if "end_turn" in words:
        return Step.ATTACK
    if gives_up_the_hand(power) or "fill_hand" in words:
        return Step.NEW_HAND
    if "skip_stage" in words:
        return Step.SKIP_STAGE
    if not supporter and "draw" not in words and _brings_energy(power):
        return Step.EXTRA_ENERGY
    if words & FINDING_WORDS:
        free = not is_played and not power.cost and not words & {"withdraw", "search"}
        if is_played and not supporter and any(word.word == "discard" for word in power.cost):
            return Step.PAID_FIND
        return Step.SUPPORTER if supporter else Step.FREE_DRAW if free else Step.FIND
    if not supporter and is_played and words >= {"heal", "detach"}:
        # The turn's Energy can then replace the one that it costs.
        return Step.EQUIP
    if "switch" in words:
        return Step.ITEM if is_played and not supporter else Step.MOVE_UP
    if "pull_in" in words or (supporter and "during" not in words):
        return Step.SUPPORTER
    return Step.ITEM if is_played and not supporter else Step.AIM


def _brings_energy(power: Power) -> bool:
    return any(
        word.word == "move_attached" or getattr(word, "onto", None)
        for word in attack_sense.effects_in(power)
    )
