"""What a card is worth, in points of score, from its numbers and its words."""

from collections.abc import Collection
from functools import cache
from math import tanh
from statistics import fmean

from playmat.digibattle.cards import Card
from playmat.digibattle.catalogue import catalogue
from playmat.digibattle.vocabulary.conditions import Has, InGroup, NotLevel
from playmat.digibattle.vocabulary.outcomes import Mill
from playmat.digibattle.vocabulary.words import Condition, script

LEVEL_WORTH = 50
"""What each digivolution on a stack is worth to keep."""
_OPTIONS_SWING = 120
"""A lead in power of this size wins seven duels in eight."""
_STAYS = (0.55, 0.75, 0.85, 1.0)
"""By level, the chance that their Digimon fights the next duel as it is."""
_WINNER_STAYS = 0.8


def lead(mine: Card, theirs: Card) -> int:
    """In power, before any option."""
    assert mine.battle_type and theirs.battle_type
    return mine.attacks[theirs.battle_type][1] - theirs.attacks[mine.battle_type][1]


def exchange(mine: Card, theirs: Card, power_lead: int | None = None) -> float:
    """The points to expect from a duel, less theirs."""
    assert mine.level and theirs.level
    ahead = lead(mine, theirs) if power_lead is None else power_lead
    chance = (1 + tanh(ahead / _OPTIONS_SWING)) / 2
    won = mine.score[theirs.level] + LEVEL_WORTH * (mine.rank + theirs.rank)
    return chance * won - (1 - chance) * theirs.score[mine.level]


@cache
def outlook(mine: Card, theirs: Card, *, winning: bool = False) -> float:
    """The same, where they may yet digivolve. If they are `winning` as they are, they seldom do."""
    later = fmean(exchange(mine, card) for card in successors(theirs) or (theirs,))
    stays = max(_STAYS[theirs.rank], _WINNER_STAYS * winning)
    return stays * exchange(mine, theirs) + (1 - stays) * later


@cache
def successors(base: Card) -> tuple[Card, ...]:
    """Every known Digimon that lists this one."""
    return tuple(
        card for card in _all_digimon() if any(way.from_ == base.name for way in card.digivolves)
    )


@cache
def strength(card: Card) -> float:
    """Against a Champion, not knowing which."""
    return fmean(exchange(card, each) for each in _all_digimon() if each.level == "champion")


@cache
def bonus(card: Card) -> int:
    """The points for digivolving into it."""
    return sum(effect.points() for effect in script(card).effects if effect.is_for("digivolve"))


def is_for_battle(card: Card) -> bool:
    return card.kind in ("force_fx", "power_blast")


def battle_worth(option: Card, fighters: Collection[Card]) -> float:
    """About the power that an option adds for the best suited of these Digimon."""
    return max((_worth_to(option, fighter) for fighter in fighters), default=0)


@cache
def _worth_to(option: Card, fighter: Card) -> float:
    def chance(conditions: tuple[Condition, ...]) -> float:
        return min((_chance(condition, fighter) for condition in conditions), default=1)

    powers = [power for _, power in fighter.attacks.values()]
    usual, worth = fmean(powers), 0.0
    for effect in script(option).effects:
        if colour := effect.attack():
            gain = fmean(max(0, fighter.attacks[colour][1] - power) for power in powers)
        elif change := effect.change(int(usual), own=True) or effect.change(int(usual), own=False):
            gain = abs(change[1] - usual)
        elif effect.ability() or isinstance(effect, Mill):
            gain = 10
        else:
            gain = effect.points() or 60
        worth += gain * chance(getattr(effect, "if_", ()))
    return worth * chance(script(option).only_if)


def _chance(condition: Condition, fighter: Card) -> float:
    """What rests on the opponent or on the moment holds about one time in three."""
    if type(condition) is Has:
        return condition.ability in fighter.abilities
    if isinstance(condition, InGroup):
        return fighter.group in condition.groups
    if isinstance(condition, NotLevel):
        return fighter.level != condition.level
    return 1 / 3


@cache
def _all_digimon() -> tuple[Card, ...]:
    return tuple(card for each in catalogue().sets for card in each.cards if card.level)
