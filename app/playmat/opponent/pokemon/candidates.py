"""The moves that `hard` weighs against each other: the habit, and its likeliest rivals.

A rival's handicap is the lead that the habit is taken to have before either is tried.
"""

from collections import Counter
from collections.abc import Hashable

from playmat.engine.moves import DONE, NO, Move
from playmat.opponent.pokemon.habits import card_roles as roles
from playmat.opponent.pokemon.habits.insight import Insight
from playmat.opponent.pokemon.habits.picks import scored_picks
from playmat.opponent.pokemon.habits.turn import Step, is_supporter, next_move, step_of
from playmat.opponent.pokemon.habits.worths import worth_of
from playmat.opponent.pokemon.rehearsal import Rehearsal, Trial
from playmat.pokemon.legal import END_TURN

_FREE_STEPS = (
    Step.SKIP_STAGE,
    Step.BENCH,
    Step.FREE_DRAW,
    Step.FIND,
    Step.PAID_FIND,
    Step.LATE_DRAW,
)
"""No other move rivals these, which leaves the budget to those that commit."""
_MINOR_STEPS = (Step.EVOLVE, Step.EQUIP, Step.ITEM)
_OPTIONAL_STEPS = (
    *_MINOR_STEPS,
    *(Step.FIND, Step.SUPPORTER, Step.PAID_FIND, Step.EXTRA_ENERGY, Step.NEW_HAND),
)
_FOR_HOARDING = 40
"""The evaluation counts any card in the hand, even one that is of no use there."""


def candidates(now: Insight, rehearsal: Rehearsal, budget: int) -> tuple[Move, dict[Trial, float]]:
    """The habit, and the handicap of each rival. A small budget is kept for what matters most."""
    is_turn, thrifty = now.decision.kind == "turn", budget < 150
    habit, gaps = _of_a_turn(now, rehearsal, thrifty) if is_turn else _of_a_pick(now, thrifty)
    rivals = _unlike(now, [habit, *gaps])[1 : min(12, 6 + budget // 100)]
    trials = {Trial(move): gaps[move] for move in rivals}
    if is_turn and not thrifty and _may_be_regretted(now, habit):
        following = next_move(now, {habit: -1})
        trials = {Trial(following, habit): worth_of(now, habit) + _FOR_HOARDING, **trials}
    return habit, {trial: 0.02 + 0.0004 * min(max(gap, 0), 150) for trial, gap in trials.items()}


def _may_be_regretted(now: Insight, habit: Move) -> bool:
    """Whether the turn might go better without it."""
    step = step_of(now, habit)
    if step == Step.BENCH:
        return now.card(habit.card).prizes > 1 or len(now.side.bench) > 2
    return step in _OPTIONAL_STEPS and not now.has_stacked


def _of_a_pick(now: Insight, thrifty: bool) -> tuple[Move, dict[Move, float]]:
    decision, scores = now.decision, scored_picks(now)
    habit, *others = scores
    if decision.kind == "number" or decision.purpose == "order":
        return habit, {}
    if thrifty and decision.purpose == "ability" and habit != NO:
        return habit, {}
    if decision.purpose == "counter" and decision.picked[-1:] == [habit]:
        return habit, {}
    if decision.kind in ("cards", "attached") and decision.purpose != "spend":
        is_a_find = decision.purpose in ("to_hand", "to_deck_top")
        most = 6 if is_a_find else 2 if decision.purpose == "give_up" else 4
        others = [move for move in others if move != DONE][: 2 * is_a_find if thrifty else most]
    return habit, {move: min(scores[habit] - scores[move], 100) for move in others}


def _sound_habit(now: Insight, rehearsal: Rehearsal) -> Move:
    """Passes over an Item that would search the deck, only for the habits to take nothing."""
    wasted: dict[Move, float] = {}
    while True:
        habit = next_move(now, dict(wasted))
        if habit in wasted or habit.verb != "play" or not roles.benches(now.card(habit.card)):
            return habit
        # In one sample the card that it wants may be a Prize card.
        if not all(_takes_nothing(rehearsal, habit, number) for number in range(3)):
            return habit
        wasted[habit] = -1


def _takes_nothing(rehearsal: Rehearsal, search: Move, number: int) -> bool:
    game = rehearsal.after(rehearsal.sample(number), search)
    return not game.over and game.decision.purpose == "to_bench" and rehearsal.habit(game) == DONE


def _of_a_turn(now: Insight, rehearsal: Rehearsal, thrifty: bool) -> tuple[Move, dict[Move, float]]:
    habit = _sound_habit(now, rehearsal)
    step = step_of(now, habit)
    # A sample forgets a card that was put on top of the deck, so only the habit knows of it.
    if now.has_stacked or step in _FREE_STEPS or (thrifty and step in _MINOR_STEPS):
        return habit, {}
    steps = {move: step_of(now, move) for move in now.decision.options}
    is_last = step >= Step.ATTACK

    def is_rival(move: Move) -> bool:
        """A move that the habits will make later anyway is none, unless this one rules it out."""
        if is_supporter(now, move) and is_supporter(now, habit):
            return True
        if steps[move] == Step.ENERGY and (holder := now.table.at(move.spot)) in now.side.bench:
            # The evaluation counts Energy on an attacker even where a wall stops its damage.
            return step == Step.ENERGY and not (holder and now.is_walled(holder))
        if steps[move] == step and step in (Step.EVOLVE, Step.EQUIP, Step.ITEM):
            return move.card == habit.card
        if steps[move] == step or (step == Step.MOVE_UP and steps[move] == Step.ATTACK):
            return True
        commits = step == Step.NEW_HAND or (step == Step.ENERGY and move.verb == "play")
        return (is_last or (commits and not thrifty)) and worth_of(now, move) <= 0

    others = [m for m in steps if m != habit and steps[m] != Step.NEVER and is_rival(m)]
    worth = worth_of(now, habit)
    gaps = {}
    for move in others:
        competes = steps[move] == step or (is_supporter(now, move) and not is_last)
        gaps[move] = worth * competes - worth_of(now, move)
        # The evaluation sees too little cost in a card that is thrown away.
        gaps[move] += 40 * (is_last and move.verb == "play")
    kinds = Counter[Hashable]()

    def place(move: Move) -> tuple[int, float]:
        """Takes turns between the kinds of move."""
        kind = (move.verb, move.card if move.verb == "play" else move.value)
        kinds[kind] += 1
        return kinds[kind] // 2, gaps[move]

    ranked = sorted(sorted(others, key=gaps.__getitem__), key=place)
    passing = {END_TURN: worth} if step == Step.MOVE_UP and not now.attack_worth() else {}
    return habit, passing | {move: gaps[move] for move in ranked}


def _unlike(now: Insight, moves: list[Move]) -> list[Move]:
    """Of moves that differ only in which of two equal Benched Pokémon they name, the first."""
    table, firsts = now.table, dict[Hashable, Move]()
    for move in moves:
        key: Hashable = move
        if (pokemon := table.at(move.spot)) and not table.is_active(pokemon):
            held = tuple(table.cards[card] for card in pokemon.attached)
            state = (pokemon.owner, pokemon.card, pokemon.damage, held, pokemon.since == table.turn)
            key = (move.verb, move.card, move.value, state)
        firsts.setdefault(key, move)
    return list(firsts.values())
